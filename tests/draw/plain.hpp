// What the tests that compare the canvas with plain loops over pixels share.
#pragma once

#include <upright/draw.hpp>
#include <upright/math.hpp>

#include "draw/kernels.hpp"
#include "support/instruction_sets.hpp"

namespace upright {

template <class Check>
void with_every_kernel(Check check) {
    testing::on_every_instruction_set([&] {
        kernels() = best_kernels();
        check();
    });
    kernels() = best_kernels();
}

inline Color any_color(Random& random) { return std::bit_cast<Color>(random.bits()); }

/// 0 for opaque, 1 for on and off, 2 for any alpha.
inline Image noise(Size size, int softness, Random& random) {
    Image image(size);
    for (Color& color : image) {
        color = any_color(random);
        if (softness < 2) color.a = softness == 1 && random.one_in(2) ? 0 : 255;
    }
    return image;
}

inline Color blended(Color below, Color source, const Style& style) {
    const Color tint = style.tint;
    const int cover = style.blend == Blend::add ? 0 : scaled(source.a, tint.a);
    const auto channel = [&](int under, int own, int tinted) {
        const int light = scaled(scaled(own, source.a), scaled(tinted, tint.a));
        return static_cast<std::uint8_t>(std::min(255, light + scaled(under, 255 - cover)));
    };
    return {channel(below.r, source.r, tint.r), channel(below.g, source.g, tint.g), channel(below.b, source.b, tint.b)};
}

/// A canvas of noise with a random clip and camera, and the picture that it should show.
struct Trial {
    Image expected;
    Canvas canvas;

    Trial(Size most, Random& random) : expected(noise(any_size(most, random), 0, random)), canvas(expected.size()) {
        canvas.draw(expected, {});
        const Cell corner = cell_of(random.inside({-4, -4, 12, 8}));
        if (random.one_in(2)) canvas.set_clip({corner, Vec2(any_size(most, random))});
        if (random.one_in(2)) canvas.set_camera(cell_of(random.inside({-9, -9, 18, 18})));
    }

    static Size any_size(Size most, Random& random) {
        const int width = random.between(1, most.w);
        return {width, random.between(1, most.h)};
    }

    /// A place on or near the canvas. It is a multiple of 1/8, so that the camera comes off exactly and ties are
    /// common.
    Vec2 any_place(Random& random) const { return Vec2(cell_of(random.inside(canvas.bounds().grown(10)) * 8)) / 8; }

    /// Calls `paint(color, cell)` for each pixel of the clip. The cell is in the game's coordinates.
    template <class Paint>
    void expect(Paint paint) {
        const Rect clip = canvas.clip();
        const Cell corner = cell_of(clip.corner());
        const Cell camera = cell_of(canvas.camera());
        for (const Cell cell : Cells({static_cast<int>(clip.w), static_cast<int>(clip.h)})) {
            paint(expected[corner + cell], corner + cell + camera);
        }
    }

    [[nodiscard]] bool agrees() const { return canvas.image() == expected; }
};

}  // namespace upright
