// What a match makes of its game's trace: JSON for people, and a checksum for replays.
#include <algorithm>
#include <bit>
#include <upright/data/bytes.hpp>
#include <upright/play/match.hpp>

namespace upright {
namespace {

class JsonTrace final : public Trace {
public:
    explicit JsonTrace(JsonWriter& out) : out_(out) {}

private:
    bool begin_field(std::string_view name) override {
        // Every line has these already.
        if (name == "tick" || name == "status" || name == "score" || name == detail::wide_score_field) return false;
        out_.key(name);
        return true;
    }
    void begin_list() override { out_.begin_list(); }
    void end_list() override { out_.end_list(); }
    void nothing() override { out_.null(); }
    void flag(bool value) override { out_.value(value); }
    void whole(std::int64_t value) override { out_.value(value); }
    void real(float value) override { out_.value(value); }
    void text(std::string_view value) override { out_.value(value); }

    JsonWriter& out_;
};

/// Stored replays depend on every detail of this sum.
class HashTrace final : public Trace {
public:
    explicit HashTrace(std::function<bool(std::string_view)> wants) : wants_(std::move(wants)) {}

    void add(std::uint64_t bits) { sum_ = scramble(sum_ + bits + 1); }
    [[nodiscard]] std::uint32_t sum() const { return static_cast<std::uint32_t>(sum_); }

private:
    bool begin_field(std::string_view name) override { return wants_(name); }
    void begin_list() override { add('['); }
    void end_list() override { add(']'); }
    void nothing() override { add('-'); }
    void flag(bool value) override { add(value ? 1 : 0); }
    void whole(std::int64_t value) override { add(static_cast<std::uint64_t>(value)); }
    // The bits of a NaN differ between machines, and adding zero turns -0 into 0.
    void real(float value) override {
        if (std::isnan(value)) {
            nothing();
        } else {
            // Adding zero turns -0 into 0.
            add(std::bit_cast<std::uint32_t>(value + 0.f));
        }
    }
    void text(std::string_view value) override { add(hash_bytes(value)); }

    std::function<bool(std::string_view)> wants_;
    std::uint64_t sum_ = 0;
};

JsonWriter begin_line(const Match& match) {
    JsonWriter out;
    out.begin_object().field("tick", match.ticks()).field("status", match.status()).field("score", match.score());
    return out;
}

}  // namespace

std::string Match::trace_line() const {
    JsonWriter out = begin_line(*this);
    JsonTrace trace(out);
    game_->trace(trace);
    return out.end_object().text();
}

std::string Match::summary() const {
    JsonWriter out = begin_line(*this);
    out.field("hash", fmt::format("{:016x}", hash()));
    if (const SavedValues values = saved(); !values.empty()) {
        out.key("saved").begin_object();
        for (const auto& [name, value] : values) value.write_json(out.key(name));
        out.end_object();
    }
    return out.end_object().text();
}

std::vector<std::string> Match::trace_fields() const {
    std::vector<std::string> names;
    HashTrace trace([&](std::string_view name) {
        names.emplace_back(name);
        return false;
    });
    game_->trace(trace);
    return names;
}

std::uint32_t Match::checksum(std::span<const std::string> fields) const {
    HashTrace trace(
        [&](std::string_view name) { return std::find(fields.begin(), fields.end(), name) != fields.end(); });
    trace.add(static_cast<std::uint64_t>(outcome()));
    trace.add(static_cast<std::uint64_t>(game_->narrow_score()));
    trace.add(tick_state_.random.state());
    game_->trace(trace);
    return trace.sum();
}

}  // namespace upright
