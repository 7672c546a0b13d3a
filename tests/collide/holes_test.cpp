#include "support.hpp"

namespace upright::test {
namespace {

using Ring = std::vector<Vec2>;

const Ring yard{{0, 0}, {30, 0}, {30, 30}, {0, 30}};
const Ring pond{{10, 10}, {20, 10}, {20, 20}, {10, 20}};

Ring reversed(const Ring& ring) { return {ring.rbegin(), ring.rend()}; }

Ring outline_of(const Polygon& polygon) {
    Ring ring;
    for (int i = 0; i < polygon.size(); ++i) ring.push_back(polygon[i]);
    return ring;
}

/// How often a ring goes clockwise round a point.
int winding(const Ring& ring, Vec2 point) {
    int turns = 0;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Vec2 from = ring[i];
        const Vec2 to = ring[(i + 1) % ring.size()];
        const bool down = from.y <= point.y;
        if (down == (to.y <= point.y)) continue;
        const float side = cross(to - from, point - from);
        if (down && side > 0) ++turns;
        if (!down && side < 0) --turns;
    }
    return turns;
}

bool encloses(const Ring& ring, Vec2 point) { return winding(ring, point) % 2 != 0; }

/// Four points in each unit square, none of them on a line between nearby whole points.
std::vector<Vec2> samples(int side) {
    std::vector<Vec2> points;
    for (const Cell cell : Cells({2 * side, 2 * side})) points.push_back(Vec2(cell) / 2 + Vec2{0.1337f, 0.2719f});
    return points;
}

float area_of(const Polygon& polygon) {
    return static_cast<float>(std::ranges::count_if(samples(30), [&](Vec2 at) { return contains(polygon, at); })) / 4;
}

std::string complaint(const Ring& outline, const Polygon::Holes& holes = {}) {
    try {
        const Polygon polygon(outline, holes);
    } catch (const Error& error) {
        return error.what();
    }
    return "";
}

Ring random_ring(Random& random, int count, Rect area) {
    Ring ring(count);
    for (Vec2& point : ring) point = cell_of(random.inside(area));
    return ring;
}

bool edges_cross(const Ring& a, const Ring& b) {
    const auto straddles = [](Segment line, Segment edge) {
        return cross(line.b - line.a, edge.a - line.a) * cross(line.b - line.a, edge.b - line.a) < 0;
    };
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < b.size(); ++j) {
            const Segment first{a[i], a[(i + 1) % a.size()]};
            const Segment second{b[j], b[(j + 1) % b.size()]};
            if (straddles(first, second) && straddles(second, first)) return true;
        }
    }
    return false;
}

TEST(Holes, AHoleIsClearWhicheverWayItWinds) {
    const Polygon frame(yard, {pond});
    EXPECT_EQ(area_of(frame), 800);
    EXPECT_FALSE(frame.is_convex());
    EXPECT_EQ(bounds(frame), (Rect{0, 0, 30, 30}));
    EXPECT_FALSE(overlaps(frame, Rect{10, 10, 10, 10}));
    EXPECT_TRUE(overlaps(frame, Circle{{15, 15}, 5.5f}));
    EXPECT_EQ(raycast({15, 15}, {35, 15}, frame), (Hit{{-1, 0}, 0.25f}));
    EXPECT_EQ(Polygon(reversed(yard), {reversed(pond)}), frame);
    EXPECT_EQ(Polygon({{0, 0}, {30, 0}, {30, 30}, {0, 30}}, {{{20, 20}, {10, 20}, {10, 10}, {20, 10}}}), frame);
    EXPECT_NE(frame, Polygon(yard));
    EXPECT_EQ(Polygon(yard, {{}, {{1, 1}, {5, 5}, {9, 9}}}), Polygon(yard));
    EXPECT_TRUE(is_empty(Polygon(yard, {yard})));
    EXPECT_TRUE(is_empty(Polygon(yard, {{{1, 1}, {nan, 5}, {9, 1}}})));
}

TEST(Holes, TheRingsCanBeReadBack) {
    const Ring well{{2, 2}, {2, 6}, {6, 2}};
    const Polygon polygon(yard, {pond, well});
    EXPECT_EQ(outline_of(polygon), yard);
    EXPECT_EQ(polygon.holes(), (Polygon::Holes{well, {{10, 10}, {10, 20}, {20, 20}, {20, 10}}}));
    EXPECT_EQ(Polygon(outline_of(polygon), polygon.holes()), polygon);
    const Polygon moved = polygon.turned(degrees(90)) + Vec2{100, 0};
    EXPECT_EQ(moved.hole_count(), 2);
    EXPECT_EQ(moved.hole_size(0), 3);
    EXPECT_EQ(moved.hole_corner(0, 1), Vec2(94, 2));
    EXPECT_EQ(Polygon().hole_count(), 0);
}

TEST(Holes, AnOutlineMayGoInAndBackAlongASlit) {
    for (const Ring& round : {Ring{{10, 20}, {20, 20}, {20, 10}}, Ring{{20, 10}, {20, 20}, {10, 20}}}) {
        // The way back has a point that the way in lacks.
        Ring outline{{0, 0}, {30, 0}, {30, 30}, {0, 30}, {0, 10}, {10, 10}};
        outline.insert(outline.end(), round.begin(), round.end());
        outline.insert(outline.end(), {{10, 10}, {4, 10}, {0, 10}});
        const Polygon keyhole(outline);
        EXPECT_EQ(area_of(keyhole), 800);
        EXPECT_EQ(Polygon(reversed(outline)), keyhole);
        EXPECT_EQ(Polygon(outline_of(keyhole)), keyhole);
        EXPECT_EQ(raycast({-10, 10}, {30, 10}, keyhole), (Hit{{-1, 0}, 0.25f}));
        EXPECT_TRUE(overlaps(keyhole, Segment{{2, 10}, {8, 10}}));
    }
}

TEST(Holes, RingsMayTouch) {
    EXPECT_EQ(area_of({{0, 0}, {10, 0}, {10, 10}, {20, 10}, {20, 20}, {10, 20}, {10, 10}, {0, 10}}), 200);
    EXPECT_EQ(area_of(Polygon(yard, {pond, {{0, 0}, {10, 0}, {10, 10}, {0, 10}}})), 700);
    EXPECT_EQ(area_of(Polygon(yard, {{{15, 0}, {30, 15}, {15, 30}, {0, 15}}})), 450);
    // Three leaves meet at one corner, and every bend goes the same way.
    const Polygon trefoil{{10, 10}, {20, 10}, {18, 16}, {10, 10}, {5, 1}, {12, 0}, {10, 10}, {5, 19}, {1, 13}};
    EXPECT_FALSE(trefoil.is_convex());
}

TEST(Holes, ACornerOnAnEdgeSurvivesTurning) {
    const Polygon polygon(yard, {{{15, 0}, {30, 12}, {11, 30}, {0, 7}}, {{21, 0}, {28, 2}, {25, 8}}});
    for (int angle = 0; angle < 360; ++angle) {
        const Polygon turned = polygon.turned(degrees(static_cast<float>(angle))) + Vec2{500, 300};
        const Polygon copy(outline_of(turned), turned.holes());
        for (const Vec2 point : {Vec2{2, 2}, Vec2{15, 15}, Vec2{25, 3}, Vec2{28, 28}, Vec2{2, 28}}) {
            ASSERT_EQ(contains(copy, rotated(point, turned.angle()) + turned.position()), contains(polygon, point));
        }
    }
}

TEST(Holes, CrossingsAreRefusedWithOneMessage) {
    EXPECT_EQ(complaint({{0, 0}, {10, 10}, {10, 0}, {0, 10}}),
              "the polygon crosses itself, on the edge between (0, 0) and (10, 10)");
    EXPECT_TRUE(complaint({{0, 0}, {5, 4}, {10, 10}, {10, 0}, {5, 4}, {0, 10}}).starts_with("the polygon crosses"));
    EXPECT_TRUE(complaint({{0, 0}, {9, 0}, {0, 9}, {0, 0}, {9, 0}, {0, 9}}).starts_with("the polygon crosses"));
    EXPECT_TRUE(complaint(yard, {{{1, 1}, {9, 9}, {9, 1}, {1, 9}}}).starts_with("a hole in the polygon crosses"));
    for (const Polygon::Holes& holes : std::vector<Polygon::Holes>{{{{40, 0}, {50, 0}, {50, 9}}},
                                                                   {{{30, 0}, {50, 0}, {30, 9}}},
                                                                   {{{20, 5}, {50, 5}, {50, 9}}},
                                                                   {{{-9, -9}, {99, -9}, {-9, 99}}},
                                                                   {pond, pond},
                                                                   {pond, {{12, 12}, {18, 12}, {18, 18}}}}) {
        EXPECT_TRUE(complaint(yard, holes).starts_with("a hole reaches outside the polygon or into another hole"));
    }
}

TEST(Holes, AnOutlineThatOnlyTouchesItselfHoldsExactlyItsInside) {
    Random random(2);
    const std::vector<Vec2> points = samples(5);
    int accepted = 0;
    for (int round = 0; round < 150; ++round) {
        // On so small a grid, most new points land on a corner or an edge.
        Ring outline;
        for (int attempt = 0; attempt < 60; ++attempt) {
            Ring longer = outline;
            const Ring added = random_ring(random, random.between(1, 2), {0, 0, 6, 6});
            longer.insert(longer.begin() + random.between(0, static_cast<int>(outline.size())), added.begin(),
                          added.end());
            if (!complaint(longer).empty()) {
                const auto winds = [&](int way) {
                    return std::ranges::all_of(
                        points, [&](Vec2 at) { return winding(longer, at) == 0 || winding(longer, at) == way; });
                };
                ASSERT_TRUE(edges_cross(longer, longer) || !(winds(1) || winds(-1)))
                    << ::testing::PrintToString(longer);
                continue;
            }
            outline = longer;
            ++accepted;
            const Polygon polygon(outline);
            for (const Vec2 point : points) ASSERT_EQ(contains(polygon, point), encloses(outline, point)) << round;
        }
    }
    EXPECT_GT(accepted, 1'500);
}

TEST(Holes, RandomHolesAreCutOutAndNothingLeaksAlongASeam) {
    Random random(3);
    const std::vector<Vec2> points = samples(8);
    const Ring outline{{0, 0}, {8, 0}, {8, 8}, {4, 7}, {0, 8}};
    int cut = 0;
    for (int round = 0; round < 60; ++round) {
        Polygon::Holes holes;
        const auto is_solid = [&](Vec2 at) {
            return encloses(outline, at) && std::ranges::none_of(holes, [&](auto& hole) { return encloses(hole, at); });
        };
        for (int attempt = 0; attempt < 30; ++attempt) {
            const Ring hole = random_ring(random, random.between(3, 4), {random.inside({0, 0, 5, 5}), {4, 4}});
            Polygon::Holes more = holes;
            more.push_back(hole);
            if (!complaint(outline, more).empty()) continue;
            for (const Vec2 point : points) ASSERT_TRUE(is_solid(point) || !encloses(hole, point));
            holes = more;
            ++cut;
        }
        const Polygon polygon(outline, holes);
        for (const Vec2 point : points) ASSERT_EQ(contains(polygon, point), is_solid(point)) << round << point;

        // Every seam runs between two whole points.
        for (int line = 0; line < 200; ++line) {
            const Ring ends = random_ring(random, 2, {0, 0, 9, 9});
            const Vec2 middle = mix(ends[0], ends[1], 141 / 512.f);
            const Vec2 aside = perpendicular(ends[1] - ends[0]) / 8'192;
            if (ends[0] == ends[1] || !is_solid(middle + aside) || !is_solid(middle - aside)) continue;
            ASSERT_TRUE(overlaps(polygon, Segment{middle, mix(ends[0], ends[1], 142 / 512.f)})) << round << middle;
        }
    }
    EXPECT_GT(cut, 400);
}

TEST(Holes, TheLimitCountsEveryRing) {
    const Ring field{{0, 0}, {200, 0}, {200, 200}, {0, 200}};
    Polygon::Holes holes;
    for (int i = 0; i < 4'999; ++i) {
        const Vec2 at{i % 100 * 2 + 1, i / 100 * 2 + 1};
        holes.push_back({at + Vec2{-1, 0}, at + Vec2{0, -1}, at + Vec2{1, 0}, at + Vec2{0, 1}});
    }
    const Polygon sieve(field, holes);
    EXPECT_FALSE(contains(sieve, {51, 51}));
    EXPECT_TRUE(contains(sieve, {52, 52}));
    holes.push_back({{1, 150}, {9, 150}, {9, 159}});
    EXPECT_EQ(complaint(field, holes), "a polygon may have 20000 points, and this one has 20003");
}

}  // namespace
}  // namespace upright::test
