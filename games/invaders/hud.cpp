// The side panels and the banners.
#include "effects.hpp"

namespace invaders {
namespace {

constexpr float left = field.x / 2;
constexpr float right = field.right() + left;
constexpr TextStyle faint{.color = colors::silver, .align = Align::center};

void draw_player(Canvas& canvas, const Invaders& game, int player, Vec2 top) {
    const Cannon& cannon = game.cannons[player];
    canvas.fill(Rect{top.x - 38, top.y, 76, 1}, colors::ink);
    canvas.text(game.cannons.size() > 1 ? canvas.tr("Player {}", player + 1) : std::string(canvas.tr("Lives")),
                top + Vec2(0, 6), faint);
    draw_count(canvas, canvas.sheet("life")[player], top + Vec2(0, 30), cannon.lives);
    if (!game.campaign()) return;

    const auto& chain = game.tuning().chain;
    const int level = game.multiplier(cannon);
    canvas.text(canvas.tr("Chain"), top + Vec2(0, 48), faint);
    canvas.text(
        fmt::format("×{}", level), top + Vec2(0, 64),
        {.align = Align::center, .scale = 2, .font = Font::bold, .fade_to = level > 1 ? colors::amber : colors::steel});
    const float towards_next =
        level == chain.top_level ? 1 : static_cast<float>(cannon.chain % chain.hits_per_level) / chain.hits_per_level;
    draw_meter(canvas, {top + Vec2(-32, 84), {64, 4}}, towards_next, colors::amber);

    const bool ready = game.pulse_ready(cannon);
    canvas.text(ready ? canvas.tr("Pulse ready") : canvas.tr("Pulse"), top + Vec2(0, 100),
                {.color = ready ? colors::cyan : colors::silver, .align = Align::center});
    draw_meter(canvas, {top + Vec2(-32, 117), {64, 6}}, static_cast<float>(cannon.charge) / chain.pulse_charge,
               ready ? colors::cyan : colors::teal);

    if (!cannon.weapon) return;
    canvas.draw(canvas.sheet("gifts")[static_cast<int>(*cannon.weapon)], top + Vec2(-26, 146), {.centered = true});
    draw_meter(canvas, {top + Vec2(-16, 144), {48, 4}},
               static_cast<float>(cannon.weapon_time) / game.tuning().gifts.weapon_time, color_of(*cannon.weapon));
}

/// What each kind in this wave is worth, where a second player's gauges would be.
void draw_bounties(Canvas& canvas, const Invaders& game, Vec2 top) {
    canvas.fill(Rect{top.x - 38, top.y, 76, 1}, colors::ink);
    std::array<bool, kind_names.size()> present{};
    for (const SquadPlan& squad : game.wave().squads) {
        for (const Place& place : squad.places) present[static_cast<int>(place.kind)] = true;
    }
    for (std::size_t kind = 0; kind < present.size(); ++kind) {
        if (!present[kind]) continue;
        top.y += 23;
        canvas.draw(kind_names[kind], top - Vec2(18, 0), {.centered = true});
        canvas.text(fmt::format("{}", game.tuning().points[kind]), top + Vec2(32, -3),
                    {.color = colors::silver, .align = Align::right, .font = Font::bold});
    }
}

void draw_banners(Canvas& canvas, const Invaders& game) {
    const auto& pauses = game.tuning().pauses;
    const Wave& wave = game.wave();
    const int number = game.wave_index + 1;
    if (game.stage == Stage::intro) {
        const std::string title = wave.name.empty() ? canvas.tr("Wave {}", number) : std::string(canvas.tr(wave.name));
        draw_banner(canvas, field, 222,
                    {title, canvas.tr(wave.hint), game.boss ? colors::red : colors::green, game.stage_age,
                     game.boss ? pauses.boss_intro : pauses.intro});
    } else if (game.stage == Stage::tally && game.campaign()) {
        std::string lines = canvas.tr("Accuracy {}%  +{}", game.tally.accuracy(), game.accuracy_bonus());
        if (game.flawless_bonus() > 0) lines += "\n" + canvas.tr("No losses  +{}", game.flawless_bonus());
        draw_banner(canvas, field, 140,
                    {canvas.tr("Wave {} cleared", number), lines, colors::amber, game.stage_age, pauses.tally});
    } else if (game.stage == Stage::victory) {
        draw_banner(canvas, field, 222,
                    {canvas.tr("The sky is clear"), canvas.tr("The last hive has fallen. The lights come on again."),
                     colors::amber, game.stage_age});
    }
}

}  // namespace

void Invaders::draw_front(Canvas& canvas) const {
    draw_panel(canvas, {0, 0, field.x, 360}, info.accent);
    draw_panel(canvas, {field.right(), 0, field.x, 360}, info.accent);
    draw_stat(canvas, {left, 12}, canvas.tr("Score"), score, colors::yellow);
    draw_stat(canvas, {right, 12}, canvas.tr("Wave"), wave_index + 1);
    draw_player(canvas, *this, 0, {left, 62});
    cannons.size() > 1 ? draw_player(canvas, *this, 1, {right, 62}) : draw_bounties(canvas, *this, {right, 62});
    if (campaign()) {
        for (int index = 0; index < campaign_waves; ++index) {
            const float side = index % 6 == 5 ? 7 : 5;
            const Rect pip = Rect::around({right - 30 + index % 6 * 12, 306 + index / 6 * 12}, {side, side});
            index <= wave_index ? canvas.fill(pip, index == wave_index ? colors::white : colors::green)
                                : canvas.outline(pip, colors::slate);
        }
    }
    if (boss && stage == Stage::fight) {
        const auto phases = static_cast<int>(wave().boss->phases.size());
        const float width = (field.w - 40) / phases;
        for (int phase = 0; phase < phases; ++phase) {
            const float part = phase == boss->phase  ? static_cast<float>(boss->health) / full_health(phase)
                               : phase > boss->phase ? 1
                                                     : 0;
            draw_meter(canvas, {field.x + 22 + width * (phases - 1 - phase), 7, width - 4, 5}, part, colors::red);
        }
    }
    draw_banners(canvas, *this);
}

}  // namespace invaders
