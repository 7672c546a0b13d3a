// A shape made of pixels, each a solid or clear unit square. It can be edited, so that walls crumble:
//
//     Mask wall = Mask::from_alpha(image) + Vec2{40, 180};
//     if (overlaps(shot, wall)) wall.erase(Circle{shot.center(), 3});
//
// Copies share their pixels until one is edited, so `mask + place` is cheap and allocates nothing.
#pragma once

#include <cstdint>
#include <memory>
#include <upright/math/grid.hpp>
#include <upright/math/rect.hpp>

namespace upright {

class ShapeView;

namespace detail {
struct MaskLayout;
}

class Mask {
public:
    static constexpr int max_side = 16'384;

    /// Its top-left corner.
    Vec2 position;

    Mask() = default;
    /// Throws Error for a side over `max_side`.
    explicit Mask(Size size, bool solid = false);

    /// Makes a mask that is solid wherever `is_solid(value)` holds for a cell of the grid.
    template <class T, class Test>
    Mask(const Grid<T>& grid, Test is_solid) : Mask(grid.size()) {
        for (const Cell cell : Cells(size_)) {
            if (is_solid(grid[cell])) set(cell, true);
        }
    }

    /// Makes a mask that is solid where an image is at least as opaque as `threshold`, out of 255.
    template <class Pixel>
    [[nodiscard]] static Mask from_alpha(const Grid<Pixel>& image, int threshold = 128) {
        return {image, [threshold](const Pixel& pixel) { return pixel.a >= threshold; }};
    }

    [[nodiscard]] Size size() const { return size_; }
    /// Pixels count from the mask's own corner. Those outside it are clear, and setting them does nothing.
    [[nodiscard]] bool solid(Cell pixel) const {
        return size_.contains(pixel) && (strip(pixel.x / strip_width)[pixel.y] >> (pixel.x % strip_width) & 1) != 0;
    }
    void set(Cell pixel, bool solid);

    /// Clears every pixel that a shape overlaps, and gives the number that were solid. The shape may be another Mask.
    int erase(ShapeView shape);
    /// Fills every pixel that a shape overlaps, and gives the number that were clear.
    int add(ShapeView shape);

    /// The number of solid pixels.
    [[nodiscard]] int count() const;
    /// The rectangle around the solid pixels, without clear margins. `bounds(mask)` includes them.
    [[nodiscard]] Rect tight_bounds() const;

    friend Mask operator+(Mask mask, Vec2 offset) {
        mask.position += offset;
        return mask;
    }
    friend bool operator==(const Mask& a, const Mask& b);

private:
    friend struct detail::MaskLayout;

    // The pixels are stored in upright strips, with one word for each row, lowest bit leftmost.
    // Clear rows follow each strip, so that vector loads may run past its end.
    static constexpr int strip_width = 32;
    static constexpr int spare_rows = 32;
    [[nodiscard]] int strips() const { return (size_.w + strip_width - 1) / strip_width; }
    [[nodiscard]] const std::uint32_t* strip(int index) const { return words_.get() + index * (size_.h + spare_rows); }
    [[nodiscard]] int word_count() const { return strips() * (size_.h + spare_rows); }
    int paint(ShapeView shape, bool solid);
    void own_pixels();
    int paint_row(int y, int first, int end, bool solid);

    Size size_;
    std::shared_ptr<std::uint32_t[]> words_;
};

[[nodiscard]] inline Rect bounds(const Mask& mask) { return {mask.position, Vec2(mask.size())}; }
/// Whether it has no size or no finite position. For one that has crumbled away, ask `count() == 0`.
[[nodiscard]] bool is_empty(const Mask& mask);

}  // namespace upright
