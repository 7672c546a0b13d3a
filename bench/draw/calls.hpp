// One case of the table of drawing calls: the same call many times, as Upright and Blend2D must both draw it.
#pragma once

#include "scene.hpp"

namespace upright::bench {

enum class Call : std::uint8_t {
    clear,
    rect,
    frame,
    dot,
    gradient,
    glow,
    disc,
    ring,
    oval,
    oval_ring,
    polygon,
    polygon_outline,
    line,
    sprite,
    sheet,
    sprite_by_name,
    sprite_batch,
    image,
    canvas,
    text,
    measure,
};

/// A call with its options, which is timed at several sizes.
struct Family {
    std::string_view name;
    Call call;
    /// From small to large: the side of what is drawn, before any scaling. For text, the number of letters.
    std::vector<int> sizes;
    /// Of a picture's pixels, or of a shape's colour.
    Alpha alpha = Alpha::opaque;
    /// Each item has its own rotation, if this has any.
    Style style;
    int thickness = 1;
    int corners = 0;
    TextStyle lettering;
};

/// What several items share.
struct Model {
    Size size;
    Color color;
    Color second_color;
    Image picture;
    /// The text to draw, or the picture's name.
    std::string text;
};

struct Item {
    int model = 0;
    /// The top-left corner. It lies between pixels, and may lie outside the canvas.
    Vec2 at;
    Vec2 size;
    Color color;
    Angle rotation;

    [[nodiscard]] Rect rect() const { return {at, size}; }
    [[nodiscard]] Circle circle() const { return {at + size / 2, size.x / 2}; }
};

struct Workload {
    Family family;
    std::vector<Model> models;
    std::vector<Item> items;
    /// The corners of each item in turn, for polygons and lines.
    std::vector<Vec2> points;
    /// The area that may be drawn on.
    Rect clip{screen};
};

/// Each starts on `background`. The workload must outlive them.
Peer upright_for(const Workload& work);
/// One for each of Blend2D's pixel formats. None if it is not installed, or has no such call. They draw on `memory`,
/// or on their own if it is null.
std::vector<Peer> blend2d_for(const Workload& work, void* memory);
bool has_blend2d();

/// True if BENCH_AVX2 is set, which keeps Upright and Blend2D from using AVX-512.
bool limited_to_avx2();

void race_every_call(Report& report);

}  // namespace upright::bench
