#include "invaders/view/hud.hpp"

#include <upright/kit/panels.hpp>

#include "invaders/view/colors.hpp"

namespace upright::invaders {
namespace {

// The middles of the two panels.
constexpr float left = field.x / 2;
constexpr float right = field.right() + left;
constexpr float panel_height = 360;
constexpr float stats_y = 12;
constexpr float gauges_y = 62;
/// The map of the campaign has a row for each scene, which ends with a boss.
constexpr int waves_per_row = 6;
/// A banner at this height is below the fleet.
constexpr float low_banner_y = 222;
constexpr float tally_banner_y = 140;
constexpr TextStyle faint{.color = colors::silver, .align = Align::center};

void draw_divider(Canvas& canvas, Vec2 top) { canvas.fill(Rect{top.x - 38, top.y, 76, 1}, colors::ink); }

void draw_chain(Canvas& canvas, const Rules& rules, int player, Vec2 top) {
    const ChainTuning& tuning = rules.tuning().chain;
    const Chain& chain = rules.scoring().chains()[player];
    const int level = rules.scoring().multiplier(player);
    canvas.text(canvas.tr("Chain"), top + Vec2(0, 48), faint);
    canvas.text(
        fmt::format("×{}", level), top + Vec2(0, 64),
        {.align = Align::center, .scale = 2, .font = Font::bold, .fade_to = level > 1 ? colors::amber : colors::steel});
    const float towards_next = static_cast<float>(chain.hits % tuning.hits_per_level) / tuning.hits_per_level;
    draw_meter(canvas, {top + Vec2(-32, 84), {64, 4}}, level == tuning.top_level ? 1 : towards_next, colors::amber);

    const bool ready = rules.scoring().pulse_ready(player);
    canvas.text(ready ? canvas.tr("Pulse ready") : canvas.tr("Pulse"), top + Vec2(0, 100),
                {.color = ready ? colors::cyan : colors::silver, .align = Align::center});
    draw_meter(canvas, {top + Vec2(-32, 117), {64, 6}}, static_cast<float>(chain.charge) / tuning.pulse_charge,
               ready ? colors::cyan : colors::teal);
}

void draw_player(Canvas& canvas, const Rules& rules, int player, Vec2 top) {
    const Cannon& cannon = rules.cannons()[player];
    draw_divider(canvas, top);
    canvas.text(rules.cannons().size() > 1 ? canvas.tr("Player {}", player + 1) : std::string(canvas.tr("Lives")),
                top + Vec2(0, 6), faint);
    draw_count(canvas, canvas.sheet("life")[player], top + Vec2(0, 30), cannon.lives);
    if (!rules.content().campaign()) return;
    draw_chain(canvas, rules, player, top);
    if (!cannon.weapon) return;
    canvas.draw(canvas.sheet("gifts")[static_cast<int>(*cannon.weapon)], top + Vec2(-26, 146), {.centered = true});
    draw_meter(canvas, {top + Vec2(-16, 144), {48, 4}},
               static_cast<float>(cannon.weapon_time) / rules.tuning().pickups.weapon_time, color_of(*cannon.weapon));
}

/// Shows what each kind in this wave is worth, where a second player's gauges would be.
void draw_alien_points(Canvas& canvas, const Rules& rules, Vec2 top) {
    constexpr float row_height = 23;
    draw_divider(canvas, top);
    std::array<bool, alien_names.size()> present{};
    for (const SquadSpec& squad : rules.wave().squads) {
        for (const Place& place : squad.places) present[static_cast<int>(place.kind)] = true;
    }
    for (std::size_t kind = 0; kind < present.size(); ++kind) {
        if (!present[kind]) continue;
        top.y += row_height;
        canvas.draw(alien_names[kind], top - Vec2(18, 0), {.centered = true});
        canvas.text(fmt::format("{}", rules.tuning().aliens.points[kind]), top + Vec2(32, -3),
                    {.color = colors::silver, .align = Align::right, .font = Font::bold});
    }
}

void draw_campaign_map(Canvas& canvas, int current) {
    constexpr Vec2 first{right - 30, 306};
    constexpr int apart = 12;
    for (int index = 0; index < campaign_waves; ++index) {
        const int column = index % waves_per_row;
        const int row = index / waves_per_row;
        const bool has_boss = column == waves_per_row - 1;
        const float side = has_boss ? 7 : 5;
        const Rect pip = Rect::around(first + Vec2(column * apart, row * apart), {side, side});
        if (index > current) {
            canvas.outline(pip, colors::slate);
        } else {
            canvas.fill(pip, index == current ? colors::white : colors::green);
        }
    }
}

/// Draws a bar for each phase. The first is on the right.
void draw_boss_health(Canvas& canvas, const Boss& boss) {
    const auto phases = static_cast<int>(boss.spec().phases.size());
    const float width = (field.w - 40) / phases;
    for (int phase = 0; phase < phases; ++phase) {
        float part = phase > boss.state().phase ? 1 : 0;
        if (phase == boss.state().phase) part = static_cast<float>(boss.state().health) / boss.full_health();
        draw_meter(canvas, {field.x + 22 + width * (phases - 1 - phase), 7, width - 4, 5}, part, colors::red);
    }
}

void draw_banners(Canvas& canvas, const Rules& rules) {
    const Pauses& pauses = rules.tuning().pauses;
    const Wave& wave = rules.wave();
    const int number = rules.wave_index() + 1;
    const PhaseTimer<Phase>& phase = rules.phase();
    if (phase.is(Phase::intro)) {
        const std::string title = wave.name.empty() ? canvas.tr("Wave {}", number) : std::string(canvas.tr(wave.name));
        draw_banner(canvas, field, low_banner_y,
                    {title, canvas.tr(wave.hint), wave.boss ? colors::red : colors::green, phase.age(),
                     wave.boss ? pauses.boss_intro : pauses.intro});
    } else if (phase.is(Phase::tally) && rules.content().campaign()) {
        const WaveBonus bonus = rules.wave_bonus();
        std::string lines = canvas.tr("Accuracy {}%  +{}", rules.weapons().accuracy(), bonus.accuracy);
        if (bonus.flawless > 0) lines += "\n" + canvas.tr("No losses  +{}", bonus.flawless);
        draw_banner(canvas, field, tally_banner_y,
                    {canvas.tr("Wave {} cleared", number), lines, colors::amber, phase.age(), pauses.tally});
    } else if (phase.is(Phase::victory)) {
        draw_banner(canvas, field, low_banner_y,
                    {canvas.tr("The sky is clear"), canvas.tr("The last hive has fallen. The lights come on again."),
                     colors::amber, phase.age()});
    }
}

}  // namespace

void draw_hud(Canvas& canvas, const Rules& rules) {
    draw_panel(canvas, {0, 0, field.x, panel_height}, accent_color);
    draw_panel(canvas, {field.right(), 0, field.x, panel_height}, accent_color);
    draw_stat(canvas, {left, stats_y}, canvas.tr("Score"), rules.scoring().score(), colors::yellow);
    draw_stat(canvas, {right, stats_y}, canvas.tr("Wave"), rules.wave_index() + 1);
    draw_player(canvas, rules, 0, {left, gauges_y});
    if (rules.cannons().size() > 1) {
        draw_player(canvas, rules, 1, {right, gauges_y});
    } else {
        draw_alien_points(canvas, rules, {right, gauges_y});
    }
    if (rules.content().campaign()) draw_campaign_map(canvas, rules.wave_index());
    if (rules.boss() && rules.phase().is(Phase::fight)) draw_boss_health(canvas, *rules.boss());
    draw_banners(canvas, rules);
}

}  // namespace upright::invaders
