// From ticks and buttons to beats, and from one attempt to the next.
#include <upright/sound/stock.hpp>

#include "route.hpp"
#include "snake.hpp"
#include "view.hpp"

namespace upright::snake {
namespace {

constexpr int ticks_per_second = 60;
constexpr int counts = 3;
constexpr int most_score = 99'999'999;
constexpr int victory_ticks = 360;

}  // namespace

Snake::Snake(Setup& setup)
    : plan(std::make_shared<const Plan>(read_plan(setup))),
      level_index(campaign() ? std::min<int>(setup.choice("level"), std::ssize(plan->levels) - 1) : 0),
      world(new_world(setup.random())),
      lives(campaign() ? tuning().campaign.lives : 1) {}

World Snake::new_world(Random& random) const {
    const std::shared_ptr<const Level>& next = plan->levels[level_index % std::ssize(plan->levels)];
    return {next, tuning(), battle() ? plan->snakes : static_cast<int>(next->starts.size()), battle(), random};
}

void Snake::begin_attempt(Tick& tick) {
    world = new_world(tick.random());
    glide = 1;
    ticks_played = chain = last_meal = held_back_ = resting_ = 0;
    ++steps;
    enter(Stage::ready);
    tick.transition();
}

void Snake::enter(Stage next) {
    stage = next;
    stage_age = 0;
}

std::string_view Snake::song() const {
    if (stage == Stage::victory) return "meadow";
    constexpr std::array<std::string_view, theme_names.size()> songs{"meadow",  "shore",  "temple",
                                                                     "skating", "forest", "volcano"};
    return battle() ? "duel" : songs[static_cast<int>(level().theme)];
}

void Snake::step(Tick& tick) {
    ++age;
    ++stage_age;
    popups.step();
    const Tuning::Pauses& pauses = tuning().pauses;
    if (stage != Stage::playing) glide = std::min(glide + 0.15f, 1.f);
    switch (stage) {
    case Stage::ready: wait(tick); break;
    case Stage::playing: play(tick); break;
    case Stage::burrowing:
        if (stage_age >= pauses.burrow_ticks) finish_level(tick);
        break;
    case Stage::crashed:
        if (stage_age < pauses.crash_ticks) break;
        --lives > 0 ? begin_attempt(tick) : tick.finish(Outcome::lost);
        break;
    case Stage::result:
        if (stage_age >= pauses.result_ticks || (stage_age > pauses.crash_ticks && tick.pad().pressed(Button::fire)))
            go_on(tick);
        break;
    case Stage::victory:
        fireworks(tick, {60, 50, 520, 220});
        if (stage_age >= victory_ticks) tick.finish(Outcome::won, {.message = "Home at last"});
        break;
    }
    score = std::min(score, most_score);
    tick.music(song());
}

void Snake::wait(Tick& tick) {
    const Tuning::Pauses& pauses = tuning().pauses;
    if (battle()) {
        if (stage_age % pauses.count_ticks == 1) tick.play("count");
        if (stage_age < counts * pauses.count_ticks) return;
        tick.play("count", {.pitch = 2});
    } else if (!tick.pad().pressed(any_direction | Button::fire) || (steps > 0 && stage_age < pauses.deaf_ticks)) {
        return;
    }
    enter(Stage::playing);
    play(tick);
}

void Snake::steer(const Tick& tick) {
    for (int player = 0; player < plan->people; ++player) {
        for (const Direction way : directions) {
            if (tick.pad(player).pressed(way))
                world.turn(player, world.snakes[player].dizzy_beats > 0 ? opposite(way) : way);
        }
    }
}

float Snake::speed(const Tick& tick) const {
    const float rush = world.has(Modifier::rush) ? tuning().world.rush * world.eaten : 0;
    const float usual = std::min(level().speed * plan->pace + rush, std::max(tuning().feel.top_speed, level().speed));
    return std::min(!battle() && tick.pad().held(Button::fire) ? usual * tuning().feel.hurry : usual,
                    ticks_per_second / 2.f);
}

// In a battle the others would be held up too, and would learn something from it.
bool Snake::hangs_back() {
    if (battle()) return false;
    const Moves moves = world.foresee();
    bool doomed = false;
    for (int i = 0; i < world.snakes.size(); ++i) doomed |= world.snakes[i].owner == 0 && moves[i].crashes;
    return doomed && ++held_back_ <= tuning().feel.grace_ticks;
}

void Snake::play(Tick& tick) {
    ++ticks_played;
    steer(tick);
    if (resting_ > 0 && --resting_ > 0) return;
    glide += speed(tick) / ticks_per_second;
    if (glide < 1) return;
    const float beyond = std::exchange(glide, 1.f) - 1;
    if (std::ranges::any_of(world.snakes, &Serpent::swap_due)) {
        world.swap_ends();
        resting_ = battle() ? 0 : tuning().feel.swap_ticks;
        ++steps;
        tick.play("swap");
    } else if (!hangs_back()) {
        glide = beyond;
        beat(tick);
    }
}

void Snake::beat(Tick& tick) {
    held_back_ = 0;
    ++steps;
    // All rivals choose before any has turned, so that none knows another's move.
    std::array<std::optional<Direction>, max_snakes> ways;
    for (int i = 0; i < world.snakes.size(); ++i) {
        if (world.snakes[i].owner < plan->people || !world.snakes[i].alive()) continue;
        const bool wandering = tick.random().chance(plan->rival.daydreams);
        ways[i] = choose_way(world, i, plan->rival, wandering, tick.random());
    }
    for (int i = 0; i < world.snakes.size(); ++i) {
        if (ways[i]) world.turn(world.snakes[i].owner, *ways[i]);
    }
    world.advance(tick.random());
    for (const Event& event : world.events) {
        award(event);
        show_event(tick, *this, event);
    }
    battle() ? judge_round(tick) : judge(tick);
}

void Snake::award(const Event& event) {
    const Tuning::Points& points = tuning().points;
    const bool ours = world.snakes[event.snake].owner < plan->people;
    int won = 0;
    if (event.kind == Event::ate && ours) {
        chain =
            chain > 0 && world.beats - last_meal <= points.chain_beats ? std::min(chain + 1, points.longest_chain) : 1;
        last_meal = world.beats;
        won = plan->egg_points * chain;
    }
    if (event.kind == Event::ate_gold && ours) won = points.gold;
    if (event.kind == Event::crashed && !ours) won = points.rival;
    if (won == 0) return;
    score += won;
    popups.add(Layout(world.board.size).center(event.cell), won,
               won > plan->egg_points ? colors::yellow : colors::white);
}

void Snake::judge(Tick& tick) {
    if (!world.alive(0)) return enter(Stage::crashed);
    if (!world.complete()) return;
    world.snakes[0].life == Life::burrowed ? enter(Stage::burrowing) : finish_level(tick);
}

void Snake::judge_round(Tick& tick) {
    const auto living = std::ranges::count_if(world.snakes, &Serpent::alive);
    const bool people_left =
        std::any_of(world.snakes.begin(), world.snakes.begin() + plan->people, std::mem_fn(&Serpent::alive));
    const bool all_flooded = world.beats > tuning().battle.flood_after + max_board.h * tuning().battle.flood_every;
    if (living > 1 && people_left && !all_flooded) return;
    round_winner = world.longest();
    if (round_winner) ++wins[*round_winner];
    if (round_winner && *round_winner < plan->people) {
        score += tuning().points.round;
        tick.play("stars");
    }
    enter(Stage::result);
}

int Snake::stars() const {
    const float par = level().par * ticks_per_second / plan->pace;
    if (level().par == 0 || ticks_played <= par) return 3;
    return ticks_played <= par * tuning().campaign.two_stars ? 2 : 1;
}

int Snake::level_bonus() const {
    const int spare_seconds = std::max(static_cast<int>(level().par / plan->pace) - ticks_played / ticks_per_second, 0);
    return stars() * tuning().points.star + spare_seconds * tuning().points.second;
}

void Snake::finish_level(Tick& tick) {
    score += level_bonus();
    tick.play("stars");
    enter(Stage::result);
    if (!campaign()) return;
    tick.reach("level", std::min(level_index + 1, campaign_levels - 1));
    if ((level_index + 1) % tuning().campaign.life_every == 0)
        lives = std::min(lives + 1, tuning().campaign.most_lives);
}

void Snake::go_on(Tick& tick) {
    if (battle()) {
        const auto leader = static_cast<int>(std::ranges::max_element(wins) - wins.begin());
        if (wins[leader] >= plan->rounds_to_win || level_index + 1 >= tuning().battle.most_rounds) {
            constexpr std::array<std::string_view, max_snakes> winners{"Player 1 wins", "Player 2 wins",
                                                                       "Player 3 wins", "Player 4 wins"};
            const bool ours = leader < plan->people && wins[leader] > 0;
            return tick.finish(ours ? Outcome::won : Outcome::lost, {.message = ours ? winners[leader] : ""});
        }
    } else if (!campaign()) {
        return tick.finish(Outcome::won, {.message = level().goal == 0 ? "A full board!" : ""});
    } else if (level_index + 1 == std::ssize(plan->levels)) {
        score += lives * tuning().points.life;
        return enter(Stage::victory);
    }
    ++level_index;
    begin_attempt(tick);
}

void Snake::trace(Trace& trace) const {
    trace("level", level_index + 1);
    trace("stage", stage);
    trace("lives", lives);
    trace("beats", world.beats);
    trace("eaten", world.eaten);
    trace("heads", world.snakes, &Serpent::head);
    trace("lengths", world.snakes, &Serpent::length);
    trace("wins", wins);
}

}  // namespace upright::snake
