#include "collide/near_pairs.hpp"

#include "collide/halves.hpp"

namespace upright::detail {
namespace {

using Visitor = FunctionRef<void(const Convex&, const Convex&)>;

/// The square of the gap between a part and the box, with the same axes, around another.
double gap_squared_along(const Part& part, const Part& other) {
    const Point offset = other.center - part.center;
    const double aligned = std::abs(dot(part.axis, other.axis));
    const double crossed = std::abs(cross(part.axis, other.axis));
    const Point reach = part.half + Point{other.half.x * aligned + other.half.y * crossed,
                                          other.half.x * crossed + other.half.y * aligned};
    const Point gap{std::max(std::abs(dot(part.axis, offset)) - reach.x, 0.0),
                    std::max(std::abs(cross(part.axis, offset)) - reach.y, 0.0)};
    return dot(gap, gap);
}

/// No piece of one part is nearer than this to a piece of the other.
double least_gap(const Part& a, const Part& b) {
    return std::max(std::sqrt(std::max(gap_squared_along(a, b), gap_squared_along(b, a))) - a.radius - b.radius, 0.0);
}

struct Search {
    const Halves& first;
    const Halves& second;
    /// The visitor may lower it.
    const double& reach;
    Visitor visit;

    void run() const {
        const std::optional<Part> a = first.whole(second.extent().grown(reach));
        if (!a) return;
        const std::optional<Part> b = second.whole(first.extent().grown(reach));
        if (b && least_gap(*a, *b) < reach) descend(*a, *b);
    }

    void descend(const Part& a, const Part& b) const {
        if (a.is_leaf && b.is_leaf) {
            first.for_each_piece(a, [&](const Convex& piece) {
                second.for_each_piece(b, [&](const Convex& other) { visit(piece, other); });
            });
            return;
        }
        const bool splits_a = b.is_leaf || (!a.is_leaf && a.half.x + a.half.y >= b.half.x + b.half.y);
        const std::array<Part, 2> halves = splits_a ? first.split(a) : second.split(b);
        const Part& other = splits_a ? b : a;
        const std::array gaps{least_gap(halves[0], other), least_gap(halves[1], other)};
        const int nearer = gaps[1] < gaps[0] ? 1 : 0;
        for (const int half : {nearer, 1 - nearer}) {
            if (gaps[half] < reach) descend(splits_a ? halves[half] : a, splits_a ? b : halves[half]);
        }
    }
};

double span_of(const Extent& box) { return box.most.x - box.least.x + box.most.y - box.least.y; }

double gap_between(const Extent& a, const Extent& b) {
    const Point gap{std::max({a.least.x - b.most.x, b.least.x - a.most.x, 0.0}),
                    std::max({a.least.y - b.most.y, b.least.y - a.most.y, 0.0})};
    return length_of(gap);
}

/// If both shapes are convex, there is nothing to search.
bool visit_only_pair(ShapeView a, ShapeView b, Visitor visit) {
    const std::optional<Convex> first = as_convex(a);
    const std::optional<Convex> second = as_convex(b);
    if (!first || !second) return false;
    visit(*first, *second);
    return true;
}

}  // namespace

NearestPair nearest_pair(ShapeView a, ShapeView b) {
    NearestPair nearest;
    double reach = endless;
    const auto keep_nearer = [&](const Convex& first, const Convex& second) {
        const Push push = shortest_push(first, second);
        if (!(-push.depth < reach)) return;
        nearest = {first, second, push.normal, -push.depth};
        // Flat faces have many pairs that are as near, and rounding must not make each of them seem worth a look.
        reach = nearest.gap * (1 - 0x1p-30);
    };
    if (visit_only_pair(a, b, keep_nearer)) return nearest;

    // Clear cells can only be read one word at a time. So the search among cells starts close by, and widens.
    const Halves first(a);
    const Halves second(b);
    constexpr double first_cells = 16;
    constexpr double growth = 4;
    const double cell = std::max(first.cell_size(), second.cell_size());
    const double smaller = std::min(span_of(first.extent()), span_of(second.extent()));
    const double furthest = span_of(first.extent()) + span_of(second.extent());
    double beyond = cell > 0 ? std::max(cell * first_cells, smaller / growth) : endless;
    while (true) {
        const bool is_last = !(beyond < furthest);
        reach = is_last ? endless : gap_between(first.extent(), second.extent()) + beyond;
        Search{first, second, reach, keep_nearer}.run();
        if (is_last || nearest.gap < endless) return nearest;
        beyond *= growth;
    }
}

void for_each_pair_within(ShapeView a, ShapeView b, double reach, Visitor visit) {
    if (!visit_only_pair(a, b, visit)) Search{Halves(a), Halves(b), reach, visit}.run();
}

}  // namespace upright::detail
