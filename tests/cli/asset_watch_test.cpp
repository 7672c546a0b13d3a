// What a running game is handed when a maker saves a file.
#include "cli/asset_watch.hpp"

#include <gtest/gtest.h>

#include <thread>
#include <upright/draw/art.hpp>
#include <upright/map/tile_map.hpp>

#include "import/aseprite_writer.hpp"
#include "support/scratch.hpp"

namespace upright::testing {
namespace {

/// Waits until the asset is imported again, and gives its data.
std::string reloaded(cli::AssetWatch& watch, std::string_view name) {
    for (int attempt = 0; attempt < 2'000; ++attempt) {
        watch.look();
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        for (const cli::AssetWatch::Saved& saved : watch.take()) {
            if (saved.asset.name == name) return saved.asset.bytes;
        }
    }
    return {};
}

TEST(Reloading, ASavedAsepriteFileNeedsNoExport) {
    const Scratch assets;
    cli::AssetWatch watch(assets / "");
    for (const Color color : {colors::red, colors::sky}) {
        assets.write("hero.aseprite", AsepriteWriter({1, 1}).layer().dot({}, color).tag("run", 0, 0).file());
        const std::string data = reloaded(watch, "hero.aseprite");
        EXPECT_EQ(Art(std::array{File{"hero.aseprite", data}})["hero/run"][0].image()[Cell{}], color);
    }
}

TEST(Reloading, AMapFollowsAProjectThatIsMadeOrChanged) {
    const Scratch assets;
    cli::AssetWatch watch(assets / "");
    const auto speed = [&] {
        return TileMap::decode({"", reloaded(watch, "level.xml")}).object("bat").properties.number("speed");
    };
    assets.write("level.xml", R"(<map width="1" height="1" tilewidth="8" tileheight="8">
        <objectgroup><object name="bat" class="Bat"/></objectgroup></map>)");
    EXPECT_EQ(speed(), 0);
    for (const int value : {3, 40}) {
        assets.write("game.tiled-project", R"({"propertyTypes": [{"name": "Bat", "type": "class", "useAs": ["object"],
            "members": [{"name": "speed", "type": "int", "value": )" +
                                               std::to_string(value) + "}]}]}");
        EXPECT_EQ(speed(), value);
    }
}

}  // namespace
}  // namespace upright::testing
