#include <filesystem>
#include <fstream>
#include <upright/import.hpp>
#include <upright/upright.hpp>

#include "cases.hpp"
#include "import/aseprite_writer.hpp"
#include "support/recordings.hpp"

namespace upright::bench {
namespace {

std::filesystem::path saved(const std::string& name, std::string_view bytes) {
    const std::filesystem::path folder = "build/bench/assets";
    std::filesystem::create_directories(folder);
    std::ofstream(folder / name, std::ios::binary) << bytes;
    return folder / name;
}

Job importing(const std::filesystem::path& path) {
    return [path] { keep(import_file(path).size()); };
}

/// 10,000 tiles, half of them with slopes, and `objects` polygons, for each time.
std::filesystem::path saved_map(int times, std::string_view orientation = "orthogonal", int objects = 0) {
    saved("tiles.png", encode_png(Image({128, 128}, colors::tan)));
    std::string map = fmt::format(R"(<map orientation="{}" width="{}" height="100" tilewidth="16" tileheight="16"
        hexsidelength="8"><tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/>)",
                                  orientation, 100 * times);
    for (int id = 0; id < 32; ++id) {
        map += fmt::format(R"(<tile id="{}"><objectgroup><object><polygon points="0,16 16,{} 16,16"/></object>
            </objectgroup></tile>)",
                           id, id % 16);
    }
    map += fmt::format(R"(</tileset><layer width="{}" height="100"><data encoding="csv">1)", 100 * times);
    Random random(1);
    for (int cell = 1; cell < 10'000 * times; ++cell) map += fmt::format(",{}", random.below(65));
    map += "</data></layer><objectgroup>";
    for (int id = 1; id <= objects * times; ++id) {
        const Cell place{random.below(1'600 * times), random.below(1'600)};
        map += fmt::format(R"(<object id="{}" class="Solid" x="{}" y="{}"><polygon points="0,0 30,5 9,20"/></object>)",
                           id, place.x, place.y);
    }
    return saved("map.tmx", map + "</objectgroup></map>");
}

TileMap map_at(const std::filesystem::path& path) { return TileMap::decode({"", import_file(path)}); }

Job walls_of(const TileMap& map) {
    return [map] { keep(solid_tiles(map).size().w); };
}

Job map_drawing(int times) {
    return [map = map_at(saved_map(times)), canvas = std::make_shared<Canvas>(Size{640, 360})] {
        canvas->set_camera({333, 333});
        map.draw(*canvas);
    };
}

Job aseprite(int times) {
    constexpr Size size{64, 64};
    testing::AsepriteWriter writer(size);
    writer.layer().layer().layer({.blend = 1});
    Random random(1);
    for (int frame = 0; frame < 50 * times; ++frame) {
        if (frame > 0) writer.frame();
        for (int layer = 0; layer < 3; ++layer) {
            std::string pixels;
            for (int pixel = 0; pixel < size.area(); pixel += 4) {
                const Color color =
                    random.below(2) == 0 ? colors::clear : mix(colors::red, colors::sky, random.below(8) / 8.f);
                pixels += testing::rgba({color, color, color, color});
            }
            writer.cel({layer}, size, pixels);
        }
    }
    return importing(saved("hero.aseprite", writer.file()));
}

Job atlas(int times) {
    saved("atlas.png", encode_png(Image({1'600, 16 * 10 * times}, colors::tan)));
    std::string xml = "<TextureAtlas>";
    for (int frame = 0; frame < 1'000 * times; ++frame) {
        xml += fmt::format(R"(<SubTexture name="{}_walk{}.png" x="{}" y="{}" width="16" height="16"/>)", frame / 8,
                           frame % 8, 16 * (frame % 100), 16 * (frame / 100));
    }
    return importing(saved("atlas.xml", xml + "</TextureAtlas>"));
}

Job catalogue(int times) {
    std::string text;
    for (int entry = 0; entry < 1'000 * times; ++entry)
        text += fmt::format("msgid \"Room {0}: {{}}\"\nmsgstr \"Raum {0}: {{}}\"\n\n", entry);
    return importing(saved("de.po", text));
}

testing::Take stereo(int times) { return testing::tone(440, 10 * times, 44'100, 2); }

}  // namespace

void time_importing(Report& report) {
    const auto time = [&](const char* name, Job (*prepare)(int)) { time_at_two_sizes(report, name, prepare); };
    time("import-map", [](int times) { return importing(saved_map(times)); });
    time("import-objects", [](int times) { return importing(saved_map(times, "orthogonal", 1'000)); });
    time("import-aseprite", aseprite);
    time("import-atlas", atlas);
    time("import-words", catalogue);
    time("import-wav", [](int times) { return importing(saved("take.wav", wav_of(stereo(times)))); });
    time("import-ogg", [](int times) { return importing(saved("take.ogg", ogg_of(stereo(times)))); });
    time("import-flac", [](int times) { return importing(saved("take.flac", flac_of(stereo(times)))); });
    time("walls", [](int times) { return walls_of(map_at(saved_map(times))); });
    time("walls-hexagonal", [](int times) { return walls_of(map_at(saved_map(times, "hexagonal"))); });
    time("draw-map", map_drawing);
}

}  // namespace upright::bench
