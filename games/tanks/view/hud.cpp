#include "tanks/view/hud.hpp"

#include <upright/kit/panels.hpp>

#include "tanks/view/pictures.hpp"
#include "tanks/view/tally.hpp"

namespace upright::tanks {
namespace {

constexpr Rect panel{526, 0, 114, 360};
constexpr float middle = panel.center().x;
// The tops of the panel's sections. The players' are stacked up from the bottom.
constexpr float score_top = 8;
constexpr float stage_top = 43;
constexpr float enemies_top = 80;
constexpr float base_top = 154;
constexpr float timers_top = 194;
constexpr float players_bottom = 356;
constexpr float player_height = 48;
constexpr TextStyle faint{.color = colors::silver, .align = Align::center};

void draw_player(Canvas& canvas, const Rules& rules, int index, float top) {
    const Scenario& scenario = rules.scenario();
    const Player& player = rules.players()[index];
    canvas.fill(Rect{panel.x + 8, top, panel.w - 16, 1}, colors::ink);
    canvas.draw(player_picture(canvas, index, player.gun_level), {panel.x + 10, top + 12});
    const std::string name =
        index < scenario.people ? canvas.tr("Player {}", index + 1) : canvas.tr("Bot {}", index + 1);
    canvas.text(name, {panel.x + 42, top + 5}, {.color = color_of(index)});
    canvas.text(scenario.versus() ? fmt::format("{}/{}", player.duels_won, scenario.kills_to_win)
                                  : fmt::format("♥{}", player.lives),
                {panel.x + 42, top + 22}, {.font = Font::bold});
    for (int level = 0; level < gun_levels - 1; ++level) {
        draw_meter(canvas, {panel.x + 43 + level * 20, top + 35, 17, 3}, player.gun_level > level ? 1 : 0,
                   colors::amber);
    }
}

/// An icon for each enemy that is still to come.
void draw_enemies(Canvas& canvas, const Battle& battle) {
    constexpr int columns = 8;
    constexpr int most_shown = 4 * columns;
    constexpr int pitch = 12;
    canvas.text(canvas.tr("Enemies"), {middle, enemies_top}, faint);
    const auto letters = std::string_view(battle.stage().enemies).substr(battle.arrivals().announced(), most_shown);
    for (int index = 0; index < std::ssize(letters); ++index) {
        const EnemyKind& kind = battle.tuning().enemies[battle.tuning().kind_of(letters[index])];
        const Cell place{index % columns, index / columns};
        canvas.draw("pip", Vec2(panel.x + 10, enemies_top + 18) + place * pitch, {.tint = rgb(kind.color)});
    }
}

void draw_base_armour(Canvas& canvas, const Battle& battle) {
    constexpr float width = 92;
    canvas.text(canvas.tr("Base"), {middle, base_top}, faint);
    const int plates = battle.tuning().difficulty.base_armour;
    for (int plate = 0; plate < plates; ++plate) {
        draw_meter(canvas, {panel.x + 12 + width * plate / plates, base_top + 18, width / plates - 3, 7},
                   plate < battle.base().armour() ? 1 : 0, colors::cyan);
    }
}

/// A meter for each pick-up that is running out.
void draw_timers(Canvas& canvas, const Battle& battle) {
    float top = timers_top;
    const auto draw_timer = [&](PickupKind kind, int left, int whole) {
        if (left == 0) return;
        canvas.draw(pickup_picture(canvas, kind), {panel.x + 10, top});
        draw_meter(canvas, {panel.x + 30, top + 5, 70, 4}, static_cast<float>(left) / whole, colors::sky);
        top += 18;
    };
    draw_timer(PickupKind::freeze, battle.frozen(), battle.tuning().times.freeze);
    draw_timer(PickupKind::fortify, battle.base().fortified(), battle.tuning().times.fortify);
}

void draw_side_panel(Canvas& canvas, const Rules& rules) {
    draw_panel(canvas, panel, accent_color);
    draw_stat(canvas, {middle, score_top}, canvas.tr("Score"), rules.players().score(), colors::yellow);
    if (!rules.scenario().versus()) {
        draw_stat(canvas, {middle, stage_top}, canvas.tr("Stage"), rules.stage_index() + 1);
        draw_enemies(canvas, rules.battle());
        draw_base_armour(canvas, rules.battle());
        draw_timers(canvas, rules.battle());
    }
    const int count = rules.players().count();
    for (int index = 0; index < count; ++index)
        draw_player(canvas, rules, index, players_bottom - player_height * (count - index));
}

void draw_intro(Canvas& canvas, const Rules& rules) {
    const Stage& stage = rules.battle().stage();
    std::string title(canvas.tr(stage.name));
    if (title.empty()) {
        title = rules.scenario().versus() ? canvas.tr("First to {}", rules.scenario().kills_to_win)
                                          : canvas.tr("Stage {}", rules.stage_index() + 1);
    }
    draw_banner(canvas, field_on_screen, 150,
                {.title = title,
                 .line = canvas.tr(stage.hint),
                 .color = stage.boss > 0 ? colors::red : colors::amber,
                 .age = rules.phase().age(),
                 .life = rules.tuning().times.intro});
}

}  // namespace

void draw_hud(Canvas& canvas, const Rules& rules) {
    draw_side_panel(canvas, rules);
    if (const Tank* boss = find_boss(rules.battle().tanks())) {
        const float whole = boss->model.armour * (rules.scenario().people + 1) / 2.f;
        draw_meter(canvas, {field_on_screen.x + 60, 3, field_on_screen.w - 120, 5}, boss->armour / whole, colors::red);
    }
    if (rules.phase().is(Phase::intro)) draw_intro(canvas, rules);
    if (rules.phase().is(Phase::tally)) draw_tally(canvas, rules);
    if (rules.phase().is(Phase::victory)) {
        draw_banner(canvas, field_on_screen, 180,
                    {.title = canvas.tr("The war is over"),
                     .line = canvas.tr("The beacon still burns. Time to go home."),
                     .age = rules.phase().age()});
    }
}

}  // namespace upright::tanks
