// What every tool with documents must do, tried on the editor and the Lab.
#include <upright/import.hpp>

#include "cabinet/shelves.hpp"
#include "support/tool_window.hpp"

namespace upright::testing {
namespace {

using Texts = std::multiset<std::string>;

class Documents : public ::testing::TestWithParam<const char*> {
protected:
    [[nodiscard]] static bool in_lab() { return std::string_view(GetParam()) == "lab"; }
    [[nodiscard]] ToolWindow window() { return {cabinet, GetParam(), disk}; }
    [[nodiscard]] static std::string path(std::string_view stem) {
        return fmt::format("tools/{}/{}{}", GetParam(), stem, in_lab() ? ".json" : ".tmj");
    }

    /// Documents that differ, as the tool writes them.
    [[nodiscard]] std::vector<std::string> samples(int count) const {
        MemoryStorage elsewhere;
        ToolWindow maker(cabinet, GetParam(), elsewhere);
        maker.start_anew();
        std::vector<std::string> texts;
        for (int number = 0; number < count; ++number) {
            maker.edit(number);
            texts.push_back(maker.text());
        }
        return texts;
    }

    /// Brings up the page of a card in the list.
    static void pick(ToolWindow& window, int place) {
        window.arcade.shortcut('o');
        const int columns = in_lab() ? 3 : 4;
        for (int line = 0; line < place / columns; ++line) window.arcade.press(Key::down);
        for (int column = 0; column < place % columns; ++column) window.arcade.press(Key::right);
        window.arcade.press(Key::enter);
    }

    const Cabinet cabinet = whole_cabinet();
    MemoryStorage disk;
};

TEST_P(Documents, LookingStoresNothing) {
    ToolWindow first = window();
    first.arcade.press(Key::escape);
    EXPECT_TRUE(first.arcade.shell().finished());
    EXPECT_TRUE(disk.files.empty());
}

TEST_P(Documents, ReopeningShowsWhatWasLastThere) {
    const std::vector<std::function<void(ToolWindow&)>> steps{
        [](ToolWindow& open) { open.edit(1); },
        [](ToolWindow& open) { open.edit(2), open.arcade.shortcut('s'); },
        [](ToolWindow& open) { open.edit(3), open.arcade.wait(3), open.arcade.shortcut('z'); },
        [](ToolWindow& open) {
            in_lab() ? open.arcade.press(Key::page_down) : open.arcade.click({610, 260});
        },
        [](ToolWindow& open) { open.start_anew(); },
        [](ToolWindow& open) { pick(open, 1), open.arcade.choose("Open"); }};
    std::string last = window().text();
    for (const auto& step : steps) {
        ToolWindow open = window();
        ASSERT_EQ(open.text(), last);
        step(open);
        last = open.text();
    }
    EXPECT_EQ(window().text(), last);
    // The edited one, and the new one that took the place of the rolled one.
    EXPECT_EQ(documents_in(disk).size(), 2);
}

TEST_P(Documents, UndoAndRedoGoThroughEveryChange) {
    ToolWindow open = window();
    std::vector<std::string> states{open.text()};
    for (int number = 0; number < 4; ++number) {
        open.edit(number);
        states.push_back(open.text());
    }
    for (int place = 3; place >= -1; --place) {
        open.arcade.shortcut('z');
        EXPECT_EQ(open.text(), states[std::max(place, 0)]);
    }
    open.arcade.shortcut('y');
    EXPECT_EQ(open.text(), states[1]);
    open.edit(9);
    open.arcade.shortcut('y');
    EXPECT_EQ(documents_in(disk), Texts{open.text()});
    EXPECT_NE(open.text(), states[2]);
}

TEST_P(Documents, AKillInALongDragLosesASecondAtMost) {
    ToolWindow open = window();
    open.arcade.send(event::FileOpened{
        {"a", in_lab() ? R"({"shapes": [{"type": "circle", "x": 99, "y": 99, "r": 30}]})" : open.text()}});
    open.arcade.wait(0.1);
    const std::string before = open.text();
    for (int step = 0; step < 9; ++step) {
        open.arcade.send(event::PointerState{{100 + step * 20, 100}, true});
        open.arcade.wait(0.3);
    }
    open.arcade.wait(1);
    EXPECT_NE(open.text(), before);
    EXPECT_EQ(documents_in(disk), Texts{open.text()});
    open.arcade.send(event::PointerState{{260, 100}});
    open.arcade.shortcut('z');
    EXPECT_EQ(open.text(), before);
}

TEST_P(Documents, TwoWindowsOnOneDocumentEachKeepTheirOwn) {
    ToolWindow first = window();
    first.edit(0);
    ToolWindow second = window();
    EXPECT_EQ(second.text(), first.text());
    second.edit(1);
    first.arcade.wait(1.1);
    EXPECT_EQ(documents_in(disk), (Texts{first.text(), second.text()}));
    EXPECT_EQ(window().text(), second.text());
    first.edit(2);
    second.arcade.shortcut('s');
    EXPECT_EQ(documents_in(disk), (Texts{first.text(), second.text()}));
}

TEST_P(Documents, TheReleasesFilesAndRestoredOnesAreListedNewestFirst) {
    const std::vector<std::string> texts = samples(14);
    const std::string noun = in_lab() ? "scene" : "stage";
    disk.files[path("unsaved")] = texts[0];
    for (int place = 1; place < 13; ++place) disk.files[path(fmt::format("{}-{:03}", noun, 13 - place))] = texts[place];
    disk.files[path("a copy-1f2e3d")] = texts[13];
    const auto before = disk.files;
    for (int place = 0; place < 14; ++place) {
        disk.files = before;
        ToolWindow open = window();
        EXPECT_EQ(open.text(), texts[0]);
        pick(open, place);
        open.arcade.choose("Open");
        ASSERT_EQ(open.text(), texts[place]);
        EXPECT_EQ(documents_in(disk), Texts(texts.begin(), texts.end()));
    }
}

TEST_P(Documents, FilesThatCannotBeReadAreNeverChanged) {
    disk.files[path("unsaved")] = R"({"version": 2, "shapes": 7})";
    disk.files[path("broken")] = "{";
    const auto before = disk.files;
    ToolWindow open = window();
    EXPECT_TRUE(open.arcade.shows(in_lab() ? "is from a newer version" : "could not be read")) << open.arcade.caption();
    open.edit(0);
    open.arcade.shortcut('s');
    pick(open, 1);
    open.arcade.choose("Export");
    EXPECT_EQ(open.arcade.exported.begin()->second, before.at(path("unsaved")));
    for (const auto& [name, bytes] : before) EXPECT_EQ(disk.files[name], bytes);
}

TEST_P(Documents, AFileThatAnotherProgramHasChangedStays) {
    const std::vector<std::string> texts = samples(2);
    disk.files[path("mine")] = texts[0];
    ToolWindow open = window();
    disk.files[path("mine")] = texts[1];
    open.edit(7);
    EXPECT_EQ(documents_in(disk), (Texts{texts[1], open.text()}));
}

TEST_P(Documents, ANameIsTypedAndStaysText) {
    ToolWindow open = window();
    open.arcade.press(Key::f2);
    open.arcade.choose("Rename");
    for (const char letter : std::string_view("../was d\\\"x"))
        open.arcade.press(letter == ' ' ? Key::space : Key::w, letter == ' ' ? 0 : letter);
    open.arcade.press(Key::backspace);
    open.arcade.press(Key::enter);
    EXPECT_EQ(window().tool->document()->name(), "../was d\\\"");
    open.arcade.choose("Export");
    EXPECT_TRUE(open.arcade.exported.begin()->first.starts_with("was-d."));
    for (const auto& [name, bytes] : disk.files) EXPECT_EQ(name.find("was"), std::string::npos) << name;
}

TEST_P(Documents, AGamepadAloneDuplicatesAndDeletesAfterAQuestion) {
    ToolWindow open = window();
    open.start_anew();
    open.edit(0);
    const std::string original = open.text();
    const auto choose = [&](std::string_view label) {
        for (int tries = 0; tries < 9 && !open.arcade.shows(fmt::format(": {}", label)); ++tries) {
            open.arcade.press(open.arcade.shows("Cancel") ? PadButton::right : PadButton::down);
        }
        open.arcade.press(PadButton::south);
    };
    open.arcade.press(Key::f2);
    EXPECT_TRUE(open.arcade.shows(in_lab() ? "Scene 1: " : "Stage 1: "));
    choose("Duplicate");
    open.edit(1);
    EXPECT_EQ(documents_in(disk), (Texts{original, open.text()}));
    for (const char* answer : {"Cancel", "Delete"}) {
        if (!open.arcade.shows(": ")) open.arcade.press(Key::f2);
        EXPECT_TRUE(open.arcade.shows(in_lab() ? "Scene 2: " : "Stage 2: "));
        choose("Delete");
        EXPECT_EQ(documents_in(disk).size(), 2);
        choose(answer);
    }
    open.arcade.wait(3);
    EXPECT_EQ(open.text(), original);
    EXPECT_EQ(documents_in(disk), Texts{original});
}

TEST_P(Documents, WithFullStorageNothingIsCalledSavedAndDownloadsStillWork) {
    ToolWindow open = window();
    open.arcade.in_browser = true;
    open.edit(0);
    open.arcade.shortcut('s');
    EXPECT_TRUE(open.arcade.shows("Saved in your list"));
    EXPECT_TRUE(open.arcade.exported.empty());
    const std::string stored = open.text();

    disk.full = true;
    open.edit(1);
    open.arcade.shortcut('s');
    EXPECT_TRUE(open.arcade.shows("Not saved.\nNo space left on device"));
    const std::string edited = open.text();
    open.arcade.press(Key::f2);
    open.arcade.choose("Download");
    ASSERT_EQ(open.arcade.exported.size(), 1);
    EXPECT_EQ(open.arcade.exported.begin()->second, edited);
    open.arcade.press(Key::escape);
    open.start_anew();
    open.arcade.press(Key::escape);
    EXPECT_TRUE(open.arcade.shows("Close without saving?"));
    open.arcade.choose("Cancel");
    EXPECT_EQ(documents_in(disk), Texts{stored});

    disk.full = false;
    open.arcade.wait(6);
    EXPECT_TRUE(documents_in(disk).contains(edited));
    EXPECT_FALSE(documents_in(disk).contains(stored));
}

/// One window's view of the disk: its changes reach it some time later, and never if the window is killed first.
class SlowStorage final : public Storage {
public:
    explicit SlowStorage(MemoryStorage& disk) : disk_(disk) {}

    void catch_up(std::size_t changes = SIZE_MAX) {
        for (; changes > 0 && !waiting_.empty(); --changes) {
            const Change change = waiting_.front();
            waiting_.pop_front();
            change.bytes ? disk_.write(change.name, *change.bytes, change.done) : disk_.remove(change.name);
        }
    }

    std::optional<std::string> read(std::string_view name) override {
        const auto last = std::ranges::find(waiting_.rbegin(), waiting_.rend(), name, &Change::name);
        return last == waiting_.rend() ? disk_.read(name) : last->bytes;
    }
    std::vector<std::string> list(std::string_view folder) override {
        std::vector<std::string> names = disk_.list(folder);
        std::erase_if(names, [&](const std::string& name) { return !read(std::string(folder) + name); });
        return names;
    }
    void write(std::string_view name, std::string bytes, OnWritten done) override {
        waiting_.push_back({std::string(name), std::move(bytes), std::move(done)});
    }
    void rename(std::string_view from, std::string_view /*to*/, OnWritten /*done*/) override { FAIL() << from; }
    void remove(std::string_view name) override { waiting_.push_back({std::string(name)}); }
    [[nodiscard]] std::size_t room() const override { return disk_.room(); }
    [[nodiscard]] std::string describe(std::string_view name) const override { return std::string(name); }

private:
    struct Change {
        std::string name;
        std::optional<std::string> bytes;
        OnWritten done;
    };

    MemoryStorage& disk_;
    std::deque<Change> waiting_;
};

struct Visit {
    Visit(const Cabinet& cabinet, std::string_view id, MemoryStorage& disk)
        : storage(disk), window(cabinet, id, storage) {}

    /// Long enough for every autosave and every second try.
    void rest() {
        for (int round = 0; round < 4; ++round) {
            window.arcade.frames_per_second = 1;
            window.arcade.wait(2);
            window.arcade.frames_per_second = 60;
            storage.catch_up();
        }
    }

    SlowStorage storage;
    ToolWindow window;
    bool has_work = false;
};

/// Two windows on one disk, and the work that they have been seen to store.
struct TwoWindows {
    MemoryStorage disk;
    std::array<std::optional<Visit>, 2> visits;
    /// Each is work that was once stored, with all that a window has since made of it. One of these must always be
    /// there.
    std::vector<std::set<std::string>> promises;

    void change(Visit& visit, Random& random) {
        const std::string before = visit.window.text();
        random.one_in(3) ? visit.window.arcade.shortcut(random.pick(std::array{'z', 'z', 'y', 's'}))
                         : visit.window.edit(random.below(100));
        const std::string after = visit.window.text();
        visit.has_work |= after != before;
        for (auto& promise : promises) {
            if (promise.contains(before)) promise.insert(after);
        }
    }

    void rest() {
        disk.full = false;
        for (const int index : {0, 1, 0}) {
            if (std::optional<Visit>& visit = visits[index]) visit->rest();
        }
        for (const auto& visit : visits) {
            if (visit && visit->has_work) promises.push_back({visit->window.text()});
        }
    }

    [[nodiscard]] bool keeps_its_promises() const {
        const Texts stored = documents_in(disk);
        const auto is_stored = [&](const std::string& text) { return stored.contains(text); };
        return std::ranges::all_of(promises,
                                   [&](const auto& promise) { return std::ranges::any_of(promise, is_stored); });
    }
};

TEST_P(Documents, NoMixOfEditsWindowsFullStorageAndKillsLosesWork) {
    for (int seed = 1; seed <= 10; ++seed) {
        Random random(seed);
        TwoWindows two;
        for (int step = 0; step < 70; ++step) {
            std::optional<Visit>& visit = two.visits[random.below(2)];
            Visit& open = visit ? *visit : visit.emplace(cabinet, GetParam(), two.disk);
            switch (random.below(10)) {
            case 0:
            case 1: visit.reset(); break;
            case 2: two.disk.full = true; break;
            case 3: open.window.start_anew(), open.has_work = false; break;
            case 4:
            case 5: two.rest(); break;
            default: two.change(open, random);
            }
            if (visit) visit->storage.catch_up(random.below(4));
            ASSERT_TRUE(two.keeps_its_promises()) << "seed " << seed << ", step " << step;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Tools, Documents, ::testing::Values("tanks-editor", "lab"));

}  // namespace
}  // namespace upright::testing
