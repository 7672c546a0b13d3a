#include "shell/store/saves.hpp"

#include <algorithm>

namespace upright::shell {
namespace {

constexpr std::string_view save_ending = ".save";

std::size_t first_tick(const Replay& replay) { return replay.config.checkpoint ? replay.config.checkpoint->tick : 0; }

/// Whether `whole` is the same game as `part`, for at least as long. Ticks that only one of them still has, because the
/// other begins at a later checkpoint, are taken to agree.
bool begins_with(const Replay& whole, const Replay& part) {
    const std::size_t end = first_tick(part) + part.inputs.size();
    if (whole.config.seed != part.config.seed || first_tick(whole) + whole.inputs.size() < end) return false;
    for (std::size_t tick = std::max(first_tick(whole), first_tick(part)); tick < end; ++tick) {
        if (whole.inputs[tick - first_tick(whole)] != part.inputs[tick - first_tick(part)]) return false;
    }
    return true;
}

}  // namespace

Saves::Saves(Store& store, ReplayPacker& packer, History& history, LastingValues& values, const Cartridge& game)
    : store_(store),
      packer_(packer),
      history_(history),
      values_(values),
      game_(game),
      folder_(fmt::format("saves/{}/", game.info.id)) {
    migrate();
    reload();
}

void Saves::reload() {
    values_.reload();
    // Another copy may save its game between the listing and the reading.
    if (!read_all()) read_all();
    drop_superseded();
}

bool Saves::read_all() {
    const std::vector<Save> known = std::exchange(saves_, {});
    const std::vector<std::string> ids = store_.list(folder_, save_ending);
    for (const std::string& id : ids) {
        const auto same = std::ranges::find_if(known, [&](const Save& save) { return save.record.id == id; });
        if (same != known.end()) {
            saves_.push_back(*same);
        } else if (std::optional<Stored> stored = read(id)) {
            // A kill may have come between storing the save and storing its values.
            if (stored->save.values) values_.take_up(stored->save.values->part, file_of(id));
            saves_.push_back(std::move(stored->save));
        }
    }
    const int today = store_.today();
    std::stable_sort(saves_.begin(), saves_.end(),
                     [=](const Save& a, const Save& b) { return played_before(b.record, a.record, today); });
    return saves_.size() == ids.size();
}

/// Such files are left by a program that was killed between writing and removing.
void Saves::drop_superseded() {
    for (const Save& old : std::vector(saves_)) {
        const auto stored_later = [&](const Save& save) {
            return save.supersedes(old) && !store_.queue().waits(file_of(save.record.id));
        };
        if (std::ranges::any_of(saves_, stored_later)) erase(old.record.id);
    }
}

const Save* Saves::newest() const {
    const auto found = std::ranges::find(saves_, false, &Save::replaced);
    return found == saves_.end() ? nullptr : &*found;
}

const Save* Saves::newest(const SaveSlot& slot) const {
    const auto found =
        std::ranges::find_if(saves_, [&](const Save& save) { return !save.replaced && save.slot() == slot; });
    return found == saves_.end() ? nullptr : &*found;
}

const Save* Saves::latest_of(const Save& save) const {
    const Save* of_same_run = nullptr;
    for (const Save& other : saves_) {
        if (other.record.branch == save.record.branch) return &other;
        if (of_same_run == nullptr && other.record.run == save.record.run) of_same_run = &other;
    }
    return of_same_run;
}

std::optional<Replay> Saves::replay(const Save& save) {
    return packer_.load(file_of(save.record.id), save.record.content, Save::replay_in);
}

std::string Saves::file_of(const std::string& id) const { return folder_ + id + std::string(save_ending); }

std::string Saves::write(Save save, const PackedReplay& replay, const std::vector<std::string>& old_ids) {
    std::string newest;
    for (const Save& other : saves_) newest = std::max(newest, other.record.id);
    std::vector<std::string> replaces;
    for (const std::string& old : old_ids) {
        newest = std::max(newest, old);
        replaces.push_back(file_of(old));
        forget(old);
    }
    std::string id = save.record.id = store_.id_after(newest);
    store(std::move(save), replay, std::move(replaces));
    return id;
}

void Saves::store(Save save, const PackedReplay& replay, std::vector<std::string> replaces) {
    save.record.replay_bytes = static_cast<int>(replay.bytes.size());
    save.record.content = replay.content;
    store_.write(file_of(save.record.id), save.encode(replay.bytes),
                 {.replaces = std::move(replaces), .needs = packer_.file_of(replay.content)});
    saves_.insert(saves_.begin(), std::move(save));
}

void Saves::replace(const std::string& id) {
    reload();
    std::optional<Stored> stored = read(id);
    if (!stored) return;
    Save& save = stored->save;
    if (!is_real_run(save, game_.info)) {
        erase(id);
        return;
    }
    // A branch of its own, as the copy of the program that saved it may still be playing on.
    save.record.branch = store_.unique_token();
    history_.add(save.record, stored->replay);
    save.record.follows = save.record.branch;
    save.parent = id;
    save.replaced = true;
    std::vector<std::string> old_ids = pushed_out_by(save);
    old_ids.push_back(id);
    write(save, stored->replay, old_ids);
}

void Saves::remove(const std::string& id) {
    const std::optional<Stored> stored = read(id);
    if (!stored || stored->save.replaced || !is_real_run(stored->save, game_.info)) {
        erase(id);
        return;
    }
    history_.add(stored->save.record, stored->replay, {file_of(id)});
    reload();
}

std::vector<std::string> Saves::pushed_out_by(const Save& joining) const {
    // Their ids give the order in which they were replaced, where their dates give only when they were played.
    std::map<std::string, int, std::greater<>> ticks_by_id;
    int longest = joining.record.ticks;
    for (const Save& save : saves_) {
        if (!save.replaced || save.slot() != joining.slot()) continue;
        ticks_by_id[save.record.id] = save.record.ticks;
        longest = std::max(longest, save.record.ticks);
    }
    bool longest_kept = longest == joining.record.ticks;
    int kept = 1;
    std::vector<std::string> ids;
    for (const auto& [id, ticks] : ticks_by_id) {
        const bool is_longest = ticks == longest && !std::exchange(longest_kept, true);
        if (++kept > replaced_kept && !is_longest) ids.push_back(id);
    }
    return ids;
}

void Saves::erase(const std::string& id) {
    store_.remove(file_of(id));
    forget(id);
}

void Saves::forget(const std::string& id) {
    std::erase_if(saves_, [&](const Save& save) { return save.record.id == id; });
}

std::optional<Saves::Stored> Saves::read(const std::string& id) {
    std::optional<Stored> stored;
    store_.load(file_of(id), [&](File file) {
        Save save = Save::decode(file, id);
        PackedReplay replay{std::string(Save::replay_in(file).bytes), save.record.content};
        stored = {std::move(save), std::move(replay)};
    });
    return stored;
}

int Saves::merge(Saves& other) {
    reload();
    int count = 0;
    for (const Save& theirs : other.saves_) {
        const std::optional<Replay> played = other.replay(theirs);
        if (!played || has_played(theirs, *played)) continue;
        std::vector<std::string> outgrown;
        for (const Save& mine : saves_) {
            const std::optional<Replay> own = mine.record.run == theirs.record.run ? replay(mine) : std::nullopt;
            if (own && begins_with(*played, *own)) outgrown.push_back(file_of(mine.record.id));
        }
        store(theirs, packer_.pack(*played), std::move(outgrown));
        reload();
        count +=
            std::ranges::any_of(saves_, [&](const Save& save) { return save.record.id == theirs.record.id; }) ? 1 : 0;
    }
    return count;
}

bool Saves::has_played(const Save& save, const Replay& played) {
    const auto includes = [&](const std::optional<Replay>& own) { return own && begins_with(*own, played); };
    const auto in_save = [&](const Save& mine) { return mine.record.run == save.record.run && includes(replay(mine)); };
    const auto in_record = [&](const Record& mine) {
        if (!mine.finished || mine.run != save.record.run) return false;
        return game_.info.shell.replays ? includes(history_.replay(mine)) : mine.ticks >= save.record.ticks;
    };
    return std::ranges::any_of(saves_, in_save) || std::ranges::any_of(history_.records(), in_record);
}

void Saves::migrate() {
    const std::string old_folder = fmt::format("suspended/{}/", game_.info.id);
    for (const std::string& id : store_.list(old_folder, ".json")) {
        const std::string record_file = old_folder + id + ".json";
        const std::string replay_file = old_folder + id + std::string(replay_ending);
        Record old;
        Replay played;
        if (!store_.load_json(record_file, [&](const Json& json) { old = Record::decode(json, id); })) continue;
        if (!store_.load(replay_file, [&](File file) { played = decode_replay(file); })) continue;
        Save save{.record = old};
        try {
            // The record may be newer than its replay, and names no stage. Only playing it tells the truth.
            Timeline timeline(game_, played, replay_file);
            timeline.seek(timeline.length());
            save = Save::of(timeline);
        } catch (const Error&) {
            // It is kept all the same, and whoever continues it is told what is wrong.
            save.record.ticks = static_cast<int>(played.inputs.size());
        }
        save.record.id = save.record.branch = id;
        save.record.run = old.run;
        save.record.date = old.date;
        store(std::move(save), packer_.pack(std::move(played)), {record_file, replay_file});
    }
}

}  // namespace upright::shell
