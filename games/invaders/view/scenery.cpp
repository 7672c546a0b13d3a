#include "invaders/view/scenery.hpp"

#include <upright/math.hpp>

namespace upright::invaders {
namespace {

struct Palette {
    Color zenith;
    Color horizon;
    Color far;
    Color near;
    Color light;
};

/// These are in the order of Scene.
constexpr std::array<Palette, scene_names.size()> palettes{{
    {.zenith = rgb(0x07081a),
     .horizon = rgb(0x1f3566),
     .far = rgb(0x18244d),
     .near = rgb(0x0e1330),
     .light = colors::amber},
    {.zenith = rgb(0x120a22),
     .horizon = rgb(0x6b2f42),
     .far = rgb(0x47203a),
     .near = rgb(0x2a152b),
     .light = colors::orange},
    {.zenith = rgb(0x040d1c),
     .horizon = rgb(0x123f52),
     .far = rgb(0x1f4a66),
     .near = rgb(0x122b47),
     .light = colors::cyan},
    {.zenith = rgb(0x0d0616),
     .horizon = rgb(0x421652),
     .far = rgb(0x2d1040),
     .near = rgb(0x190a28),
     .light = colors::magenta},
}};

void draw_stars(Canvas& canvas, int age) {
    Random random(4);
    for (int star = 0; star < 90; ++star) {
        const Vec2 place = random.inside({field.corner(), {field.w, 250}});
        const float twinkle = 0.3f + 0.2f * sin(degrees(age * (1 + star % 3) + star * 47));
        canvas.dot(place, colors::mist.with_alpha(twinkle * (1 - place.y / 300)));
    }
}

void draw_moon(Canvas& canvas, Circle moon, const Palette& palette) {
    const Color face = mix(palette.horizon, colors::mist, 0.12f);
    canvas.glow({moon.center, moon.radius * 2.6f}, palette.horizon.with_alpha(0.5f));
    canvas.fill(moon, face);
    Random random(9);
    for (int crater = 0; crater < 9; ++crater) {
        const Vec2 place = polar(degrees(crater * 137), moon.radius * random.between(0.15f, 0.75f));
        canvas.fill(Circle{moon.center + place, moon.radius * random.between(0.07f, 0.2f)},
                    mix(face, palette.zenith, 0.2f));
    }
}

/// A row of hills: smooth, or with peaks.
void draw_ridge(Canvas& canvas, float level, float height, bool peaks, Color color, Color rim) {
    constexpr int pieces = 56;
    std::array<Vec2, pieces + 3> outline;
    for (int i = 0; i <= pieces; ++i) {
        const float wave = sin(degrees(i * 13 + level * 7)) * 0.6f + sin(degrees(i * 29 + level)) * 0.4f;
        const float rise = peaks ? 1 - 2 * std::abs(wave) + Random(i + static_cast<int>(level)).unit() * 0.25f : wave;
        outline[i] = {field.x + field.w * i / pieces, level - rise * height};
    }
    outline[pieces + 1] = {field.right(), field.bottom()};
    outline[pieces + 2] = {field.x, field.bottom()};
    canvas.fill(outline, color);
    for (int i = 0; i < pieces; ++i) {
        if (outline[i + 1].y < outline[i].y) canvas.line(outline[i], outline[i + 1], rim);
    }
}

void draw_city(Canvas& canvas, int seed, float tallest, Color color, Color windows) {
    Random random(seed);
    for (float x = field.x; x < field.right();) {
        const int width = random.between(3, 7) * 4;
        const float height = std::floor(tallest * random.between(0.3f, 1.f));
        const Rect tower{x, field.bottom() - height, width + 2, height};
        canvas.fill(tower, color);
        if (random.one_in(3)) canvas.fill(Rect{tower.center().x, tower.y - 9, 1, 9}, color);
        for (const Cell pane : Cells({width / 4, static_cast<int>(height) / 6})) {
            if (random.one_in(5))
                canvas.fill(Rect{tower.corner() + Vec2(2 + pane.x * 4, 3 + pane.y * 6), {2, 2}}, windows);
        }
        x += width + random.between(1, 6);
    }
}

void draw_aurora(Canvas& canvas, int age) {
    for (int x = 0; x < field.w; x += 4) {
        const float foot = 150 + 26 * sin(degrees(x * 0.9f + age * 0.3f)) + 9 * sin(degrees(x * 3 - age * 0.5f));
        const float strength = 0.1f + 0.05f * sin(degrees(x * 7 + age));
        canvas.gradient({field.x + x, foot - 70, 4, 70}, colors::teal.with_alpha(0),
                        colors::green.with_alpha(strength));
    }
}

void draw_spires(Canvas& canvas, int seed, float tallest, Color color, Color light, int age) {
    Random random(seed);
    for (int spire = 0; spire < 11; ++spire) {
        const float x = field.x + spire * 42 + random.between(0, 24);
        const Vec2 tip{x + random.between(-12, 12), field.bottom() - tallest * random.between(0.4f, 1.f)};
        const float waist = mix(tip.y, field.bottom(), 0.6f);
        canvas.fill(std::array{Vec2(x - 26, field.bottom()), Vec2(x - 7, waist), tip, Vec2(x + 7, waist),
                               Vec2(x + 26, field.bottom())},
                    color);
        canvas.fill(Oval{Rect::around(tip + Vec2(0, 8), {11, 17})}, color);
        canvas.glow({tip + Vec2(0, 8), 9}, light.with_alpha(0.25f + 0.12f * sin(degrees(age * 2 + spire * 70))));
    }
}

}  // namespace

void draw_scenery(Canvas& canvas, Scene scene, int age) {
    const Palette& palette = entry_for(palettes, scene);
    canvas.gradient(field.grown(8), palette.zenith, palette.horizon);
    draw_stars(canvas, age);
    const Color rim = mix(palette.far, palette.light, 0.22f);
    switch (scene) {
    case Scene::harbour:
        draw_moon(canvas, {{470, 200}, 24}, palette);
        draw_city(canvas, 1, 92, palette.far, mix(palette.far, colors::sky, 0.15f));
        draw_city(canvas, 2, 48, palette.near, mix(palette.near, palette.light, 0.3f));
        break;
    case Scene::dunes:
        draw_moon(canvas, {{210, 250}, 58}, palette);
        draw_ridge(canvas, 268, 18, false, palette.far, rim);
        draw_ridge(canvas, 311, 13, false, palette.near, mix(palette.near, palette.light, 0.15f));
        break;
    case Scene::glacier:
        draw_aurora(canvas, age);
        draw_ridge(canvas, 262, 38, true, palette.far, rim);
        draw_ridge(canvas, 313, 17, true, palette.near, palette.far);
        break;
    case Scene::hive:
        draw_moon(canvas, {{400, 190}, 74}, palette);
        draw_spires(canvas, 1, 140, palette.far, palette.light, age);
        draw_spires(canvas, 2, 70, palette.near, palette.light, age);
        break;
    }
    canvas.gradient({field.x - 8, field.bottom(), field.w + 16, 28}, mix(palette.near, colors::slate, 0.5f),
                    colors::black);
    canvas.fill(Rect{field.x - 8, field.bottom(), field.w + 16, 1}, mix(palette.light, colors::slate, 0.5f));
    for (int x = 0; x < field.w; x += 28) canvas.fill(Rect{field.x + x + 6, field.bottom() + 5, 16, 1}, colors::ink);
}

}  // namespace upright::invaders
