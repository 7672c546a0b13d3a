#include "collide/halves.hpp"

#include <bit>

#include "collide/layouts.hpp"

namespace upright::detail {
namespace {

constexpr int strip_width = MaskLayout::strip_width;

Part upright_part(const Extent& box) { return {box.center(), (box.most - box.least) * 0.5}; }

/// A box that fits exactly, for a point, a line or a rectangle that may be turned.
Part fitted_part(const Convex& piece) {
    Part part{.center = (piece[0] + piece[piece.count / 2]) * 0.5, .radius = piece.radius};
    const Point side = piece[std::min(1, piece.count - 1)] - piece[0];
    if (side != Point{}) part.axis = unit(side);
    const Point diagonal = piece[0] - part.center;
    part.half = {std::abs(dot(part.axis, diagonal)), std::abs(cross(part.axis, diagonal))};
    return part;
}

/// The box around some edges of a convex outline. Edges that lead into one quadrant lie between their two ends.
void include_edges(Extent& box, std::span<const Vec2> corners, Run run) {
    const auto corner = [&](int index) { return Point(corners[index % corners.size()]); };
    const auto quadrant = [&](int edge) {
        return std::pair(corner(edge) < corner(edge + 1), corner(edge).y < corner(edge + 1).y);
    };
    if (quadrant(run.first) == quadrant(run.end - 1)) {
        box.include(corner(run.first));
        box.include(corner(run.end));
        return;
    }
    const int middle = (run.first + run.end) / 2;
    include_edges(box, corners, {run.first, middle});
    include_edges(box, corners, {middle, run.end});
}

/// The bits of a strip that lie in a run of columns.
std::uint32_t bits_of(Run across, int strip) {
    const int skipped = std::max(across.first - strip * strip_width, 0);
    const int dropped = std::max((strip + 1) * strip_width - across.end, 0);
    return (~0U << skipped) & (~0U >> dropped);
}

/// Trims the clear columns from both ends. It leaves none if all are clear.
Run solid_columns(const Mask& cells, Run across, Run down) {
    const auto solid_in = [&](int strip) {
        const std::uint32_t* words = MaskLayout::strip(cells, strip);
        std::uint32_t bits = 0;
        for (int row = down.first; row < down.end; ++row) bits |= words[row];
        return bits & bits_of(across, strip);
    };
    int first = across.first / strip_width;
    int last = (across.end - 1) / strip_width;
    std::uint32_t left = solid_in(first);
    while (left == 0) {
        if (first == last) return {};
        ++first;
        left = solid_in(first);
    }
    std::uint32_t right = last == first ? left : solid_in(last);
    while (right == 0) {
        --last;
        right = solid_in(last);
    }
    return {first * strip_width + std::countr_zero(left), (last + 1) * strip_width - std::countl_zero(right)};
}

/// Trims the clear rows from both ends. Some cell must be solid.
Run solid_rows(const Mask& cells, Run across, Run down) {
    Run solid{down.end, down.first};
    for (int strip = across.first / strip_width; strip * strip_width < across.end; ++strip) {
        const std::uint32_t* words = MaskLayout::strip(cells, strip);
        const std::uint32_t wanted = bits_of(across, strip);
        int first = down.first;
        while (first < solid.first && (words[first] & wanted) == 0) ++first;
        if (first == down.end) continue;
        int end = down.end;
        while (end > solid.end && (words[end - 1] & wanted) == 0) --end;
        solid = {first, end};
    }
    return solid;
}

std::array<Run, 2> halves_of(Run run) {
    const int middle = (run.first + run.end) / 2;
    return {{{run.first, middle}, {middle, run.end}}};
}

int count_of(Run run) { return run.end - run.first; }

}  // namespace

Halves::Halves(ShapeView shape) : shape_(shape), extent_(extent_of(shape)) {
    if (const auto* polygon = shape.as<Polygon>()) {
        corners_ = PolygonLayout::corners(*polygon);
        if (const Outline* outline = PolygonLayout::outline(*polygon)) surface_ = outline->surface;
    } else if (const auto* mask = shape.as<Mask>()) {
        cells_ = mask;
        lattice_.emplace(*mask);
    } else if (const auto* grid = shape.as<TileGrid>()) {
        cells_ = &grid->tiles();
        lattice_.emplace(*grid);
    }
}

double Halves::cell_size() const { return lattice_ ? std::max(lattice_->columns.step, lattice_->rows.step) : 0; }

std::optional<Part> Halves::whole(const Extent& window) const {
    if (lattice_) {
        return solid_cells(lattice_->columns.cells_near(window.least.x, window.most.x),
                           lattice_->rows.cells_near(window.least.y, window.most.y));
    }
    if (corners_.empty()) return fitted_part(*as_convex(shape_));
    return surface_.empty() ? edges({0, static_cast<int>(corners_.size())}) : surface_node(0);
}

std::array<Part, 2> Halves::split(const Part& part) const {
    if (lattice_) {
        // A part's outer rows and columns each have a solid cell, so both halves have one too.
        if (count_of(part.down) == 1 || (count_of(part.across) > 1 && part.half.x >= part.half.y)) {
            const auto [left, right] = halves_of(part.across);
            return {*solid_cells(left, part.down), *solid_cells(right, part.down)};
        }
        const auto [top, bottom] = halves_of(part.down);
        return {*solid_cells(part.across, top), *solid_cells(part.across, bottom)};
    }
    if (surface_.empty()) {
        const auto [early, late] = halves_of(part.across);
        return {edges(early), edges(late)};
    }
    const int child = part.across.first + 1;
    return {surface_node(child), surface_node(surface_[child].skip)};
}

void Halves::for_each_piece(const Part& leaf, FunctionRef<void(const Convex&)> visit) const {
    if (!lattice_) {
        visit(corners_.empty() ? *as_convex(shape_) : edge_of(leaf));
        return;
    }
    // The probe keeps clear of the next cells, whose pieces belong to other leaves.
    const double margin = std::min(2 * rounding_error(extent_.magnitude() * 3), std::min(leaf.half.x, leaf.half.y) / 2);
    any_piece(shape_, {lattice_->extent(leaf.across, leaf.down).grown(-margin)}, [&](const Convex& piece) {
        visit(piece);
        return false;
    });
}

std::optional<Part> Halves::solid_cells(Run across, Run down) const {
    if (count_of(across) <= 0 || count_of(down) <= 0) return std::nullopt;
    across = solid_columns(*cells_, across, down);
    if (count_of(across) == 0) return std::nullopt;
    down = solid_rows(*cells_, across, down);
    Part part = upright_part(lattice_->extent(across, down));
    part.is_leaf = count_of(across) == 1 && count_of(down) == 1;
    part.across = across;
    part.down = down;
    return part;
}

Part Halves::surface_node(int index) const {
    const Outline::Node& node = surface_[index];
    return polygon_part(node.box, {index, node.skip});
}

Part Halves::edges(Run run) const {
    Extent box;
    include_edges(box, corners_, run);
    return polygon_part(box, run);
}

Part Halves::polygon_part(const Extent& box, Run across) const {
    Part part = upright_part(box);
    part.across = across;
    part.is_leaf = count_of(across) == 1;
    if (part.is_leaf) {
        part = fitted_part(edge_of(part));
        part.across = across;
        return part;
    }
    const Polygon& polygon = *shape_.as<Polygon>();
    part.axis = PolygonLayout::axis(polygon);
    part.center = turn(part.center, part.axis) + polygon.position();
    return part;
}

Convex Halves::edge_of(const Part& leaf) const {
    const int index = leaf.across.first;
    const Triangle ends =
        surface_.empty() ? Triangle{index, (index + 1) % static_cast<int>(corners_.size())} : surface_[index].triangle;
    const Polygon& polygon = *shape_.as<Polygon>();
    const Point axis = PolygonLayout::axis(polygon);
    return {.corners = {turn(corners_[ends[0]], axis), turn(corners_[ends[1]], axis)},
            .count = 2,
            .origin = polygon.position()};
}

}  // namespace upright::detail
