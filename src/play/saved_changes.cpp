#include <fmt/core.h>

#include <climits>
#include <upright/data/text.hpp>
#include <upright/play/input_log.hpp>
#include <upright/play/saved_changes.hpp>

namespace upright {
namespace {

/// What one run may earn or spend of a value, so that differences of such sums cannot overflow.
constexpr std::int64_t most_earned = std::int64_t{1} << 60;

void write_amount(ByteWriter& out, std::int64_t amount) { out.text(SavedValue(amount).bytes); }

std::int64_t read_amount(ByteReader& in) {
    const std::optional<std::int64_t> amount = detail::ValueReader(in.text()).whole();
    if (!amount || *amount > most_earned || *amount < -most_earned) in.fail("an amount is not valid");
    return *amount;
}

}  // namespace

SavedValue with_earnings(const SavedValue& value, std::int64_t amount) {
    using detail::ValueKind;
    if (amount == 0) return value;
    const detail::ValueReader in(value.bytes);
    SavedValue sum;
    detail::ValueWriter out(sum.bytes);
    if (in.kind() == ValueKind::single || in.kind() == ValueKind::real) {
        out.real(in.real().value_or(0) + static_cast<double>(amount));
    } else {
        out.whole(detail::saturated_sum(in.whole().value_or(0), amount),
                  in.kind() == ValueKind::whole ? ValueKind::whole : ValueKind::offset);
    }
    return sum;
}

SavedValue SavedChanges::applied_to(std::string_view name, const SavedValues& before) const {
    const auto old = before.find(name);
    SavedValue value = old == before.end() ? SavedValue() : old->second;
    const auto found = changes_.find(name);
    if (found == changes_.end()) return value;
    const SavedChange& change = found->second;
    return with_earnings(change.saved_at > 0 ? change.value : value, change.earned - change.earned_before);
}

SavedChange& SavedChanges::change_of(std::string_view name) {
    if (const auto found = changes_.find(name); found != changes_.end()) return found->second;
    if (name.empty() || name.size() > max_name_bytes) {
        throw Error(fmt::format("the name of the saved value {} must have from 1 to {} bytes", in_quotes(name),
                                max_name_bytes));
    }
    if (changes_.size() == max_values) {
        throw Error(fmt::format("saving {}: a run may change at most {} values", in_quotes(name), max_values));
    }
    return changes_.emplace(name, SavedChange()).first->second;
}

void SavedChanges::earn(std::string_view name, std::int64_t amount) {
    std::int64_t& earned = change_of(name).earned;
    earned = std::clamp(detail::saturated_sum(earned, amount), -most_earned, most_earned);
}

void SavedChanges::save(std::string_view name, std::string_view bytes, int tick) {
    SavedChange& change = change_of(name);
    const std::size_t total = bytes_ - change.value.bytes.size() + bytes.size();
    if (total > max_bytes) {
        throw Error(fmt::format("saving {}: the values that a run saves may have at most {} kB together",
                                in_quotes(name), max_bytes >> 10));
    }
    bytes_ = total;
    change.value.bytes = bytes;
    change.saved_at = tick;
    change.earned_before = change.earned;
}

void SavedChanges::write(ByteWriter& out) const {
    out.count(changes_.size());
    for (const auto& [name, change] : changes_) {
        out.text(name);
        write_amount(out, change.earned_before);
        out.integer(change.saved_at);
        out.text(change.value.bytes);
        write_amount(out, change.earned);
    }
}

SavedChanges SavedChanges::read(ByteReader& in) {
    SavedChanges changes;
    for (int left = in.count(max_values); left > 0; --left) {
        const std::string_view name = in.text();
        if (name.empty() || name.size() > max_name_bytes) in.fail("a name is not valid");
        SavedChange& change = changes.change_of(name);
        change.earned = read_amount(in);
        const int tick = in.integer(0, INT_MAX);
        const std::string_view bytes = in.text();
        if (changes.bytes_ + bytes.size() > max_bytes) in.fail("the saved values are too large");
        changes.save(name, bytes, tick);
        change.earned = read_amount(in);
    }
    return changes;
}

void SavedCheckpoint::write(ByteWriter& out) const {
    out.integer(tick);
    out.text(state.bytes);
    out.unsigned_number(random_when_marked.state());
    out.unsigned_number(random.state());
    InputLog(std::span(&input, 1)).write(out, 1);
    changes.write(out);
    out.text(music);
    out.number(music_volume >= 0 ? std::min(music_volume, 1000.f) : 0);
}

SavedCheckpoint SavedCheckpoint::read(ByteReader& in, int last_tick) {
    SavedCheckpoint checkpoint;
    checkpoint.tick = in.integer(1, last_tick);
    checkpoint.state.bytes = in.text();
    if (checkpoint.state.bytes.size() > max_bytes) in.fail("the checkpoint is too large");
    checkpoint.random_when_marked = std::bit_cast<Random>(in.unsigned_number());
    checkpoint.random = std::bit_cast<Random>(in.unsigned_number());
    const InputLog inputs = InputLog::read(in, 1);
    if (!inputs.empty()) checkpoint.input = inputs[0];
    checkpoint.changes = SavedChanges::read(in);
    checkpoint.music = in.text();
    checkpoint.music_volume = in.number(0, 1000);
    return checkpoint;
}

}  // namespace upright
