// BodyIndex gives what testing every body would.
#include "collide/support.hpp"
#include "support/instruction_sets.hpp"

namespace upright::test {
namespace {

constexpr int convex_kinds = 6;

struct Level {
    std::vector<Shape> shapes;
    std::vector<Rect> rects;
    std::vector<Circle> circles;
    std::vector<Filter> filters;
};

/// By turns it is even, in far clusters, uneven in size, a long strip or far away, and some bodies are faulty or vast.
Level level_of(int seed, int count) {
    ShapeMaker maker(seed, seed % 2 == 0);
    const float spread = 8 * std::sqrt(static_cast<float>(count));
    Level level;
    for (int i = 0; i < count; ++i) {
        Vec2 place = maker.vector(spread);
        if (seed % 5 == 1) place = maker.vector(spread / 4) + Vec2(i % 3 * 1e5, i % 2 * -3e5);
        if (seed % 5 == 3) place = {place.x * 16, maker.number(0, 16)};
        if (seed % 5 == 4) place += Vec2{6000, -5000};
        Rect rect{place, maker.size(12) * (seed % 5 == 2 && i % 7 == 0 ? 1 << i % 8 : 1)};
        if (i % 97 == 96) {
            rect = std::array<Rect, 4>{{{nan, 0, 5, 5}, {0, 0, inf, 5}, {1e30, 5, 1e29, 9}, {-1e9, 0, 3e9, 4}}}[i % 4];
        }
        const int kind = maker.random.below(seed % 3 == 0 ? kinds : convex_kinds + 1);
        level.shapes.push_back(i % 7 == 0 ? Shape(rect) : translated(maker.shape(kind, 0), rect.corner()));
        level.rects.push_back(rect);
        level.circles.push_back({rect.corner(), rect.h / 2});
        level.filters.push_back({maker.random.below(3) * 15});
    }
    return level;
}

struct Query {
    Shape shape;
    Vec2 motion;
    std::uint32_t layers = Filter::all;
};

struct Answer {
    std::vector<int> inside;
    Hit hit;
    int body = -1;

    friend bool operator==(const Answer&, const Answer&) = default;
    friend std::ostream& operator<<(std::ostream& out, const Answer& answer) {
        return out << ::testing::PrintToString(answer.inside) << ", " << answer.body << ' ' << answer.hit;
    }
};

Query query_near(const Level& level, ShapeMaker& maker) {
    Vec2 place = maker.random.pick(level.rects).corner() + maker.vector(20);
    if (!(length(place) < 1e6f)) place = {};
    const float reach = maker.random.pick(std::array{0.f, 10.f, 100.f, 3000.f});
    Query query{translated(maker.shape(maker.random.below(convex_kinds + 1), 0), place), maker.vector(reach)};
    if (maker.random.one_in(3)) query.shape = place;
    if (maker.random.one_in(8)) query.shape = Rect{place, maker.size(300)};
    if (maker.random.one_in(8)) query.shape = Circle{place, maker.number(1, 200)};
    if (maker.random.one_in(4)) query.motion.x = 0;
    if (maker.random.one_in(4)) query.motion.y = -0.f;
    if (maker.random.one_in(3)) query.layers = Filter::of(0, 30);
    return query;
}

Answer brute_force(ShapeList bodies, std::span<const Filter> filters, const Query& query) {
    Answer answer;
    for (int body = 0; body < bodies.size(); ++body) {
        if ((query.layers >> (filters.empty() ? 0 : filters[body].layer) & 1) == 0) continue;
        if (overlaps(query.shape, bodies[body])) answer.inside.push_back(body);
        if (answer.hit.time == 0) continue;
        const Hit hit = sweep(query.shape, query.motion, bodies[body]);
        if (hit.time < answer.hit.time) std::tie(answer.hit, answer.body) = std::pair(hit, body);
    }
    return answer;
}

Answer ask(BodyIndex& index, const Query& query) {
    const BodyHit hit = index.sweep(query.shape, query.motion, query.layers);
    const std::span<const int> inside = index.overlapping(query.shape, query.layers);
    return {{inside.begin(), inside.end()}, hit, hit.body};
}

void compare(int seed, int count, int query_count) {
    SCOPED_TRACE(seed);
    const Level level = level_of(seed, count);
    const auto filters = std::span(level.filters).first(seed % 4 == 0 ? 0 : count);
    ShapeMaker maker(seed + 1000, seed % 2 == 0);
    BodyIndex index;
    for (const ShapeList bodies : {ShapeList(level.rects), ShapeList(level.shapes), ShapeList(level.circles)}) {
        std::vector<std::pair<Query, Answer>> cases(query_count);
        for (auto& [query, answer] : cases) {
            query = query_near(level, maker);
            answer = brute_force(bodies, filters, query);
        }
        testing::on_every_instruction_set([&] {
            index.assign(bodies, filters);
            for (const auto& [query, answer] : cases) {
                ASSERT_EQ(ask(index, query), answer) << describe(query.shape) << " by " << query.motion;
            }
        });
    }
}

TEST(Queries, EveryInstructionSetFindsWhatBruteForceDoes) {
    constexpr std::array counts{1, 15, 16, 17, 60, 128, 129, 200, 256, 257, 400, 2100};
    for (int seed = 0; seed < std::ssize(counts); ++seed) compare(seed, counts[seed], 12);
}

TEST(Queries, LargeLevelsAgreeWithBruteForceLong) {
    for (int seed = 20; seed < 50; ++seed) compare(seed, seed % 10 == 1 ? 33'000 : 60 * seed, 30);
}

TEST(Queries, RaysAlongEdgesAndThroughCornersAgreeWithBruteForce) {
    Random random(1);
    std::vector<Rect> tiles;
    for (const Cell cell : Cells({20, 20})) {
        if (random.chance(0.4f)) tiles.emplace_back(Vec2(cell) * 16, Vec2{16, 16});
    }
    BodyIndex index;
    index.assign(tiles);
    for (int ray = 0; ray < 300; ++ray) {
        const Vec2 from = Vec2(cell_of(random.inside({-2, -2, 24, 24}))) * 16;
        const Vec2 motion = Vec2(cell_of(random.inside({-1, -1, 3, 3}))) * 160;
        const Answer expected = brute_force(tiles, {}, {from, motion});
        const BodyHit hit = index.raycast(from, from + motion);
        ASSERT_EQ(std::pair(Hit(hit), hit.body), std::pair(expected.hit, expected.body)) << from << " by " << motion;
    }
}

TEST(Queries, OfManyBodiesOnOneSpotTheLowestIsHit) {
    BodyIndex index;
    index.assign(std::vector<Circle>(3000, {{50, 0}, 10}));
    EXPECT_EQ(index.overlapping(Vec2{50, 0}).size(), 3000);
    EXPECT_EQ(index.raycast({0, 0}, {80, 0}).body, 0);
    EXPECT_EQ(index.raycast({0, 0}, {80, 0}).time, 0.5f);
    EXPECT_EQ(index.raycast({50, 1}, {80, 0}).body, 0);
}

TEST(Queries, AMaskWithNothingSolidIsNotFoundInARegionAroundIt) {
    BodyIndex index;
    index.assign(std::vector<Shape>{Mask({4, 4}), TileGrid({2, 2}, {2, 2}), Mask({4, 4}, true)});
    EXPECT_TRUE(std::ranges::equal(index.overlapping(Rect{-9, -9, 30, 30}), std::array{2}));
    EXPECT_TRUE(std::ranges::equal(index.overlapping(Circle{{}, 30}), std::array{2}));
}

TEST(Queries, NothingIsFoundWithoutBodiesOrOffTheirLayer) {
    BodyIndex index;
    const Rect all{-1e30, -1e30, 2e30, 2e30};
    EXPECT_TRUE(index.overlapping(all).empty());
    EXPECT_EQ(index.raycast({0, 0}, {9, 9}).body, -1);
    index.assign(std::vector<Rect>(40, {nan, 0, 1, 1}));
    EXPECT_TRUE(index.overlapping(all).empty());
    index.assign(Rect{2, 2, 4, 4});
    EXPECT_EQ(index.overlapping(all, Filter::of(0)).size(), 1);
    EXPECT_EQ(index.overlapping(Circle{{}, 1e18f}).size(), 1);
    EXPECT_TRUE(index.overlapping(all, Filter::of(1)).empty());
    EXPECT_EQ(index.raycast({0, 0}, {9, 9}, Filter::of(1)).body, -1);
}

}  // namespace
}  // namespace upright::test
