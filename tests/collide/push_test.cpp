// One push parts any two shapes, and no shorter one would.
#include "collide/support.hpp"

namespace upright::test {
namespace {

bool parted_by(ShapeView a, ShapeView b, Vec2 move) { return !overlaps(a, translated(b, move)); }

/// Calls `check` with overlapping pairs of every two kinds: whole and fractional, near the origin and far from it.
template <class Check>
void for_overlapping_pairs(int each, Check check) {
    for (int setting = 0; setting < 4; ++setting) {
        ShapeMaker make(each + setting, setting % 2 == 0);
        for (int i = 0; i < kinds * kinds * each && !::testing::Test::HasFailure(); ++i) {
            const Vec2 far = setting < 2 ? Vec2{} : make.vector(8'000);
            const Shape a = translated(make.shape(i % kinds, 4), far);
            const Shape b = translated(make.shape(i / kinds % kinds, 4), far);
            if (overlaps(a, b)) check(a, b, make);
            if (::testing::Test::HasFailure())
                ADD_FAILURE() << "case " << setting << ' ' << i << ": " << describe(a) << ", " << describe(b);
        }
    }
}

/// Tries every move in steps of `step`, which finds the gaps that just fit, and many at random near the push's length.
void expect_shortest(ShapeView a, ShapeView b, float step, Random& random) {
    const Contact touch = contact(a, b);
    ASSERT_TRUE(touch && parted_by(a, b, touch.push())) << touch;
    ASSERT_NEAR(length(touch.normal), 1, 1e-6);
    const float rounding =
        2e-6f * (length(bounds(b).center()) + length(bounds(a).size()) + length(bounds(b).size()) + touch.depth);
    const float shorter = touch.depth - rounding;
    const int reach = static_cast<int>(shorter / step);
    for (int y = -reach; y <= reach; ++y) {
        for (int x = -reach; x <= reach; ++x) {
            const Vec2 move = Vec2(x, y) * step;
            ASSERT_FALSE(length(move) < shorter && parted_by(a, b, move)) << touch << " but " << move;
        }
    }
    for (int i = 0; i < 40 && shorter > 0; ++i) {
        const Vec2 near = normalized(touch.normal + polar(degrees(random.between(0.f, 360.f)), random.unit() * 0.2f));
        const Vec2 move = (i % 4 == 0 ? near : polar(degrees(random.between(0.f, 360.f)))) * shorter;
        ASSERT_FALSE(parted_by(a, b, move)) << touch << " but " << move;
    }
}

TEST(Push, OnePushPartsEveryPair) {
    for_overlapping_pairs(100, [](const Shape& a, const Shape& b, ShapeMaker&) {
        const Contact touch = contact(a, b);
        ASSERT_TRUE(touch && parted_by(a, b, touch.push())) << touch;
    });
}

TEST(Push, NoShorterPushPartsAnyPair) {
    for_overlapping_pairs(
        25, [](const Shape& a, const Shape& b, ShapeMaker& make) { expect_shortest(a, b, 1, make.random); });
}

TEST(Push, NoShorterPushLeavesALargeTangle) {
    for (int seed = 0; seed < 8 * kinds && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ShapeMaker make(seed, seed / kinds % 2 == 0);
        Grid<char> cells({14, 14});
        for (char& cell : cells) cell = static_cast<char>(make.random.chance(0.45f));
        const auto solid = [](char cell) { return cell != 0; };
        const Shape tangle = seed / kinds % 4 < 2 ? Shape(TileGrid(cells, {5, 4}, solid) + Vec2{-35, -28})
                                                  : Shape(Mask(cells, solid) + Vec2{-7, -7});
        const Shape body = make.shape(seed % kinds, 3);
        if (overlaps(tangle, body)) expect_shortest(tangle, body, 1, make.random);
    }
}

TEST(Push, WholeAnswersStayExact) {
    EXPECT_EQ(contact(Rect{0, 0, 10, 10}, Rect{6, 1, 10, 10}), (Contact{{1, 0}, 4}));
    EXPECT_EQ(contact(tiles_of({"###", "###"}), Rect{20, -6, 10, 10}), (Contact{{0, -1}, 4}));
    EXPECT_EQ(contact(tiles_of({"###", "###"}), Vec2{16, 28}), (Contact{{0, 1}, 4}));
    EXPECT_EQ(contact(Mask({40, 40}, true), Mask({9, 9}, true) + Vec2{36, 15}), (Contact{{1, 0}, 4}));
}

TEST(Push, ACircleComesOutOfACircle) {
    const Circle large{{0, 0}, 10};
    const Circle small{{1, 5}, 5};
    const Contact touch = contact(large, small);
    EXPECT_FALSE(overlaps(large, small + touch.push()));
    EXPECT_NEAR(touch.depth, 15 - std::sqrt(26.0), 1e-5);
}

TEST(Push, AnInnerCornerPushesAwayFromBothFaces) {
    const Polygon l_shape{{0, 0}, {16, 0}, {16, 32}, {48, 32}, {48, 48}, {0, 48}};
    for (const Shape& corner : std::vector<Shape>{l_shape, tiles_of({"#..", "#..", "###"})}) {
        for (const Shape& body : std::vector<Shape>{Circle{{19, 30}, 6}, Rect{13, 26, 10, 10}}) {
            EXPECT_EQ(contact(corner, body).push(), Vec2(3, -4));
            EXPECT_EQ(contact(corner, body).depth, 5);
        }
    }
}

TEST(Push, ACircleInASlantedCornerComesStraightOut) {
    const Polygon l_shape{{440, 90}, {600, 110}, {590, 270}, {520, 280}, {545, 150}, {450, 150}};
    EXPECT_NEAR(contact(l_shape, Circle{{500, 190}, 44}).depth, 9.1846, 1e-4);
}

TEST(Push, AGapThatJustFitsIsAWayOut) {
    const TileGrid pocket = tiles_of({"#####", "#####", "##.##", "#####", "#####"});
    Random random(3);
    for (int i = 0; i < 200; ++i) {
        const Vec2 place = random.inside({20, 20, 24, 24});
        const Rect box{place, {16, 16}};
        const Circle ball{place + Vec2{8, 8}, 8};
        ASSERT_EQ(box + contact(pocket, box).push(), Rect(32, 32, 16, 16)) << place;
        ASSERT_EQ((ball + contact(pocket, ball).push()).center, Vec2(40, 40)) << place;
    }
}

TEST(Push, ABodyLeavesSeveralSolidsByTheShortestWay) {
    const std::vector<Shape> walls{Rect{0, 0, 16, 48}, Box({32, 40}, {32, 16}), Circle{{90, 0}, 5}};
    Rect body{13, 26, 10, 10};
    EXPECT_LT(distance(move_and_slide(body, {}, walls).moved, Vec2(3, -4)), 1e-4);
}

TEST(Push, ShapesOfAnyScalePart) {
    ShapeMaker make(9, false);
    for (const float scale : {1e-30f, 1e-6f, 1e6f, 1e15f, 1e30f}) {
        const Polygon bent{Vec2{}, Vec2{1, 0} * scale, Vec2{1, 2} * scale, Vec2{3, 2} * scale, Vec2{0, 3} * scale};
        const TileGrid grid = tiles_of({"#.#", "###", ".##"}, {scale, scale});
        for (int i = 0; i < 10 * kinds; ++i) {
            const Vec2 place = make.vector(2) * scale;
            for (const Shape& a : std::vector<Shape>{bent, grid, Circle{{}, scale}}) {
                for (const Shape& b : {translated(make.any(2), place), Shape(bent + place), Shape(grid + place)}) {
                    const Contact touch = contact(a, b);
                    ASSERT_TRUE(parted_by(a, b, touch.push())) << describe(a) << ", " << describe(b) << touch;
                }
            }
        }
    }
}

Polygon star(int corners, float inner, float outer) {
    std::vector<Vec2> points(corners);
    for (int i = 0; i < corners; ++i) points[i] = polar(degrees(360.0 * i / corners), i % 2 == 0 ? inner : outer);
    return Polygon(points);
}

Mask noise(int side, float density, int seed) {
    Random random(seed);
    Mask mask({side, side});
    for (const Cell cell : Cells(mask.size())) mask.set(cell, random.chance(density));
    return mask;
}

TEST(Push, MasksOfManyWordsPartByTheShortestWay) {
    for (int seed = 0; seed < 12 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ShapeMaker make(seed, seed % 2 == 0);
        const float density = std::array{0.5f, 0.1f, 0.04f}[seed % 3];
        const Mask a = noise(70, density, seed);
        const Mask b = noise(40, density, seed + 50) + make.vector(20);
        if (overlaps(a, b)) expect_shortest(a, b, 1, make.random);
    }
}

TEST(Push, PolygonsOfManyCornersAnswerAsTheirSlicesDo) {
    for (int seed = 0; seed < 20 * kinds && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ShapeMaker make(seed, false);
        const int corners = 2 * make.random.between(17, 30);
        const Polygon large = star(corners, seed % 2 == 0 ? 12 : 6, 12).turned(make.angle()) + make.vector(3);
        const Shape other =
            seed % 5 == 0 ? Shape(star(40, 3, 9).turned(make.angle()) + make.vector(25)) : make.shape(seed % kinds, 20);
        const Vec2 motion = make.vector(10) - bounds(ShapeView(other)).center();
        bool overlapping = false;
        float time = 1;
        for (int i = 0; i < corners; ++i) {
            const Polygon slice{large.position(), large[i], large[(i + 1) % corners]};
            overlapping = overlapping || overlaps(slice, other);
            time = std::min(time, sweep(other, motion, slice).time);
        }
        ASSERT_EQ(overlaps(large, other), overlapping);
        ASSERT_NEAR(sweep(other, motion, large).time, time, 1e-4);
        ASSERT_NEAR(sweep(large, -motion, other).time, time, 1e-4);
        if (overlapping) expect_shortest(large, other, 2, make.random);
    }
}

TEST(Push, LargeMasksMeetWhereTheirPixelsDo) {
    for (int seed = 0; seed < 12; ++seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Mask fixed = noise(50, 0.05f, seed);
        const Vec2 place = Vec2{seed % 4 < 2 ? 60 : -50, 0} + Vec2{0, make.number(-60, 60)};
        const Mask mover = noise(40, 0.05f, seed + 20) + place;
        const Vec2 motion = make.vector(10) - place;
        float time = 1;
        for (const Cell cell : Cells(mover.size())) {
            if (mover.solid(cell)) time = std::min(time, sweep(Rect{place + cell, {1, 1}}, motion, fixed).time);
        }
        ASSERT_NEAR(sweep(mover, motion, fixed).time, time, 1e-6) << seed;
    }
}

TEST(Push, LongOverlapsOfHugeShapesStillPart) {
    const Polygon spiky = star(2'000, 100, 150);
    const Mask noisy = noise(256, 0.5f, 1);
    const Mask other = noise(256, 0.5f, 2);
    const auto expect_depth = [](ShapeView a, ShapeView b, float least, float most) {
        const Contact touch = contact(a, b);
        EXPECT_TRUE(parted_by(a, b, touch.push())) << touch;
        EXPECT_TRUE(touch.depth >= least && touch.depth <= most) << touch;
    };
    expect_depth(spiky, spiky + Vec2{37, 0}, 250, 263);
    expect_depth(spiky, spiky.turned(degrees(20)) + Vec2{30, 40}, 240, 250);
    expect_depth(noisy, other + Vec2{3, 5}, 251, 251);
    expect_depth(noisy, other + Vec2{3.3, 5.5}, 250.5, 250.501);
    expect_depth(noisy, spiky + Vec2{128, 140}, 260, 266.01);
    expect_depth(noisy, Circle{{128, 140}, 10}, 120, 126.01);
    expect_depth(star(20'000, 100, 150), star(20'000, 100, 150) + polar(degrees(45), 298), 0.1, 1.5);
    expect_depth(Mask({2'048, 2'048}, true), Circle{{1'000, 1'100}, 5}, 953, 953);
}

}  // namespace
}  // namespace upright::test
