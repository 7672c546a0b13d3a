// The side panel, the banners and the tally.
#include "tanks.hpp"
#include "view.hpp"

namespace upright::tanks {
namespace {

constexpr Rect panel{526, 0, 114, 360};
constexpr float middle = panel.center().x;
constexpr Rect on_screen = field + field_corner;
constexpr TextStyle faint{.color = colors::silver, .align = Align::center};

void draw_player(Canvas& canvas, const Tanks& game, int index, float top) {
    const Player& player = game.players[index];
    canvas.fill(Rect{panel.x + 8, top, panel.w - 16, 1}, colors::ink);
    canvas.draw(canvas.sheet("players")[(index * 4 + player.gun) * 3], {panel.x + 10, top + 12});
    const std::string name =
        index < game.plan->people ? canvas.tr("Player {}", index + 1) : canvas.tr("Bot {}", index + 1);
    canvas.text(name, {panel.x + 42, top + 5}, {.color = color_of(index)});
    canvas.text(game.versus() ? fmt::format("{}/{}", player.kills[0], game.plan->kills_to_win)
                              : fmt::format("♥{}", player.lives),
                {panel.x + 42, top + 22}, {.font = Font::bold});
    for (int level = 0; level < 3; ++level)
        draw_meter(canvas, {panel.x + 43 + level * 20, top + 35, 17, 3}, player.gun > level ? 1 : 0, colors::amber);
}

void draw_forces(Canvas& canvas, const Tanks& game) {
    constexpr int columns = 8;
    constexpr int most_shown = 4 * columns;
    canvas.text(canvas.tr("Enemies"), {middle, 80}, faint);
    const int left = std::min<int>(std::ssize(game.stage->enemies) - game.announced, most_shown);
    for (int index = 0; index < left; ++index) {
        const auto kind = static_cast<int>(enemy_letters.find(game.stage->enemies[game.announced + index]));
        constexpr std::array tints{colors::mist, colors::cyan, colors::magenta,
                                   colors::red,  colors::blue, colors::orange};
        canvas.draw("pip", {panel.x + 10 + index % columns * 12, 98 + index / columns * 12}, {.tint = tints[kind]});
    }
    canvas.text(canvas.tr("Base"), {middle, 154}, faint);
    const int whole = game.tuning().difficulty.base_armour;
    for (int plate = 0; plate < whole; ++plate) {
        draw_meter(canvas, {panel.x + 12 + 92.f * plate / whole, 172, 92.f / whole - 3, 7},
                   plate < game.base_armour ? 1 : 0, colors::cyan);
    }
    float top = 194;
    for (const auto& [gift, part] :
         {std::pair(Gift::freeze, static_cast<float>(game.frozen) / game.tuning().times.freeze),
          std::pair(Gift::fortify, static_cast<float>(game.fortified) / game.tuning().times.fortify)}) {
        if (part == 0) continue;
        canvas.draw(canvas.sheet("gifts")[static_cast<int>(gift)], {panel.x + 10, top});
        draw_meter(canvas, {panel.x + 30, top + 5, 70, 4}, part, colors::sky);
        top += 18;
    }
}

void draw_tally(Canvas& canvas, const Tanks& game) {
    constexpr std::array<std::string_view, enemy_kinds> names{"Grunt",   "Scout",   "Marksman",
                                                              "Crusher", "Skimmer", "Miner"};
    const Rect card = Rect::around(on_screen.center(), {300, 262});
    canvas.fill(on_screen, colors::black.with_alpha(0.5f));
    draw_panel(canvas, card, Tanks::info.accent);
    draw_banner(canvas, card.grown(-2), card.y + 18, {canvas.tr("Stage {} cleared", game.stage_index + 1)});
    constexpr TextStyle figure{.align = Align::right, .font = Font::bold};
    for (int kind = 0; kind < std::min(game.phase_age / 12, enemy_kinds); ++kind) {
        const float y = card.y + 46 + kind * 29;
        canvas.draw(canvas.sheet("enemies")[kind * 3], {card.x + 16, y});
        canvas.text(canvas.tr(names[kind]), {card.x + 50, y + 5}, {.color = colors::mist});
        int kills = 0;
        for (int index = 0; index < std::ssize(game.players); ++index) {
            kills += game.players[index].kills[kind];
            canvas.text(fmt::format("×{}", game.players[index].kills[kind]), {card.x + 170 + 40 * index, y + 8},
                        {.color = color_of(index), .align = Align::right, .font = Font::bold});
        }
        canvas.text(fmt::format("{}", kills * game.tuning().enemies[kind].points), {card.right() - 16, y + 8}, figure);
    }
    if (game.phase_age < 12 * (enemy_kinds + 1)) return;
    const bool intact = game.base_armour == game.tuning().difficulty.base_armour;
    canvas.text(intact ? canvas.tr("Bonus, with the base unharmed") : canvas.tr("Bonus"),
                {card.x + 16, card.bottom() - 28}, {.color = colors::yellow});
    canvas.text(fmt::format("{}", game.stage_bonus()), {card.right() - 16, card.bottom() - 25}, figure);
}

}  // namespace

void Tanks::draw_front(Canvas& canvas) const {
    draw_panel(canvas, panel, info.accent);
    draw_stat(canvas, {middle, 8}, canvas.tr("Score"), score, colors::yellow);
    if (!versus()) {
        draw_stat(canvas, {middle, 43}, canvas.tr("Stage"), stage_index + 1);
        draw_forces(canvas, *this);
    }
    const auto count = static_cast<int>(players.size());
    for (int index = 0; index < count; ++index) draw_player(canvas, *this, index, 356.f - 48 * (count - index));
    if (const Tank* chief = boss()) {
        const float whole = model_of(*chief).armour * (plan->people + 1) / 2.f;
        draw_meter(canvas, {on_screen.x + 60, 3, on_screen.w - 120, 5}, chief->armour / whole, colors::red);
    }
    if (phase == Phase::intro) {
        std::string title(canvas.tr(stage->name));
        if (title.empty())
            title = versus() ? canvas.tr("First to {}", plan->kills_to_win) : canvas.tr("Stage {}", stage_index + 1);
        draw_banner(canvas, on_screen, 150,
                    {title, canvas.tr(stage->hint), stage->boss > 0 ? colors::red : colors::amber, phase_age,
                     tuning().times.intro});
    }
    if (phase == Phase::tally) draw_tally(canvas, *this);
    if (phase == Phase::victory) {
        draw_banner(canvas, on_screen, 180,
                    {canvas.tr("The war is over"), canvas.tr("The beacon still burns. Time to go home."), colors::amber,
                     phase_age});
    }
}

}  // namespace upright::tanks
