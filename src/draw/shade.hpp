// From a style's colours and blend to the kernel that draws them.
#pragma once

#include "draw/prepared.hpp"

namespace upright {

/// Whether a picture is drawn with its own colours, by `plain_mode`.
inline bool keeps_colors(const Style& style) {
    constexpr Color no_tint = rgb(0xffffff);
    return style.flash.a == 0 && std::bit_cast<Pixel>(style.tint) == std::bit_cast<Pixel>(no_tint) &&
           !is_filter(style.blend);
}

inline Mode plain_mode(const Picture& picture, const Style& style) {
    return style.blend == Blend::add ? Mode::add : picture.mode;
}

[[gnu::always_inline]] inline Shade shade_for(const Picture& picture, const Style& style,
                                              const detail::CanvasView& view) {
    if (keeps_colors(style)) return {plain_mode(picture, style)};
    const Pixel tint = premultiplied(style.tint, style.blend);
    Shade shade{Mode::tinted, {tint}};
    if (style.flash.a != 0) {
        const Color kept = style.tint;
        const Color flat = style.flash;
        shade = {
            Mode::flashed,
            {(premultiplied({kept.r, kept.g, kept.b, scaled(kept.a, 255 - flat.a)}, Blend::add)) | (tint & alpha_bits),
             premultiplied({flat.r, flat.g, flat.b, scaled(kept.a, flat.a)}, Blend::add)}};
    }
    if (!is_filter(style.blend)) return shade;
    if (erases_to_black(style.blend, view)) return {Mode::tinted, {tint & alpha_bits}};
    return {Mode::filtered, shade.levels.with_filter(style.blend)};
}

}  // namespace upright
