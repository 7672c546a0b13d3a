#include "shell/store/account.hpp"

namespace upright::shell {
namespace {

const SavedChange& change_in(const SavedChanges& changes, const std::string& name) {
    static const SavedChange none;
    const auto found = changes.all().find(name);
    return found == changes.all().end() ? none : found->second;
}

std::set<std::string> names_in(const SavedChanges& a, const SavedChanges& b) {
    std::set<std::string> names;
    for (const SavedChanges* changes : {&a, &b}) {
        for (const auto& [name, change] : changes->all()) names.insert(name);
    }
    return names;
}

bool same_save(const SavedChange& a, const SavedChange& b) {
    return a.saved_at == b.saved_at && a.value == b.value && a.earned_before == b.earned_before;
}

}  // namespace

Account::Account(LastingValues& values, std::string run, std::string stretch, const Save* continued)
    : values_(values), run_(std::move(run)), stretch_(std::move(stretch)) {
    if (continued == nullptr) return;
    agreed_tick_ = continued->record.ticks;
    if (continued->values) in_save_ = entered_ = continued->values->changes;
    // Unlike its id, these stay the same when a new game replaces it.
    const std::string mark = fmt::format("{} {}", run_, agreed_tick_);
    loading_ =
        fmt::format("{:016x}", hash_bytes(continued->values ? continued->values->encode() : "", hash_bytes(mark)));
}

void Account::open(const Match& match) {
    if (at_opening_) return;
    at_opening_ = loading_.empty() ? SavedChanges() : match.output().saved;
    rewound_to(match);
}

std::shared_ptr<const RunValues> Account::enter(const Match& match) {
    open(match);
    const SavedChanges& now = match.output().saved;
    if (now.all().empty() && entered_.all().empty() && part_.empty()) return nullptr;
    values_.reload();
    const std::uint64_t serial = values_.ledger().next_serial();
    if (!loading_.empty()) enter_earnings(std::exchange(loading_, ""), in_save_, *at_opening_, serial);
    enter_earnings(stretch_, *at_opening_, now, serial);
    for (const std::string& name : names_in(entered_, now)) {
        if (same_save(change_in(entered_, name), change_in(now, name))) continue;
        enter_claim(name, change_in(now, name), serial);
    }
    entered_ = now;
    agreed_tick_ = match.run_ticks();
    return std::make_shared<RunValues>(RunValues{now, part_});
}

void Account::enter_earnings(const std::string& stretch, const SavedChanges& from, const SavedChanges& to,
                             std::uint64_t serial) {
    Ledger::Earnings earnings{.serial = serial};
    for (const std::string& name : names_in(from, to)) {
        const std::int64_t amount = change_in(to, name).earned - change_in(from, name).earned;
        if (amount != 0) earnings.amounts[name] = amount;
    }
    const Ledger::Earnings* old = values_.ledger().earnings(stretch);
    if (old != nullptr ? old->amounts == earnings.amounts : earnings.amounts.empty()) return;
    part_.put(stretch, earnings);
    values_.note(part_);
    unstored_ = true;
}

void Account::enter_claim(const std::string& name, const SavedChange& change, std::uint64_t serial) {
    const Ledger& ledger = values_.ledger();
    Ledger::Claim claim = ledger.claim(name, run_);
    // A save that is not new is one that a rewind has uncovered. It keeps the rank that it had.
    const bool is_new = change.saved_at > agreed_tick_;
    const int first_void_tick = std::min(change.saved_at, agreed_tick_);
    std::erase_if(claim.marks, [&](const Ledger::Mark& mark) { return mark.after_tick >= first_void_tick; });
    const std::int64_t others_earned = wrapping_difference(ledger.earned(name), change.earned);
    const bool in_front = !claim.marks.empty() && claim.marks.back().serial == ledger.winning_serial(name) &&
                          claim.marks.back().others_earned == others_earned;
    if (change.saved_at > 0 && (claim.marks.empty() || (is_new && !in_front)))
        claim.marks.push_back({std::min(change.saved_at - 1, agreed_tick_), serial, others_earned});
    claim.serial = serial;
    claim.value = change.value;
    claim.own_earned = change.earned_before;
    part_.put(name, run_, claim);
    unstored_ = true;
}

void Account::store(std::string save_file) {
    // One that still waits for an older save must wait for this one now.
    if (std::exchange(unstored_, false) || values_.waits(file_))
        file_ = values_.write(part_, file_, std::move(save_file));
}

}  // namespace upright::shell
