#include "tanks_editor/editor.hpp"

#include <upright/import.hpp>

#include "support/arcade.hpp"
#include "support/scratch.hpp"
#include "tanks/tanks.hpp"

namespace upright {

Files tanks_assets();

namespace tanks {
namespace {

using testing::Arcade;

class Editor : public ::testing::Test {
protected:
    [[nodiscard]] Launch opened() const { return launch::Use{tool, tool.open(std::nullopt)}; }

    /// As `tanks-editor /my.tmx` does.
    [[nodiscard]] Launch opened_own() {
        return launch::Use{tool, tool.open(std::nullopt), event::FileOpened{{"/my.tmx", own_file()}, "/my.tmx"}};
    }
    std::string& own_file() { return disk.files["/my.tmx"]; }

    Stage saved(Arcade& arcade) {
        arcade.shortcut('s');
        return read_stage({"", disk.first("tools/tanks-editor/", ".tmj")});
    }

    [[nodiscard]] int listed_with(std::string_view text) const {
        return std::ranges::count_if(disk.files, [&](const auto& file) {
            return file.first.starts_with("tools/") && file.second.find(text) != std::string::npos;
        });
    }

    const Cabinet cabinet{.games = {cartridge<Tanks>(tanks_assets())}};
    const ToolCartridge tool = editor(cabinet.games[0].assets);
    testing::MemoryStorage disk;
};

TEST_F(Editor, PaintsWithTheMouseAndUndoesAStrokeAtATime) {
    Arcade arcade(cabinet, disk, opened());
    arcade.press(Key::digit4);
    arcade.drag({40, 100}, {130, 100});
    arcade.click({300, 200});
    EXPECT_EQ(std::ranges::count(saved(arcade).tiles, Tile::water), 20);
    arcade.shortcut('z');
    EXPECT_EQ(std::ranges::count(saved(arcade).tiles, Tile::water), 16);
    arcade.shortcut('z');
    EXPECT_TRUE(saved(arcade) == blank_stage());
    arcade.shortcut('y');
    EXPECT_EQ(std::ranges::count(saved(arcade).tiles, Tile::water), 16);
}

TEST_F(Editor, PaintsWithAGamepadAndKeepsUnsavedWork) {
    {
        Arcade arcade(cabinet, disk, opened());
        for (const PadButton button :
             {PadButton::right_shoulder, PadButton::left, PadButton::south, PadButton::left, PadButton::south})
            arcade.press(button);
        arcade.press(PadButton::start);
        EXPECT_TRUE(arcade.shell().finished());
    }
    Arcade arcade(cabinet, disk, opened());
    EXPECT_EQ(std::ranges::count(saved(arcade).tiles, Tile::steel), 8);
}

TEST_F(Editor, TestsAtOnceOrSaysWhatIsMissing) {
    Arcade arcade(cabinet, disk, opened());
    arcade.press(Key::enter);
    EXPECT_EQ(arcade.caption(), "Tanks");
    arcade.press(Key::escape);
    arcade.choose("Back");
    arcade.press(Key::digit1);
    arcade.click({264, 336});
    arcade.press(Key::enter);
    EXPECT_EQ(arcade.caption(), "Editor\nThis stage has no base.");
    EXPECT_TRUE(disk.list("suspended/").empty());
}

TEST_F(Editor, WhatItSavesIsATiledMap) {
    Arcade arcade(cabinet, disk, opened());
    arcade.click({610, 260});
    const Stage stage = saved(arcade);
    EXPECT_FALSE(stage == blank_stage());
    const testing::Scratch folder;
    for (const auto& [name, bytes] : disk.files) folder.write(name, bytes);
    EXPECT_TRUE(read_stage({"", import_file(folder / "tools/tanks-editor" / disk.list("tools/tanks-editor/")[0])}) ==
                stage);
}

/// Six by four tiles, with its top-left one at (228, 156) on the screen. It has no ice.
std::string small_map(std::string_view first_row = "0,0,0,0,0,0", std::string_view author = "Mia") {
    return fmt::format(R"(<map width="6" height="4" tilewidth="12" tileheight="12">
 <properties><property name="author" value="{}"/></properties>
 <tileset firstgid="1"><tile id="0" type="brick"/></tileset>
 <layer><data encoding="csv">{},0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0</data></layer>
</map>)",
                       author, first_row);
}

class OwnFile : public Editor {
protected:
    OwnFile() { own_file() = small_map(); }

    /// With the small brush.
    static void paint_corner(Arcade& arcade) {
        arcade.press(Key::b, 'b');
        arcade.click({230, 160});
    }

    const std::string painted = small_map("1,0,0,0,0,0");
};

TEST_F(OwnFile, IsWrittenBySaveAndByNothingElse) {
    Arcade arcade(cabinet, disk, opened_own());
    paint_corner(arcade);
    arcade.shell().save();
    EXPECT_EQ(own_file(), small_map());
    arcade.shortcut('s');
    EXPECT_EQ(own_file(), painted);
    EXPECT_TRUE(arcade.shows("Saved as /my.tmx"));
    arcade.shortcut('z');
    arcade.shortcut('s');
    EXPECT_EQ(own_file(), small_map());
}

TEST_F(OwnFile, ThatCannotBeWrittenIsNotCalledSaved) {
    Arcade arcade(cabinet, disk, opened_own());
    paint_corner(arcade);
    disk.full = true;
    arcade.shortcut('s');
    EXPECT_EQ(arcade.caption(), "Editor\nNot saved.\n/my.tmx: No space left on device");
}

TEST_F(OwnFile, GetsItsUnsavedChangesBackAfterAKill) {
    for (const bool named_again : {true, false}) {
        disk.files = {{"/my.tmx", small_map()}};
        {
            Arcade arcade(cabinet, disk, opened_own());
            paint_corner(arcade);
        }
        Arcade arcade(cabinet, disk, named_again ? opened_own() : opened());
        arcade.shortcut('s');
        EXPECT_EQ(own_file(), painted);
        EXPECT_EQ(listed_with("<map"), 1);
    }
}

TEST_F(OwnFile, IsShownAsAnotherProgramHasLeftIt) {
    static_cast<void>(Arcade(cabinet, disk, opened_own()));
    own_file() = small_map("0,0,0,0,0,0", "Noor");
    Arcade arcade(cabinet, disk, opened());
    paint_corner(arcade);
    arcade.shortcut('s');
    EXPECT_EQ(own_file(), small_map("1,0,0,0,0,0", "Noor"));
}

TEST_F(OwnFile, ThatHasChangedMeanwhileLosesNeitherVersion) {
    Arcade arcade(cabinet, disk, opened_own());
    paint_corner(arcade);
    const std::string theirs = own_file() = small_map("0,0,0,0,0,1", "Noor");
    arcade.shortcut('s');
    arcade.choose("Cancel");
    EXPECT_EQ(own_file(), theirs);

    // With no room to keep their version, it is not replaced.
    disk.capacity = disk.used();
    arcade.shortcut('s');
    arcade.choose("Replace");
    EXPECT_EQ(own_file(), theirs);

    disk.capacity = SIZE_MAX;
    arcade.shortcut('s');
    arcade.choose("Replace");
    EXPECT_EQ(own_file(), painted);
    EXPECT_GE(listed_with(theirs), 1);
}

TEST_F(OwnFile, ThatHasChangedSinceAKillLosesNeitherVersion) {
    {
        Arcade arcade(cabinet, disk, opened_own());
        paint_corner(arcade);
    }
    const std::string theirs = own_file() = small_map("0,0,0,0,0,1", "Noor");
    Arcade arcade(cabinet, disk, opened_own());
    EXPECT_TRUE(arcade.shows("Your unsaved version of it is in the list."));
    arcade.shortcut('s');
    EXPECT_EQ(own_file(), theirs);
    EXPECT_EQ(listed_with(painted), 1);
}

TEST_F(OwnFile, SaysWhatItCannotHoldAndKeepsTheRest) {
    Arcade arcade(cabinet, disk, opened_own());
    paint_corner(arcade);
    arcade.click({40, 40});
    EXPECT_TRUE(arcade.shows("That is outside this map."));
    arcade.press(Key::digit5);
    arcade.click({260, 180});
    EXPECT_TRUE(arcade.shows("This map's tilesets have no tile of that class."));
    arcade.shortcut('s');
    EXPECT_EQ(own_file(), painted);
}

TEST(StoredStages, OfVersionOneOpen) {
    const Stage stage = read_stage({"", read_file(FIXTURES "/version-1.tmj")});
    EXPECT_EQ(std::ranges::count(stage.tiles, Tile::water), 40);
    EXPECT_TRUE(read_stage({"", import_file(FIXTURES "/version-1.tmj")}) == stage);
}

TEST_F(Editor, NamesAMisspeltClassAsItOpens) {
    std::string text = write_stage(blank_stage());
    own_file() = text.replace(text.find("\"brick\""), 7, "\"bricks\"");
    const Arcade arcade(cabinet, disk, opened_own());
    EXPECT_TRUE(arcade.shows(R"(unknown class "bricks"; did you mean "brick"?)")) << arcade.caption();
}

}  // namespace
}  // namespace tanks
}  // namespace upright
