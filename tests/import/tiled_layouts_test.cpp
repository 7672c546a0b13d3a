#include <upright/collide.hpp>
#include <upright/math/random.hpp>

#include "import/tiled_folder.hpp"

namespace upright {
namespace {

using Orientation = MapLayout::Orientation;

MapLayout random_layout(Random& random) {
    return {.orientation = static_cast<Orientation>(random.below(5)),
            .staggers_columns = random.below(2) == 0,
            .staggers_even = random.below(2) == 0,
            .side_length = 1 + random.below(5),
            .skew = {random.below(11) - 5, random.below(11) - 5}};
}

TEST(MapGrid, CellsCoverTheMapOnceAndKnowTheirNeighbours) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        const Size size{1 + random.below(5), 1 + random.below(5)};
        const MapGrid grid(size, {8 + random.below(20), 8 + random.below(20)}, random_layout(random));
        const Rect whole(grid.pixel_size());
        for (int probe = 0; probe < 30; ++probe) {
            const Vec2 point{random.below(2000) / 9.f - 50, random.below(2000) / 9.f - 50};
            ASSERT_TRUE(overlaps(Polygon(grid.outline_of(grid.cell_at(point))), Circle{point, 0.01f})) << round;
        }
        for (const Cell cell : Cells(size)) {
            ASSERT_EQ(grid.cell_at(grid.center_of(cell)), cell) << round;
            const std::vector<Vec2> corners = grid.outline_of(cell);
            std::vector<Cell> across_sides;
            for (std::size_t i = 0; i < corners.size(); ++i) {
                ASSERT_TRUE(contains(whole.grown(0.6f), corners[i])) << round;
                const Vec2 middle = (corners[i] + corners[(i + 1) % corners.size()]) / 2;
                const Cell next = grid.cell_at(mix(grid.center_of(cell), middle, 1.05f));
                if (size.contains(next)) across_sides.push_back(next);
            }
            ASSERT_TRUE(std::ranges::is_permutation(grid.neighbours_of(cell), across_sides)) << round;
        }
    }
}

TEST(MapGrid, HasTiledsMeasures) {
    const MapGrid diamonds({3, 2}, {32, 16}, {.orientation = Orientation::isometric});
    EXPECT_EQ(diamonds.pixel_size(), (Size{80, 40}));
    EXPECT_EQ(diamonds.center_of({2, 0}), (Vec2{64, 24}));
    const MapGrid hexagons({3, 2}, {14, 12}, {.orientation = Orientation::hexagonal, .side_length = 6});
    EXPECT_EQ(hexagons.pixel_size(), (Size{49, 21}));
    EXPECT_EQ(hexagons.center_of({0, 1}), (Vec2{14, 15}));
    EXPECT_FALSE((Size{3, 2}).contains(hexagons.cell_at({NAN, 1e30f})));
}

TEST_F(Tiled, EveryLayoutDrawsThroughACameraAsInTheWholeImage) {
    for (const char* layout : {R"(orientation="isometric")", R"(orientation="staggered" staggerindex="even")",
                               R"(orientation="hexagonal" staggeraxis="x" hexsidelength="2")",
                               R"(orientation="oblique" skewx="-3" skewy="1")"}) {
        const TileMap level = load("map.tmx", fmt::format(R"(<map width="4" height="3" tilewidth="6" tileheight="4" {}>
            <tileset firstgid="1" tilewidth="4" tileheight="8"><tileoffset x="-1" y="1"/><image source="sheet.png"/></tileset>
            <layer><data encoding="csv">1,2,1,2,2,0,536870913,1,1,1,2,2147483650</data></layer></map>)",
                                                          layout));
        const Image whole = level.image();
        for (const Cell camera : Cells(whole.size())) {
            Canvas peephole({1, 1});
            peephole.clear(colors::red);
            peephole.set_camera(camera);
            level.draw(peephole);
            ASSERT_EQ(peephole.pixel({0, 0}), whole[camera].a == 0 ? colors::red : whole[camera]) << layout;
        }
    }
}

TEST_F(Tiled, NearerCellsCoverThoseBehind) {
    const auto image_of = [&](std::string_view layout) {
        return load("map.tmx", fmt::format(R"(<map width="2" height="1" tilewidth="4" tileheight="4" {}>
            <tileset firstgid="1" tilewidth="4" tileheight="4"><image source="sheet.png"/></tileset>
            <layer><data encoding="csv">1,4</data></layer></map>)",
                                           layout))
            .image();
    };
    EXPECT_EQ((image_of(R"(orientation="isometric" renderorder="left-up")")[{2, 2}]), sheet_pixel(4, 4));
    EXPECT_EQ((image_of(R"(orientation="staggered" staggeraxis="x" staggerindex="even")")[{2, 2}]), sheet_pixel(2, 0));
}

TEST_F(Tiled, IsometricObjectsLieOnTheirCells) {
    for (const auto& [more, first] : {std::pair{"", 0}, {R"(infinite="1")", 16}}) {
        const TileMap level =
            load("map.tmx",
                 fmt::format(R"(<map width="5" height="3" tilewidth="16" tileheight="8" orientation="isometric" {0}>
            {1}<layer><data encoding="csv"><chunk x="{2}" y="0" width="1" height="1">1</chunk></data></layer>
            <objectgroup><object name="field" x="{3}" y="8" width="8" height="8"/><object name="tree" gid="1" x="{4}" y="12"/></objectgroup></map>)",
                             more, sheet_tileset, first, first * 8 + 16, first * 8 + 20));
        EXPECT_EQ(level.object("field").points, level.grid().outline_of({2, 1}));
        EXPECT_EQ(level.object("tree").bounds, (Rect{level.grid().center_of({2, 1}) - Vec2{1, 2}, {2, 2}}));
    }
}

TEST_F(Tiled, AnIsometricTilesetsShapesLieOnItsGrid) {
    const TileMap level =
        load("map.tmx", R"(<map width="1" height="1" tilewidth="8" tileheight="4" orientation="isometric">
        <tileset firstgid="1" tilewidth="8" tileheight="8"><grid orientation="isometric" width="8" height="4"/><image source="sheet.png"/>
        <tile id="0"><objectgroup><object width="4" height="4"/></objectgroup></tile></tileset>
        <layer><data encoding="csv">1</data></layer></map>)");
    EXPECT_EQ(solid_tiles(level).shape({0, 0}), TileShape(Polygon{{0.5f, 0}, {1, 0.5f}, {0.5f, 1}, {0, 0.5f}}));
}

}  // namespace
}  // namespace upright
