#include <algorithm>
#include <array>
#include <upright/error.hpp>
#include <upright/map/map_grid.hpp>

namespace upright {
namespace {

using Orientation = MapLayout::Orientation;

/// Rounds down. What is too far away, or no number, gives a whole number that is off any map.
int whole(double value) {
    constexpr double far = 1 << 24;
    return static_cast<int>(value > -far ? std::min(std::floor(value), far) : -far);
}

template <class Pair>
Pair swapped_if(bool swap, Pair pair) {
    const auto [first, second] = pair;
    return swap ? Pair{second, first} : pair;
}

/// The whole numbers from `first` to `last`.
struct Range {
    int first = 0;
    int last = 0;

    [[nodiscard]] Range within(int least, int most) const { return {std::max(first, least), std::min(last, most)}; }
};

/// The multiples of `step` that lie from `least` to `most`, and one more on each side.
Range steps_between(double least, double most, double step) {
    return {whole(least / step) - 1, whole(most / step) + 1};
}

}  // namespace

MapGrid::MapGrid(Size size, Size tile_size, const MapLayout& layout)
    : size_(size), tile_size_(tile_size), layout_(layout), across_(tile_size.w, 0), down_(0, tile_size.h) {
    if (layout.orientation == Orientation::isometric) {
        across_ = Vec2(tile_size) / 2;
        down_ = {-across_.x, across_.y};
        start_.x = static_cast<float>(size.h) * across_.x;
    } else if (layout.orientation == Orientation::oblique) {
        across_.y = static_cast<float>(layout.skew.y);
        down_.x = static_cast<float>(layout.skew.x);
        start_ = {std::max(-layout.skew.x, 0) * size.h, std::max(-layout.skew.y, 0) * size.w};
        if (cross(across_, down_) == 0) throw Error("the map is skewed so far that its cells have no area");
    } else if (!is_orthogonal()) {
        const Size tile = swapped_if(layout.staggers_columns, tile_size);
        const int side = layout.orientation == Orientation::hexagonal ? layout.side_length : 0;
        if (side < 0 || side > tile.h) throw Error("a hexagon's side must not be longer than its tile");
        // Like Tiled, leave out a pixel that cannot be halved.
        cell_length_ = tile.w / 2 * 2;
        tip_ = (tile.h - side) / 2;
        line_step_ = tip_ + side;
        if (cell_length_ == 0 || line_step_ == 0) throw Error("a staggered map needs tiles of at least 2 x 2 pixels");
    }
}

Size MapGrid::pixel_size() const {
    if (is_staggered()) {
        const auto [length, lines] = swapped_if(layout_.staggers_columns, size_);
        return swapped_if(layout_.staggers_columns,
                          Size{length * cell_length_ + (lines > 1 ? cell_length_ / 2 : 0), lines * line_step_ + tip_});
    }
    const auto extent = [&](double across, double down) {
        return static_cast<int>(size_.w * std::abs(across) + size_.h * std::abs(down));
    };
    return {extent(across_.x, down_.x), extent(across_.y, down_.y)};
}

int MapGrid::shift_of(int line) const {
    const int shift = (line % 2 == 0) == layout_.staggers_even ? cell_length_ / 2 : 0;
    // A lone line has no other to make room for.
    const bool lone = swapped_if(layout_.staggers_columns, size_).h == 1 && layout_.staggers_even;
    return lone ? shift - cell_length_ / 2 : shift;
}

Cell MapGrid::staggered_corner(Cell cell) const {
    const auto [place, line] = swapped_if(layout_.staggers_columns, cell);
    // A cell far off the map must not overflow.
    const auto pixel = [](double value) { return static_cast<int>(std::clamp(value, -0x1p30, 0x1p30)); };
    return swapped_if(layout_.staggers_columns, Cell{pixel(static_cast<double>(place) * cell_length_ + shift_of(line)),
                                                     pixel(static_cast<double>(line) * line_step_)});
}

Cell MapGrid::staggered_cell_at(Vec2 point) const {
    const Vec2 level = swapped_if(layout_.staggers_columns, point);
    const auto places = [&](int line) { return (double{level.x} - shift_of(line)) / cell_length_; };
    int line = whole(double{level.y} / line_step_);
    const double depth = level.y - static_cast<double>(line) * line_step_;
    const double from_middle = std::abs(places(line) - whole(places(line)) - 0.5);
    if (depth < 2 * from_middle * tip_) --line;
    return swapped_if(layout_.staggers_columns, Cell{whole(places(line)), line});
}

Vec2 MapGrid::corner_of(Cell cell) const {
    return start_ + across_ * static_cast<float>(cell.x) + down_ * static_cast<float>(cell.y);
}

Cell MapGrid::cell_at(Vec2 point) const {
    if (is_staggered()) return staggered_cell_at(point);
    const double x = double{point.x} - start_.x;
    const double y = double{point.y} - start_.y;
    const double area = double{across_.x} * down_.y - double{across_.y} * down_.x;
    return {whole((x * down_.y - y * down_.x) / area), whole((y * across_.x - x * across_.y) / area)};
}

Vec2 MapGrid::center_of(Cell cell) const {
    if (!is_staggered()) return corner_of(cell) + (across_ + down_) / 2;
    return Vec2(staggered_corner(cell)) +
           swapped_if(layout_.staggers_columns, Vec2{cell_length_, line_step_ + tip_}) / 2;
}

std::vector<Vec2> MapGrid::outline_of(Cell cell) const {
    if (!is_staggered()) {
        const Vec2 corner = corner_of(cell);
        return {corner, corner + across_, corner + across_ + down_, corner + down_};
    }
    const int middle = cell_length_ / 2;
    std::vector<Vec2> corners{
        {middle, 0}, {cell_length_, tip_}, {cell_length_, line_step_}, {middle, line_step_ + tip_}, {0, line_step_},
        {0, tip_}};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    for (Vec2& corner : corners) corner = swapped_if(layout_.staggers_columns, corner) + staggered_corner(cell);
    return corners;
}

std::vector<Cell> MapGrid::neighbours_of(Cell cell) const {
    std::vector<Cell> cells{{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (is_staggered()) {
        const int line = swapped_if(layout_.staggers_columns, cell).y;
        const int left = shift_of(line) > shift_of(line ^ 1) ? 0 : -1;
        cells = {{left, -1}, {left + 1, -1}, {left, 1}, {left + 1, 1}};
        if (line_step_ > tip_) cells.insert(cells.end(), {{-1, 0}, {1, 0}});
        for (Cell& step : cells) step = swapped_if(layout_.staggers_columns, step);
    }
    for (Cell& step : cells) step += cell;
    std::erase_if(cells, [&](Cell next) { return !size_.contains(next); });
    return cells;
}

Cell MapGrid::foot_of(Cell cell) const {
    if (is_staggered()) {
        return staggered_corner(cell) + Cell{0, layout_.staggers_columns ? cell_length_ : line_step_ + tip_};
    }
    if (layout_.orientation == Orientation::isometric) {
        // Half a pixel goes left and down, as in Tiled.
        return {(cell.x - cell.y - 1 + size_.h) * tile_size_.w / 2, ((cell.x + cell.y + 2) * tile_size_.h + 1) / 2};
    }
    const auto place = [&](float start, float across, float down) {
        return static_cast<int>(start) + cell.x * static_cast<int>(across) + (cell.y + 1) * static_cast<int>(down);
    };
    return {place(start_.x, across_.x, down_.x), place(start_.y, across_.y, down_.y)};
}

void MapGrid::each_staggered(Rect area, FunctionRef<void(Cell)> visit) const {
    const auto [width, height] = swapped_if(layout_.staggers_columns, Size{cell_length_, line_step_});
    const Range columns = steps_between(area.x, area.right(), width).within(0, size_.w - 1);
    const Range rows = steps_between(area.y - 2. * tile_size_.h, area.bottom(), height).within(0, size_.h - 1);
    for (int y = rows.first; y <= rows.last; ++y) {
        // Of staggered columns, the raised cells lie behind the others.
        for (const bool raised : {true, false}) {
            for (int x = columns.first; x <= columns.last; ++x) {
                if (raised == (!layout_.staggers_columns || shift_of(x) < shift_of(x + 1))) visit({x, y});
            }
        }
    }
}

void MapGrid::each_isometric(Rect area, FunctionRef<void(Cell)> visit) const {
    // A row on the screen holds the cells with one sum of x and y, and a column those with one difference.
    const Range sums = steps_between(area.y - double(tile_size_.h), area.bottom(), across_.y);
    const Range gaps = steps_between(area.x - start_.x, area.right() - start_.x + across_.x, across_.x);
    for (int sum = std::max(sums.first, 0); sum <= std::min(sums.last, size_.w + size_.h - 2); ++sum) {
        const Range xs = Range{(sum + gaps.first) / 2, (sum + gaps.last) / 2}.within(0, size_.w - 1);
        const Range seen = xs.within(sum - size_.h + 1, sum);
        for (int x = seen.first; x <= seen.last; ++x) visit({x, sum - x});
    }
}

void MapGrid::each_foot_in(Rect area, bool right_to_left, bool bottom_to_top, FunctionRef<void(Cell)> visit) const {
    if (is_staggered()) {
        each_staggered(area, visit);
        return;
    }
    if (layout_.orientation == Orientation::isometric) {
        each_isometric(area, visit);
        return;
    }
    const std::array corners{cell_at(area.corner()), cell_at({area.right(), area.y}), cell_at({area.x, area.bottom()}),
                             cell_at(area.corner() + area.size())};
    const auto [left, right] = std::ranges::minmax(corners, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(corners, {}, &Cell::y);
    const Range columns = Range{left.x, right.x}.within(0, size_.w - 1);
    // A foot is at the first corner of the cell below.
    const Range rows = Range{top.y - 1, bottom.y - 1}.within(0, size_.h - 1);
    for (int row = 0; row <= rows.last - rows.first; ++row) {
        for (int column = 0; column <= columns.last - columns.first; ++column) {
            visit({right_to_left ? columns.last - column : columns.first + column,
                   bottom_to_top ? rows.last - row : rows.first + row});
        }
    }
}

}  // namespace upright
