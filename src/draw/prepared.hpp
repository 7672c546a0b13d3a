#pragma once

#include <upright/draw/sprite.hpp>

#include "draw/surface.hpp"

namespace upright {

struct detail::PreparedSprite {
    explicit PreparedSprite(const Image& source);
    PreparedSprite(const PreparedSprite&) = delete;
    PreparedSprite& operator=(const PreparedSprite&) = delete;

    /// The pixels of `tight` only, premultiplied, with clear slack before and after them.
    const Pixel* pixels = nullptr;
    Area tight;
    Size size;
    Vec2 middle;
    /// The cheapest mode that draws it correctly.
    Mode mode = Mode::solid;
    /// No visible pixel reaches further than this from the centre.
    float reach = 0;
    /// Kept only where premultiplying has lost something.
    Image soft_source;
    std::vector<Pixel> storage;
};

}  // namespace upright
