#pragma once

#include <upright/draw/sprite.hpp>

#include "draw/surface.hpp"

namespace upright {

/// What drawing needs to know of a sprite, a layer or another canvas.
struct Picture {
    /// A canvas's pixels.
    static Picture of(Pixels from, Mode mode) {
        const Vec2 middle = Vec2(from.size) / 2;
        return {from.data, Area::of({}, from.size), from.size, middle, mode, length(middle)};
    }

    /// The pixels of `tight` only, premultiplied, with clear slack before and after them.
    const Pixel* pixels = nullptr;
    Area tight;
    Size size;
    Vec2 middle;
    /// The cheapest mode that draws it correctly.
    Mode mode = Mode::solid;
    /// No visible pixel reaches further than this from the centre.
    float reach = 0;
};

struct detail::PreparedSprite : Picture {
    explicit PreparedSprite(const Image& source);
    PreparedSprite(const PreparedSprite&) = delete;
    PreparedSprite& operator=(const PreparedSprite&) = delete;

    /// Kept only where premultiplying has lost something.
    Image soft_source;
    std::vector<Pixel> storage;
};

}  // namespace upright
