// The bar along the top, and the banners.
#include <upright/kit/panels.hpp>

#include "snake/view/layout.hpp"
#include "snake/view/pictures.hpp"
#include "snake/view/view.hpp"

namespace upright::snake {
namespace {

constexpr TextStyle figure{.font = Font::bold, .shadow = colors::black};
/// The width of each snake's place in the bar of a battle.
constexpr int standing_width = 156;
constexpr int star_spacing = 12;
/// The heights of a banner that is above, across or below the middle of the board.
constexpr int high_banner = 84;
constexpr int middle_banner = 190;
constexpr int low_banner = 306;
/// The result's banner opens after a delay, and then its stars appear one by one.
constexpr int result_delay = 20;
constexpr int first_star_delay = 10;
constexpr int ticks_between_stars = 12;

const Sprite& star(const Canvas& canvas, bool earned) { return canvas.sheet("star")[earned ? 0 : 1]; }

std::string name_of(const Canvas& canvas, const Rules& rules, int owner) {
    return rules.config().is_person(owner) ? canvas.tr("Player {}", owner + 1) : canvas.tr("Bot {}", owner + 1);
}

void draw_standings(Canvas& canvas, const Rules& rules) {
    const Snakes& snakes = rules.world().snakes();
    const std::optional<int> longest = snakes.longest();
    for (int owner = 0; owner < snakes.size(); ++owner) {
        const SnakeState& snake = snakes[owner];
        const Vec2 corner{screen.w / 2 + standing_width * (owner - snakes.size() / 2.f) + 8, 8};
        canvas.text(name_of(canvas, rules, owner), corner, {.color = snake.alive() ? color_of(owner) : colors::steel});
        canvas.text(fmt::format("{}", snake.length()), corner + Vec2(58, 3),
                    {.color = longest == owner ? colors::yellow : colors::silver, .font = Font::bold});
        for (int win = 0; win < rules.config().rounds_to_win; ++win) {
            canvas.draw(star(canvas, win < rules.standings().wins()[owner]), corner + Vec2(86 + win * star_spacing, 1));
        }
    }
}

void draw_goal(Canvas& canvas, const World& world) {
    const int goal = world.level().goal;
    canvas.draw(picture(canvas, small_cell, world.goal_met() ? "burrow" : "egg")[0], {190, 5});
    const std::string eggs =
        goal > 0 ? fmt::format("{}/{}", std::min(world.eaten(), goal), goal) : fmt::format("{}", world.eaten());
    canvas.text(eggs, {214, 11}, figure);
}

void draw_chain(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const Scoring& scoring = rules.scoring();
    const float beats_since_egg = rules.world().beats() - scoring.last_egg_beat() + effects.glide();
    const float time_left = 1 - beats_since_egg / (rules.tuning().points.chain_beats + 1);
    if (scoring.chain() == 0 || time_left <= 0) return;
    canvas.text(fmt::format("×{}", scoring.chain()), {284, 11}, {.color = colors::yellow, .font = Font::bold});
    draw_meter(canvas, {304, 13, 40, 4}, time_left, colors::amber);
}

void draw_time(Canvas& canvas, const Rules& rules) {
    const int seconds = rules.ticks_played() / ticks_per_second;
    canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), {400, 11},
                {.color = colors::silver, .align = Align::right, .font = Font::bold});
    if (rules.world().level().par == 0) return;
    for (int i = 0; i < most_stars; ++i)
        canvas.draw(star(canvas, i < rules.rating().stars), {406 + i * star_spacing, 9});
}

void draw_progress(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const bool campaign = rules.config().campaign();
    const std::string_view name = canvas.tr(rules.world().level().name);
    canvas.text(campaign ? fmt::format("{}. {}", rules.level_number(), name) : std::string(name), {10, 8});
    draw_goal(canvas, rules.world());
    draw_chain(canvas, rules, effects);
    draw_time(canvas, rules);
    if (campaign) draw_count(canvas, canvas.sheet("heart")[0], {506, 15}, rules.lives());
    canvas.text(fmt::format("{}", rules.scoring().score()), {630, 11},
                {.color = colors::yellow, .align = Align::right, .font = Font::bold});
}

/// This goes on the half of the board where the player's snake is not.
void draw_briefing(Canvas& canvas, const Rules& rules) {
    const World& world = rules.world();
    std::string lines(canvas.tr(world.level().hint));
    if (lines.empty()) {
        for (const Modifier modifier : world.level().modifiers.list()) {
            if (!lines.empty()) lines += " · ";
            lines += canvas.tr(modifier_words[static_cast<int>(modifier)].label);
        }
    }
    if (!lines.empty()) lines += '\n';
    lines += canvas.tr("Press a direction to start.");
    const bool snake_is_low = Layout(world.board().size).center(world.snakes()[0].head()).y > middle_banner;
    draw_banner(canvas, screen, snake_is_low ? high_banner : low_banner,
                {.title = canvas.tr(world.level().name), .line = lines, .age = rules.phase().age() + 10});
}

void draw_countdown(Canvas& canvas, const Rules& rules) {
    const int count = countdown_from - rules.phase().age() / rules.tuning().pauses.count_ticks;
    canvas.text(
        fmt::format("{}", count), {320, 170},
        {.align = Align::center, .scale = 6, .font = Font::bold, .outline = colors::black, .fade_to = colors::amber});
    for (const SnakeState& snake : rules.world().snakes()) {
        const Vec2 head = Layout(rules.world().board().size).center(snake.head());
        canvas.text(name_of(canvas, rules, snake.owner), head - Vec2(0, 27),
                    {.align = Align::center, .outline = colors::black});
    }
}

void draw_round_result(Canvas& canvas, const Rules& rules) {
    const int age = rules.phase().age() - result_delay;
    if (const std::optional<int> winner = rules.standings().round_winner()) {
        const std::string title = canvas.tr("{} takes the round", name_of(canvas, rules, *winner));
        draw_banner(canvas, screen, middle_banner, {.title = title, .color = color_of(*winner), .age = age});
    } else {
        draw_banner(canvas, screen, middle_banner, {.title = canvas.tr("A draw"), .age = age});
    }
}

void draw_level_result(Canvas& canvas, const Rules& rules) {
    const int age = rules.phase().age() - result_delay;
    const Rating rating = rules.rating();
    // The empty lines leave room for the stars.
    const std::string line = "\n\n" + canvas.tr("Bonus +{}", rating.bonus);
    draw_banner(canvas, screen, middle_banner, {.title = canvas.tr("Well done!"), .line = line, .age = age});
    for (int i = 0; i < most_stars && age > first_star_delay + ticks_between_stars * i; ++i) {
        canvas.draw(star(canvas, i < rating.stars), {292 + 28 * i, 193}, {.centered = true, .scale = {2, 2}});
    }
}

void draw_victory(Canvas& canvas, const Rules& rules) {
    draw_banner(canvas, screen, middle_banner,
                {.title = canvas.tr("Home at last"),
                 .line = canvas.tr("Thirty burrows behind you, and never a leg to stand on."),
                 .age = rules.phase().age()});
}

}  // namespace

void draw_hud(Canvas& canvas, const Rules& rules, const Effects& effects) {
    const Phase phase = rules.phase().current();
    draw_panel(canvas, {0, 0, screen.w, bar_height}, accent);
    if (rules.config().battle()) {
        draw_standings(canvas, rules);
        if (phase == Phase::ready) draw_countdown(canvas, rules);
        if (phase == Phase::result) draw_round_result(canvas, rules);
    } else {
        draw_progress(canvas, rules, effects);
        if (phase == Phase::ready) draw_briefing(canvas, rules);
        if (phase == Phase::result) draw_level_result(canvas, rules);
        if (phase == Phase::victory) draw_victory(canvas, rules);
    }
}

}  // namespace upright::snake
