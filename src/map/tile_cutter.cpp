#include "map/tile_cutter.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/error.hpp>

#include "collide/pieces.hpp"

namespace upright {
namespace {

using detail::Extent;
using detail::Point;
using Corners = std::vector<Point>;

/// A part of a tile that rounding alone can account for.
constexpr double speck = 1e-7;
constexpr double farthest_cell = 1 << 24;

/// Positive for corners that run clockwise.
double signed_area(const Corners& corners) {
    double sum = 0;
    for (std::size_t i = 2; i < corners.size(); ++i) sum += cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    return sum / 2;
}

Extent extent_of(const Corners& corners) {
    Extent extent;
    for (const Point corner : corners) extent.include(corner);
    return extent;
}

/// The part of a convex outline that lies from `line` to `line + 1` along an axis, measured from `line`.
Corners band_of(Corners corners, double Point::*axis, int line) {
    for (Point& corner : corners) corner.*axis -= line;
    for (const double border : {0., 1.}) {
        const auto depth = [&](Point corner) { return border == 0 ? corner.*axis : 1 - corner.*axis; };
        Corners kept;
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const Point next = corners[(i + 1) % corners.size()];
            if (depth(corners[i]) >= 0) kept.push_back(corners[i]);
            if (depth(corners[i]) * depth(next) >= 0) continue;
            // Two parts that share the edge go along it in opposite ways, and must find the same point.
            const auto [from, to] = std::minmax(corners[i], next);
            kept.push_back(from + (to - from) * (depth(from) / (depth(from) - depth(to))));
            kept.back().*axis = border;
        }
        corners = std::move(kept);
    }
    return corners;
}

/// The corners run clockwise. Rounding them may dent the outline, so any that no longer stick out are dropped.
TileShape shape_of(const Corners& part) {
    std::vector<Vec2> corners;
    for (const Point corner : part) corners.push_back(corner.rounded());
    for (std::size_t i = 0; i < corners.size();) {
        const Point before = corners[(i + corners.size() - 1) % corners.size()];
        if (cross(Point(corners[i]) - before, Point(corners[(i + 1) % corners.size()]) - before) > 0) {
            ++i;
        } else {
            corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
            i = 0;
        }
    }
    return TileShape(Polygon(corners));
}

TileShape box_of(const Extent& extent) {
    return TileShape(Rect{extent.least.rounded(), (extent.most - extent.least).rounded()});
}

using Edge = std::pair<Point, Point>;

double x_at(const Edge& edge, double y) {
    const auto& [top, bottom] = edge;
    return top.x + (bottom.x - top.x) * ((y - top.y) / (bottom.y - top.y));
}

/// The heights at which an edge ends or crosses another, from the top down.
std::vector<double> turning_heights(const std::vector<Edge>& edges) {
    std::vector<double> heights;
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        heights.insert(heights.end(), {edge->first.y, edge->second.y});
        for (const Edge& other : std::span(edges.begin(), edge)) {
            const double top = std::max(edge->first.y, other.first.y);
            const double bottom = std::min(edge->second.y, other.second.y);
            const double above = x_at(*edge, top) - x_at(other, top);
            const double below = x_at(*edge, bottom) - x_at(other, bottom);
            if (top < bottom && above * below < 0) heights.push_back(top + (bottom - top) * above / (above - below));
        }
    }
    std::ranges::sort(heights);
    heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
    return heights;
}

}  // namespace

void TileCutter::charge(double pieces) {
    pieces_ += pieces;
    if (pieces_ > max_pieces) {
        throw Error(fmt::format("the map's collision shapes fall into more than {} pieces", max_pieces));
    }
}

std::vector<Corners> TileCutter::trapezoids(const std::vector<Vec2>& outline) {
    // Comparing two edges costs far less than making a piece.
    constexpr double comparison = 1. / 16;
    std::vector<Edge> edges;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        Edge edge{outline[i], outline[(i + 1) % outline.size()]};
        if (edge.first.y > edge.second.y) std::swap(edge.first, edge.second);
        if (edge.first.y < edge.second.y) edges.push_back(edge);
    }
    const auto count = static_cast<double>(edges.size());
    charge(count * count * comparison);
    const std::vector<double> heights = turning_heights(edges);
    charge(count * static_cast<double>(heights.size()) * comparison);

    std::vector<Corners> parts;
    for (std::size_t level = 1; level < heights.size(); ++level) {
        const double top = heights[level - 1];
        const double bottom = heights[level];
        std::vector<std::pair<double, double>> sides;
        for (const Edge& edge : edges) {
            if (edge.first.y <= top && edge.second.y >= bottom) sides.emplace_back(x_at(edge, top), x_at(edge, bottom));
        }
        std::ranges::stable_sort(sides, {}, [](const auto& side) { return side.first + side.second; });
        charge(static_cast<double>(sides.size()));
        for (std::size_t i = 1; i < sides.size(); i += 2) {
            const auto& left = sides[i - 1];
            const auto& right = sides[i];
            parts.push_back({{left.first, top}, {right.first, top}, {right.second, bottom}, {left.second, bottom}});
        }
    }
    return parts;
}

std::vector<Corners> TileCutter::convex_parts(const std::vector<Vec2>& outline) {
    charge(static_cast<double>(outline.size()) / 4);
    Polygon polygon;
    try {
        polygon = Polygon(outline);
    } catch (const Error&) {
        // An outline that was drawn freehand often crosses itself where it closes.
        return trapezoids(outline);
    }
    if (is_empty(polygon)) return {};
    std::vector<Corners> parts;
    detail::any_piece(polygon, {detail::extent_of(polygon)}, [&](const detail::Convex& piece) {
        Corners& part = parts.emplace_back();
        for (int i = 0; i < piece.count; ++i) part.push_back(piece[i]);
        return false;
    });
    return parts;
}

void TileCutter::cut_convex(Corners part, Covers& covers) {
    for (Point& corner : part) corner = {corner.x / tile_.x, corner.y / tile_.y};
    const auto lines_of = [&](const Corners& corners, double Point::*axis) {
        const Extent extent = extent_of(corners);
        if (extent.is_empty()) return std::pair(0, 0);
        const double first = std::floor(extent.least.*axis);
        const double end = std::ceil(extent.most.*axis);
        if (std::max(-first, end) > farthest_cell) throw Error("a collision shape lies too far from the map");
        charge((end - first) * static_cast<double>(corners.size()) / 4);
        return std::pair(static_cast<int>(first), static_cast<int>(end));
    };
    for (auto [row, rows_end] = lines_of(part, &Point::y); row < rows_end; ++row) {
        const Corners band = band_of(part, &Point::y, row);
        for (auto [column, end] = lines_of(band, &Point::x); column < end; ++column) {
            Corners inside = band_of(band, &Point::x, column);
            const double area = signed_area(inside);
            if (area <= 0) continue;
            Cover& cover = covers[{row, column}];
            cover.area += area;
            if (cover.area < 1 - speck) cover.parts.push_back(std::move(inside));
        }
    }
}

Stamp::Piece TileCutter::piece_of(Cell cell, const Cover& cover, bool one_way) {
    static const TileShape platform = TileShape::whole().one_way();
    if (cover.area >= 1 - speck) return {cell, one_way ? platform : TileShape::whole()};
    Extent extent;
    for (const Corners& part : cover.parts) {
        for (const Point corner : part) extent.include(corner);
    }
    const Point size = extent.most - extent.least;
    TileShape shape = box_of(extent);
    if (cover.area < size.x * size.y - speck) {
        shape = {};
        for (const Corners& part : cover.parts) {
            const bool fits = part.size() <= 2 * TileShape::max_parts;
            simplified_ = simplified_ || !fits;
            shape = merged(shape, fits ? shape_of(part) : box_of(extent_of(part)));
        }
    }
    return {cell, one_way ? shape.one_way() : shape, size.x * tile_.x < 1 || size.y * tile_.y < 1};
}

Stamp TileCutter::cut(const std::vector<WallOutline>& outlines) {
    Stamp stamp;
    for (const WallOutline& outline : outlines) {
        Covers covers;
        for (Corners& part : convex_parts(outline.corners)) cut_convex(std::move(part), covers);
        for (const auto& [place, cover] : covers) {
            if (cover.area > speck)
                stamp.pieces.push_back(piece_of({place.second, place.first}, cover, outline.one_way));
        }
    }
    return stamp;
}

TileShape TileCutter::merged(const TileShape& a, const TileShape& b) {
    if (a.is_clear() || b.is_whole()) return b;
    const std::size_t parts = a.parts().size() + b.parts().size();
    charge(static_cast<double>(parts) / 4);
    if (parts <= TileShape::max_parts) return a | b;
    simplified_ = true;
    Extent extent;
    bool one_way = true;
    for (const TileShape* shape : {&a, &b}) {
        for (const detail::TilePart& part : shape->parts()) {
            for (const Vec2 corner : std::span(part.corners).first(part.count)) extent.include(corner);
            one_way = one_way && part.one_way;
        }
    }
    return one_way ? box_of(extent).one_way() : box_of(extent);
}

TileShape TileCutter::joined(const TileShape& a, const TileShape& b) {
    if (a.is_whole() || a.parts().data() == b.parts().data()) return a;
    if (a.is_clear() || b.is_whole()) return b;
    const auto [known, is_new] = unions_.try_emplace({a.parts().data(), b.parts().data()});
    if (is_new) known->second = {a, b, merged(a, b)};
    return known->second.back();
}

}  // namespace upright
