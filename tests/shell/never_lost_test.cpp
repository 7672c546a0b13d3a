// Two copies play at random on storage that lags, fills up and is killed, and no run is ever lost.
#include <deque>

#include "shell/quest.hpp"
#include "shell/store/save.hpp"

namespace upright::testing {
namespace {

using shell::Save;

/// Checks, after every single change to storage, that each run which was once there is still accounted for.
class Witness {
public:
    Witness(const Cabinet& cabinet, MemoryStorage& disk) : cabinet_(cabinet), disk_(disk) {}

    int runs_seen = 0;

    /// Of any file that a copy means to write, whether or not there will be room.
    void note_intent(const std::string& name, const std::string& bytes) {
        if (!name.starts_with("saves/")) return;
        const Save save = Save::decode({name, bytes}, name);
        if (save.replaced) replaced_.emplace(name, save.slot());
    }

    void look() {
        std::map<std::string, Run> now;
        for (const std::string& short_name : disk_.list("saves/")) {
            const std::string name = "saves/" + short_name;
            const std::string& bytes = disk_.files[name];
            const auto known = runs_.find(name);
            const Run& run = now[name] = known != runs_.end() ? known->second : read(name, bytes);
            const std::string& content = run.save.record.content;
            ASSERT_TRUE(content.empty() || disk_.files.contains("content/quest/" + content + ".content")) << name;
        }
        for (const auto& [name, run] : runs_) {
            if (now.contains(name) || !is_real_run(run.save, Quest::info)) continue;
            ASSERT_TRUE(goes_on(run, now) || has_ended(run) || was_pushed_out(name, run)) << name << " is lost";
        }
        runs_ = std::move(now);
    }

private:
    struct Run {
        Save save;
        InputLog inputs;
    };

    Run read(const std::string& name, const std::string& bytes) {
        ++runs_seen;
        Run run{Save::decode({name, bytes}, name)};
        Replay replay = replay_of_save(disk_, bytes);
        run.inputs = replay.inputs;
        Timeline timeline(cabinet_.games[0], std::move(replay), name);
        timeline.seek(timeline.length());
        EXPECT_EQ(timeline.match().score(), run.save.record.score) << name << " does not load what it shows";
        EXPECT_FALSE(timeline.assisted());
        return run;
    }

    static bool goes_on(const Run& run, const std::map<std::string, Run>& others) {
        return std::ranges::any_of(others, [&](const auto& entry) {
            const Run& other = entry.second;
            return other.save.record.run == run.save.record.run && other.inputs.size() >= run.inputs.size() &&
                   std::equal(run.inputs.begin(), run.inputs.end(), other.inputs.begin());
        });
    }

    bool has_ended(const Run& run) {
        return std::ranges::any_of(disk_.list("scores/"), [&](const std::string& name) {
            const auto record = shell::Record::decode(Json::parse({name, disk_.files["scores/" + name]}), name);
            return record.finished && record.run == run.save.record.run && record.score >= run.save.record.score;
        });
    }

    /// Only a replaced run may go unfinished, and only once three more have been replaced in its slot.
    [[nodiscard]] bool was_pushed_out(const std::string& name, const Run& run) const {
        const auto later = [&](const auto& other) { return other.first > name && other.second == run.save.slot(); };
        return std::ranges::count_if(replaced_, later) >= (run.save.replaced ? 3 : 4);
    }

    const Cabinet& cabinet_;
    MemoryStorage& disk_;
    std::map<std::string, Run> runs_;
    std::map<std::string, shell::SaveSlot> replaced_;
};

/// One copy's view of a disk, on which its changes are made some time after it asks, or never if it is killed first.
class LaggingStorage final : public Storage {
public:
    LaggingStorage(MemoryStorage& disk, Witness& witness, bool lags) : disk_(disk), witness_(witness), lags_(lags) {}

    std::optional<std::string> read(std::string_view name) override {
        const auto newest =
            std::find_if(changes_.rbegin(), changes_.rend(), [&](const Change& change) { return change.name == name; });
        return newest == changes_.rend() ? disk_.read(name) : newest->bytes;
    }
    std::vector<std::string> list(std::string_view folder) override {
        const std::vector<std::string> stored = disk_.list(folder);
        std::set<std::string> names(stored.begin(), stored.end());
        for (const Change& change : changes_) {
            if (!change.name.starts_with(folder)) continue;
            names.erase(change.name.substr(folder.size()));
            if (change.bytes) names.insert(change.name.substr(folder.size()));
        }
        return {names.begin(), names.end()};
    }
    void write(std::string_view name, std::string bytes, OnWritten done) override {
        witness_.note_intent(std::string(name), bytes);
        queue({std::string(name), std::move(bytes), std::move(done)});
    }
    void rename(std::string_view from, std::string_view /*to*/, OnWritten /*done*/) override {
        ADD_FAILURE() << from << " was found damaged";
    }
    void remove(std::string_view name) override { queue({std::string(name)}); }
    [[nodiscard]] std::size_t room() const override { return disk_.room(); }
    [[nodiscard]] std::string describe(std::string_view name) const override { return std::string(name); }

    /// Gives whether there was any.
    bool make_change() {
        if (changes_.empty()) return false;
        const Change change = std::move(changes_.front());
        changes_.pop_front();
        if (change.bytes) {
            disk_.write(change.name, *change.bytes, change.done);
        } else {
            disk_.remove(change.name);
        }
        witness_.look();
        return true;
    }

private:
    struct Change {
        std::string name;
        std::optional<std::string> bytes;
        OnWritten done;
    };

    void queue(Change change) {
        changes_.push_back(std::move(change));
        if (!lags_) make_change();
    }

    MemoryStorage& disk_;
    Witness& witness_;
    bool lags_;
    std::deque<Change> changes_;
};

struct Copy {
    Copy(const Cabinet& cabinet, MemoryStorage& disk, Witness& witness, bool lags)
        : storage(disk, witness, lags), arcade(cabinet, storage) {
        arcade.frames_per_second = 20;
    }

    LaggingStorage storage;
    Arcade arcade;
};

void act_in_game(Arcade& arcade, Random& random) {
    switch (random.below(6)) {
    case 0: return arcade.wait(3.1);
    case 1: return lose(arcade);
    case 2:
    case 3: return arcade.press(Key::escape);
    default: return score_points(arcade, 10 * random.between(1, 3));
    }
}

void act_on_title(Arcade& arcade, Random& random) {
    if (random.one_in(4)) return choose_mode(arcade, random.one_in(2) ? "Campaign" : "Endless");
    if (random.one_in(2)) return begin_game(arcade);
    // The first row is the saved games, if there are several. The line above it is Continue, if there is one.
    arcade.press(Key::home);
    if (!arcade.shows("Saved games") || random.one_in(2)) arcade.press(Key::up);
    if (arcade.shows("Saved games") || arcade.shows("Continue")) arcade.press(Key::enter);
}

void act(Arcade& arcade, Random& random) {
    const std::string screen = headline(arcade);
    if (arcade.frame.playing != nullptr) return act_in_game(arcade, random);
    if (screen.ends_with(": Cancel")) return random.one_in(4) ? arcade.press(Key::escape) : say_yes(arcade);
    if (arcade.shows("Paused")) return arcade.choose(random.pick(std::array{"Resume", "Restart", "Title"}));
    if (arcade.shows("Game Over")) return arcade.choose(random.one_in(2) ? "Play again" : "Title");
    if (!screen.starts_with("Saved games")) return act_on_title(arcade, random);
    for (int rows = random.below(4); rows > 0; --rows) arcade.press(Key::down);
    arcade.press(arcade.shows("Delete") ? Key::escape : Key::enter);
}

/// From the title screen.
Lines listed_saves(Arcade& arcade) {
    const std::string offered = headline(arcade);
    arcade.press(Key::home);
    return arcade.shows("Saved games") ? rows_behind(arcade, "Saved games") : Lines{offered};
}

constexpr int usual_seeds = 6;

int seeds() {
    const char* const wanted = std::getenv("STORAGE_SEEDS");
    return wanted ? std::stoi(wanted) : usual_seeds;
}

class NeverLost : public InQuest, public ::testing::WithParamInterface<int> {};

TEST_P(NeverLost, ThroughModesCopiesFullStorageAndKills) {
    Random random(GetParam());
    // A desktop's disk lags. A browser's storage does not, but is small.
    const bool desktop = GetParam() % 2 == 0;
    if (!desktop) disk.replay_room = quest_content_bytes + 4000;
    Witness witness(cabinet, disk);
    std::array<std::optional<Copy>, 2> copies;
    for (int step = 0; step < 220 && !HasFailure(); ++step) {
        std::optional<Copy>& copy = copies[random.below(2)];
        if (!copy) copy.emplace(cabinet, disk, witness, desktop);
        act(copy->arcade, random);
        for (int changes = random.below(5); changes > 0 && copy->storage.make_change(); --changes) {
            // So that it hears of it, but not for so long that a game could end unseen.
            copy->arcade.wait(0.01);
        }
        if (random.one_in(15)) copy.reset();
        if (!random.one_in(12)) continue;
        // Half the time it is so full that the reserve does not help either.
        if (random.one_in(2)) disk.files.erase("reserve/room");
        disk.capacity = random.one_in(2) ? SIZE_MAX : disk.used() + random.below(900);
    }

    // Given room and time, what each copy holds in memory reaches storage.
    disk.capacity = SIZE_MAX;
    for (std::optional<Copy>& copy : copies) {
        if (!copy) continue;
        do {
            copy->arcade.shell().save();
        } while (copy->storage.make_change());
    }
    for (std::optional<Copy>& copy : copies) {
        if (!copy) continue;
        copy->arcade.shell().open(launch::Home{});
        copy->arcade.wait(0.1);
        Arcade fresh(cabinet, disk);
        EXPECT_EQ(listed_saves(copy->arcade), listed_saves(fresh));
    }
    // A rare further seed keeps storage full nearly throughout.
    EXPECT_GT(witness.runs_seen, GetParam() <= usual_seeds ? 10 : 0);
}

INSTANTIATE_TEST_SUITE_P(Seeds, NeverLost, ::testing::Range(1, seeds() + 1));

}  // namespace
}  // namespace upright::testing
