#include <bit>
#include <upright/collide/many.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/body_list.hpp"
#include "collide/by_kind.hpp"
#include "collide/radix_sorter.hpp"
#include "collide/tree_kernels.hpp"

namespace upright {

using namespace detail;

namespace {

/// Covers the rounding of the tree's tests, and that of the tests of shapes.
constexpr float safe_share = 0x1p-19f;

template <class Kind>
void copy_if_held(ShapeList bodies, std::vector<Kind>& copies) {
    copies.resize(bodies.holds<Kind>() ? bodies.size() : 0);
    Kind* to = copies.data();
    for (int i = 0, count = static_cast<int>(copies.size()); i < count; ++i) to[i] = bodies.get<Kind>(i);
}

template <class Kind>
SearchArea area_of(const Kind& region) {
    return {bounds_of(region)};
}

SearchArea area_of(const Rect& region) {
    return {{region.x, region.y, region.right(), region.bottom()}, SearchArea::Form::rect};
}

SearchArea rounded_area(const Bounds& bounds, const RoundedBox& shape) {
    const float size = size_of_numbers(bounds);
    // Beyond these, squares overflow or vanish.
    const bool usable = size > 1e-9f && size < 1e15f;
    return {bounds, usable ? SearchArea::Form::rounded : SearchArea::Form::unknown, shape, size * safe_share};
}

RoundedBox around_line(Vec2 a, Vec2 b, float radius) {
    const Vec2 half = (b - a) / 2;
    const float reach = length(half);
    return {a + half, reach > 1e-18f ? half / reach : Vec2{1, 0}, {reach, 0}, radius};
}

SearchArea area_of(const Circle& region) {
    return rounded_area(bounds_of(region), {.center = region.center, .radius = region.radius});
}
SearchArea area_of(const Box& region) {
    return rounded_area(bounds_of(region), {region.center, region.axis(), region.size / 2});
}
SearchArea area_of(const Segment& region) {
    return rounded_area(bounds_of(region), around_line(region.a, region.b, 0));
}
SearchArea area_of(const Capsule& region) {
    return rounded_area(bounds_of(region), around_line(region.a, region.b, region.radius));
}

/// Adds the doubtful bodies that pass to those inside, without a branch, which would often be mispredicted.
template <class Test>
void settle(Finds& finds, Test test) {
    int count = finds.inside_count;
    for (const int body : std::span(finds.doubtful, finds.doubtful_count)) {
        finds.inside[count] = body;
        count += test(body) ? 1 : 0;
    }
    finds.inside_count = count;
}

template <class Kind>
void settle(Finds& finds, const Kind& region, ShapeList bodies) {
    if constexpr (std::is_same_v<Kind, Circle>) {
        if (bodies.holds<Circle>()) {
            settle(finds, [&](int body) { return overlaps(region, bodies.get<Circle>(body)); });
            return;
        }
    } else if constexpr (std::is_same_v<Kind, Rect>) {
        // Rects are their own bounds.
        if (bodies.holds<Rect>()) {
            settle(finds, [](int /*body*/) { return true; });
            return;
        }
    }
    settle(finds, [&](int body) { return overlaps(ShapeView(region), bodies[body]); });
}

/// Keeps the earliest of some hits, and of those at one time the lowest body's. It does so without a branch, which
/// would be mispredicted just when the test of a shape has ended.
class FirstHit {
public:
    [[nodiscard]] bool may_lose_to(int body) const { return rank_of(0, body) < rank_; }
    [[nodiscard]] float time() const { return std::bit_cast<float>(static_cast<std::uint32_t>(rank_ >> 32)); }
    [[nodiscard]] BodyHit result() const { return hits_[1]; }

    void offer(Hit hit, int body) {
        const std::uint64_t rank = rank_of(std::abs(hit.time), body);
        hits_[rank < rank_ ? 1 : 0] = {hit, body};
        rank_ = std::min(rank_, rank);
    }

private:
    /// Floats that are not negative are in the order of their bits.
    static std::uint64_t rank_of(float time, int body) {
        return std::uint64_t{std::bit_cast<std::uint32_t>(time)} << 32 | static_cast<std::uint32_t>(body);
    }

    std::uint64_t rank_ = rank_of(1, 0);
    /// The latest that lost, and the best.
    std::array<BodyHit, 2> hits_;
};

}  // namespace

struct BodyIndex::Memory {
    const SearchKernels* kernels = nullptr;
    BodyList list;
    BoxTree tree;
    /// Whether some body is a mask or a tile grid, which may have nothing solid within its bounds.
    bool has_cells = false;
    SearchLists lists;
    Buffer<int> found;
    Buffer<int> spare;
    RadixSorter sorter;
    /// Only for show.
    HashGrid grid;

    void prepare(ShapeList bodies, std::span<const Filter> filters) {
        kernels = &search_kernels();
        list.assign(bodies);
        tree.assign(list.bodies(), filters);
        lists.make_room(tree);
        found.resize(tree.body_count);
        spare.resize(tree.body_count);
        has_cells = false;
        for (int i = 0; bodies.holds<Shape>() && i < bodies.size(); ++i) {
            const auto& body = bodies.get<Shape>(i);
            has_cells |= std::holds_alternative<Mask>(body) || std::holds_alternative<TileGrid>(body);
        }
    }

    /// Without filters, every body is on layer 0.
    [[nodiscard]] bool has_any_on(std::uint32_t layers) const {
        return tree.layers.size() > 0 || (layers & Filter::of(0)) != 0;
    }

    template <class Kind>
    std::span<const int> overlapping(const Kind& region, ShapeList bodies, std::uint32_t layers) {
        if (is_empty(region) || !has_any_on(layers)) return {};
        SearchArea area = area_of(region);
        if (has_cells) area.form = SearchArea::Form::unknown;
        Finds finds{found.data(), spare.data()};
        kernels->find_in(tree, area, layers, lists, finds);
        settle(finds, region, bodies);
        return sorted(finds.inside_count, bodies.size() - 1);
    }

    std::span<const int> sorted(int count, int most) {
        if (count > kernels->most_ranked) return sorter.sort(found.data(), spare.data(), count, most, std::identity());
        kernels->rank(found.data(), count, spare.data());
        return {spare.data(), static_cast<std::size_t>(count)};
    }

    template <class Kind>
    BodyHit first_hit(const Kind& mover, Vec2 motion, ShapeList bodies, std::uint32_t layers) {
        if (is_empty(mover) || is_empty(motion) || !has_any_on(layers)) return {};
        const Bounds start = bounds_of(mover, safe_share, std::abs(motion.x) + std::abs(motion.y));
        const MovingBox path{{start.left, start.top, start.right, start.bottom}, motion};
        FirstHit first;
        kernels->find_along(tree, path, layers, lists, [&](std::span<const int> near) {
            for (const int body : near) {
                if (first.may_lose_to(body)) first.offer(upright::sweep(mover, motion, bodies[body]), body);
            }
            return first.time();
        });
        return first.result();
    }
};

void BodyIndex::assign(ShapeList bodies, std::span<const Filter> filters) {
    check_filters(filters, bodies.size());
    memory_.up_to_date = false;
    copy_if_held(bodies, rects_);
    copy_if_held(bodies, circles_);
    shapes_.resize(rects_.empty() && circles_.empty() ? bodies.size() : 0);
    if (!shapes_.empty()) for_each_by_kind(bodies, [&](int index, const auto& shape) { shapes_[index] = shape; });
    filters_.assign(filters.begin(), filters.end());
}

ShapeList BodyIndex::bodies() const {
    if (!rects_.empty()) return rects_;
    if (!circles_.empty()) return circles_;
    return shapes_;
}

BodyIndex::Memory& BodyIndex::prepared() {
    Memory& memory = memory_.get();
    if (!memory_.up_to_date) memory.prepare(bodies(), filters_);
    memory_.up_to_date = true;
    return memory;
}

std::span<const int> BodyIndex::overlapping(ShapeView region, std::uint32_t layers) {
    return region.visit([&](const auto& kind) { return prepared().overlapping(kind, bodies(), layers); });
}

BodyHit BodyIndex::raycast(Vec2 from, Vec2 to, std::uint32_t layers) {
    return prepared().first_hit(from, to - from, bodies(), layers);
}

BodyHit BodyIndex::sweep(ShapeView mover, Vec2 motion, std::uint32_t layers) {
    return mover.visit([&](const auto& kind) { return prepared().first_hit(kind, motion, bodies(), layers); });
}

void BodyIndex::for_each_cell(FunctionRef<void(Rect)> visit) {
    Memory& memory = memory_.get();
    memory.list.assign(bodies());
    memory.grid.assign(memory.list.bodies());
    memory.grid.for_each_cell(visit);
}

}  // namespace upright
