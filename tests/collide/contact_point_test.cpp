#include "rims.hpp"

namespace upright::test {
namespace {

void expect_at(ShapeView a, ShapeView b, Vec2 place, float error = 1e-4f) {
    EXPECT_LE(distance(contact_point(a, b), place), error) << describe(a) << describe(b) << contact_point(a, b);
    EXPECT_EQ(contact_point(b, a), contact_point(a, b));
}

/// Each has a flat top from (0, 0) to (32, 0).
std::vector<Shape> floors() {
    return {Rect{0, 0, 32, 16},
            Box({16, 8}, {16, 32}, degrees(90)),
            Polygon{{0, 0}, {32, 0}, {32, 20}, {0, 16}},
            Polygon{{0, 0}, {32, 0}, {32, 16}, {19, 5}, {13, 9}, {7, 4}, {0, 16}},
            Mask({32, 16}, true),
            tiles_of({"####", "#..#"}, {8, 8})};
}

/// Each has a flat bottom from (0, 0) to (10, 0).
std::vector<Shape> crates() {
    return {Rect{0, -6, 10, 6}, Box({5, -3}, {10, 6}), Polygon{{0, 0}, {10, 0}, {10, -6}, {3, -2}, {0, -6}},
            Mask({10, 6}, true) + Vec2{0, -6}, Segment{{0, 0}, {10, 0}}};
}

TEST(ContactPoint, FlatFacesMeetInTheMiddleOfTheirSharedStretch) {
    for (const Shape& floor : floors()) {
        for (const Shape& crate : crates()) {
            expect_at(floor, translated(crate, {4, 0}), {9, 0});
            expect_at(floor, translated(crate, {28, 0}), {30, 0});
            expect_at(floor, translated(crate, {32, 0}), {32, 0});
            expect_at(floor, translated(crate, {4, 1}), {9, is_thin(crate) ? 1 : 0.5f});
            expect_at(floor, translated(crate, {28, -2}), {30, -1});
        }
        expect_at(floor, Capsule{{4, -3}, {14, -3}, 3}, {9, 0});
        expect_at(floor, Circle{{11, -3}, 3}, {11, 0});
    }
}

TEST(ContactPoint, TurnedFacesDoTooAfterASweep) {
    Random random(4);
    for (int round = 0; round < 200; ++round) {
        const Angle angle = degrees(random.between(0.f, 360.f));
        const Vec2 place = random.inside({0, 0, 800, 600});
        const auto placed = [&](Vec2 point) { return place + rotated(point, angle); };
        const Shape floor = round % 2 == 0 ? Shape(Box(placed({16, 8}), {32, 16}, angle))
                                           : std::get<Polygon>(floors()[3]).turned(angle) + place;
        const Box crate(placed({29, -50}), {10, 6}, angle);
        const Vec2 motion = rotated({0, 90}, angle);
        expect_at(floor, crate + motion * sweep(crate, motion, floor).time, placed({28, 0}), 0.05f);
    }
}

TEST(ContactPoint, RoundAndThinShapes) {
    expect_at(Circle{{0, 0}, 5}, Circle{{8, 0}, 5}, {4, 0});
    expect_at(Circle{{0, 0}, 2}, Circle{{6, 8}, 8}, {1.2f, 1.6f});
    expect_at(Rect{0, 0, 50, 50}, Circle{{20, 30}, 4}, {20, 30});
    expect_at(Segment{{0, 0}, {8, 8}}, Segment{{0, 4}, {4, 0}}, {2, 2});
    expect_at(Segment{{0, 0}, {8, 0}}, Segment{{4, 0}, {20, 0}}, {6, 0});
    expect_at(Segment{{-20, 3}, {9, 3}}, Circle{{0, 0}, 5}, {0, 3});
    expect_at(Segment{{-9, 8}, {12, 8}}, tiles_of({"##", "##"}, {8, 8}), {6, 8});
    expect_at(Vec2{3, 4}, Rect{0, 0, 9, 9}, {3, 4});
}

TEST(ContactPoint, OfSeveralPlacesItIsInOne) {
    const TileGrid pillars = tiles_of({"#..#"}, {8, 8});
    expect_at(pillars, Rect{2, -4, 24, 4}, {8, 0});
    expect_at(pillars, Rect{2, -4, 24, 6}, {5, 1});
}

TEST(ContactPoint, APointAtTheOriginIsNoDifferent) {
    ShapeMaker make(5, false);
    for (int round = 0; round < 200; ++round) {
        const Polygon rock = make.polygon(false) + polar(make.angle(), 12);
        expect_at(rock, Vec2{}, closest_points(rock, Vec2{}).a / 2, 0.01f);
    }
}

TEST(ContactPoint, ItIsInsideBothShapesOrHalfwayBetween) {
    for_each_pair_of_kinds(40, 5, [](const Shape& a, const Shape& b, ShapeMaker& /*make*/) {
        const double gap = true_distance(a, b);
        if (gap == inf) return;
        const Vec2 point = contact_point(a, b);
        EXPECT_LE(true_distance(a, point), gap / 2 + 1e-4);
        EXPECT_LE(true_distance(b, point), gap / 2 + 1e-4);
        if (contact(a, b).depth < 1e-3f) return;
        EXPECT_TRUE(is_thin(a) || contains(a, point)) << point;
        EXPECT_TRUE(is_thin(b) || contains(b, point)) << point;
    });
}

TEST(ContactPoint, ItIsTheCentreOfTheSharedArea) {
    int compared = 0;
    for_each_pair_of_kinds(6, 3, [&](const Shape& a, const Shape& b, ShapeMaker& /*make*/) {
        if (is_thin(a) || is_thin(b) || !overlaps(a, b)) return;
        constexpr int side = 48;
        const Rect around = intersection(bounds(a), bounds(b));
        const auto in_both = [&](Vec2 point) { return contains(a, point) && contains(b, point); };
        Vec2 sum;
        float count = 0;
        for (const Cell cell : Cells({side, side})) {
            const Vec2 part = (Vec2(cell) + Vec2{0.51f, 0.49f}) / side;
            const Vec2 point = around.corner() + Vec2{part.x * around.w, part.y * around.h};
            if (!in_both(point)) continue;
            sum += point;
            ++count;
        }
        if (count < 200) return;
        const float error = length(around.size()) / 50;
        const Vec2 center = sum / count;
        const auto corners = Box(center, {2 * error, 2 * error}).corners();
        if (!std::ranges::all_of(corners, in_both)) return;
        EXPECT_LE(distance(contact_point(a, b), center), error);
        ++compared;
    });
    EXPECT_GT(compared, 100);
}

TEST(ContactPoint, ItIsOnBothShapesAfterASweep) {
    int hits = 0;
    for_each_pair_of_kinds(30, 14, [&](const Shape& a, const Shape& b, ShapeMaker& make) {
        const Vec2 motion = bounds(b).center() - bounds(a).center() + make.vector(3);
        const Hit hit = sweep(a, motion, b);
        if (!hit || hit.inside) return;
        const Shape moved = translated(a, motion * hit.time);
        const Vec2 point = contact_point(moved, b);
        EXPECT_LE(true_distance(moved, point), 1e-4);
        EXPECT_LE(true_distance(b, point), 1e-4);
        ++hits;
    });
    EXPECT_GT(hits, 1'000);
}

}  // namespace
}  // namespace upright::test
