#include "walk_support.hpp"

namespace upright::test {
namespace {

/// Set WALKING_SEEDS to try more.
void for_each_seed(void (*check)(int seed)) {
    const char* given = std::getenv("WALKING_SEEDS");
    for (int seed = 0; seed < (given ? std::stoi(given) : 45); ++seed) {
        SCOPED_TRACE(seed);
        check(seed);
    }
}

Vec2 origin_for(int seed) {
    constexpr std::array origins{Vec2{}, Vec2{-300.3f, 17.7f}, Vec2{5'000, -3'000}, Vec2{-60'000, 100'000}, Vec2{}};
    return origins[seed / body_kinds % origins.size()];
}

/// A few of the steps between floats there.
float rounding_at(Vec2 origin) { return (1'000 + std::max(std::abs(origin.x), std::abs(origin.y))) * 0x1p-20f; }

/// Hills about 600 wide that can be walked from end to end, as tiles.
TileGrid tile_hills(Random& random) {
    TileGrid grid({40, 90}, {16, 16});
    int row = 45;
    for (int x = 0; x < 40;) {
        constexpr std::array<std::string_view, 6> stretches{"#", "#", "/", "\\", "ab", "cd"};
        const std::string_view stretch = stretches[x < 2 ? 0 : random.below(6)];
        if (stretch == "/" || stretch == "ab") --row;
        for (const char letter : stretch) {
            grid.set({x, row}, tile_for(letter));
            for (int y = row + 1; y < 90; ++y) grid.set({x, y}, true);
            ++x;
        }
        if (stretch == "\\" || stretch == "cd") ++row;
    }
    return grid + Vec2{0, -45 * 16};
}

/// The same as tiles, one polygon, a polygon for each slope, or a chain of segments.
std::vector<Shape> hills(Random& random, Vec2 origin) {
    const int form = random.below(4);
    if (form == 0) return {tile_hills(random) + origin};
    std::vector<Vec2> line{{0, 0}, {40, 0}};
    while (line.back().x < 640)
        line.push_back(line.back() + polar(degrees(random.between(-48.f, 48.f)), random.between(2.f, 50.f)));
    std::vector<Shape> shapes;
    for (std::size_t i = 1; i < line.size() && form != 1; ++i) {
        const Polygon column{line[i - 1], line[i], {line[i].x, 900}, {line[i - 1].x, 900}};
        shapes.push_back(translated(form == 2 ? Shape(column) : Segment{line[i - 1], line[i]}, origin));
    }
    line.insert(line.end(), {{line.back().x, 900}, {0, 900}});
    if (form == 1) shapes.emplace_back(Polygon(line) + origin);
    return shapes;
}

bool overlaps_any(const Shape& body, const std::vector<Shape>& solids) {
    return std::ranges::any_of(solids, [&](const Shape& solid) { return overlaps(body, solid); });
}

/// Whole numbers, and the coarse floats far from the origin, make gaps of just the body's size, where rounding may
/// leave it no free place.
bool is_inside(const Shape& body, const std::vector<Shape>& solids, int seed) {
    if (seed % 2 != 0 && length(origin_for(seed)) < 10'000) return overlaps_any(body, solids);
    const float rounding = rounding_at(origin_for(seed));
    const Rect box = bounds(body).grown(-rounding);
    const Shape core = std::holds_alternative<Rect>(body)
                           ? Shape(box)
                           : Capsule{box.corner() + Vec2{box.w, box.w} / 2,
                                     box.corner() + box.size() - Vec2{box.w, box.w} / 2, box.w / 2};
    return overlaps_any(core, solids);
}

void cross_hills(Hero& hero, float speed, const std::vector<Shape>& land, Vec2 origin) {
    const float rounding = rounding_at(origin);
    for (int tick = 0; tick < 150 && std::abs(hero.foot().x + speed - origin.x - 320) < 305; ++tick) {
        const Vec2 moved = hero.step(speed, land);
        ASSERT_TRUE(hero.mover.floor && !hero.mover.wall && !overlaps_any(hero.body, land)) << hero.foot() << speed;
        ASSERT_GT(moved.x / speed, 0.65f - 2 * rounding / std::abs(speed)) << hero.foot() << speed;
        ASSERT_LT(length(moved), std::abs(speed) * 1.1f + 4 * rounding) << hero.foot() << speed;
        if (tick % 8 != 0) continue;
        Hero standing = hero;
        standing.step(0, land);
        const Shape stopped = standing.body;
        ASSERT_LT(distance(standing.foot(), hero.foot()), rounding) << hero.foot();
        standing.run(3, 0, land);
        ASSERT_TRUE(standing.body == stopped && standing.mover.floor) << hero.foot();
    }
}

TEST(WalkingProperty, ABodyCrossesAnyHillsWithoutCatchingLeavingOrCreeping) {
    for_each_seed([](int seed) {
        Random random(seed);
        const Vec2 origin = origin_for(seed);
        const std::vector<Shape> land = hills(random, origin);
        Hero hero(seed % 7 % 5, origin + Vec2{20, -3});
        hero.run(10, 0, land);
        for (const float speed : {4.f, -0.5f, -17.3f, 140.f, -2.f}) {
            ASSERT_NO_FATAL_FAILURE(cross_hills(hero, speed * random.between(1.f, 1.2f), land, origin));
        }
    });
}

/// A closed room with thin walls, and anything in it.
std::vector<Shape> clutter(ShapeMaker& make, Vec2 origin) {
    std::vector<Shape> solids{Segment{{-60, -60}, {60, -60}}, Rect{60, -70, 0.5, 140}, Segment{{-70, 60}, {70, 50}},
                              Segment{{-60, -70}, {-60, 70}}};
    TileGrid tiles({7, 7}, {16, 16});
    for (const Cell tile : Cells(tiles.size())) {
        if (make.random.one_in(6)) tiles.set(tile, tile_for("#/\\abcd_rL=,"[make.random.below(12)]));
    }
    solids.emplace_back(tiles + Vec2{-56, -56});
    for (int i = 0; i < 8; ++i) solids.push_back(make.any(55));
    for (Shape& solid : solids) solid = translated(solid, origin);
    std::erase_if(solids, [&](const Shape& solid) { return overlaps(solid, Rect{-8, -15, 16, 16} + origin); });
    return solids;
}

TEST(WalkingProperty, ABodyNeverEntersASolidOrLeavesAClosedRoom) {
    for_each_seed([](int seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Vec2 origin = origin_for(seed);
        const std::vector<Shape> solids = clutter(make, origin);
        Hero hero(seed % body_kinds, origin);
        if (seed % 7 == 6) hero.mover.up = polar(make.angle());
        float speed = 0;
        for (int tick = 0; tick < 200; ++tick) {
            constexpr std::array fastest{3.f, 3.f, 30.f, 100'000.f};
            if (make.random.one_in(8)) speed = make.vector(fastest[make.random.below(4)]).x;
            if (make.random.one_in(12)) hero.mover.velocity.y = -make.number(0, fastest[make.random.below(4)]);
            hero.mover.drop = make.random.one_in(20);
            hero.step(speed, solids);
            ASSERT_FALSE(is_inside(hero.body, solids, seed)) << tick;
            ASSERT_FALSE(hero.mover.crushed) << tick;
            ASSERT_TRUE(contains(Rect{-60, -60, 120, 120} + origin, bounds(hero.body).center())) << tick;
        }
    });
}

TEST(WalkingProperty, ABodyThatPushesAgainstSomethingComesToRest) {
    for_each_seed([](int seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const std::vector<Shape> solids = clutter(make, origin_for(seed));
        Hero hero(seed % 7 % 5, origin_for(seed));
        const float speed = make.random.between(-1, 1) * make.number(2, 5);
        hero.run(150, speed, solids);
        const Vec2 rest = hero.foot();
        for (int tick = 0; tick < 20; ++tick) {
            hero.step(speed, solids);
            ASSERT_TRUE(hero.mover.floor) << tick;
            ASSERT_LE(distance(hero.foot(), rest), rounding_at(origin_for(seed))) << tick;
        }
    });
}

TEST(WalkingProperty, AMovingSolidIsNeverInsideABodyThatIsNotCrushed) {
    struct Mover {
        Shape shape;
        Vec2 velocity;
    };
    for_each_seed([](int seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Vec2 origin = origin_for(seed);
        const std::vector<Shape> solids = clutter(make, origin);
        std::vector<Mover> movers(5);
        for (Mover& each : movers)
            each = {translated(make.shape(make.random.between(2, 6), 10), origin + Vec2{0, 30}), make.vector(4)};
        Hero hero(seed % body_kinds, origin);
        for (int tick = 0; tick < 150 && !hero.mover.crushed; ++tick) {
            for (Mover& each : movers) {
                if (tick % 25 == 24) each.velocity = -each.velocity;
                each.shape = translated(each.shape, each.velocity);
            }
            if (hero.mover.floor && make.random.one_in(9)) hero.mover.velocity.y = -5;
            hero.step(make.number(-3, 3), solids, SolidList{movers, &Mover::shape, &Mover::velocity});
            if (hero.mover.crushed) break;
            ASSERT_FALSE(is_inside(hero.body, solids, seed)) << tick;
            for (const Mover& each : movers) ASSERT_FALSE(is_inside(hero.body, {each.shape}, seed)) << tick;
        }
    });
}

}  // namespace
}  // namespace upright::test
