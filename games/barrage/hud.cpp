// The side panels, the boss's bar and the banners.
#include "view.hpp"

namespace upright::barrage {
namespace {

constexpr float left = field.x / 2;
constexpr float right = field.right() + left;
constexpr TextStyle faint{.color = colors::silver, .align = Align::center};

void draw_player(Canvas& canvas, const Barrage& game, int player, Vec2 top) {
    const Ship& ship = game.ships[player];
    canvas.fill(Rect{top.x - 66, top.y, 132, 1}, colors::ink);
    canvas.draw(canvas.sheet("ships")[player * 3 + ship.model], top + Vec2(-50, 22), {.centered = true});
    canvas.text(canvas.tr(std::array{"Kestrel", "Lancer", "Wisp"}[ship.model]), top + Vec2(-28, 15),
                {.color = colors::mist});
    const auto row = [&](std::string_view label, int line) {
        canvas.text(label, top + Vec2(-66, 42 + 20 * line), {.color = colors::silver});
        return top + Vec2(26, 49 + 20 * line);
    };
    draw_count(canvas, canvas.sheet("items")[static_cast<int>(Prize::life)], row(canvas.tr("Lives"), 0), ship.lives);
    draw_count(canvas, canvas.sheet("items")[static_cast<int>(Prize::bomb)], row(canvas.tr("Bombs"), 1), ship.bombs);
    const Vec2 middle = row(canvas.tr("Power"), 2);
    for (int level = 0; level < weapon_levels; ++level) {
        draw_meter(canvas, {middle + Vec2(-38 + level * 20, -3), {17, 6}},
                   static_cast<float>(ship.power) / game.tuning().power_per_level + 1 - level, colors::red);
    }
}

void draw_boss_bar(Canvas& canvas, const Barrage& game) {
    const Boss& boss = *game.boss;
    const int between = game.tuning().times.between_attacks;
    const float filling = std::min(1 + static_cast<float>(boss.age) / between, 1.f);
    draw_meter(canvas, {field.x + 8, 5, field.w - 42, 4}, filling * boss.health / game.full_health(), colors::red);
    canvas.text(fmt::format("{}", (game.attack().time - std::max(boss.age, 0) + 59) / 60), {field.right() - 6, 4},
                {.align = Align::right, .font = Font::bold, .outline = colors::black});
    for (int spare = boss.attack + 1; spare < std::ssize(game.boss_plan().attacks); ++spare) {
        canvas.fill(Rect{field.x + 8 * (spare - boss.attack), 12, 5, 3}, colors::salmon);
    }
    canvas.draw("warning", {boss.body.center.x, field.bottom() - 3}, {.tint = opacity(0.35f), .centered = true});
    canvas.text(canvas.tr(game.boss_plan().name), {right, 258}, faint);
    canvas.text(canvas.tr(game.attack().name), {right, 276},
                {.color = boss.clean ? colors::yellow : colors::mist, .align = Align::center, .wrap = 148});
    if (boss.age < -between) {
        draw_banner(
            canvas, field, 190,
            {canvas.tr("Warning"), canvas.tr(game.boss_plan().name), colors::red, boss.age + 2 * between, between});
    } else if (boss.age < 0) {
        canvas.text(canvas.tr(game.attack().name), {field.center().x, 150},
                    {.align = Align::center, .outline = colors::black});
    }
}

void draw_banners(Canvas& canvas, const Barrage& game) {
    constexpr int title_ticks = 170;
    const auto& times = game.tuning().times;
    if (game.capture_shown > 0) {
        canvas.text(canvas.tr("Flawless!"), {field.center().x, 170},
                    {.align = Align::center,
                     .scale = 2,
                     .font = Font::bold,
                     .outline = colors::black,
                     .fade_to = colors::amber});
    }
    if (game.phase == Phase::formations && game.half == 0) {
        const std::string_view hint =
            game.stage_index == 0 ? canvas.tr("Only the dot in your middle can be hit. Hold Focus to see it.") : "";
        draw_banner(canvas, field, 150,
                    {canvas.tr(game.stage().name), hint, colors::magenta, game.phase_age, title_ticks});
    } else if (game.phase == Phase::tally) {
        const std::string lines = canvas.tr("Bonus +{}", game.tuning().points.stage * (game.scene() + 1)) + "\n" +
                                  canvas.tr("Flawless patterns: {}", game.captures);
        draw_banner(canvas, field, 150,
                    {canvas.tr("Stage cleared"), lines, colors::amber, game.phase_age, times.tally});
    } else if (game.phase == Phase::offer) {
        canvas.fill(field, colors::black.with_alpha(0.6f));
        draw_banner(canvas, field, 170,
                    {canvas.tr("Continue? {}", (times.offer - game.phase_age) / 60),
                     fmt::format("{}\n{}", canvas.tr("Fire goes on, with a new score. Bomb gives up."),
                                 canvas.tr("Continues left: {}", game.continues)),
                     colors::magenta, game.phase_age});
    } else if (game.phase == Phase::ending) {
        constexpr std::array<std::string_view, 3> story{
            "The Heart falls silent, and the last bullets turn to sparks.",
            "Far below, the clouds part for the first time in a hundred days.",
            "You turn for home. Thank you for playing."};
        const int part = std::min(game.phase_age / 280, 2);
        draw_banner(canvas, field, 130,
                    {canvas.tr("The storm is over"), canvas.tr(story[part]), colors::amber, game.phase_age - 280 * part,
                     part < 2 ? 280 : 10'000});
    }
}

}  // namespace

void Barrage::draw_front(Canvas& canvas) const {
    draw_dangers(canvas, *this);
    draw_panel(canvas, {0, 0, field.x, 360}, info.accent);
    draw_panel(canvas, {field.right(), 0, field.x, 360}, info.accent);
    for (const float x : {field.x - 6, field.right()}) canvas.fill(Rect{x, tuning().collect_line, 6, 1}, colors::sky);

    canvas.text(canvas.tr("Score"), {left, 12}, faint);
    canvas.text(
        fmt::format("{}", points), {left, 29},
        {.align = Align::center, .scale = points < 100'000'000 ? 2 : 1, .font = Font::bold, .fade_to = colors::amber});
    draw_player(canvas, *this, 0, {left, 62});
    canvas.text(canvas.tr("Chain"), {left, 190}, faint);
    canvas.text(fmt::format("×{}", multiple()), {left, 207},
                {.align = Align::center,
                 .scale = 3,
                 .font = Font::bold,
                 .fade_to = multiple() > 1 ? colors::magenta : colors::steel});
    draw_meter(canvas, {left - 40, 236, 80, 4}, static_cast<float>(chain_time) / tuning().times.chain, colors::magenta);
    draw_stat(canvas, {left, 258}, canvas.tr("Graze"), grazes);

    canvas.text(canvas.tr("Stage {}", stage_index + 1), {right, 12}, faint);
    canvas.text(canvas.tr(stage().name), {right, 31}, {.align = Align::center});
    if (ships.size() > 1) {
        draw_player(canvas, *this, 1, {right, 62});
    } else {
        canvas.fill(Rect{right - 66, 62, 132, 1}, colors::ink);
        for (int stop = 0; stop < stage_count; ++stop) {
            const Circle dot{{right, 226 - stop * 28}, stop == scene() ? 6.f : 4.f};
            if (stop > 0) canvas.fill(Rect{right, dot.center.y + 7, 1, 14}, colors::slate);
            stop <= scene() ? canvas.fill(dot, stop == scene() ? colors::white : colors::magenta)
                            : canvas.outline(dot, colors::steel);
        }
    }
    canvas.text(canvas.tr(std::array{"Gentle", "Normal", "Hard", "Tempest"}[content->level]), {right, 334},
                {.color = colors::steel, .align = Align::center});
    if (phase == Phase::boss) draw_boss_bar(canvas, *this);
    draw_banners(canvas, *this);
}

}  // namespace upright::barrage
