// The land that scrolls by under the field, with its clouds and streaks.
#include <cmath>

#include "barrage/view/view.hpp"

namespace upright::barrage {
namespace {

/// Speeds are in pixels a tick.
struct Scenery {
    std::string_view land;
    float land_speed = 0;
    /// At 0 there are no clouds.
    float cloud_speed = 0;
    bool mirrors_clouds = false;
    bool has_streaks = false;
};

constexpr std::array<Scenery, stage_count> sceneries{{
    {.land = "lands/tideline", .land_speed = 0.5f, .cloud_speed = 1.25f},
    {.land = "lands/canopy", .land_speed = 0.75f, .cloud_speed = 1.75f, .mirrors_clouds = true},
    {.land = "lands/neon-mile", .land_speed = 1, .cloud_speed = 2.25f},
    {.land = "lands/thunderhead",
     .land_speed = 1.5f,
     .cloud_speed = 2.75f,
     .mirrors_clouds = true,
     .has_streaks = true},
    {.land = "lands/low-orbit", .land_speed = 0.5f, .has_streaks = true},
    {.land = "lands/heart", .land_speed = 2, .has_streaks = true},
}};

/// The time starts again after so many ticks, so that it stays exact as a float.
constexpr int scroll_period = 1'000'000;
constexpr float dimming_ticks = 60;
constexpr float sunrise_ticks = 600;

void draw_scrolling(Canvas& canvas, const Sprite& tile, float distance, const Style& style = {}) {
    const int height = tile.size().h;
    for (int y = static_cast<int>(distance) % height - height; y < field.bottom(); y += height) {
        canvas.draw(tile, {field.x, y}, style);
    }
}

void draw_streaks(Canvas& canvas, Random random, float time) {
    constexpr int count = 26;
    constexpr float above_field = 20;
    for (int streak = 0; streak < count; ++streak) {
        const Vec2 start = random.inside(field);
        const float speed = random.between(3.f, 8.f);
        const float y = std::fmod(start.y + time * speed, field.h + above_field) - above_field;
        canvas.fill(Rect{start.x, y, 1, speed * 2}, colors::silver.with_alpha(0.14f));
    }
}

/// The land dims for a boss, so that its patterns stand out. This goes from 0 to 1.
float dimness(const Rules& rules) {
    if (!rules.boss()) return 0;
    if (!rules.phase().is(Phase::boss)) return 1;
    return std::min(rules.phase().age() / dimming_ticks, 1.f);
}

}  // namespace

void draw_background(Canvas& canvas, const Rules& rules, const Effects& effects) {
    // The ending flies home over the first stage.
    const bool ending = rules.phase().is(Phase::ending);
    const int stage = ending ? 0 : rules.progress().stage_index();
    const Scenery& scenery = sceneries[stage];
    const auto time = static_cast<float>(effects.scroll_ticks() % scroll_period);

    draw_scrolling(canvas, canvas.sheet(scenery.land)[0], time * scenery.land_speed);
    if (scenery.cloud_speed > 0) {
        draw_scrolling(canvas, canvas.sheet("clouds")[0], time * scenery.cloud_speed,
                       {.tint = opacity(0.5f), .flip_x = scenery.mirrors_clouds});
    }
    if (scenery.has_streaks) draw_streaks(canvas, Random(stage), time);
    canvas.fill(field, colors::black.with_alpha(0.35f * dimness(rules)));
    if (ending) {
        const float sunrise = std::min(rules.phase().age() / sunrise_ticks, 0.55f);
        canvas.gradient(field, colors::orange.with_alpha(sunrise), colors::plum.with_alpha(0.2f));
    }
}

}  // namespace upright::barrage
