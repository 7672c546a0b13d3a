// A game's lasting values, kept as what each run has done to them. Merging a ledger twice changes nothing, and ledgers
// may be merged in any order. That is why no backup, kill or second copy of the program counts anything twice.
#pragma once

#include <set>
#include <upright/data/bytes.hpp>
#include <upright/play/saved_value.hpp>

namespace upright::shell {

class Ledger {
public:
    using Amounts = std::map<std::string, std::int64_t, std::less<>>;

    /// What one stretch of play has added to each number. It is negative where that stretch has spent or rewound.
    struct Earnings {
        /// Of two versions of an entry, the one with the higher serial number counts.
        std::uint64_t serial = 0;
        Amounts amounts;
    };

    /// Says how a run's saves after one tick rank among those of other runs. A run that is rewound drops its later
    /// marks, and so gives way again to whatever had been saved in between.
    struct Mark {
        int after_tick = 0;
        std::uint64_t serial = 0;
        /// What other runs had earned by then, which the save overwrites.
        std::int64_t others_earned = 0;
    };

    /// One run's last save of one value.
    struct Claim {
        std::uint64_t serial = 0;
        /// There are none if the run has been rewound to before its first save.
        std::vector<Mark> marks;
        SavedValue value;
        /// What the run itself had earned by then.
        std::int64_t own_earned = 0;
    };

    [[nodiscard]] bool empty() const { return earnings_.empty() && claims_.empty(); }
    [[nodiscard]] std::uint64_t next_serial() const { return last_serial_ + 1; }
    [[nodiscard]] SavedValues values() const;
    /// The sum of all earnings of a value, whatever has been saved over them.
    [[nodiscard]] std::int64_t earned(std::string_view name) const;
    /// Null if there is none.
    [[nodiscard]] const Earnings* earnings(std::string_view stretch) const;
    /// A blank one if there is none.
    [[nodiscard]] Claim claim(std::string_view name, std::string_view run) const;
    /// The serial number of the mark that decides a value, or 0.
    [[nodiscard]] std::uint64_t winning_serial(std::string_view name) const;

    // Each of these takes only what is newer than its own, and gives whether there was any.
    bool put(const std::string& stretch, const Earnings& earnings);
    bool put(const std::string& name, const std::string& run, const Claim& claim);
    bool merge(const Ledger& other);

    /// Forgets saves that too many later ones have overwritten to matter again. Open runs may yet be rewound.
    void prune(const std::set<std::string>& open_runs);

    void write(ByteWriter& out) const;
    [[nodiscard]] static Ledger read(ByteReader& in);
    [[nodiscard]] std::string encode() const;
    /// Throws Error, or NewerVersion for a later format.
    [[nodiscard]] static Ledger decode(File file);

private:
    using ClaimsByRun = std::map<std::string, Claim, std::less<>>;

    [[nodiscard]] const Claim* winner(std::string_view name) const;

    std::map<std::string, Earnings, std::less<>> earnings_;
    std::map<std::string, ClaimsByRun, std::less<>> claims_;
    Amounts totals_;
    std::uint64_t last_serial_ = 0;
};

/// These wrap round instead of overflowing, so that sums are the same in any order.
[[nodiscard]] std::int64_t wrapping_sum(std::int64_t a, std::int64_t b);
[[nodiscard]] std::int64_t wrapping_difference(std::int64_t a, std::int64_t b);

}  // namespace upright::shell
