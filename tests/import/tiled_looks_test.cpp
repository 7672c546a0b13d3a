#include "import/sample_pictures.hpp"
#include "import/tiled_folder.hpp"

namespace upright {
namespace {

bool is_near(Color a, Color b, int slack) {
    return std::abs(a.r - b.r) <= slack && std::abs(a.g - b.g) <= slack && std::abs(a.b - b.b) <= slack && a.a == b.a;
}

Color drawn(const TileMap& map, Cell pixel) {
    Canvas canvas({16, 16});
    canvas.clear({0, 0, 0});
    map.draw(canvas);
    return canvas.pixel(pixel);
}

TEST_F(Tiled, LayersBlendByTheirModes) {
    Image pair({2, 1}, Color{200, 100, 30});
    pair[{1, 0}] = {50, 150, 240};
    write("pair.png", encode_png(pair));
    // Qt, which Tiled draws with, gives these.
    const std::vector<std::pair<const char*, Color>> results{
        {"add", {250, 250, 255}},         {"multiply", {39, 59, 28}},     {"screen", {211, 192, 242}},
        {"overlay", {167, 118, 56}},      {"darken", {50, 100, 30}},      {"lighten", {200, 150, 240}},
        {"color-dodge", {249, 243, 255}}, {"color-burn", {0, 0, 16}},     {"hard-light", {78, 127, 229}},
        {"soft-light", {173, 110, 77}},   {"difference", {150, 50, 210}}, {"exclusion", {172, 133, 214}}};
    for (const auto& [mode, full] : results) {
        for (const float opacity : {1.f, 0.5f}) {
            const TileMap level = map(
                csv_layer("1,0,0,0") + csv_layer("2,0,0,0", fmt::format(R"(mode="{}" opacity="{}")", mode, opacity)),
                R"(<tileset firstgid="1" tilewidth="1" tileheight="1"><image source="pair.png"/></tileset>)");
            const Color expected = mix(pair[{0, 0}], full, opacity);
            EXPECT_TRUE(is_near(level.image()[{0, 1}], expected, 2)) << mode << opacity;
            // The canvas fades light before it adds it, and Tiled afterwards.
            if (opacity == 1 || mode != std::string_view("add")) {
                EXPECT_TRUE(is_near(drawn(level, {0, 1}), expected, 2)) << mode << opacity;
            }
        }
    }
}

TEST_F(Tiled, ObjectsFadeAndKeepTheirProportions) {
    const auto object = [&](std::string_view attributes, std::string_view of_tileset) {
        return map(
            fmt::format(R"(<objectgroup><object gid="2" y="4" width="12" height="4" {}/></objectgroup>)", attributes),
            fmt::format(
                R"(<tileset firstgid="1" tilewidth="4" tileheight="4" {}><image source="sheet.png"/></tileset>)",
                of_tileset));
    };
    EXPECT_TRUE(is_near(drawn(object(R"(opacity="0.25")", ""), {0, 0}), {10, 0, 50}, 1));
    const TileMap fitted = object("", R"(fillmode="preserve-aspect-fit" tilerendersize="grid")");
    EXPECT_EQ(drawn(fitted, {3, 0}), (Color{0, 0, 0}));
    EXPECT_EQ(drawn(fitted, {5, 1}), sheet_pixel(5, 1)) << "the size of the grid is for cells only";
}

TEST_F(Tiled, TilesetsMayBeGifBmpOrJpegUnderAnyName) {
    constexpr std::string_view tileset =
        R"(<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="tiles.png"/></tileset>)";
    for (const std::string& picture : testing::sample_pictures()) {
        write("tiles.png", picture);
        const Image image = map(csv_layer("2,1,0,0"), tileset).image();
        EXPECT_TRUE(is_near(image[{0, 0}], {40, 40, 200}, 6)) << picture.substr(0, 2);
        EXPECT_TRUE(is_near(image[{3, 1}], {200, 40, 40}, 6)) << picture.substr(0, 2);
        EXPECT_EQ(decode_png({"tiles.png", import_file(folder / "tiles.png")}).size(), (Size{4, 2}));
    }
    write("tiles.png", "RIFF....WEBPVP8 ");
    EXPECT_MENTIONS(error_of([&] { map(csv_layer("1,0,0,0"), tileset); }),
                    "tiles.png: not a PNG, JPEG, GIF, BMP or Aseprite file: export it as PNG");
}

}  // namespace
}  // namespace upright
