#include <upright/collide.hpp>
#include <upright/math/random.hpp>

#include "import/tiled_folder.hpp"

namespace upright {
namespace {

constexpr std::string_view ramp = R"(<objectgroup><object><polygon points="0,8 8,0 8,8"/></object></objectgroup>)";

std::string property(std::string_view name, std::string_view value) {
    return fmt::format(R"(<properties><property name="{}" value="{}"/></properties>)", name, value);
}

class Walls : public Tiled {
protected:
    /// A map of 2 x 2 tiles of 8 pixels, whose one kind of tile is the whole sheet.
    TileMap big_map(std::string_view body, std::string_view in_tile, std::string_view in_tileset = "",
                    std::string_view more = "") {
        return load("map.tmx", fmt::format(R"(<map width="2" height="2" tilewidth="8" tileheight="8" {}>
            <tileset firstgid="1" tilewidth="8" tileheight="8">{}<image source="sheet.png"/><tile id="0">{}</tile></tileset>{}</map>)",
                                           more, in_tileset, in_tile, body));
    }

    TileGrid walls(std::string_view body, std::string_view in_tile) { return solid_tiles(big_map(body, in_tile)); }
};

TEST_F(Walls, HaveTheShapesOfTheirTiles) {
    const TileGrid half =
        walls(csv_layer("1,0,0,0"), R"(<objectgroup><object y="6" width="8" height="2"/></objectgroup>)");
    EXPECT_EQ(half.shape({0, 0}), TileShape(Rect{0, 0.75f, 1, 0.25f}));
    EXPECT_EQ(bounds(half), (Rect{0, 0, 16, 16}));

    const TileGrid ramps = walls(csv_layer("1,2147483649,1073741825,2684354561"), ramp);
    const TileShape rising = TileShape::slope(0, 1);
    EXPECT_EQ(ramps.shape({0, 0}), rising);
    EXPECT_EQ(ramps.shape({1, 0}), rising.flipped_x());
    EXPECT_EQ(ramps.shape({0, 1}), rising.flipped_y());
    EXPECT_EQ(ramps.shape({1, 1}), rising.transposed().flipped_x());
}

TEST_F(Walls, MoveWithTheirLayerAndKeepItsCells) {
    const TileMap moved = big_map(csv_layer("0,0,0,1", R"(name="a" offsetx="-3" offsety="0.5")"), ramp);
    for (const TileGrid& grid : {solid_tiles(moved), solid_tiles(moved, "a"),
                                 solid_tiles(moved, "a", [](const MapTile&) { return TileShape::slope(0, 1); })}) {
        EXPECT_EQ(grid.position, (Vec2{-3, 0.5f}));
        EXPECT_EQ(grid.shape({1, 1}), TileShape::slope(0, 1));
    }
}

/// Paints a shape into the sheet, so that the picture tells where the wall must be, however the tile is placed.
TEST_F(Walls, AreWhereTheirPicturesAre) {
    const Polygon hook{{0, 0}, {48, 0}, {48, 16}, {16, 16}, {16, 64}, {0, 40}};
    Image sheet({48, 64}, colors::clear);
    for (const Cell cell : Cells(sheet.size())) {
        if (contains(hook, Vec2(cell) + Vec2{0.5f, 0.5f})) sheet[cell] = colors::white;
    }
    write("hook.png", encode_png(sheet));
    constexpr std::array layouts{
        R"(orientation="orthogonal")", R"(orientation="isometric")", R"(orientation="staggered" staggeraxis="x")",
        R"(orientation="hexagonal" hexsidelength="16")", R"(orientation="oblique" skewx="-9" skewy="4")"};
    Random random(1);
    int solid_points = 0;
    for (int round = 0; round < 40; ++round) {
        const auto gid = [&] { return 1 + (static_cast<std::uint32_t>(random.below(16)) << 28); };
        const auto some = [&](int most) { return random.below(2 * most) - most; };
        std::string body = csv_layer(fmt::format("{},0,0,0", gid()));
        body += csv_layer(fmt::format("0,0,0,{}", gid()), fmt::format(R"(offsetx="{}" offsety="7")", some(30)));
        body += fmt::format(R"(<objectgroup offsety="9"><object gid="{}" x="50" y="70" width="60" height="90")",
                            gid() & 0xc000'0001);
        body += fmt::format(R"( rotation="{}"/></objectgroup>)", some(180));
        const TileMap hooks =
            load("map.tmx", fmt::format(R"(<map width="2" height="2" tilewidth="40" tileheight="32" {}>
            <tileset firstgid="1" tilewidth="48" tileheight="64" {} {}><tileoffset x="5" y="-3"/><image source="hook.png"/><tile id="0">
            <objectgroup><object><polygon points="0,0 48,0 48,16 16,16 16,64 0,40"/></object></objectgroup></tile></tileset>{}</map>)",
                                        layouts[round % 5], round % 3 == 0 ? R"(tilerendersize="grid")" : "",
                                        round % 2 == 0 ? R"(fillmode="preserve-aspect-fit")" : "", body));
        const TileGrid grid = solid_tiles(hooks);
        Canvas canvas({400, 400});
        canvas.set_camera({-150, -150});
        canvas.clear(colors::red);
        hooks.draw(canvas);
        for (int probe = 0; probe < 1500; ++probe) {
            const Cell pixel{2 + random.below(396), 2 + random.below(396)};
            int painted = 0;
            for (const Cell near : Cells({5, 5})) painted += canvas.pixel(pixel + near - Cell{2, 2}) != colors::red;
            const bool solid = contains(grid, Vec2(pixel) - Vec2{149.5f, 149.5f});
            solid_points += solid;
            ASSERT_TRUE(solid ? painted > 0 : painted < 25)
                << "round " << round << " at " << pixel.x << ", " << pixel.y;
        }
    }
    EXPECT_GT(solid_points, 500);
}

TEST_F(Walls, AreMarkedInAnySpelling) {
    for (const auto& [name, value] : {std::pair{"Solid", "true"}, {"SOLID", "True"}, {"solid ", "1"}}) {
        EXPECT_TRUE(walls(csv_layer("1,0,0,0"), property(name, value)).shape({0, 0}).is_whole()) << name;
        EXPECT_TRUE(walls(csv_layer("1,0,0,0", "", property(name, value)), "").solid({0, 0})) << name;
        EXPECT_TRUE(solid_tiles(big_map(csv_layer("1,0,0,0"), "", property(name, value))).solid({0, 0})) << name;
    }
    EXPECT_TRUE(walls(csv_layer("1,0,0,0", R"(class="Solid")"), "").solid({0, 0}));
    EXPECT_FALSE(walls(csv_layer("1,0,0,0"), "").solid({0, 0}));
    EXPECT_EQ(walls(csv_layer("1,0,0,0"), property("OneWay", "true") + std::string(ramp)).shape({0, 0}),
              TileShape::slope(0, 1).one_way());
}

TEST_F(Walls, LeaveOutWhatIsMarkedAsNotSolid) {
    const std::string no = property("solid", "false");
    EXPECT_FALSE(walls(csv_layer("1,0,0,0", "", no), ramp).solid({0, 0}));
    EXPECT_FALSE(walls(csv_layer("1,0,0,0"), no + std::string(ramp)).solid({0, 0}));
    EXPECT_FALSE(walls(R"(<objectgroup><object gid="1" y="8">)" + no + "</object></objectgroup>", ramp).solid({0, 0}));

    const TileMap spiked = big_map(csv_layer("2147483649,0,0,0"),
                                   R"(<objectgroup><object y="4" width="8" height="4"/>
        <object name="spikes" width="2" height="4">)" +
                                       no + R"(</object><object x="1" y="1"><point/></object></objectgroup>)");
    EXPECT_EQ(solid_tiles(spiked).shape({0, 0}), TileShape(Rect{0, 0.5f, 1, 0.5f}));
    EXPECT_EQ(spiked.tiles()[1].shapes.at(1).bounds, (Rect{6, 0, 2, 4}));
    EXPECT_EQ(spiked.tiles()[1].shapes.at(2).bounds, (Rect{7, 1, 0, 0}));
}

TEST_F(Walls, ComeFromObjectsOfEveryShape) {
    const TileMap level = big_map(R"(<objectgroup name="walls"><object x="-20" width="20" height="16"/>
        <object x="20" width="20" height="10"><ellipse/></object><object x="50" width="10" height="30"><capsule/></object>
        <object y="40"><polyline points="0,0 20,0 20,20"/></object><object y="70"><polygon points="0,0 20,20 20,0 0,20"/></object>
        <object x="8" y="8" width="8" height="8">)" +
                                      property("solid", "true") + "</object></objectgroup>",
                                  "");
    const TileGrid all = solid_tiles(level, "walls");
    for (const Vec2 inside :
         {Vec2{-19, 1}, {30, 0.3f}, {55, 0.3f}, {50.3f, 6}, {10, 40.5f}, {20.5f, 50}, {2, 80}, {18, 80}}) {
        EXPECT_TRUE(contains(all, inside)) << inside.x << ", " << inside.y;
    }
    for (const Vec2 outside : {Vec2{1, 1}, {21, 1}, {51, 1}, {10, 39.9f}, {15, 45}, {10, 72}}) {
        EXPECT_FALSE(contains(all, outside)) << outside.x << ", " << outside.y;
    }
    EXPECT_EQ(solid_tiles(level).tiles().count(), 1);
    const Grid<std::uint8_t> cells = level.solid();
    EXPECT_EQ(std::vector<int>(cells.begin(), cells.end()), (std::vector{0, 0, 0, 1}));
}

TEST_F(Walls, StayOnTheMapsCellsWhenAShapeIsDrawnALittleTooLarge) {
    const TileGrid grid = walls(csv_layer("1,0,0,0"),
                                R"(<objectgroup><object x="-0.18" y="-0.09" width="8.2" height="8.1"/></objectgroup>)");
    EXPECT_EQ(bounds(grid), (Rect{0, 0, 16, 16}));
    EXPECT_TRUE(grid.shape({0, 0}).is_whole());
}

TEST_F(Walls, CarryABodyOverShapesThatWereCutIntoTiles) {
    const TileGrid hill = solid_tiles(big_map(R"(<objectgroup name="hill"><object x="0.3" y="50.7">
        <polygon points="-40,0 31,0 97,-23 140,-23 211,9 300,9 300,60 -40,60"/></object></objectgroup>)",
                                              ""),
                                      "hill");
    Rect hero{-20, 30, 6, 10};
    CharacterMover mover;
    for (int tick = 0; tick < 200; ++tick) {
        mover.velocity = {1.5f, mover.velocity.y + 0.5f};
        mover.move(hero, hill);
        ASSERT_FALSE(mover.wall) << tick;
        ASSERT_TRUE(mover.floor || tick < 10) << tick;
    }
    EXPECT_NEAR(hero.bottom(), 59.7f, 0.01f);
}

TEST_F(Walls, SayWhereTheyAreTooFineOrTooLarge) {
    std::string dots;
    for (const Cell dot : Cells({9, 9}))
        dots += fmt::format(R"(<object x="{}" y="{}" width="0.3" height="0.3"/>)", dot.x * 0.5, dot.y * 0.5);
    EXPECT_TRUE(contains(walls(csv_layer("0,1,0,0"), "<objectgroup>" + dots + "</objectgroup>"), Vec2{8.4f, 0.4f}));
    EXPECT_MENTIONS(notes(), "near cell (1, 0), the collision shapes in one tile need more than 64 convex parts");

    const TileMap far =
        big_map(R"(<objectgroup><object class="solid" x="4000000" width="8" height="8"/></objectgroup>)", "");
    EXPECT_MENTIONS(notes(), "the limit is 16384 a side");
    EXPECT_MENTIONS(error_of([&] { return solid_tiles(far); }), "the limit is 16384 a side");
}

/// The fixture has a half tile and one marked "Solid" in a layer with an offset, and an object that shows the half
/// tile.
TEST_F(Walls, OfAStoredMapStayAsTheyWerePlayed) {
    const TileMap stored = TileMap::decode({"map", read_file(FIXTURES "/version-1.map")});
    for (const TileMap& same : {stored, TileMap::decode({"map", stored.encode()})}) {
        TileGrid expected({3, 1}, {2, 2});
        expected.set({0, 0}, true);
        EXPECT_EQ(solid_tiles(same), expected);
        expected.set({1, 0}, true);
        EXPECT_EQ(solid_tiles(same, "ground"), expected);
        EXPECT_EQ(solid_tiles(same, "ground", [](const MapTile&) { return TileShape::whole(); }), expected);
        EXPECT_EQ(same.object("crate").bounds, (Rect{4, 0, 2, 2}));
    }
}

}  // namespace
}  // namespace upright
