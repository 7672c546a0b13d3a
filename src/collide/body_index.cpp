#include <upright/collide/many.hpp>
#include <upright/collide/overlap.hpp>

#include "collide/body_list.hpp"
#include "collide/pieces.hpp"

namespace upright {

using namespace detail;

namespace {

Rect around_all(const Level& level) {
    const auto least = [&](const Buffer<float>& sides) {
        return *std::min_element(sides.begin(), sides.begin() + level.count);
    };
    const auto most = [&](const Buffer<float>& sides) {
        return *std::max_element(sides.begin(), sides.begin() + level.count);
    };
    const Vec2 corner{least(level.left), least(level.top)};
    return {corner, Vec2{most(level.right), most(level.bottom)} - corner};
}

}  // namespace

struct BodyIndex::Memory {
    BodyList list;
    HashGrid grid;
    /// Around all bodies.
    Extent extent;
    Hits hits;
    std::vector<int> found;

    std::span<const int> near(const Bounds& box) {
        constexpr int id = 0;
        hits.count = 0;
        grid.find_pairs({&box, &id, 1}, hits);
        return {hits.second.data(), static_cast<std::size_t>(hits.count)};
    }
};

void BodyIndex::assign(ShapeList bodies, std::span<const Filter> filters) {
    check_filters(filters, bodies.size());
    bodies_.resize(bodies.size());
    for (int i = 0; i < bodies.size(); ++i) bodies[i].visit([&](const auto& shape) { bodies_[i] = shape; });
    filters_.assign(filters.begin(), filters.end());
    memory_.up_to_date = false;
}

BodyIndex::Memory& BodyIndex::prepared() {
    Memory& memory = memory_.get();
    if (memory_.up_to_date) return memory;
    memory.list.assign(bodies_);
    const Bodies bodies = memory.list.bodies();
    memory.grid.assign(bodies);
    memory.extent = {};
    for (const Bounds& box : std::span(bodies.bounds, bodies.count)) {
        if (std::isnan(box.left)) continue;
        memory.extent.include({box.left, box.top});
        memory.extent.include({box.right, box.bottom});
    }
    memory_.up_to_date = true;
    return memory;
}

bool BodyIndex::on_layers(int body, std::uint32_t layers) const {
    return (layers >> (filters_.empty() ? 0 : filters_[body].layer) & 1) != 0;
}

std::span<const int> BodyIndex::overlapping(ShapeView region, std::uint32_t layers) {
    Memory& memory = prepared();
    memory.found.clear();
    for (const int body : memory.near(bounds_of(region))) {
        if (on_layers(body, layers) && overlaps(region, bodies_[body])) memory.found.push_back(body);
    }
    std::sort(memory.found.begin(), memory.found.end());
    return memory.found;
}

BodyHit BodyIndex::raycast(Vec2 from, Vec2 to, std::uint32_t layers) {
    return first_hit(from, to - from, layers, [&](ShapeView body) { return upright::raycast(from, to, body); });
}

BodyHit BodyIndex::sweep(ShapeView mover, Vec2 motion, std::uint32_t layers) {
    return first_hit(mover, motion, layers, [&](ShapeView body) { return upright::sweep(mover, motion, body); });
}

BodyHit BodyIndex::first_hit(ShapeView mover, Vec2 motion, std::uint32_t layers, FunctionRef<Hit(ShapeView)> test) {
    Memory& memory = prepared();
    if (is_empty(mover) || is_empty(motion) || memory.extent.least.x > memory.extent.most.x) return {};
    const Extent start = extent_of(mover);
    const Probe probe{start.grown(rounding_error(start.magnitude() + std::abs(double{motion.x}) + std::abs(motion.y))),
                      motion};
    const Interval times = probe.times_at(memory.extent);
    if (!(times.first <= times.last)) return {};

    // The path is searched a few cells at a time, so that an early hit saves looking further.
    constexpr double cells_per_stretch = 4;
    const Vec2 scale = memory.grid.levels().front().hash.scale;
    const double cells =
        (std::abs(double{motion.x}) * scale.x + std::abs(double{motion.y}) * scale.y) * (times.last - times.first);
    const int stretches = static_cast<int>(std::clamp(cells / cells_per_stretch, 1.0, std::sqrt(bodies_.size()) + 1));
    const auto time_at = [&](int stretch) { return times.first + (times.last - times.first) * stretch / stretches; };
    BodyHit first;
    for (int stretch = 0; stretch < stretches && time_at(stretch) <= first.time + 1e-6; ++stretch) {
        Extent swept = probe.box + Point(motion) * time_at(stretch);
        const Extent end = probe.box + Point(motion) * time_at(stretch + 1);
        swept.include(end.least);
        swept.include(end.most);
        for (const int body : memory.near(bounds_of(swept))) {
            const Hit hit = on_layers(body, layers) ? test(bodies_[body]) : Hit();
            if (hit && (hit.time < first.time || (hit.time == first.time && body < first.body))) first = {hit, body};
        }
    }
    return first;
}

void BodyIndex::for_each_cell(FunctionRef<void(Rect)> visit) {
    for (const Level& level : prepared().grid.levels()) {
        const Vec2 scale = level.hash.scale;
        if (scale.x == 0 || scale.y == 0) {
            if (level.count > 0) visit(around_all(level));
            continue;
        }
        // Cells are found by rounding towards zero, so those on the axes are twice as wide.
        const auto span_of = [](int cell, float per_pixel) {
            return Vec2(cell > 0 ? cell : cell - 1, cell == 0 ? 2 : 1) / per_pixel;
        };
        std::optional<Cell> last;
        for (int i = 0; i < level.count; ++i) {
            const Cell cell{CellHash::cell(level.left[i], scale.x), CellHash::cell(level.top[i], scale.y)};
            const Vec2 across = span_of(cell.x, scale.x);
            const Vec2 down = span_of(cell.y, scale.y);
            if (cell != last) visit({across.x, down.x, across.y, down.y});
            last = cell;
        }
    }
}

}  // namespace upright
