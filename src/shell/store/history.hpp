// One game's past: its top tens and its recent replays. Each game played has files of its own, so copies of the program
// never lose each other's.
#pragma once

#include "shell/store/replay_packer.hpp"

namespace upright::shell {

class History {
public:
    static constexpr std::size_t board_length = 10;
    static constexpr std::size_t recent_length = 10;

    History(Store& store, ReplayPacker& packer, const GameInfo& game);

    /// Takes up what other copies of the program have stored.
    void reload();

    /// Oldest first.
    [[nodiscard]] const std::vector<Record>& records() const { return records_; }
    /// Best first. Of equal scores, the earlier stands higher.
    [[nodiscard]] std::vector<Record> top_ten(const Leaderboard& board) const;
    /// From 1, if it is in its top ten.
    [[nodiscard]] std::optional<int> rank(const Record& record) const;
    /// The boards that have a score.
    [[nodiscard]] std::vector<Leaderboard> boards() const;
    /// The best unassisted score in any mode.
    [[nodiscard]] std::optional<ScoreValue> best() const;
    /// Newest first.
    [[nodiscard]] std::vector<Record> recent() const;
    /// The records worth keeping, by id. The higher its number, the sooner a replay goes when room is short.
    [[nodiscard]] std::map<std::string, std::size_t> keeping_order() const;

    /// Stores a game that is over or given up, and gives it with its id. The files in `replaces` go once it is stored,
    /// which is after the file `needs`.
    Record add(Record record, PackedReplay replay, std::vector<std::string> replaces = {}, std::string needs = {});
    /// Adds another history's games. Gives how many of them were new, and good or recent enough to stay.
    int merge(History& other);
    void sign(const std::string& id, const std::string& initials);

    /// Nothing if it is no longer kept.
    [[nodiscard]] std::optional<Replay> replay(const Record& record);
    [[nodiscard]] std::string replay_file(const Record& record) const;
    /// Its score stays.
    void drop_replay(const std::string& id);

private:
    [[nodiscard]] Record* find(const std::string& id);
    [[nodiscard]] std::string record_file(const Record& record) const { return scores_ + record.id + ".json"; }
    void sort();
    void write_record(const Record& record, WriteOptions options = {});
    void write_with_replay(Record& record, PackedReplay replay, WriteOptions options);
    /// Forgets the records that are neither recent nor in a top ten, and gives their files.
    [[nodiscard]] std::vector<std::string> prune();

    Store& store_;
    ReplayPacker& packer_;
    std::string scores_;
    std::string replays_;
    bool keeps_replays_;
    std::vector<Record> records_;
};

}  // namespace upright::shell
