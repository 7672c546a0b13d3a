#include "shell/store/ledger.hpp"

#include <algorithm>
#include <climits>
#include <upright/play/saved_changes.hpp>

#include "replay/sealed_file.hpp"

namespace upright::shell {
namespace {

constexpr SealedFormat values_format{"file of values", "UPRIGHT VALUES\n", 1, std::size_t{64} << 20};
/// Another copy of the program may still rewind a run that has ended, so a few overwritten saves stay.
constexpr int closed_claims_kept = 3;

void write_amount(ByteWriter& out, std::int64_t amount) { out.text(SavedValue(amount).bytes); }

std::int64_t read_amount(ByteReader& in) {
    const std::optional<std::int64_t> amount = detail::ValueReader(in.text()).whole();
    if (!amount) in.fail("an amount is not valid");
    return *amount;
}

std::uint64_t read_serial(ByteReader& in) {
    const std::uint64_t serial = in.unsigned_number();
    if (serial == 0 || serial > INT64_MAX) in.fail("a serial number is not valid");
    return serial;
}

}  // namespace

std::int64_t wrapping_sum(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

std::int64_t wrapping_difference(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

SavedValues Ledger::values() const {
    SavedValues values;
    for (const auto& [name, total] : totals_) values[name] = with_earnings({}, total);
    for (const auto& [name, claims] : claims_) {
        const Claim* claim = winner(name);
        if (claim == nullptr) continue;
        const std::int64_t overwritten = wrapping_sum(claim->marks.back().others_earned, claim->own_earned);
        values[name] = with_earnings(claim->value, wrapping_difference(earned(name), overwritten));
    }
    std::erase_if(values, [](const auto& entry) { return entry.second.bytes.empty(); });
    return values;
}

std::int64_t Ledger::earned(std::string_view name) const {
    const auto total = totals_.find(name);
    return total == totals_.end() ? 0 : total->second;
}

const Ledger::Earnings* Ledger::earnings(std::string_view stretch) const {
    const auto found = earnings_.find(stretch);
    return found == earnings_.end() ? nullptr : &found->second;
}

Ledger::Claim Ledger::claim(std::string_view name, std::string_view run) const {
    const auto claims = claims_.find(name);
    if (claims == claims_.end()) return {};
    const auto found = claims->second.find(run);
    return found == claims->second.end() ? Claim() : found->second;
}

const Ledger::Claim* Ledger::winner(std::string_view name) const {
    const auto claims = claims_.find(name);
    if (claims == claims_.end()) return nullptr;
    const Claim* best = nullptr;
    for (const auto& [run, claim] : claims->second) {
        if (!claim.marks.empty() && (best == nullptr || claim.marks.back().serial > best->marks.back().serial))
            best = &claim;
    }
    return best;
}

std::uint64_t Ledger::winning_serial(std::string_view name) const {
    const Claim* claim = winner(name);
    return claim == nullptr ? 0 : claim->marks.back().serial;
}

bool Ledger::put(const std::string& stretch, const Earnings& earnings) {
    Earnings& own = earnings_[stretch];
    if (own.serial >= earnings.serial) return false;
    for (const auto& [name, amount] : own.amounts) totals_[name] = wrapping_difference(totals_[name], amount);
    own = earnings;
    for (const auto& [name, amount] : own.amounts) totals_[name] = wrapping_sum(totals_[name], amount);
    last_serial_ = std::max(last_serial_, own.serial);
    return true;
}

bool Ledger::put(const std::string& name, const std::string& run, const Claim& claim) {
    Claim& own = claims_[name][run];
    if (own.serial >= claim.serial) return false;
    own = claim;
    last_serial_ = std::max(last_serial_, own.serial);
    return true;
}

bool Ledger::merge(const Ledger& other) {
    bool any = false;
    for (const auto& [stretch, earnings] : other.earnings_) any |= put(stretch, earnings);
    for (const auto& [name, claims] : other.claims_) {
        for (const auto& [run, claim] : claims) any |= put(name, run, claim);
    }
    return any;
}

void Ledger::prune(const std::set<std::string>& open_runs) {
    for (auto& [name, claims] : claims_) {
        std::vector<std::pair<std::uint64_t, std::string>> closed;
        for (const auto& [run, claim] : claims) {
            // One without marks stays, or an old backup would bring its save back.
            if (!claim.marks.empty() && !open_runs.contains(run)) closed.emplace_back(claim.marks.back().serial, run);
        }
        std::ranges::sort(closed);
        for (int index = 0; index + closed_claims_kept < std::ssize(closed); ++index)
            claims.erase(closed[index].second);
    }
}

void Ledger::write(ByteWriter& out) const {
    out.count(earnings_.size());
    for (const auto& [stretch, earnings] : earnings_) {
        out.text(stretch);
        out.unsigned_number(earnings.serial);
        out.count(earnings.amounts.size());
        for (const auto& [name, amount] : earnings.amounts) {
            out.text(name);
            write_amount(out, amount);
        }
    }
    out.count(claims_.size());
    for (const auto& [name, claims] : claims_) {
        out.text(name);
        out.count(claims.size());
        for (const auto& [run, claim] : claims) {
            out.text(run);
            out.unsigned_number(claim.serial);
            out.text(claim.value.bytes);
            write_amount(out, claim.own_earned);
            out.count(claim.marks.size());
            for (const Mark& mark : claim.marks) {
                out.integer(mark.after_tick);
                out.unsigned_number(mark.serial);
                write_amount(out, mark.others_earned);
            }
        }
    }
}

Ledger Ledger::read(ByteReader& in) {
    Ledger ledger;
    for (int stretches = in.count(INT_MAX); stretches > 0; --stretches) {
        const std::string stretch(in.text());
        Earnings earnings{.serial = read_serial(in)};
        for (int names = in.count(INT_MAX); names > 0; --names) {
            const std::string name(in.text());
            earnings.amounts[name] = read_amount(in);
        }
        ledger.put(stretch, earnings);
    }
    for (int names = in.count(INT_MAX); names > 0; --names) {
        const std::string name(in.text());
        for (int runs = in.count(INT_MAX); runs > 0; --runs) {
            const std::string run(in.text());
            Claim claim{.serial = read_serial(in)};
            claim.value.bytes = in.text();
            claim.own_earned = read_amount(in);
            for (int marks = in.count(INT_MAX); marks > 0; --marks)
                claim.marks.push_back({in.integer(0, INT_MAX), read_serial(in), read_amount(in)});
            ledger.put(name, run, claim);
        }
    }
    return ledger;
}

std::string Ledger::encode() const {
    ByteWriter body;
    write(body);
    return seal(values_format, body.bytes());
}

Ledger Ledger::decode(File file) {
    ByteReader in = open_sealed(values_format, file).in;
    Ledger ledger = read(in);
    if (in.remaining() != SealedFormat::seal_bytes) in.fail("its length is wrong");
    return ledger;
}

}  // namespace upright::shell
