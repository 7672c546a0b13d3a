// One game's past: its top tens, its recent replays and the game that waits to be continued. Each game played has
// files of its own, which only the copy of the program that played it ever writes. So copies never lose each other's.
#pragma once

#include "shell/store/record.hpp"
#include "shell/store/store.hpp"

namespace upright::shell {

class History {
public:
    static constexpr std::size_t board_length = 10;
    static constexpr std::size_t recent_length = 10;

    /// Past `replay_room` bytes, the least valued replays go, and their scores stay.
    History(Store& store, std::string_view game, std::size_t replay_room);

    /// Takes up what other copies of the program have stored.
    void reload();

    /// Best first. Of equal scores, the earlier stands higher.
    [[nodiscard]] std::vector<Record> top_ten(const Board& board) const;
    /// From 1, if it is in its top ten.
    [[nodiscard]] std::optional<int> rank(const Record& record) const;
    /// The boards that have a score.
    [[nodiscard]] std::vector<Board> boards() const;
    /// The best unassisted score in any mode.
    [[nodiscard]] std::optional<Score> best() const;
    /// Newest first.
    [[nodiscard]] std::vector<Record> recent() const;

    /// Stores a game that is over or given up, and gives it with its id.
    Record add(Record record, std::string replay);
    void sign(const std::string& id, const std::string& initials);
    [[nodiscard]] std::optional<Replay> replay(const Record& record);

    /// The newest game that can be continued.
    [[nodiscard]] const Record* suspended() const { return suspended_.empty() ? nullptr : &suspended_.back(); }
    [[nodiscard]] std::optional<Replay> suspended_replay(const std::string& id);
    /// Stores a game in progress, under `record.id`.
    void suspend(Record record, std::string replay);
    void drop_suspended(const std::string& id);
    /// Moves the game that can be continued to the recent replays.
    void give_up_suspended();

    [[nodiscard]] std::string new_id();

private:
    [[nodiscard]] std::vector<Record> read_records(const std::string& folder, const std::string& replay_folder);
    [[nodiscard]] std::optional<Replay> read_replay(const std::string& name);
    /// The ids of all records worth keeping, the most valued first.
    [[nodiscard]] std::vector<std::string> by_value() const;
    void prune();

    Store& store_;
    std::string scores_;
    std::string replays_;
    std::string suspensions_;
    std::size_t replay_room_;
    // Both oldest first.
    std::vector<Record> records_;
    std::vector<Record> suspended_;
    /// The ids added by this copy. They stay listed while it runs, even if they could not be written.
    std::set<std::string> own_;
};

inline constexpr std::string_view replay_ending = ".replay";

}  // namespace upright::shell
