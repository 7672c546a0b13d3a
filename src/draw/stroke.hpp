// A figure made of pieces that overlap, such as the lines and corners of an outline. Each of its pixels is drawn once.
#pragma once

#include "draw/geometry.hpp"

namespace upright {

enum class LastPixel : std::uint8_t { drawn, left_out };

/// One pixel in each column, or in each row if the line is steep.
void thin_line(const Surface& surface, Vec2 from, Vec2 to, LastPixel last, Ink ink);

/// Unless the ink is solid, it marks each pixel that it draws with a bit, and leaves out those that are marked.
/// A thread has one stroke at a time.
class Stroke {
public:
    Stroke(const Surface& surface, Ink ink);
    Stroke(const Stroke&) = delete;
    Stroke& operator=(const Stroke&) = delete;
    ~Stroke();

    void add_thin_line(Vec2 from, Vec2 to, LastPixel last);
    /// It may have up to `Convex::most_corners`.
    void add_convex(std::span<const Vec2> corners);
    void add_disc(Circle circle);

private:
    template <class Shape>
    void add_rows(const Shape& shape);
    void add_run(int y, Run columns);

    Surface surface_;
    Ink ink_;
    /// All are zero between strokes.
    std::uint64_t* marks_ = nullptr;
    int words_in_row_ = 0;
    Run marked_rows_;
};

}  // namespace upright
