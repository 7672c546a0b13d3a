// The bar along the top, and the banners.
#include "view.hpp"

namespace upright::snake {
namespace {

constexpr Rect screen{0, 0, 640, 360};
constexpr TextStyle figure{.font = Font::bold, .shadow = colors::black};

std::string name_of(const Canvas& canvas, const Snake& game, int owner) {
    return owner < game.plan->people ? canvas.tr("Player {}", owner + 1) : canvas.tr("Bot {}", owner + 1);
}

void draw_standings(Canvas& canvas, const Snake& game) {
    const std::optional<int> longest = game.world.longest();
    for (int owner = 0; owner < game.plan->snakes; ++owner) {
        const Serpent& snake = game.world.snakes[owner];
        const Vec2 corner{320 + 156 * (owner - game.plan->snakes / 2.f) + 8, 8};
        canvas.text(name_of(canvas, game, owner), corner, {.color = snake.alive() ? color_of(owner) : colors::steel});
        canvas.text(fmt::format("{}", snake.length()), corner + Vec2(58, 3),
                    {.color = longest == owner ? colors::yellow : colors::silver, .font = Font::bold});
        for (int win = 0; win < game.plan->rounds_to_win; ++win) {
            canvas.draw(canvas.sheet("star")[win < game.wins[owner] ? 0 : 1], corner + Vec2(86 + win * 12, 1));
        }
    }
}

void draw_progress(Canvas& canvas, const Snake& game) {
    const Level& level = game.level();
    const std::string_view name = canvas.tr(level.name);
    canvas.text(game.campaign() ? fmt::format("{}. {}", game.level_index + 1, name) : std::string(name), {10, 8});
    canvas.draw(picture(canvas, 20, game.world.goal_met() ? Picture::burrow : Picture::egg), {190, 5});
    const int eaten = game.world.eaten;
    canvas.text(
        level.goal > 0 ? fmt::format("{}/{}", std::min(eaten, level.goal), level.goal) : fmt::format("{}", eaten),
        {214, 11}, figure);

    const int chain_beats = game.tuning().points.chain_beats;
    const float fresh = 1 - (game.world.beats - game.last_meal + game.glide) / (chain_beats + 1);
    if (game.chain > 0 && fresh > 0) {
        canvas.text(fmt::format("×{}", game.chain), {284, 11}, {.color = colors::yellow, .font = Font::bold});
        draw_meter(canvas, {304, 13, 40, 4}, fresh, colors::amber);
    }
    const int seconds = game.ticks_played / 60;
    canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), {400, 11},
                {.color = colors::silver, .align = Align::right, .font = Font::bold});
    for (int star = 0; star < 3 && level.par > 0; ++star)
        canvas.draw(canvas.sheet("star")[star < game.stars() ? 0 : 1], {406 + star * 12, 9});
    if (game.campaign()) draw_count(canvas, canvas.sheet("heart")[0], {506, 15}, game.lives);
    canvas.text(fmt::format("{}", game.score), {630, 11},
                {.color = colors::yellow, .align = Align::right, .font = Font::bold});
}

/// On the half of the board where the player's snake is not.
void draw_briefing(Canvas& canvas, const Snake& game) {
    std::string lines(canvas.tr(game.level().hint));
    if (lines.empty()) {
        for (const Modifier modifier : game.level().modifiers.list()) {
            lines.append(lines.empty() ? "" : " · ")
                .append(canvas.tr(modifier_words[static_cast<int>(modifier)].label));
        }
    }
    lines.append(lines.empty() ? "" : "\n").append(canvas.tr("Press a direction to start."));
    const bool low = Layout(game.world.board.size).center(game.world.snakes[0].head()).y > 190;
    draw_banner(canvas, screen, low ? 84 : 306,
                {canvas.tr(game.level().name), lines, colors::amber, game.stage_age + 10});
}

void draw_countdown(Canvas& canvas, const Snake& game) {
    const int count = 3 - game.stage_age / game.tuning().pauses.count_ticks;
    canvas.text(
        fmt::format("{}", count), {320, 170},
        {.align = Align::center, .scale = 6, .font = Font::bold, .outline = colors::black, .fade_to = colors::amber});
    for (const Serpent& snake : game.world.snakes) {
        const Vec2 head = Layout(game.world.board.size).center(snake.head());
        canvas.text(name_of(canvas, game, snake.owner), head - Vec2(0, 27),
                    {.align = Align::center, .outline = colors::black});
    }
}

void draw_result(Canvas& canvas, const Snake& game) {
    Banner banner{.age = game.stage_age - 20};
    std::string title(canvas.tr("A draw"));
    std::string line;
    if (game.battle() && game.round_winner) {
        title = canvas.tr("{} takes the round", name_of(canvas, game, *game.round_winner));
        banner.color = color_of(*game.round_winner);
    } else if (!game.battle()) {
        title = canvas.tr("Well done!");
        line = "\n\n" + canvas.tr("Bonus +{}", game.level_bonus());
    }
    banner.title = title;
    banner.line = line;
    draw_banner(canvas, screen, 190, banner);
    for (int star = 0; star < 3 && !game.battle() && banner.age > 10 + 12 * star; ++star) {
        canvas.draw(canvas.sheet("star")[star < game.stars() ? 0 : 1], {292 + 28 * star, 193},
                    {.centered = true, .scale = {2, 2}});
    }
}

}  // namespace

void Snake::draw_front(Canvas& canvas) const {
    draw_panel(canvas, {0, 0, screen.w, Layout::bar_height}, info.accent);
    battle() ? draw_standings(canvas, *this) : draw_progress(canvas, *this);
    if (stage == Stage::ready) (battle() ? draw_countdown : draw_briefing)(canvas, *this);
    if (stage == Stage::result) draw_result(canvas, *this);
    if (stage == Stage::victory) {
        draw_banner(canvas, screen, 190,
                    {canvas.tr("Home at last"), canvas.tr("Thirty burrows behind you, and never a leg to stand on."),
                     colors::amber, stage_age});
    }
}

}  // namespace upright::snake
