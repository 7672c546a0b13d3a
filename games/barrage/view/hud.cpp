// The side panels and the boss's health bar.
#include <fmt/core.h>

#include <upright/kit/panels.hpp>

#include "barrage/view/view.hpp"

namespace upright::barrage {
namespace {

// These are the middles of the two panels.
constexpr float left = field.x / 2;
constexpr float right = field.right() + left;
/// Below each panel's heading, a line marks the start of a player's section.
constexpr float section_y = 62;
constexpr float section_width = 132;
constexpr TextStyle label_style{.color = colors::silver, .align = Align::center};

constexpr std::array<std::string_view, ship_type_count> ship_names{"Kestrel", "Lancer", "Wisp"};
constexpr std::array<std::string_view, difficulty_count> difficulty_names{"Gentle", "Normal", "Hard", "Tempest"};

void draw_section_line(Canvas& canvas, float middle) {
    canvas.fill(Rect{middle - section_width / 2, section_y, section_width, 1}, colors::ink);
}

/// Draws the label of a row in a player's section, and returns the middle of the space for its value.
Vec2 draw_row_label(Canvas& canvas, Vec2 top, int row, std::string_view label) {
    constexpr int row_height = 20;
    canvas.text(label, top + Vec2(-section_width / 2, 42 + row_height * row), {.color = colors::silver});
    return top + Vec2(26, 49 + row_height * row);
}

void draw_player(Canvas& canvas, const Ship& ship, float middle, const Tuning& tuning) {
    const Vec2 top{middle, section_y};
    draw_section_line(canvas, middle);
    canvas.draw(ship_sprite(canvas, ship), top + Vec2(-50, 22), {.centered = true});
    canvas.text(canvas.tr(ship_names[ship.type]), top + Vec2(-28, 15), {.color = colors::mist});

    const Sheet& icons = canvas.sheet("items");
    const Vec2 lives_at = draw_row_label(canvas, top, 0, canvas.tr("Lives"));
    draw_count(canvas, icons[static_cast<int>(ItemKind::life)], lives_at, ship.lives);
    const Vec2 bombs_at = draw_row_label(canvas, top, 1, canvas.tr("Bombs"));
    draw_count(canvas, icons[static_cast<int>(ItemKind::bomb)], bombs_at, ship.bombs);

    // There is one meter for each weapon level, and the first is always full.
    const Vec2 power_at = draw_row_label(canvas, top, 2, canvas.tr("Power"));
    const float levels = static_cast<float>(ship.power) / tuning.power_per_level + 1;
    for (int meter = 0; meter < top_weapon_level; ++meter) {
        draw_meter(canvas, {power_at + Vec2(-38 + meter * 20, -3), {17, 6}}, levels - meter, colors::red);
    }
}

void draw_score(Canvas& canvas, int points) {
    constexpr int nine_digits = 100'000'000;
    canvas.text(canvas.tr("Score"), {left, 12}, label_style);
    canvas.text(
        fmt::format("{}", points), {left, 29},
        {.align = Align::center, .scale = points < nine_digits ? 2 : 1, .font = Font::bold, .fade_to = colors::amber});
}

void draw_chain(Canvas& canvas, const Chain& chain, const Tuning& tuning) {
    const int multiplier = chain.multiplier(tuning);
    canvas.text(canvas.tr("Chain"), {left, 190}, label_style);
    canvas.text(fmt::format("×{}", multiplier), {left, 207},
                {.align = Align::center,
                 .scale = 3,
                 .font = Font::bold,
                 .fade_to = multiplier > 1 ? colors::magenta : colors::steel});
    const float time_left = static_cast<float>(chain.ticks_left()) / tuning.times.chain;
    draw_meter(canvas, {left - 40, 236, 80, 4}, time_left, colors::magenta);
}

/// A dot for each stage, from the bottom up. It fills the place of the second player's section.
void draw_route(Canvas& canvas, int current_stage) {
    constexpr int first_y = 226;
    constexpr int spacing = 28;
    draw_section_line(canvas, right);
    for (int stage = 0; stage < stage_count; ++stage) {
        const Vec2 at{right, first_y - stage * spacing};
        if (stage > 0) canvas.fill(Rect{right, at.y + 7, 1, 14}, colors::slate);
        if (stage < current_stage) {
            canvas.fill(Circle{at, 4}, colors::magenta);
        } else if (stage == current_stage) {
            canvas.fill(Circle{at, 6}, colors::white);
        } else {
            canvas.outline(Circle{at, 4}, colors::steel);
        }
    }
}

void draw_boss_status(Canvas& canvas, const Boss& boss, const Tuning& tuning) {
    const AttackState& state = boss.state();
    // The bar fills during the pause before the attack.
    const float filling = std::min(1 + static_cast<float>(state.age) / tuning.times.between_attacks, 1.f);
    draw_meter(canvas, {field.x + 8, 5, field.w - 42, 4}, filling * state.health / state.full_health, colors::red);

    const int ticks_left = boss.attack().ticks() - std::max(state.age, 0);
    const int seconds_left = (ticks_left + ticks_per_second - 1) / ticks_per_second;
    canvas.text(fmt::format("{}", seconds_left), {field.right() - 6, 4},
                {.align = Align::right, .font = Font::bold, .outline = colors::black});
    for (int pip = 1; pip <= boss.attacks_left(); ++pip) canvas.fill(Rect{field.x + 8 * pip, 12, 5, 3}, colors::salmon);

    // This mark lets players stay under the boss while they watch their own ship.
    canvas.draw("warning", {boss.body().center.x, field.bottom() - 3}, {.tint = opacity(0.35f), .centered = true});
    canvas.text(canvas.tr(boss.type().name), {right, 258}, label_style);
    canvas.text(canvas.tr(boss.attack().name), {right, 276},
                {.color = state.flawless ? colors::yellow : colors::mist, .align = Align::center, .wrap = 148});
}

}  // namespace

void draw_hud(Canvas& canvas, const Rules& rules) {
    constexpr float notch_width = 6;
    const Tuning& tuning = rules.tuning();
    draw_panel(canvas, {0, 0, field.x, field.h}, accent_color);
    draw_panel(canvas, {field.right(), 0, field.x, field.h}, accent_color);
    for (const float x : {field.x - notch_width, field.right()}) {
        canvas.fill(Rect{x, tuning.collect_line, notch_width, 1}, colors::sky);
    }

    draw_score(canvas, rules.scoring().points());
    draw_player(canvas, rules.ships()[0], left, tuning);
    draw_chain(canvas, rules.chain(), tuning);
    draw_stat(canvas, {left, 258}, canvas.tr("Graze"), rules.scoring().grazes());

    canvas.text(canvas.tr("Stage {}", rules.progress().stage_number()), {right, 12}, label_style);
    canvas.text(canvas.tr(rules.stage().name), {right, 31}, {.align = Align::center});
    if (rules.ships().size() > 1) {
        draw_player(canvas, rules.ships()[1], right, tuning);
    } else {
        draw_route(canvas, rules.progress().stage_index());
    }
    canvas.text(canvas.tr(difficulty_names[rules.content().difficulty_index]), {right, 334},
                {.color = colors::steel, .align = Align::center});
    if (rules.phase().is(Phase::boss)) draw_boss_status(canvas, *rules.boss(), tuning);
}

}  // namespace upright::barrage
