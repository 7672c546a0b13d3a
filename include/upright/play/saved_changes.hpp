// What a run has done to its game's lasting values, and its last checkpoint. Both are copied and rewound with the game,
// so they depend only on the ticks that lead to the present one. The cabinet stores the differences.
#pragma once

#include <upright/data/bytes.hpp>
#include <upright/play/input.hpp>
#include <upright/play/saved_value.hpp>
#include <upright/sound/options.hpp>

namespace upright {

/// What a run has done to one lasting value.
struct SavedChange {
    /// The sum of all that it has earned and spent.
    std::int64_t earned = 0;
    /// The last tick on which it saved or erased the value, or 0.
    int saved_at = 0;
    /// What it saved then, which is missing if it erased it.
    SavedValue value;
    /// What it had earned by then.
    std::int64_t earned_before = 0;

    friend bool operator==(const SavedChange&, const SavedChange&) = default;
};

/// Gives a value with an amount added. One that is no number counts as missing, unless the amount is 0.
[[nodiscard]] SavedValue with_earnings(const SavedValue& value, std::int64_t amount);

class SavedChanges {
public:
    /// The most lasting values that one run may change.
    static constexpr int max_values = 4096;
    static constexpr std::size_t max_name_bytes = 100;
    /// The most that they may hold together.
    static constexpr std::size_t max_bytes = std::size_t{256} << 10;

    using ByName = std::map<std::string, SavedChange, std::less<>>;

    [[nodiscard]] const ByName& all() const { return changes_; }
    /// Gives what has become of a value that the run began with.
    [[nodiscard]] SavedValue applied_to(std::string_view name, const SavedValues& before) const;

    // These throw Error past the limits.
    void earn(std::string_view name, std::int64_t amount);
    /// Empty bytes erase the value.
    void save(std::string_view name, std::string_view bytes, int tick);

    void write(ByteWriter& out) const;
    [[nodiscard]] static SavedChanges read(ByteReader& in);

    friend bool operator==(const SavedChanges&, const SavedChanges&) = default;

private:
    SavedChange& change_of(std::string_view name);

    ByName changes_;
    std::size_t bytes_ = 0;
};

/// All that is needed to begin a match in the middle of a run.
struct SavedCheckpoint {
    static constexpr std::size_t max_bytes = std::size_t{1} << 20;

    /// What the game gave to `tick.checkpoint`, and its random numbers at that moment.
    SavedValue state;
    Random random_when_marked;

    // The rest is as it was at the end of that tick.
    int tick = 0;
    Random random;
    Input input;
    SavedChanges changes;
    std::string music;
    float music_volume = 1;

    void write(ByteWriter& out) const;
    /// Throws Error if it is not valid, or is after `last_tick`.
    [[nodiscard]] static SavedCheckpoint read(ByteReader& in, int last_tick);
};

}  // namespace upright
