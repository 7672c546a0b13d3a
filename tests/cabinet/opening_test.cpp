// Files and links that are dropped on the cabinet.
#include <upright/import.hpp>

#include "cabinet/shelves.hpp"
#include "shell/link.hpp"
#include "shell/store/backup_file.hpp"
#include "support/tool_window.hpp"

namespace upright::testing {
namespace {

std::string source(const std::string& path) { return read_file(SOURCE "/" + path); }

class Opening : public ::testing::Test {
protected:
    /// The caption after a file is dropped on the launcher. Its name says nothing of its kind.
    std::string drop(const std::string& bytes) {
        Arcade arcade(cabinet, disk, launch::Open{event::FileOpened{{"x.dat", bytes}}});
        return arcade.caption();
    }

    std::string link_to_a_stage(std::string* text = nullptr) {
        MemoryStorage elsewhere;
        ToolWindow maker(cabinet, "tanks-editor", elsewhere);
        maker.arcade.in_browser = true;
        maker.arcade.click({610, 260});
        maker.arcade.press(Key::f2);
        maker.arcade.choose("Copy link");
        if (text != nullptr) *text = maker.text();
        return maker.arcade.clipboard;
    }

    const Cabinet cabinet = whole_cabinet();
    MemoryStorage disk;
};

TEST_F(Opening, EachKindOfFileGoesToItsPlace) {
    EXPECT_TRUE(drop(source("tests/cabinet/fixtures/snake-daily-1.replay")).starts_with("Replay"));
    EXPECT_EQ(drop(source("tests/tanks_editor/fixtures/version-1.tmj")), "Editor");
    EXPECT_EQ(drop(source("games/tanks/assets/stages/07.tmx")), "Editor");
    EXPECT_EQ(drop(source("tests/lab/fixtures/version-1.json")), "Collision Lab");
    EXPECT_EQ(drop(source("games/snake/assets/levels/03-duck-pond.txt")), "Snake");
    EXPECT_EQ(documents_in(disk).size(), 3);
    // The same file again is the same document.
    drop(source("tests/tanks_editor/fixtures/version-1.tmj"));
    EXPECT_EQ(documents_in(disk).size(), 3);
}

TEST_F(Opening, AStageThatAlsoLooksLikeASceneIsAStage) {
    std::string stage = source("tests/tanks_editor/fixtures/version-1.tmj");
    EXPECT_EQ(drop(stage.replace(stage.find("\"stage\""), 7, "\"shapes\"")), "Editor");
}

struct Maze {
    static constexpr GameInfo info{.id = "maze", .title = "Maze", .takes_levels = true};

    explicit Maze(Setup& setup) {
        if (setup.level() && !setup.level()->bytes.starts_with("maze")) throw Error("x:1: expected maze");
    }
    void step(Tick& /*tick*/) {}
    void draw(Canvas& /*canvas*/) const {}
};

TEST_F(Opening, AMakersGamePlaysItsOwnLevels) {
    const Cabinet own{.games = {cartridge<Maze>({})}};
    Arcade arcade(own, disk);
    arcade.send(event::FileOpened{{"x", "race"}});
    EXPECT_TRUE(arcade.shows("As a level for Maze: x:1: expected maze"));
    arcade.send(event::FileOpened{{"x", "maze"}});
    arcade.wait(0.1);
    EXPECT_NE(arcade.frame.playing, nullptr);
}

TEST_F(Opening, ALinkNeverRestoresABackup) {
    const std::string link = shell::encode_link({"x", shell::Backup().encode()}).value();
    EXPECT_TRUE(Arcade(cabinet, disk, launch::Open{event::LinkOpened{link}}).shows("That is not one of"));
}

TEST_F(Opening, AnythingElseGetsOneTrueMessage) {
    const auto message = [&](const std::string& bytes) {
        const std::string caption = drop(bytes);
        return caption.substr(caption.find('\n') + 1);
    };
    EXPECT_EQ(message(""), "x.dat is nothing that this program can open.");
    EXPECT_EQ(message(source("tests/tanks_editor/fixtures/tanks-tiles.png")),
              "x.dat is nothing that this program can open.");
    EXPECT_TRUE(message("map\n.ss@?\n").find("\nAs a level for Snake: x.dat:2:5: ") != std::string::npos);
    EXPECT_EQ(message(R"({"version": 2, "shapes": []})"), "x.dat: is from a newer version");
    EXPECT_TRUE(
        message(source("tests/tanks_editor/fixtures/version-1.tmj").substr(0, 2000)).starts_with("x.dat: parse error"));
    EXPECT_TRUE(
        message(R"(<map width="2" height="2" tilewidth="8" tileheight="8"/>)").starts_with("x.dat: is no stage"));
    EXPECT_TRUE(documents_in(disk).empty());
}

TEST_F(Opening, AFileGoesToTheEditorThatIsOpenAndLosesNoEdit) {
    ToolWindow open(cabinet, "tanks-editor", disk);
    open.edit(0);
    const std::string edited = open.text();
    open.arcade.shortcut('o');
    const std::string stage = source("games/tanks/assets/stages/07.tmx");
    open.arcade.send(event::FileOpened{{"07.tmx", stage}});
    open.arcade.wait(0.1);
    EXPECT_EQ(open.text(), stage);
    EXPECT_EQ(documents_in(disk), (std::multiset{edited, stage}));
    open.arcade.press(Key::escape);
    EXPECT_TRUE(open.arcade.shell().finished());
}

TEST_F(Opening, ALinkCarriesAStageThroughMailAndChat) {
    std::string text;
    const std::string link = link_to_a_stage(&text);
    EXPECT_TRUE(link.starts_with("https://example.org/#open="));
    EXPECT_LT(link.size(), 1500);
    for (const std::string& sent : {link, link.substr(link.find('#')), "Try <" + link + ">, it is hard.",
                                    link + " is hard", link.substr(0, 70) + "\r\n" + link.substr(70)}) {
        disk.files.clear();
        EXPECT_EQ(Arcade(cabinet, disk, launch::Open{event::LinkOpened{sent}}).caption(), "Editor");
        EXPECT_EQ(documents_in(disk), std::multiset{text});
    }
}

TEST_F(Opening, AFriendsFirstStageIsNotCalledAsOnesOwn) {
    ToolWindow open(cabinet, "tanks-editor", disk);
    open.edit(0);
    open.arcade.send(event::LinkOpened{link_to_a_stage()});
    open.arcade.wait(0.1);
    open.arcade.press(Key::f2);
    EXPECT_TRUE(open.arcade.shows("Stage 2: "));
}

TEST_F(Opening, ACutOrAlteredLinkIsRefused) {
    const std::string link = link_to_a_stage();
    Arcade arcade(cabinet, disk);
    for (std::size_t length = link.find('=') + 1; length < link.size(); length += length + 9 < link.size() ? 7 : 1) {
        arcade.send(event::LinkOpened{link.substr(0, length)});
        ASSERT_TRUE(arcade.shows("This link is cut short or damaged.")) << length;
    }
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        std::string altered = link;
        char& letter =
            altered[random.between(static_cast<int>(link.find('=')) + 1, static_cast<int>(link.size()) - 20)];
        letter = letter == 'A' ? 'Q' : 'A';
        try {
            // Another match in the compressed stream may happen to copy the same bytes.
            EXPECT_EQ(shell::decode_link(altered), shell::decode_link(link));
        } catch (const Error& error) {
            EXPECT_TRUE(std::string_view(error.what()).starts_with("the link"));
        }
    }
    arcade.send(event::LinkOpened{"hello"});
    EXPECT_TRUE(arcade.shows("That is not one of this program's links."));
}

TEST_F(Opening, ALinksSizeIsBounded) {
    EXPECT_FALSE(shell::encode_link({"a", std::string(shell::most_linked_bytes + 1, ' ')}));
    Random random(1);
    std::string noise(shell::longest_link, ' ');
    for (char& byte : noise) byte = static_cast<char>(random.bits());
    EXPECT_FALSE(shell::encode_link({"a", noise}));
}

}  // namespace
}  // namespace upright::testing
