// Filling polygons by the even-odd rule.
#include <utility>
#include <vector>

#include "draw/geometry.hpp"

namespace upright {
namespace {

/// The edges of a polygon that cross visible rows.
struct Outline {
    std::span<Edge> edges;
    Run rows;
    /// How often it turns from going down to going up, or back. No row crosses more edges than this.
    int turns = 0;
};

/// `room` has an edge for each corner. There are no edges if a corner is not finite.
Outline find_edges(std::span<const Vec2> polygon, Vec2 origin, Area clip, Edge* room) {
    const auto row_of = [&](Vec2 corner) { return std::clamp(snap(corner.y), clip.start.y, clip.end.y); };
    std::array<Vec2, 2> ends{Vec2{}, polygon.back() - origin};
    int row = row_of(ends[1]);
    Run rows{row, row};
    std::size_t count = 0;
    int peaks = 0;
    bool went_up = true;
    bool starts_down = false;
    for (const Vec2 corner : polygon) {
        ends = {ends[1], corner - origin};
        if (!is_finite(ends[1])) return {};
        const int last_row = std::exchange(row, row_of(ends[1]));
        if (row == last_row) continue;
        // Picked by index, since a branch on the direction would often be mispredicted.
        const int up = row < last_row ? 1 : 0;
        const Vec2 top = ends[up];
        const Vec2 bottom = ends[1 - up];
        room[count] = {{std::min(row, last_row), std::max(row, last_row)},
                       top,
                       (double{bottom.x} - top.x) / (double{bottom.y} - top.y)};
        rows = {std::min(rows.start, row), std::max(rows.end, row)};
        peaks += static_cast<int>(went_up) & (1 - up);
        went_up = up == 1;
        if (count == 0) starts_down = up == 0;
        ++count;
    }
    // The first edge was taken to follow one that goes up.
    peaks -= static_cast<int>(starts_down) & static_cast<int>(!went_up);
    return {{room, count}, rows, 2 * peaks};
}

/// Puts a row's crossings in order, in a time that grows no faster than their number. Pairs in one column may be
/// dropped, since nothing lies between them.
std::span<int> in_order(std::span<int> crossings, Run columns) {
    constexpr std::size_t few = 16;
    if (crossings.size() <= few) {
        std::ranges::sort(crossings);
        return crossings;
    }
    constexpr int word_bits = 64;
    std::array<std::uint64_t, max_image_side / word_bits + 1> crossed{};
    for (const int crossing : crossings) {
        const int column = std::clamp(crossing, columns.start, columns.end);
        crossed[column / word_bits] ^= std::uint64_t{1} << column % word_bits;
    }
    std::size_t count = 0;
    for (int word = columns.start / word_bits; word <= columns.end / word_bits; ++word) {
        for (std::uint64_t bits = crossed[word]; bits != 0; bits &= bits - 1) {
            crossings[count++] = word * word_bits + std::countr_zero(bits);
        }
    }
    return crossings.first(count);
}

/// A row at a time, for polygons whose rows cross many edges.
void fill_by_rows(const Surface& surface, std::span<Edge> edges, Ink ink) {
    thread_local std::vector<int> crossing_store;
    std::vector<int>& crossings = crossing_store;
    std::sort(edges.begin(), edges.end(), [](const Edge& a, const Edge& b) { return a.rows.start < b.rows.start; });
    crossings.resize(edges.size());

    // The edges from `first` up to `waiting` cross the present row; those before have ended.
    std::size_t first = 0;
    std::size_t waiting = 0;
    for (int y = edges.front().rows.start; first < edges.size(); ++y) {
        while (waiting < edges.size() && edges[waiting].rows.start <= y) ++waiting;
        int count = 0;
        for (std::size_t i = first; i < waiting; ++i) {
            crossings[count++] = edges[i].crossing(y);
            if (edges[i].rows.end == y + 1) std::swap(edges[i], edges[first++]);
        }
        const std::span row = in_order(std::span(crossings).first(count), {surface.clip.start.x, surface.clip.end.x});
        for (std::size_t i = 0; i + 1 < row.size(); i += 2) surface.fill_row(y, row[i], row[i + 1], ink);
    }
}

}  // namespace

Convex::Convex(std::span<const Vec2> corners) {
    constexpr Area everywhere{{-far_away, -far_away}, {far_away, far_away}};
    const Outline outline = find_edges(corners, {}, everywhere, edges_.data());
    count_ = static_cast<int>(outline.edges.size());
    rows_ = outline.rows;
}

Run Convex::run(int row) const {
    Run run{far_away, -far_away};
    for (const Edge& edge : std::span(edges_).first(count_)) {
        if (row < edge.rows.start || row >= edge.rows.end) continue;
        const int crossing = edge.crossing(row);
        run = {std::min(run.start, crossing), std::max(run.end, crossing)};
    }
    return run;
}

void fill_polygon(const Surface& surface, std::span<const Vec2> polygon, Vec2 origin, Ink ink) {
    if (polygon.empty()) return;
    thread_local std::vector<Edge> room;
    if (room.size() < polygon.size()) room.resize(polygon.size());
    const Outline outline = find_edges(polygon, origin, surface.clip, room.data());
    if (outline.turns > most_layers) {
        fill_by_rows(surface, outline.edges, ink);
        return;
    }
    for_each_band(outline.rows,
                  [&](Run rows) { kernels().fill_polygon(surface, rows, outline.edges, outline.turns, ink); });
}

}  // namespace upright
