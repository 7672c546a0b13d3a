// The whole cabinet in its shell.
#include <filesystem>
#include <regex>
#include <upright/import.hpp>
#include <upright/upright.hpp>

#include "cabinet/shelves.hpp"
#include "shell/translator.hpp"
#include "support/arcade.hpp"

namespace upright::testing {
namespace {

TEST(Menus, TwoPressesStartAGameAndEveryGameLeadsBackToTheList) {
    const Cabinet cabinet = whole_cabinet();
    MemoryStorage disk;
    Arcade arcade(cabinet, disk);
    arcade.press(Key::enter);
    arcade.press(Key::enter);
    ASSERT_NE(arcade.frame.playing, nullptr);
    for (const Cartridge* game : cabinet.cartridges()) {
        Arcade own(cabinet, disk = {}, launch::Play{std::string(game->info.id)});
        own.press(Key::enter);
        own.press(Key::escape);
        own.choose("Restart");
        EXPECT_EQ(own.caption(), game->info.title);
        own.press(Key::escape);
        own.choose("All games");
        EXPECT_TRUE(own.shows("Upright: "));
    }
}

Event any_event(Random& random) {
    constexpr std::array keys{Key::left,  Key::up,    Key::right,  Key::down,     Key::down, Key::enter,
                              Key::enter, Key::space, Key::escape, Key::r,        Key::x,    Key::f3,
                              Key::del,   Key::end,   Key::s,      Key::page_down};
    switch (random.below(12)) {
    case 0: return event::PadPress{random.below(2), static_cast<PadButton>(random.below(16)), random.one_in(2)};
    case 1: return event::PadStick{0, random.inside({-1, -1, 2, 2}) * random.below(2)};
    case 2:
    case 3:
        return event::PointerState{random.inside({-9, -9, 660, 380}), random.one_in(2), random.one_in(30),
                                   random.between(-1, 1) * 1.f};
    case 4:
        return random.one_in(9) ? Event(event::PadPlugged{random.below(2), random.one_in(2)})
                                : event::Focus{!random.one_in(9)};
    case 5:
    case 6:
    case 7: return event::KeyUp{random.pick(keys)};
    default: return event::KeyDown{{random.pick(keys), random.pick(std::array{'s', 'z', '\0'}), random.one_in(9)}};
    }
}

TEST(Menus, SurviveBeingMashed) {
    const Cabinet cabinet = whole_cabinet();
    const char* const wanted = std::getenv("MASH_EVENTS");
    MemoryStorage disk;
    Random random(1);
    for (int left = wanted ? std::stoi(wanted) : 2400, visit = 0; left > 0; ++visit) {
        // Each visit begins at another door, or few would get past the first cabinet.
        const std::size_t door = visit % (cabinet.games.size() + cabinet.tools.size() + 1);
        Launch launch;
        if (door < cabinet.games.size()) launch = launch::Play{std::string(cabinet.games[door].info.id)};
        if (const std::size_t tool = door - cabinet.games.size(); tool < cabinet.tools.size()) {
            launch = launch::Use{cabinet.tools[tool], cabinet.tools[tool].open(std::nullopt)};
        }
        Arcade arcade(cabinet, disk, std::move(launch));
        for (int events = 0; events < 340 && !arcade.shell().finished(); ++events, --left) {
            arcade.send(any_event(random));
            if (random.one_in(3)) arcade.wait(0.01);
        }
        arcade.shell().save();
    }
    EXPECT_TRUE(disk.list("damaged/").empty());
}

std::vector<Assets> all_assets(const Cabinet& cabinet) {
    std::vector<Assets> all{Assets(shell_assets())};
    for (const Cartridge* game : cabinet.cartridges()) all.push_back(game->assets);
    for (const ToolCartridge& tool : cabinet.tools) all.push_back(tool.assets);
    return all;
}

TEST(Words, EveryTextInTheSourceIsTranslated) {
    const std::vector<Assets> assets = all_assets(whole_cabinet());
    const std::regex call(R"re(\b(?:tr|translatable)\(\s*"([^"]+)")re");
    for (const char* folder : {"/src/shell", "/games", "/tools/lab", "/tools/tanks_editor"}) {
        for (const auto& file : std::filesystem::recursive_directory_iterator(std::string(SOURCE) + folder)) {
            if (file.path().extension() != ".cpp" && file.path().extension() != ".hpp") continue;
            const std::string source = read_file(file);
            for (std::sregex_iterator at(source.begin(), source.end(), call), end; at != end; ++at) {
                for (const char* language : {"zh", "ja"}) {
                    const auto knows = [&](const Assets& own) {
                        return own.words(language).entries().contains((*at)[1].str());
                    };
                    EXPECT_TRUE(std::ranges::any_of(assets, knows)) << language << " lacks " << (*at)[1];
                }
            }
        }
    }
}

TEST(Words, TheFontHasEveryCharacterAndEveryTranslationItsBlanks) {
    const auto picture = [](std::string_view character) {
        Canvas canvas({16, 16});
        canvas.text(character, {0, 0});
        return canvas.hash();
    };
    const std::uint64_t box = picture("\U0001F0A1");
    for (const Assets& assets : all_assets(whole_cabinet())) {
        for (const char* language : {"zh", "ja"}) {
            for (const auto& [english, text] : assets.words(language).entries()) {
                EXPECT_EQ(std::ranges::count(english, '{'), std::ranges::count(text, '{')) << english;
                for (std::size_t at = 0; at < text.size(); ++at) {
                    const bool starts_three_bytes = (text[at] & 0xf0) == 0xe0;
                    EXPECT_TRUE(!starts_three_bytes || picture(text.substr(at, 3)) != box) << text.substr(at, 3);
                }
            }
        }
    }
}

TEST(Sounds, LongAllGamesAreEquallyLoud) {
    for (const Cartridge& game : whole_cabinet().games)
        EXPECT_EQ(loudness_faults(game.assets.sounds()), "") << game.info.id;
}

}  // namespace
}  // namespace upright::testing
