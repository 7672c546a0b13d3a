// Pictures of every size, place, scale and clip against a plain loop over pixels, on every instruction set.
#include "plain.hpp"

namespace upright {
namespace {

/// `draw(trial, random)` draws one picture and says what it expects.
template <class Draw>
void compare(int trials, Draw draw) {
    with_every_kernel([&] {
        Random random(6);
        for (int i = 0; i < trials; ++i) {
            Trial trial(i % 4 == 0 ? Size{20, 140} : Size{100, 16}, random);
            draw(trial, random);
            ASSERT_TRUE(trial.agrees()) << "trial " << i;
        }
    });
}

Style any_style(Random& random) {
    Style style{.blend = random.one_in(3) ? Blend::add : Blend::alpha,
                .centered = random.one_in(3),
                .flip_x = random.one_in(3),
                .flip_y = random.one_in(3)};
    if (random.one_in(4)) style.tint = any_color(random);
    return style;
}

/// Some are round, and so have clear margins and a tight bounding circle.
Image any_picture(Size most, Random& random) {
    const Size size = Trial::any_size(most, random);
    Image image = noise(size, random.below(3), random);
    if (!random.one_in(3)) return image;
    for (const Cell cell : Cells(size)) {
        if (!within(cell, Vec2(size) / 2, size.h / 2.f)) image[cell] = colors::clear;
    }
    return image;
}

/// Each pixel takes the sprite's pixel under its centre. On the border between two, either will do.
void draw_sprite(Trial& trial, const Image& image, const Style& style, Random& random) {
    const Vec2 size{image.size().w * std::abs(style.scale.x), image.size().h * std::abs(style.scale.y)};
    const Vec2 at = trial.any_place(random) - (style.centered ? Vec2{} : Vec2(cell_of(size / 2)));
    if (random.one_in(3)) {
        trial.canvas.draw(Sprite(image), std::array{at}, style);
    } else {
        trial.canvas.draw(Sprite(image), at, style);
    }
    const Image drawn = trial.canvas.image();
    const Vec2 middle = Vec2(cell_of(at - (style.centered ? size / 2 : Vec2{}) + Vec2{0.5f, 0.5f})) + size / 2;
    const Vec2 axis = polar(style.rotation);
    const Vec2 scale{style.flip_x ? -style.scale.x : style.scale.x, style.flip_y ? -style.scale.y : style.scale.y};
    trial.expect([&](Color& pixel, Cell cell) {
        constexpr float doubt = 0.005f;
        const Vec2 offset = Vec2(cell) + Vec2{0.5f, 0.5f} - middle;
        const Vec2 from = Vec2{dot(axis, offset) / scale.x, cross(axis, offset) / scale.y} + Vec2(image.size()) / 2;
        if (cell_of(from - Vec2{doubt, doubt}) != cell_of(from + Vec2{doubt, doubt})) {
            pixel = drawn[cell - cell_of(trial.canvas.camera())];
        } else {
            pixel = blended(pixel, image.at(cell_of(from), colors::clear), style);
        }
    });
}

TEST(PicturePixels, SpritesAtTheirOwnSize) {
    compare(600, [](Trial& trial, Random& random) {
        const Image image = any_picture({random.one_in(2) ? 18 : 90, 12}, random);
        draw_sprite(trial, image, any_style(random), random);
    });
}

TEST(PicturePixels, ScaledSprites) {
    compare(300, [](Trial& trial, Random& random) {
        Style style = any_style(random);
        const std::array scales{-3.f, -1.f, 0.5f, 1.f, 1.25f, 2.f, 2.75f, 3.f, 4.f, 7.f, 19.f};
        style.scale.x = random.pick(scales);
        style.scale.y = random.pick(scales);
        if (random.one_in(5)) style.rotation = degrees(180);
        draw_sprite(trial, any_picture({24, 24}, random), style, random);
    });
}

TEST(PicturePixels, TurnedSprites) {
    compare(200, [](Trial& trial, Random& random) {
        Style style = any_style(random);
        style.scale = style.scale * random.pick(std::array{0.75f, 1.f, 1.f, 2.5f, 9.f});
        style.rotation = degrees(random.between(0.f, 360.f));
        draw_sprite(trial, any_picture({40, 30}, random), style, random);
    });
}

TEST(PicturePixels, Images) {
    compare(200, [](Trial& trial, Random& random) {
        const Image image = any_picture({random.one_in(2) ? 9 : 70, 9}, random);
        const Cell corner = cell_of(trial.any_place(random) - Vec2(image.size()) / 2);
        trial.canvas.draw(image, corner);
        trial.expect(
            [&](Color& pixel, Cell cell) { pixel = blended(pixel, image.at(cell - corner, colors::clear), {}); });
    });
}

/// The mean of `color_at(i)` over the old pixels under a new one, with weights in 256ths.
template <class ColorAt>
Color mean_under(int place, int old_length, int new_length, ColorAt color_at) {
    const auto weight_before = [&](int old) {
        const int covered = std::clamp(old * new_length - place * old_length, 0, old_length);
        return (covered * 256 + old_length / 2) / old_length;
    };
    std::array sum{128, 128, 128};
    for (int old = place * old_length / new_length; weight_before(old) < 256; ++old) {
        const int weight = weight_before(old + 1) - weight_before(old);
        const Color color = color_at(old);
        sum = {sum[0] + color.r * weight, sum[1] + color.g * weight, sum[2] + color.b * weight};
    }
    return rgb((sum[0] / 256) << 16 | (sum[1] / 256) << 8 | sum[2] / 256);
}

TEST(PicturePixels, CanvasesCopiedEnlargedAndShrunk) {
    compare(300, [](Trial& trial, Random& random) {
        const Size old = Trial::any_size({random.one_in(4) ? 300 : 40, 12}, random);
        const Image image = noise(old, 0, random);
        Canvas other(old);
        other.draw(image, {});
        const Size times = Trial::any_size({3, 2}, random);
        const Size size = random.one_in(2) ? Size{old.w * times.w, old.h * times.h} : Trial::any_size({70, 20}, random);
        const Cell corner = cell_of(trial.any_place(random) - Vec2(size) / 2);
        trial.canvas.draw(other, {corner, Vec2(size)});
        trial.expect([&](Color& pixel, Cell cell) {
            const Cell place = cell - corner;
            if (!size.contains(place)) return;
            pixel = mean_under(place.x, old.w, size.w, [&](int x) {
                return mean_under(place.y, old.h, size.h, [&](int y) { return image[{x, y}]; });
            });
        });
    });
}

}  // namespace
}  // namespace upright
