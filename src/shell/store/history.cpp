#include "shell/store/history.hpp"

#include <algorithm>

namespace upright::shell {
namespace {

/// Of a replay that is stored without its content, and so is no replay file.
constexpr std::string_view inputs_ending = ".inputs";

/// The first `most` records, passing over further endings of one game.
std::vector<Record> distinct_games(const std::vector<Record>& records, std::size_t most) {
    std::vector<Record> kept;
    for (auto record = records.begin(); record != records.end() && kept.size() < most; ++record) {
        const auto same_game = [&](const Record& other) { return other.same_game(*record); };
        if (std::none_of(records.begin(), record, same_game)) kept.push_back(*record);
    }
    return kept;
}

}  // namespace

History::History(Store& store, ReplayPacker& packer, const GameInfo& game)
    : store_(store),
      packer_(packer),
      scores_(fmt::format("scores/{}/", game.id)),
      replays_(fmt::format("replays/{}/", game.id)),
      keeps_replays_(game.shell.replays) {
    reload();
}

void History::reload() {
    const std::vector<std::string> replays = store_.list(replays_, "");
    records_.clear();
    for (const std::string& id : store_.list(scores_, ".json")) {
        store_.load_json(record_file({.id = id}), [&](const Json& json) {
            Record& record = records_.emplace_back(Record::decode(json, id));
            record.has_replay = std::ranges::binary_search(replays, replay_file(record).substr(replays_.size()));
        });
    }
    sort();
}

void History::sort() {
    const int today = store_.today();
    std::stable_sort(records_.begin(), records_.end(),
                     [=](const Record& a, const Record& b) { return played_before(a, b, today); });
}

std::vector<Record> History::top_ten(const Leaderboard& board) const {
    std::vector<Record> ranked;
    for (const Record& record : records_) {
        if (!record.ranked() || record.board != board) continue;
        // Of a run's equal scores, the one that it ended with stands for it.
        const auto below = [&](const Record& other) {
            return other.score < record.score ||
                   (other.score == record.score && !other.finished && other.same_game(record));
        };
        ranked.insert(std::ranges::find_if(ranked, below), record);
    }
    return distinct_games(ranked, board_length);
}

std::optional<int> History::rank(const Record& record) const {
    const std::vector<Record> board = top_ten(record.board);
    const auto found = std::ranges::find(board, record.id, &Record::id);
    if (found == board.end()) return std::nullopt;
    return static_cast<int>(found - board.begin()) + 1;
}

std::vector<Leaderboard> History::boards() const {
    std::vector<Leaderboard> boards;
    for (const Record& record : records_) {
        if (record.ranked() && std::ranges::find(boards, record.board) == boards.end()) boards.push_back(record.board);
    }
    return boards;
}

std::optional<ScoreValue> History::best() const {
    std::optional<ScoreValue> best;
    for (const Record& record : records_) {
        if (record.ranked() && !record.board.assisted) best = std::max(best.value_or(0), record.score);
    }
    return best;
}

std::vector<Record> History::recent() const {
    return distinct_games({records_.rbegin(), records_.rend()}, recent_length);
}

std::map<std::string, std::size_t> History::keeping_order() const {
    std::map<std::string, std::size_t> order;
    const std::vector<Record> latest = recent();
    for (std::size_t age = 0; age < latest.size(); ++age) order[latest[age].id] = 1 + age;
    for (const Leaderboard& board : boards()) {
        const std::vector<Record> ranked = top_ten(board);
        order[ranked.front().id] = 0;
        for (std::size_t place = 1; place < ranked.size(); ++place)
            order.emplace(ranked[place].id, recent_length + place);
    }
    return order;
}

Record History::add(Record record, PackedReplay replay, std::vector<std::string> replaces, std::string needs) {
    reload();
    std::string newest;
    for (const Record& other : records_) newest = std::max(newest, other.id);
    record.id = store_.id_after(newest);
    records_.push_back(record);
    // A score that this one pushes out stays in storage until this one is there.
    for (std::string& file : prune()) replaces.push_back(std::move(file));
    write_with_replay(records_.back(), std::move(replay), {.replaces = std::move(replaces), .needs = std::move(needs)});
    return records_.back();
}

int History::merge(History& other) {
    reload();
    std::set<std::string> added;
    for (const Record& theirs : other.records_) {
        if (find(theirs.id) != nullptr) continue;
        records_.push_back(theirs);
        records_.back().has_replay = false;
        added.insert(theirs.id);
    }
    sort();
    // The scores that are pushed out stay in storage until the next game, as the new ones may not find room.
    static_cast<void>(prune());
    int count = 0;
    for (const Record& theirs : other.records_) {
        Record* mine = find(theirs.id);
        if (mine == nullptr) continue;
        const bool is_new = added.contains(theirs.id);
        const bool newly_signed = mine->initials.empty() && !theirs.initials.empty();
        if (newly_signed) mine->initials = theirs.initials;
        if (std::optional<Replay> replay = mine->has_replay ? std::nullopt : other.replay(theirs)) {
            write_with_replay(*mine, packer_.pack(std::move(*replay)), {});
        } else if (is_new || newly_signed) {
            write_record(*mine);
        }
        count += is_new ? 1 : 0;
    }
    return count;
}

void History::sign(const std::string& id, const std::string& initials) {
    reload();
    Record* record = find(id);
    if (record == nullptr) return;
    record->initials = initials;
    write_record(*record);
}

std::optional<Replay> History::replay(const Record& record) {
    return packer_.load(replay_file(record), record.content);
}

std::string History::replay_file(const Record& record) const {
    return replays_ + record.id + std::string(record.content.empty() ? replay_ending : inputs_ending);
}

void History::drop_replay(const std::string& id) {
    Record* record = find(id);
    if (record != nullptr && std::exchange(record->has_replay, false)) store_.remove(replay_file(*record));
}

Record* History::find(const std::string& id) {
    const auto found = std::ranges::find(records_, id, &Record::id);
    return found == records_.end() ? nullptr : &*found;
}

void History::write_record(const Record& record, WriteOptions options) {
    JsonWriter out = Store::begin_json();
    record.encode(out);
    store_.write(record_file(record), out.end_object().text(), std::move(options));
}

void History::write_with_replay(Record& record, PackedReplay replay, WriteOptions options) {
    if (!keeps_replays_) {
        write_record(record, std::move(options));
        return;
    }
    record.replay_bytes = static_cast<int>(replay.bytes.size());
    record.content = replay.content;
    record.has_replay = true;
    // The score goes first, as it may fit where the replay does not.
    write_record(record, std::move(options));
    store_.write(replay_file(record), std::move(replay.bytes), {.needs = packer_.file_of(replay.content)});
}

std::vector<std::string> History::prune() {
    const auto kept = keeping_order();
    std::vector<std::string> files;
    for (const Record& record : records_) {
        if (kept.contains(record.id)) continue;
        drop_replay(record.id);
        files.push_back(record_file(record));
    }
    std::erase_if(records_, [&](const Record& record) { return !kept.contains(record.id); });
    return files;
}

}  // namespace upright::shell
