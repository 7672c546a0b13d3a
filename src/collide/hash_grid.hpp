// Boxes sorted by the cell that holds their top-left corner. Cells are hashed so that those of a row stay side by
// side: a look at a row is then one run of memory, and a world of any size or shape needs only as many slots as boxes.
// A box that is more than two cells across goes to a further level, with larger cells.
#pragma once

#include <cstdint>
#include <span>
#include <upright/collide/many.hpp>
#include <vector>

namespace upright::detail {

/// Two overlap if they share some area. An empty shape has NaN.
struct Bounds {
    float left;
    float top;
    float right;
    float bottom;
};

/// Kernels read and write up to this many items past the end of an array.
inline constexpr int spare_lanes = 16;

/// A vector that keeps its memory, and spare room after its items.
template <class T>
class Buffer {
public:
    T* resize(std::size_t size) {
        if (items_.size() < size + spare_lanes) items_.resize(size + size / 4 + spare_lanes);
        size_ = static_cast<int>(size);
        return items_.data();
    }
    void push_back(const T& item) { resize(size_ + 1)[size_ - 1] = item; }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] T* data() { return items_.data(); }
    [[nodiscard]] const T* data() const { return items_.data(); }
    [[nodiscard]] const T* begin() const { return data(); }
    [[nodiscard]] const T* end() const { return data() + size_; }
    T& operator[](int index) { return items_[index]; }
    const T& operator[](int index) const { return items_[index]; }

private:
    std::vector<T> items_;
    int size_ = 0;
};

/// Some bodies, each with its index.
struct Bodies {
    const Bounds* bounds = nullptr;
    const int* ids = nullptr;
    int count = 0;
};

struct BodyBuffer {
    Buffer<Bounds> bounds;
    Buffer<int> ids;

    void clear() {
        bounds.resize(0);
        ids.resize(0);
    }
    void add(const Bounds& box, int id) {
        bounds.push_back(box);
        ids.push_back(id);
    }
    [[nodiscard]] Bodies bodies() const { return {bounds.data(), ids.data(), ids.size()}; }
};

/// Pairs in no order, as two lists of indexes.
struct Hits {
    Buffer<int> first;
    Buffer<int> second;
    int count = 0;

    /// Throws Error past PairFinder::max_pairs.
    void make_room(int more);
};

struct CellHash {
    /// Cells to a pixel. 0 puts everything in one cell.
    Vec2 scale;
    /// The slots are a power of two, and this is one less.
    std::uint32_t mask = 0;
    /// Slots from a cell to the one below it.
    std::uint32_t row_step = 0;

    /// Cells further out count as this one, and hold nothing.
    static constexpr float outermost = 0x1p29f;
    /// Never falls as the coordinate grows, which is all that exact answers need of it.
    [[nodiscard]] static int cell(float coordinate, float scale) {
        return static_cast<int>(std::min(std::max(coordinate * scale, -outermost), outermost));
    }
    [[nodiscard]] std::uint32_t slot(int column, int row) const {
        return (static_cast<std::uint32_t>(row) * row_step + static_cast<std::uint32_t>(column)) & mask;
    }

    /// Cells for most of these bodies, judged from a sample.
    [[nodiscard]] static CellHash fitting(Bodies bodies, int slots);
};

struct Level {
    CellHash hash;
    int count = 0;
    /// Where each slot's boxes start. Two more slots repeat the first two, so that three in a row never wrap round.
    Buffer<int> starts;
    // The boxes, in the order of their slots.
    Buffer<float> left;
    Buffer<float> top;
    Buffer<float> right;
    Buffer<float> bottom;
    Buffer<int> ids;
    Buffer<std::uint32_t> slots;
    /// Those that are too large for it.
    BodyBuffer rest;
};

class HashGrid {
public:
    void assign(Bodies bodies);

    /// Every two of its boxes that overlap.
    void find_pairs(Hits& hits);
    /// Every one of `others`, as `first`, with each of its own boxes that it overlaps.
    void find_pairs(Bodies others, Hits& hits) const;

    /// The cells that hold a box.
    void for_each_cell(FunctionRef<void(Rect)> visit) const;

private:
    [[nodiscard]] std::span<const Level> levels() const { return {levels_.data(), used_}; }
    void fill(Level& level, Bodies bodies);

    std::vector<Level> levels_;
    std::size_t used_ = 0;
    Buffer<std::uint32_t> slots_;
    Buffer<int> order_;
    BodyBuffer small_;
};

/// A quick way to pass over most of many bodies, when the others are few: a map of the cells near those few.
class Sieve {
public:
    /// Those of `many` that may overlap one of `few`, in order.
    [[nodiscard]] Bodies near(Bodies many, Bodies few);

private:
    Buffer<std::uint32_t> marks_;
    BodyBuffer kept_;
};

}  // namespace upright::detail
