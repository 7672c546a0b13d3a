// The options for drawing sprites, nine-slices, polylines and layers.
#pragma once

#include <upright/draw/color.hpp>
#include <upright/draw/text_style.hpp>
#include <upright/math/angle.hpp>

namespace upright {

struct Style {
    /// A Vec2 that can also be made from one number, for both axes.
    struct Scale : Vec2 {
        using Vec2::Vec2;
        constexpr Scale(Vec2 each) : Vec2(each) {}
        template <Number T>
        constexpr Scale(T both) : Vec2(both, both) {}
    };
    /// A Vec2 that may be left out.
    struct Pivot : Vec2 {
        constexpr Pivot() = default;
        constexpr Pivot(Vec2 point) : Vec2(point), given(true) {}
        constexpr Pivot(Cell point) : Pivot(Vec2(point)) {}
        template <Number X, Number Y>
        constexpr Pivot(X x, Y y) : Pivot(Vec2(x, y)) {}

        bool given = false;
        /// Whether it is in parts of the sprite's size, and not in pixels.
        bool in_parts = false;
    };

    /// Multiplies the sprite's colours. Its alpha fades the sprite.
    Color tint = rgb(0xffffff);
    /// Mixes the sprite towards this flat colour, by the colour's alpha: for hit flashes and shadows.
    Color flash = colors::clear;
    Blend blend = Blend::alpha;
    /// Makes the position the sprite's centre, and not its top-left corner.
    bool centered = false;
    bool flip_x = false;
    bool flip_y = false;
    /// One number, as in `.scale = 2`, or one for each axis. A negative scale flips.
    Scale scale{1, 1};
    /// Turns it clockwise about its centre or pivot, after flipping and scaling.
    Angle rotation{};
    /// The point of the sprite, in its own pixels, that is drawn at the position: `.pivot = {8, 16}`. The sprite is
    /// flipped, scaled and turned about it, and `centered` is ignored.
    Pivot pivot{};
    /// The frame to draw, where a sheet or its name is given. It wraps round, so `.frame = age / 8` loops.
    int frame = 0;
};

/// A pivot in parts of a sprite's size, from 0 to 1. `{.pivot = pivot_at(0.5f, 1)}` stands any sprite on its feet.
[[nodiscard]] constexpr Style::Pivot pivot_at(float across, float down) {
    Style::Pivot pivot{across, down};
    pivot.in_parts = true;
    return pivot;
}

/// A tint that only fades: `{.tint = opacity(0.5f)}`.
[[nodiscard]] constexpr Color opacity(float part) { return rgb(0xffffff).with_alpha(part); }

struct NineSliceStyle {
    /// One width for all four sides, or one for each. A negative one stands for a third of the sprite.
    struct Border {
        constexpr Border(int all = -1) : Border(all, all, all, all) {}
        constexpr Border(int left, int top, int right, int bottom)
            : left(left), top(top), right(right), bottom(bottom) {}

        int left;
        int top;
        int right;
        int bottom;
    };

    /// How many of the sprite's pixels on each side keep their size: `4`, or `{left, top, right, bottom}`. Left out, it
    /// cuts the sprite in thirds.
    Border border{};
    /// Repeats the edges and the middle, and does not stretch them.
    bool tiled = false;
    /// Enlarges the sprite's pixels by a whole number from 1 to 64.
    int scale = 1;
    /// Multiplies the sprite's colours. Its alpha fades the sprite.
    Color tint = rgb(0xffffff);
    Blend blend = Blend::alpha;
};

/// The outside of a bend. A `miter` is pointed, unless the point would be longer than twice the line's thickness.
enum class LineJoint : std::uint8_t { round, miter, bevel };
/// A `butt` end stops at its point. The others go on for half the line's thickness.
enum class LineCap : std::uint8_t { round, square, butt };

struct PolylineStyle {
    int thickness = 1;
    LineJoint joint = LineJoint::round;
    LineCap cap = LineCap::round;
    /// Joins the last point to the first.
    bool closed = false;
    Blend blend = Blend::alpha;
};

/// The blend modes of paint programs, by the W3C's formulas. They are for whole layers: see `Canvas::layer`.
enum class BlendMode : std::uint8_t {
    normal,
    add,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
};

struct LayerStyle {
    /// What the layer is filled with at first.
    Color background = colors::clear;
    /// How the finished layer meets what lies under it.
    Blend blend = Blend::alpha;
    /// Fades the layer as a whole, from 0 (unseen) to 1.
    float opacity = 1;
    /// Mixes the whole layer towards this flat colour, by the colour's alpha.
    Color flash = colors::clear;
};

}  // namespace upright
