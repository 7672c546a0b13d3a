// Laws that hold for every pair of kinds, on whole and on fractional coordinates.
#include "collide/support.hpp"

namespace upright::test {
namespace {

template <class Check>
void for_many_pairs(int each, Check check) {
    for (const bool whole : {true, false}) {
        ShapeMaker make(each, whole);
        for (int i = 0; i < kinds * kinds * each && !::testing::Test::HasFailure(); ++i) {
            const Shape a = make.shape(i % kinds, 6);
            const Shape b = make.shape(i / kinds % kinds, 6);
            check(a, b, make, whole);
            if (::testing::Test::HasFailure())
                ADD_FAILURE() << "case " << i << ": " << describe(a) << ", " << describe(b);
        }
    }
}

float depth_after(ShapeView fixed, ShapeView mover, Vec2 offset) {
    return contact(fixed, translated(mover, offset)).depth;
}

TEST(Property, OrderDoesNotMatter) {
    for_many_pairs(150, [](const Shape& a, const Shape& b, ShapeMaker& make, bool) {
        ASSERT_EQ(overlaps(a, b), overlaps(b, a));
        ASSERT_EQ(bool(contact(a, b)), overlaps(a, b));
        ASSERT_NEAR(contact(a, b).depth, contact(b, a).depth, 1e-4);
        const Vec2 motion = make.vector(20);
        ASSERT_NEAR(sweep(a, motion, b).time, sweep(b, -motion, a).time, 1e-4);
    });
}

TEST(Property, MovingBothFarAwayChangesNothing) {
    for_many_pairs(151, [](const Shape& a, const Shape& b, ShapeMaker& make, bool whole) {
        if (!whole) return;
        const Vec2 far = make.vector(8'100);
        const Shape far_a = translated(a, far);
        const Shape far_b = translated(b, far);
        ASSERT_EQ(overlaps(far_a, far_b), overlaps(a, b));
        // Floats are coarser far away, and a push may be longer by that much.
        ASSERT_NEAR(contact(far_a, far_b).depth, contact(a, b).depth, 1e-2);
        const Vec2 motion = make.vector(20);
        ASSERT_NEAR(sweep(far_a, motion, far_b).time, sweep(a, motion, b).time, 1e-4);
    });
}

TEST(Property, AContactSeparatesAndNoLessWould) {
    for_many_pairs(152, [](const Shape& a, const Shape& b, ShapeMaker& make, bool) {
        const Contact touch = contact(a, b);
        if (!touch) return;
        ASSERT_NEAR(length(touch.normal), 1, 1e-5);
        ASSERT_LT(depth_after(a, b, touch.push()), 1e-4) << touch;
        if (touch.depth < 0.02f) return;
        ASSERT_TRUE(overlaps(a, translated(b, touch.normal * (touch.depth - 0.01f)))) << touch;
        if (!is_convex(a) || !is_convex(b)) return;
        for (int i = 0; i < 8; ++i) {
            const Vec2 shorter = polar(degrees(make.random.between(0.f, 360.f)), touch.depth - 0.01f);
            ASSERT_TRUE(overlaps(a, translated(b, shorter))) << touch;
        }
    });
}

TEST(Property, APointInsideBothMeansOverlap) {
    for_many_pairs(60, [](const Shape& a, const Shape& b, ShapeMaker& make, bool) {
        if (overlaps(a, b) || is_thin(a) || is_thin(b)) return;
        for (int i = 0; i < 40; ++i) {
            const Vec2 point = make.random.inside(bounds(ShapeView(a)));
            ASSERT_FALSE(contains(a, point) && contains(b, point)) << point;
        }
    });
}

TEST(Property, ASweepAgreesWithSmallSteps) {
    for_many_pairs(61, [](const Shape& a, const Shape& b, ShapeMaker& make, bool whole) {
        const Vec2 motion = make.vector(24);
        const Hit hit = sweep(a, motion, b);
        if (contact(a, b).depth > 1e-3f) {
            ASSERT_EQ(hit, (Hit{contact(b, a).normal, 0, true}));
            return;
        }
        constexpr int steps = 32;
        for (int step = 0; step <= steps; ++step) {
            ASSERT_LT(depth_after(b, a, motion * (hit.time * step / steps)), 1e-3) << hit << motion;
        }
        if (!hit || hit.inside) return;
        ASSERT_NEAR(length(hit.normal), 1, 1e-5);
        ASSERT_LT(dot(hit.normal, motion), 0);
        // A thin shape may hit a corner that it only grazes.
        if ((is_thin(a) && is_thin(b)) || (whole && (is_thin(a) || is_thin(b)))) return;
        bool goes_in = false;
        for (float later = 1e-6f; later < 0.1f; later *= 2) {
            goes_in = goes_in || overlaps(b, translated(a, motion * (hit.time + later)));
        }
        ASSERT_TRUE(goes_in) << hit << motion;
    });
}

TEST(Property, ASlidingBodyNeverEndsInsideAWall) {
    for (int seed = 0; seed < 360; ++seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Vec2 far = seed % 4 < 2 ? Vec2{} : Vec2{7'000, -5'000};
        std::vector<Shape> walls(10);
        for (Shape& wall : walls) wall = translated(make.any(25), far);
        Shape body = translated(make.shape(seed % kinds), far);
        for (int step = 0; step < 20; ++step) {
            const Vec2 motion = make.vector(10);
            const Slide slide = move_and_slide(body, motion, walls);
            if (step == 0 && slide.crushed) break;
            for (const Shape& wall : walls) ASSERT_FALSE(overlaps(body, wall)) << seed << ' ' << step;
            ASSERT_TRUE(step == 0 || length(slide.moved) < length(motion) + 0.05f) << seed << ' ' << step;
            ASSERT_TRUE(slide.blocked || distance(slide.moved, motion) < 0.05f) << seed << ' ' << step;
        }
    }
}

/// By counting crossings, with the rule for points on an edge.
bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        Vec2 top = outline[i];
        Vec2 bottom = outline[(i + 1) % outline.size()];
        if (top.y > bottom.y) std::swap(top, bottom);
        if (top.y <= point.y && point.y < bottom.y && cross(bottom - top, point - top) > 0) inside = !inside;
    }
    return inside;
}

TEST(Property, AnyOutlineIsRefusedOrHoldsExactlyItsInside) {
    Random random(1);
    int accepted = 0;
    for (int round = 0; round < 250; ++round) {
        // Growing an outline point by point gives spirals and combs, and many that cross.
        std::vector<Vec2> outline;
        for (int attempt = 0; attempt < 80; ++attempt) {
            std::vector<Vec2> longer = outline;
            const Vec2 point = cell_of(random.inside({0, 0, 10, 10}));
            longer.insert(longer.begin() + random.between(0, static_cast<int>(outline.size())), point);
            try {
                const Polygon checked(longer);
                outline = longer;
                ++accepted;
            } catch (const Error&) {
                continue;
            }
        }
        const Polygon polygon(outline);
        for (const Cell cell : Cells({20, 20})) {
            const Vec2 point = Vec2(cell) / 2;
            ASSERT_EQ(contains(polygon, point), encloses(outline, point)) << round << point;
        }
    }
    EXPECT_GT(accepted, 3'000);
}

TEST(Property, AMaskIsEditedWhereAShapeOverlapsIt) {
    for (int seed = 0; seed < 180; ++seed) {
        ShapeMaker make(seed, seed % 2 == 0);
        const Shape brush = make.shape(seed % kinds);
        const Mask blank = Mask({50, 20}) + Vec2{-30, -10};
        Mask mask = blank;
        const int added = mask.add(brush);
        ASSERT_EQ(added, mask.count());
        ASSERT_EQ(blank.count(), 0);
        for (const Cell cell : Cells(mask.size())) {
            ASSERT_EQ(mask.solid(cell), overlaps(brush, Rect{mask.position + cell, {1, 1}})) << seed;
        }
        ASSERT_EQ(mask.erase(brush), added);
        ASSERT_EQ(mask, blank);
    }
}

}  // namespace
}  // namespace upright::test
