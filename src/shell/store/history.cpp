#include "shell/store/history.hpp"

#include <algorithm>
#include <charconv>

namespace upright::shell {
namespace {

std::string record_file(const std::string& folder, const std::string& id) { return folder + id + ".json"; }
std::string replay_file(const std::string& folder, const std::string& id) {
    return folder + id + std::string(replay_ending);
}

template <class Items, class Item>
bool contains(const Items& items, const Item& item) {
    return std::find(items.begin(), items.end(), item) != items.end();
}

auto has_id(const std::string& id) {
    return [&id](const Record& record) { return record.id == id; };
}

/// The first `most` records, passing over further endings of one run.
std::vector<Record> distinct_runs(const std::vector<Record>& records, std::size_t most) {
    std::vector<Record> kept;
    for (const Record& record : records) {
        if (kept.size() == most) break;
        const auto same_run = [&](const Record& other) {
            return other.run == record.run && other.board == record.board;
        };
        if (std::none_of(kept.begin(), kept.end(), same_run)) kept.push_back(record);
    }
    return kept;
}

std::uint32_t serial_of(const std::string& id) {
    std::uint32_t serial = 0;
    std::from_chars(id.data(), id.data() + id.size(), serial);
    return serial;
}

}  // namespace

History::History(Store& store, std::string_view game, std::size_t replay_room)
    : store_(store),
      scores_(fmt::format("scores/{}/", game)),
      replays_(fmt::format("replays/{}/", game)),
      suspensions_(fmt::format("suspended/{}/", game)),
      replay_room_(replay_room) {
    reload();
}

void History::reload() {
    std::vector<Record> stored = read_records(scores_, replays_);
    for (Record& record : records_) {
        if (!own_.contains(record.id) || std::any_of(stored.begin(), stored.end(), has_id(record.id))) continue;
        record.has_replay = false;
        stored.push_back(std::move(record));
    }
    std::sort(stored.begin(), stored.end(), [](const Record& a, const Record& b) { return a.id < b.id; });
    records_ = std::move(stored);
    suspended_ = read_records(suspensions_, suspensions_);
    std::erase_if(suspended_, [](const Record& record) { return !record.has_replay; });
}

std::vector<Record> History::top_ten(const Board& board) const {
    std::vector<Record> ranked;
    for (const Record& record : records_) {
        if (record.ranked() && record.board == board) ranked.push_back(record);
    }
    std::stable_sort(ranked.begin(), ranked.end(), [](const Record& a, const Record& b) { return a.score > b.score; });
    return distinct_runs(ranked, board_length);
}

std::optional<int> History::rank(const Record& record) const {
    const std::vector<Record> board = top_ten(record.board);
    const auto found = std::find_if(board.begin(), board.end(), has_id(record.id));
    if (found == board.end()) return std::nullopt;
    return static_cast<int>(found - board.begin()) + 1;
}

std::vector<Board> History::boards() const {
    std::vector<Board> boards;
    for (const Record& record : records_) {
        if (record.ranked() && !contains(boards, record.board)) boards.push_back(record.board);
    }
    return boards;
}

std::optional<Score> History::best() const {
    std::optional<Score> best;
    for (const Record& record : records_) {
        if (record.ranked() && !record.board.assisted) best = std::max(best.value_or(0), record.score);
    }
    return best;
}

std::vector<Record> History::recent() const {
    return distinct_runs({records_.rbegin(), records_.rend()}, recent_length);
}

Record History::add(Record record, std::string replay) {
    reload();
    record.id = new_id();
    record.replay_bytes = static_cast<int>(replay.size());
    record.has_replay = true;
    records_.push_back(record);
    own_.insert(record.id);
    // The score goes first, as it may fit where the replay does not.
    store_.write(record_file(scores_, record.id), record.encode());
    prune();
    store_.write(replay_file(replays_, record.id), std::move(replay));
    return record;
}

void History::sign(const std::string& id, const std::string& initials) {
    const auto record = std::find_if(records_.begin(), records_.end(), has_id(id));
    if (record == records_.end()) return;
    record->initials = initials;
    store_.write(record_file(scores_, id), record->encode());
}

std::optional<Replay> History::replay(const Record& record) { return read_replay(replay_file(replays_, record.id)); }

std::optional<Replay> History::suspended_replay(const std::string& id) {
    return read_replay(replay_file(suspensions_, id));
}

void History::suspend(Record record, std::string replay) {
    record.replay_bytes = static_cast<int>(replay.size());
    record.has_replay = true;
    store_.write(record_file(suspensions_, record.id), record.encode());
    store_.write(replay_file(suspensions_, record.id), std::move(replay));
    std::erase_if(suspended_, has_id(record.id));
    suspended_.push_back(std::move(record));
}

void History::drop_suspended(const std::string& id) {
    store_.remove(replay_file(suspensions_, id));
    store_.remove(record_file(suspensions_, id));
    std::erase_if(suspended_, has_id(id));
}

void History::give_up_suspended() {
    if (suspended_.empty()) return;
    const Record record = suspended_.back();
    std::string replay;
    const bool readable = store_.load(replay_file(suspensions_, record.id), [&](File file) {
        static_cast<void>(decode_replay(file));
        replay = file.bytes;
    });
    if (!readable) return;
    add(record, std::move(replay));
    drop_suspended(record.id);
}

std::string History::new_id() {
    std::uint32_t serial = 0;
    for (const Record& record : records_) serial = std::max(serial, serial_of(record.id));
    for (const Record& record : suspended_) serial = std::max(serial, serial_of(record.id));
    return fmt::format("{:08}-{}", serial + 1, store_.unique_token());
}

std::vector<Record> History::read_records(const std::string& folder, const std::string& replay_folder) {
    const std::vector<std::string> replays = store_.list(replay_folder, replay_ending);
    std::vector<Record> records;
    for (const std::string& id : store_.list(folder, ".json")) {
        store_.load_json(record_file(folder, id), [&](const Json& json) {
            records.push_back(Record::decode(json, id));
            records.back().has_replay = contains(replays, id);
        });
    }
    return records;
}

std::optional<Replay> History::read_replay(const std::string& name) {
    std::optional<Replay> replay;
    store_.load(name, [&](File file) { replay = decode_replay(file); });
    return replay;
}

std::vector<std::string> History::by_value() const {
    std::vector<std::vector<Record>> lists{recent()};
    for (const Board& board : boards()) lists.push_back(top_ten(board));
    std::vector<std::string> ids;
    for (std::size_t place = 0; place < std::max(board_length, recent_length); ++place) {
        for (const std::vector<Record>& list : lists) {
            if (place < list.size() && !contains(ids, list[place].id)) ids.push_back(list[place].id);
        }
    }
    return ids;
}

void History::prune() {
    const auto drop_replay = [&](Record& record) {
        if (std::exchange(record.has_replay, false)) store_.remove(replay_file(replays_, record.id));
    };
    const std::vector<std::string> valued = by_value();
    std::size_t used = 0;
    for (const std::string& id : valued) {
        Record& record = *std::find_if(records_.begin(), records_.end(), has_id(id));
        if (record.has_replay) used += record.replay_bytes;
        if (used > replay_room_ && id != valued.front()) drop_replay(record);
    }
    for (Record& record : records_) {
        if (contains(valued, record.id)) continue;
        drop_replay(record);
        store_.remove(record_file(scores_, record.id));
    }
    std::erase_if(records_, [&](const Record& record) { return !contains(valued, record.id); });
}

}  // namespace upright::shell
