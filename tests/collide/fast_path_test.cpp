// The fast path's answers for every two convex kinds, against the general ones.
#include "collide/fast/tables.hpp"
#include "collide/general.hpp"
#include "collide/support.hpp"
#include "support/instruction_sets.hpp"

namespace upright::test {
namespace {

constexpr int convex_kinds = 7;

/// Where and how large the shapes are.
struct World {
    bool whole = false;
    float first_scale = 1;
    float second_scale = 1;
    Vec2 origin;
};
const std::array worlds{World{},
                        World{.whole = true},
                        World{.origin = {8000, -8000}},
                        World{.whole = true, .origin = {-8000, 8000}},
                        World{.first_scale = 1.f / 64, .second_scale = 1.f / 64},
                        World{.whole = true, .first_scale = 64, .second_scale = 64},
                        World{.first_scale = 100, .second_scale = 0.5f},
                        World{.first_scale = 0.5f, .second_scale = 100, .origin = {300, 200}}};

/// Of up to 140 corners, with its points near its origin or, as maps have them, where it stands.
Polygon convex_polygon(ShapeMaker& maker, bool whole, float scale, Vec2 place) {
    while (true) {
        const bool in_place = maker.random.one_in(3);
        const int most_corners = maker.random.pick(std::array{8, 8, 8, 8, 40, 140});
        std::vector<Vec2> points(maker.random.between(3, most_corners));
        const float squash = maker.random.one_in(4) ? 0.1f : 1;
        for (std::size_t i = 0; i < points.size(); ++i) {
            const float part = (static_cast<float>(i) + maker.random.unit()) / static_cast<float>(points.size());
            const Vec2 point = polar(degrees(part * 360), 7 * scale);
            points[i] = whole ? Vec2(cell_of(point)) : Vec2{point.x, point.y * squash};
            if (in_place) points[i] += place;
        }
        try {
            const Polygon made(points);
            if (!is_empty(made) && made.is_convex()) return in_place ? made : made.turned(maker.angle()) + place;
        } catch (const Error&) {
            continue;
        }
    }
}

Shape convex_shape(ShapeMaker& maker, int kind, const World& world, float scale) {
    const Vec2 place = world.origin + maker.vector(8) * scale;
    const Vec2 end = place + maker.vector(8) * scale;
    const Vec2 size = maker.size(12) * scale;
    const float radius = maker.number(1, 6) * scale;
    switch (kind) {
    case 0: return place;
    case 1: return Segment{place, end};
    case 2: return Rect{place, size};
    case 3: return Circle{place, radius};
    case 4: return Capsule{place, end, radius};
    case 5: return Box(place, size, maker.angle());
    default: return convex_polygon(maker, world.whole, scale, place);
    }
}

struct Case {
    Shape a;
    Shape b;
    Vec2 motion;
    /// A few roundings of the numbers involved.
    float tolerance = 0;
};

/// Calls `check` with `rounds` cases for each two kinds in each world.
template <class Check>
void for_each_case(int rounds, Check check) {
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        const World& world = worlds[index];
        ShapeMaker maker(static_cast<int>(index), world.whole);
        const float scale = std::max(world.first_scale, world.second_scale);
        for (int trial = 0; trial < rounds * convex_kinds * convex_kinds; ++trial) {
            Case made;
            made.a = convex_shape(maker, trial % convex_kinds, world, world.first_scale);
            made.b = convex_shape(maker, trial / convex_kinds % convex_kinds, world, world.second_scale);
            made.motion =
                maker.vector(maker.random.one_in(2) ? 20 : 4) * (maker.random.one_in(4) ? world.second_scale : scale);
            made.tolerance = 0x1p-21f * (100 * scale + length(world.origin));
            check(made);
            ASSERT_FALSE(::testing::Test::HasFailure())
                << "world " << index << ", trial " << trial << ": " << describe(made.a) << " and " << describe(made.b);
        }
    }
}

constexpr int rounds = 60;

TEST(FastPath, OverlapsAgreeWithTheGeneralAnswers) {
    for_each_case(rounds, [](const Case& each) {
        // Points, rectangles and circles are answered in the header, in floats.
        const auto is_plain = [](ShapeView shape) {
            return shape.as<Vec2>() || shape.as<Rect>() || shape.as<Circle>();
        };
        if (is_plain(each.a) && is_plain(each.b)) return;
        EXPECT_EQ(overlaps(each.a, each.b), detail::pieces_overlap(each.a, each.b));
    });
}

TEST(FastPath, ContactsAreAsShortAsTheGeneralOnesAndPartTheShapes) {
    for_each_case(rounds, [](const Case& each) {
        const Contact touch = contact(each.a, each.b);
        ASSERT_EQ(static_cast<bool>(touch), overlaps(each.a, each.b));
        if (!touch) {
            EXPECT_EQ(touch, Contact{});
            return;
        }
        EXPECT_NEAR(touch.depth, detail::contact_of_pieces(each.a, each.b).depth, each.tolerance);
        EXPECT_NEAR(length(touch.normal), 1, 1e-6);
        EXPECT_FALSE(overlaps(each.a, translated(each.b, touch.push()))) << touch;
    });
}

TEST(FastPath, SweepsAgreeWithTheGeneralAnswers) {
    for_each_case(rounds, [](const Case& each) {
        const Hit hit = sweep(each.b, each.motion, each.a);
        const Hit general = detail::sweep_pieces(each.b, each.motion, each.a);
        ASSERT_EQ(static_cast<bool>(hit), static_cast<bool>(general));
        ASSERT_EQ(hit.inside, general.inside);
        if (!hit || hit.inside) {
            EXPECT_EQ(hit, general);
            return;
        }
        EXPECT_NEAR((hit.time - general.time) * dot(each.motion, general.normal), 0, each.tolerance);
        EXPECT_NEAR(length(hit.normal), 1, 1e-6);
        // Where corner meets corner, the normal of either edge is right.
        const Vec2 aside = perpendicular(normalized(each.motion)) * each.tolerance;
        const auto agrees = [&](Vec2 offset) {
            const Hit beside = detail::sweep_pieces(translated(each.b, offset), each.motion, each.a);
            return distance(hit.normal, beside.normal) < 0.02f;
        };
        EXPECT_TRUE(agrees({}) || agrees(aside) || agrees(-aside)) << hit << " and " << general;
    });
}

TEST(FastPath, AShapeThatWasMovedUpToAHitCanLeave) {
    for_each_case(rounds, [](const Case& each) {
        const Hit hit = sweep(each.b, each.motion, each.a);
        // Between two shapes without area, rounding may leave the mover on either side.
        if (!hit || hit.inside || (is_thin(each.a) && is_thin(each.b))) return;
        const Shape arrived = translated(each.b, each.motion * hit.time);
        EXPECT_FALSE(sweep(arrived, hit.normal * length(each.motion), each.a)) << hit;
    });
}

TEST(FastPath, WhereCornerMeetsCornerTheGeneralCodeChoosesTheNormal) {
    const Rect wall{5, -4, 7, 4};
    for (const Cell way : Cells({9, 9})) {
        for (const Cell arm : Cells({9, 9})) {
            // After a third of its motion, the segment's end is on the wall's lower left corner.
            const Vec2 step(way.x + 1, -way.y - 1);
            const Vec2 end = Vec2{5, 0} - step;
            const Segment line{end + Vec2(-arm.x - 1, arm.y), end};
            const Hit hit = sweep(line, step * 3, wall);
            ASSERT_EQ(hit, detail::sweep_pieces(line, step * 3, wall)) << describe(line);
            EXPECT_FLOAT_EQ(hit.time, 1.f / 3);
        }
    }
}

TEST(FastPath, AShapeWithoutAFinitePlaceMeetsNothing) {
    Random random(3);
    for_each_case(rounds / 6, [&](const Case& each) {
        const auto number = [&] { return random.pick(std::array{inf, -inf, nan}); };
        const Shape lost =
            translated(each.a, random.pick(std::array{Vec2{number(), 0}, Vec2{0, number()}, Vec2{inf, number()}}));
        EXPECT_FALSE(overlaps(lost, each.b) || overlaps(each.b, lost));
        EXPECT_EQ(contact(lost, each.b), Contact{});
        EXPECT_EQ(contact(each.b, lost), Contact{});
        EXPECT_EQ(sweep(lost, each.motion, each.b), Hit{});
        EXPECT_EQ(sweep(each.b, each.motion, lost), Hit{});
        EXPECT_EQ(sweep(each.b, {number(), 1}, each.a), Hit{});
        EXPECT_EQ(distance(lost, each.b), inf);
    });
}

TEST(FastPath, ManyCornersAreMetOnEverySideAndMissedFromFurtherOff) {
    for (const int corners : {9, 32, 33, 64, 65, 128, 129}) {
        std::vector<Vec2> points(corners);
        for (int i = 0; i < corners; ++i) points[i] = polar(degrees(360.0 * i / corners), 100);
        const Polygon wheel(points);
        for (int edge = 0; edge < corners; ++edge) {
            SCOPED_TRACE(std::to_string(edge) + " of " + std::to_string(corners));
            const Vec2 middle = mix(points[edge], points[(edge + 1) % corners], 0.5f);
            const Vec2 out = normalized(middle);
            const Contact touch = contact(wheel, Circle{middle + out * 3, 5});
            EXPECT_NEAR(touch.depth, 2, 1e-3);
            EXPECT_LT(distance(touch.normal, out), 1e-4);
            EXPECT_NEAR(distance(wheel, Capsule{middle + out * 300, middle + out * 400, 5}), 295, 1e-3);
            EXPECT_NEAR(raycast(middle + out * 300, middle - out * 100, wheel).time, 0.75, 1e-5);
            EXPECT_TRUE(overlaps(wheel, Segment{middle + out * 900, middle - out}));
            EXPECT_FALSE(overlaps(wheel, wheel + out * 201));
            EXPECT_FALSE(sweep(wheel + out * 900, out * -600, wheel));
            EXPECT_TRUE(sweep(wheel + out * 900, out * -720, wheel));
        }
    }
}

TEST(FastPath, RoundNumbersGiveRoundAnswers) {
    const Polygon square{{0, 10}, {100, 10}, {100, 30}, {0, 30}};
    for (const Shape& floor : {Shape(Rect{0, 10, 100, 20}), Shape(Box({50, 20}, {20, 100}, degrees(90))), Shape(square),
                               Shape(Capsule{{0, 20}, {100, 20}, 10})}) {
        for (const Shape& body : {Shape(Rect{40, 5, 8, 8}), Shape(Circle{{44, 9}, 4}), Shape(Box({44, 9}, {8, 8})),
                                  Shape(Capsule{{44, 0}, {44, 9}, 4}), Shape(Polygon{{40, 0}, {50, 0}, {44, 13}})}) {
            SCOPED_TRACE(describe(floor) + " and " + describe(body));
            EXPECT_EQ(contact(floor, body), (Contact{{0, -1}, 3}));
            EXPECT_EQ(contact(body, floor), (Contact{{0, 1}, 3}));
            EXPECT_EQ(sweep(translated(body, {0, -7}), {0, 16}, floor), (Hit{{0, -1}, 0.25f}));
        }
    }
}

TEST(FastPath, ARectangleComesToRestFlush) {
    const Rect floor{-500, 116, 1000, 16};
    const Rect fallen{20.7f, 100.3f, 16, 16};
    EXPECT_EQ((fallen + contact(floor, fallen).push()).y, 100);
}

TEST(FastPath, GivesTheSameBitsOnEveryInstructionSet) {
    const auto answers = [] {
        detail::choose_overlap_kernels();
        detail::choose_contact_kernels();
        detail::choose_sweep_kernels();
        std::vector<std::tuple<bool, Contact, Hit>> all;
        for_each_case(rounds / 6, [&](const Case& each) {
            all.emplace_back(overlaps(each.a, each.b), contact(each.a, each.b), sweep(each.b, each.motion, each.a));
        });
        return all;
    };
    const auto best = answers();
    testing::on_every_instruction_set([&] { EXPECT_TRUE(answers() == best); });
    EXPECT_TRUE(answers() == best);
}

TEST(FastPath, WideMasksMeetAtEveryOffset) {
    Random random(4);
    for (int trial = 0; trial < 400; ++trial) {
        std::array<Mask, 2> masks;
        for (Mask& mask : masks) {
            mask = Mask({random.between(1, 100), random.between(1, 80)});
            for (int dot = 0; dot < 60; ++dot) mask.set(cell_of(random.inside(bounds(mask))), true);
        }
        masks[1].position = Vec2(cell_of(random.inside({-140, -120, 280, 240}))) / 2;
        ASSERT_EQ(overlaps(masks[0], masks[1]), detail::pieces_overlap(masks[0], masks[1])) << trial;
    }
}

}  // namespace
}  // namespace upright::test
