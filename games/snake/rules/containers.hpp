// Containers that never allocate, so that the world can be copied freely to look ahead.
#pragma once

#include <algorithm>
#include <array>

#include "snake/rules/limits.hpp"

namespace upright::snake {

/// A cell's number on a board of any size, from 0 to below `max_cells`.
[[nodiscard]] constexpr int index_of(Cell cell) { return cell.y * max_board.w + cell.x; }
[[nodiscard]] constexpr Cell cell_at(int index) { return {index % max_board.w, index / max_board.w}; }

/// A value for each cell of a board of any size.
template <class T>
class CellMap {
public:
    T& operator[](Cell cell) { return values_[index_of(cell)]; }
    const T& operator[](Cell cell) const { return values_[index_of(cell)]; }

    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }

private:
    std::array<T, max_cells> values_{};
};

/// A list that drops what does not fit at its back.
template <class T, int Capacity>
class FixedList {
public:
    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }

    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }
    [[nodiscard]] const T& back() const { return items_[size_ - 1]; }

    void push_back(const T& item) {
        if (size_ == Capacity) return;
        items_[size_] = item;
        ++size_;
    }
    void push_front(const T& item) {
        size_ = std::min(size_ + 1, Capacity);
        std::copy_backward(begin(), end() - 1, end());
        items_[0] = item;
    }
    void pop_back() { --size_; }
    void clear() { size_ = 0; }

    [[nodiscard]] T* begin() { return items_.data(); }
    [[nodiscard]] T* end() { return items_.data() + size_; }
    [[nodiscard]] const T* begin() const { return items_.data(); }
    [[nodiscard]] const T* end() const { return items_.data() + size_; }

private:
    std::array<T, Capacity> items_{};
    int size_ = 0;
};

}  // namespace upright::snake
