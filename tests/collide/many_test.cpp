#include "collide/support.hpp"
#include "support/allocations.hpp"
#include "support/instruction_sets.hpp"

namespace upright::test {
namespace {

using Pairs = std::vector<Pair>;

Pairs listed(std::span<const Pair> pairs) { return {pairs.begin(), pairs.end()}; }

Pairs brute_force(ShapeList first, ShapeList second, bool same) {
    Pairs pairs;
    for (int a = 0; a < first.size(); ++a) {
        for (int b = same ? a + 1 : 0; b < second.size(); ++b) {
            if (overlaps(first[a], second[b])) pairs.push_back({a, b});
        }
    }
    return pairs;
}

/// Even, mixed in size, long and thin, far apart, and with faulty ones among them.
std::vector<Rect> scene(int seed, int count) {
    ShapeMaker maker(seed, seed % 2 == 0);
    std::vector<Rect> boxes;
    for (int i = 0; i < count; ++i) {
        Rect box{maker.vector(8 * std::sqrt(static_cast<float>(count))), maker.size(16)};
        if (seed % 3 == 0 && i % 5 == 0) box = {box.corner(), box.size() * static_cast<float>(1 << i % 8)};
        if (seed % 5 == 0) box.x *= 20, box.y /= 20;
        if (seed % 7 == 0) box += Vec2(i % 3 * 1e6, i % 2 * -3e6);
        if (i % 97 == 96)
            box = std::array<Rect, 4>{{{nan, 0, 5, 5}, {0, 0, inf, 5}, {5, 5, -9, 9}, {-1e30, 0, 3e30, 4}}}[i % 4];
        boxes.push_back(box);
    }
    return boxes;
}

std::vector<Circle> circles(const std::vector<Rect>& boxes) {
    std::vector<Circle> made(boxes.size());
    std::ranges::transform(boxes, made.begin(), [](Rect box) { return Circle{box.corner(), box.w / 2}; });
    return made;
}

TEST(Many, EveryInstructionSetFindsWhatBruteForceDoes) {
    for (int seed = 1; seed <= 21; ++seed) {
        SCOPED_TRACE(seed);
        const std::vector<Rect> boxes = scene(seed, seed * seed + seed % 4);
        const std::vector<Circle> round = circles(boxes);
        const std::vector<Circle> few = circles(scene(seed + 100, 2 * seed));
        const std::array expected{brute_force(boxes, boxes, true), brute_force(round, round, true),
                                  brute_force(round, few, false), brute_force(few, boxes, false),
                                  brute_force(round, boxes, false)};
        testing::on_every_instruction_set([&] {
            PairFinder finder;
            const std::array found{listed(finder.pairs(boxes)), listed(finder.pairs(round)),
                                   listed(finder.pairs(round, few)), listed(finder.pairs(few, boxes)),
                                   listed(finder.pairs(round, boxes))};
            EXPECT_EQ(found, expected);
        });
    }
}

TEST(Many, TakesShapesOfEveryKindAndMembersOfStructs) {
    struct Thing {
        int health;
        Shape shape;
        Rect box;
    };
    ShapeMaker maker(3, true);
    std::vector<Thing> things(200);
    for (Thing& thing : things) thing = {0, maker.any(60), {maker.vector(60), maker.size(9)}};
    PairFinder finder;
    for (const ShapeList list : {ShapeList(things, &Thing::shape), ShapeList(things, &Thing::box)}) {
        EXPECT_EQ(listed(finder.pairs(list)), brute_force(list, list, true));
    }
}

TEST(Many, ACrowdOfMixedShapesAgreesWithBruteForce) {
    ShapeMaker maker(4, true);
    std::vector<Shape> shapes(220);
    for (Shape& shape : shapes) shape = maker.shape(maker.random.below(7), 16);
    const std::vector<Circle> round = circles(scene(2, 30));
    PairFinder finder;
    const Pairs all = brute_force(shapes, shapes, true);
    ASSERT_GT(all.size(), 1024);
    EXPECT_EQ(listed(finder.pairs(shapes)), all);
    EXPECT_EQ(listed(finder.pairs(round, shapes)), brute_force(round, shapes, false));
    EXPECT_EQ(listed(finder.pairs(shapes, round)), brute_force(shapes, round, false));
}

TEST(Many, BodiesMayRestWakeAndVanish) {
    std::vector<Rect> boxes = scene(1, 300);
    Random random(2);
    PairFinder finder;
    for (int frame = 0; frame < 80; ++frame) {
        const int movers = frame % 20 == 19 ? 300 : frame % 7 * 4;
        for (int i = 0; i < movers; ++i) boxes[(frame / 5 * 9 + i) % 290] += random.inside({-9, -9, 18, 18});
        if (frame % 11 == 0) boxes[random.below(290)].w *= -1;
        if (frame == 50) boxes.pop_back();
        ASSERT_EQ(listed(finder.pairs(boxes)), brute_force(boxes, boxes, true)) << frame;
    }
}

TEST(Many, EveryBodyOnOneSpotGivesEveryPairOrAMessage) {
    PairFinder finder;
    EXPECT_EQ(finder.pairs(std::vector<Rect>(300, {5, 5, 1, 1})).size(), 300 * 299 / 2);
    EXPECT_TRUE(finder.pairs(std::vector<Vec2>(300, {5, 5})).empty());
}

TEST(Many, TooManyPairsAreRefusedLong) {
    PairFinder finder;
    EXPECT_THROW(static_cast<void>(finder.pairs(std::vector<Rect>(100'000, {5, 5, 1, 1}))), Error);
    EXPECT_EQ(finder.pairs(std::vector<Rect>(3, {5, 5, 1, 1})).size(), 3);
}

TEST(Many, BothFiltersMustAgree) {
    const std::vector<Rect> boxes(3, {0, 0, 4, 4});
    PairFinder finder;
    const std::vector<Filter> filters{{0, Filter::of(1, 2)}, {1, Filter::of(0, 2)}, {2, Filter::of(1)}};
    EXPECT_EQ(listed(finder.pairs(boxes, filters)), (Pairs{{0, 1}, {1, 2}}));
    EXPECT_THROW(static_cast<void>(finder.pairs(boxes, std::vector<Filter>(2))), Error);
    EXPECT_THROW(static_cast<void>(finder.pairs(boxes, std::vector<Filter>(3, {32}))), Error);
}

TEST(Many, ASteadyFrameAllocatesNothing) {
    std::vector<Rect> boxes = scene(3, 2000);
    const std::vector<Circle> few = circles(scene(4, 50));
    PairFinder all;
    PairFinder groups;
    const auto frames = [&] {
        for (int frame = 0; frame < 10; ++frame) {
            for (int i = 0; i < 2000; i += 3) boxes[i].x += frame % 2 == 0 ? 2 : -2;
            ASSERT_FALSE(all.pairs(boxes).empty() || groups.pairs(boxes, few).empty());
        }
    };
    frames();
    EXPECT_EQ(testing::allocations_in(frames), 0);
}

TEST(Push, EverydayContactsAllocateNothingOnceWarm) {
    const TileGrid corner = tiles_of({"#..", "#..", "###"});
    const auto contacts = [&] {
        for (int i = 0; i < 20; ++i) EXPECT_TRUE(contact(corner, Circle{{19, 20 + i}, 6}));
    };
    contacts();
    EXPECT_EQ(testing::allocations_in(contacts), 0);
}

TEST(Many, SteadyQueriesAllocateNothing) {
    std::vector<Rect> boxes = scene(3, 1000);
    BodyIndex index;
    const auto ticks = [&] {
        for (int tick = 0; tick < 4; ++tick) {
            for (int i = 0; i < 1000; i += 3) boxes[i].x += tick % 2 == 0 ? 9 : -9;
            index.assign(boxes);
            ASSERT_GT(index.overlapping(Circle{{}, 200}).size(), 150);
            ASSERT_TRUE(index.raycast({-400, 5}, {200, 9}));
        }
    };
    ticks();
    EXPECT_EQ(testing::allocations_in(ticks), 0);
}

TEST(Many, SteadyWalkingAllocatesNothing) {
    TileGrid hills({40, 2}, {16, 16});
    for (int x = 0; x < 40; ++x) hills.set({x, 1}, TileShape::slope(x % 2, 1 - x % 2));
    Rect hero{20, 0, 10, 14};
    CharacterMover mover;
    mover.move(hero, hills);
    const auto ticks = [&] {
        for (int tick = 0; tick < 100; ++tick) {
            const TileGrid copy = hills + Vec2{};
            mover.velocity = {3, 2};
            mover.move(hero, copy, one_way({Circle{{90, 9}, 9}, {1, 0}}));
            move_and_slide(hero, {1, 1}, copy);
        }
    };
    EXPECT_EQ(testing::allocations_in(ticks), 0);
    EXPECT_GT(hero.x, 200);
}

TEST(Many, QueriesAgreeWithBruteForce) {
    ShapeMaker maker(8, false);
    std::vector<Shape> bodies(300);
    std::vector<Filter> filters(300);
    for (int i = 0; i < 300; ++i) std::tie(bodies[i], filters[i].layer) = std::pair(maker.any(200), i % 3);
    BodyIndex original;
    original.assign(bodies, filters);
    BodyIndex index = original;
    for (int query = 0; query < 150; ++query) {
        const Shape region = maker.shape(query % 7, 250);
        const Vec2 motion = maker.vector(query % 2 == 0 ? 30 : 900);
        std::vector<int> inside;
        BodyHit first;
        for (int body = 0; body < 300; ++body) {
            if (body % 3 == 1) continue;
            if (overlaps(region, bodies[body])) inside.push_back(body);
            if (const Hit hit = sweep(region, motion, bodies[body]); hit.time < first.time) first = {hit, body};
        }
        EXPECT_TRUE(std::ranges::equal(index.overlapping(region, Filter::of(0, 2)), inside));
        EXPECT_EQ(index.sweep(region, motion, Filter::of(0, 2)).body, first.body);
    }
    index.assign(std::array{Rect{10, -5, 2, 10}});
    EXPECT_EQ(index.raycast({0, 0}, {20, 0}).time, 0.5f);
    EXPECT_EQ(index.raycast({0, 0}, {nan, 0}).body, -1);
}

TEST(Many, TriggersTellOfEnteringAndLeavingOnce) {
    const Rect door{10, 0, 10, 10};
    Triggers triggers;
    std::string story;
    for (const int x : {0, 12, 14, 30, 30}) {
        triggers.update(door, Circle{{x, 5}, 2});
        story += !triggers.entered().empty() ? 'E'
                 : !triggers.left().empty()  ? 'L'
                 : triggers.inside().empty() ? '.'
                                             : 'i';
    }
    EXPECT_EQ(story, ".EiL.");
}

}  // namespace
}  // namespace upright::test
