#include "tile_support.hpp"

namespace upright::test {
namespace {

TEST(TileShapes, EqualShapesCompareEqualHoweverTheyWereMade) {
    const TileShape ramp = TileShape::slope(0, 1);
    const TileShape lower_half(Rect{0, 0.5, 1, 0.5});
    EXPECT_EQ(ramp.flipped_x(), TileShape::slope(1, 0));
    EXPECT_EQ(ramp, TileShape(Polygon{{1, 1}, {1, 0}, {0, 1}}));
    EXPECT_EQ(ramp.transposed(), ramp);
    EXPECT_EQ(lower_half, TileShape::slope(0.5, 0.5));
    EXPECT_EQ(lower_half.transposed(), TileShape(Rect{0.5, 0, 0.5, 1}));
    EXPECT_EQ(lower_half.flipped_y(), TileShape(Rect{0, 0, 1, 0.5}));
    EXPECT_EQ(ramp | lower_half, lower_half | ramp);
    EXPECT_NE(ramp, ramp.one_way());
    EXPECT_TRUE(TileShape::slope(1, 1).is_whole());
    EXPECT_TRUE((ramp | TileShape::whole()).is_whole());
    EXPECT_FALSE(TileShape::whole().one_way().is_whole());
    EXPECT_TRUE(TileShape::slope(0, 0).is_clear());
}

TEST(TileShapes, AShapeOutsideItsTileIsRefused) {
    EXPECT_THROW(TileShape(Rect{0, 8, 16, 8}), Error);
    EXPECT_THROW(TileShape(Polygon{{0, 0}, {16, 16}, {0, 16}}), Error);
    EXPECT_THROW((void)TileShape::slope(0, 16), Error);
    EXPECT_THROW((void)TileShape::slope(nan, 1), Error);
}

TEST(TileShapes, AGridIsAValue) {
    const TileGrid first = level({"./#", "###"});
    TileGrid second = first;
    second.set({1, 0}, TileShape::slope(1, 0));
    EXPECT_NE(first, second);
    EXPECT_EQ(first.shape({1, 0}), TileShape::slope(0, 1));
    second.set({1, 0}, TileShape::slope(0, 1));
    EXPECT_EQ(first, second);
    second.set({1, 0}, true);
    second.set({0, 1}, false);
    second.set({9, 9}, TileShape::slope(0, 1));
    EXPECT_EQ(second, tiles_of({".##", ".##"}));
    EXPECT_TRUE(contains(second, {17, 1}));
    EXPECT_FALSE(contains(first, {17, 1}));
    EXPECT_TRUE(first.solid({1, 0}));
    EXPECT_TRUE(first.shape({-1, 0}).is_clear());
}

TEST(TileShapes, EveryQuestionSeesASlope) {
    const TileGrid hill = level({"./#", "###"});
    const Vec2 normal = normalized({-1, -1});
    EXPECT_TRUE(contains(hill, {24, 9}));
    EXPECT_FALSE(contains(hill, {24, 7}));
    EXPECT_FALSE(overlaps(hill, Rect{20, 4, 4, 4}));
    EXPECT_TRUE(overlaps(hill, Rect{21, 4, 4, 4}));
    EXPECT_LT(distance(contact(hill, Rect{22, 4, 4, 4}).push(), {-1, -1}), 1e-4f);
    const Hit hit = raycast({24, -8}, {24, 24}, hill);
    EXPECT_EQ(hit.time, 0.5f);
    EXPECT_LT(distance(hit.normal, normal), 1e-6f);
    std::vector<Cell> found;
    hill.for_each_overlap(Circle{{18, 2}, 3}, [&](Cell tile) { found.push_back(tile); });
    EXPECT_TRUE(found.empty());
    hill.for_each_overlap(Circle{{30, 2}, 3}, [&](Cell tile) { found.push_back(tile); });
    EXPECT_EQ(found, (std::vector<Cell>{{1, 0}, {2, 0}}));
}

TEST(TileShapes, NoRayLeaksAlongASeam) {
    const TileGrid hill = level({"..ab#", "./###"});
    EXPECT_EQ(raycast({48, -8}, {48, 24}, hill).time, 0.5f);
    EXPECT_EQ(raycast({32, 0}, {32, 32}, hill).time, 0.5f);
    EXPECT_EQ(raycast({64, -16}, {64, 16}, hill).time, 0.5f);
    EXPECT_EQ(raycast({0, 16}, {64, 16}, hill).time, 0.5f);
    EXPECT_TRUE(overlaps(hill, Segment{{48, 10}, {48, 14}}));

    TileGrid halves({1, 1}, {16, 16});
    halves.set({0, 0}, TileShape::slope(0, 1) | TileShape::slope(0, 1).flipped_x().flipped_y());
    EXPECT_EQ(raycast({-8, 24}, {8, 8}, halves).time, 0.5f);
}

TEST(TileShapes, AOneWayTileStopsOnlyWhatComesDownOnIt) {
    TileGrid ledge = level({"=="});
    for (const Shape& body : {Shape(Rect{12, -12, 8, 8}), Shape(Circle{{16, -8}, 4}), Shape(Vec2{16, -4})}) {
        const Hit hit = sweep(body, {0, 8}, ledge);
        EXPECT_NEAR(hit.time, 0.5f, 1e-6f);
        EXPECT_EQ(hit.normal, Vec2(0, -1));
        EXPECT_EQ(sweep(ledge, {0, -8}, body).normal, Vec2(0, 1));
        EXPECT_FALSE(sweep(translated(body, {0, 40}), {0, -60}, ledge));
        EXPECT_FALSE(sweep(translated(body, {-40, 14}), {90, 1}, ledge));
        EXPECT_FALSE(sweep(translated(body, {0, 5}), {0, 30}, ledge));
        EXPECT_FALSE(overlaps(translated(body, {0, 10}), ledge));
    }
    Rect hero{2, 20, 8, 8};
    EXPECT_FALSE(move_and_slide(hero, {0, -40}, ledge).blocked);
    for (int tick = 0; tick < 10; ++tick) move_and_slide(hero, {2, 3}, ledge);
    EXPECT_EQ(hero, Rect(22, -8, 8, 8));

    ledge.for_each_overlap(Circle{{4, 4}, 2}, [&](Cell tile) { ledge.set(tile, false); });
    EXPECT_EQ(ledge, level({".="}));
}

TEST(TileShapes, AGridAnswersAsItsPartsDo) {
    for (int seed = 0; seed < 300; ++seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        TileGrid grid({3, 3}, {8, 8});
        grid.position = {-12, -12};
        std::vector<Polygon> parts;
        for (const Cell tile : Cells(grid.size())) {
            const TileShape shape = tile_for("..#/\\abcd_rL"[make.random.below(12)]);
            grid.set(tile, shape);
            for (const auto& part : shape.parts()) {
                std::vector<Vec2> corners(part.corners.begin(), part.corners.begin() + part.count);
                for (Vec2& corner : corners) corner = grid.rect_of(tile).corner() + corner * 8;
                parts.emplace_back(corners);
            }
        }
        const Shape body = make.shape(2 + seed % 5, 20);
        const Vec2 motion = make.vector(20);
        bool overlapping = false;
        float time = 1;
        for (const Polygon& part : parts) {
            overlapping = overlapping || overlaps(part, body);
            time = std::min(time, sweep(body, motion, part).time);
        }
        ASSERT_EQ(overlaps(grid, body), overlapping) << seed;
        ASSERT_NEAR(sweep(body, motion, grid).time, time, 1e-4f) << seed;
        ASSERT_FALSE(overlaps(grid, translated(body, contact(grid, body).push()))) << seed;
    }
}

}  // namespace
}  // namespace upright::test
