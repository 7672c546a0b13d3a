#include "tanks/editor.hpp"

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

    static void control(Arcade& arcade, char letter) {
        arcade.send(event::KeyDown{{.key = Key::z, .letter = letter, .control = true}});
        arcade.wait(0.04);
    }

    Stage saved(Arcade& arcade) {
        control(arcade, 's');
        return read_stage({"", disk.first("tools/tanks-editor/", "001.tmj")});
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
    control(arcade, 'z');
    EXPECT_EQ(std::ranges::count(saved(arcade).tiles, Tile::water), 16);
    control(arcade, 'z');
    EXPECT_TRUE(saved(arcade) == blank_stage());
    control(arcade, 'y');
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
    arcade.click({610, 280});
    const Stage stage = saved(arcade);
    EXPECT_FALSE(stage == blank_stage());
    const testing::Scratch folder;
    for (const auto& [name, bytes] : disk.files) folder.write(name, bytes);
    EXPECT_TRUE(read_stage({"", import_file(folder / "tools/tanks-editor/stage-001.tmj")}) == stage);
}

TEST(StoredStages, OfVersionOneOpen) {
    const Stage stage = read_stage({"", read_file(FIXTURES "/version-1.tmj")});
    EXPECT_EQ(std::ranges::count(stage.tiles, Tile::water), 40);
    EXPECT_TRUE(read_stage({"", import_file(FIXTURES "/version-1.tmj")}) == stage);
}

}  // namespace
}  // namespace tanks
}  // namespace upright
