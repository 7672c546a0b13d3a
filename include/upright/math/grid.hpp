// Two-dimensional arrays, and a loop over their cells.
#pragma once

#include <algorithm>
#include <upright/math/vec.hpp>
#include <vector>

namespace upright {

/// A value for each cell of a board, stored row by row.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, const T& value = {})
        : size_{std::max(size.w, 0), std::max(size.h, 0)}, values_(size_.area(), value) {}

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool contains(Cell cell) const { return size_.contains(cell); }

    /// The cell must be on the board.
    decltype(auto) operator[](Cell cell) { return values_[cell.y * size_.w + cell.x]; }
    decltype(auto) operator[](Cell cell) const { return values_[cell.y * size_.w + cell.x]; }
    /// The value at any cell, with `outside` for those off the board.
    [[nodiscard]] T at(Cell cell, const T& outside = {}) const { return contains(cell) ? (*this)[cell] : outside; }

    void fill(const T& value) { std::fill(values_.begin(), values_.end(), value); }

    [[nodiscard]] auto begin() { return values_.begin(); }
    [[nodiscard]] auto end() { return values_.end(); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }
    [[nodiscard]] T* data() { return values_.data(); }
    [[nodiscard]] const T* data() const { return values_.data(); }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

/// Every cell of a board, row by row: `for (Cell cell : Cells(size))`.
class Cells {
public:
    struct Iterator {
        Cell cell;
        int width;

        constexpr Cell operator*() const { return cell; }
        constexpr void operator++() { cell = cell.x + 1 < width ? Cell{cell.x + 1, cell.y} : Cell{0, cell.y + 1}; }
        constexpr bool operator!=(const Iterator& end) const { return cell.y < end.cell.y; }
    };

    constexpr explicit Cells(Size size) : size_(size.w > 0 ? size : Size{}) {}
    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size_.w}; }
    [[nodiscard]] constexpr Iterator end() const { return {{0, size_.h}, size_.w}; }

private:
    Size size_;
};

}  // namespace upright
