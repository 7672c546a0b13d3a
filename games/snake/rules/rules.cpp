#include "snake/rules/rules.hpp"

#include "snake/rules/movement.hpp"

namespace upright::snake {
namespace {

constexpr int victory_ticks = 360;
/// Room for this many is reserved, so that a tick does not allocate.
constexpr int usual_events = 32;
/// A beat takes at least two ticks, however much the player hurries.
constexpr float most_beats_per_second = ticks_per_second / 2.f;

bool player_would_crash(const World& world) {
    const Moves moves = next_moves(world);
    for (int i = 0; i < world.snakes().size(); ++i) {
        if (world.snakes()[i].owner == 0 && moves[i].crashes) return true;
    }
    return false;
}

bool round_over(const World& world, const Config& config) {
    const Snakes& snakes = world.snakes();
    const auto living = std::ranges::count_if(snakes, &SnakeState::alive);
    const bool people_left = std::ranges::any_of(
        snakes, [&](const SnakeState& snake) { return config.is_person(snake.owner) && snake.alive(); });
    const BattleTuning& battle = config.tuning.battle;
    const bool all_flooded = world.beats() > battle.flood_after + max_board.h * battle.flood_every;
    return living <= 1 || !people_left || all_flooded;
}

}  // namespace

Rules::Rules(Setup& setup, SteerRival steer_rival)
    : config_(std::make_shared<const Config>(read_config(setup))),
      steer_rival_(steer_rival),
      level_index_(config_->first_level),
      lives_(config_->campaign() ? tuning().campaign.lives : 1),
      world_(new_world(setup.random())) {
    events_.reserve(usual_events);
}

World Rules::new_world(Random& random) const {
    const std::shared_ptr<const Level>& level = config_->levels[level_index_ % std::ssize(config_->levels)];
    const int owners = config_->battle() ? config_->battle_snakes : static_cast<int>(level->starts.size());
    return {level, tuning(), owners, config_->battle(), random};
}

void Rules::begin_attempt(RulesTick& tick) {
    world_ = new_world(tick.random());
    clock_ = {};
    scoring_.reset_chain();
    ticks_played_ = 0;
    ++world_changes_;
    phase_.enter(Phase::ready);
    events_.emplace_back(AttemptBegan{});
}

void Rules::step(RulesTick& tick) {
    events_.clear();
    phase_.step();
    const PauseTuning& pauses = tuning().pauses;
    switch (phase_.current()) {
    case Phase::ready: wait_for_start(tick); break;
    case Phase::playing: play(tick); break;
    case Phase::burrowing:
        if (phase_.age() >= pauses.burrow_ticks) finish_level(tick);
        break;
    case Phase::crashed:
        if (phase_.age() >= pauses.crash_ticks) lose_life(tick);
        break;
    case Phase::result: wait_on_result(tick); break;
    case Phase::victory:
        if (phase_.age() >= victory_ticks) tick.finish(Outcome::won, {.message = "Home at last"});
        break;
    }
}

void Rules::wait_for_start(RulesTick& tick) {
    const PauseTuning& pauses = tuning().pauses;
    if (config_->battle()) {
        if (phase_.age() % pauses.count_ticks == 1) events_.emplace_back(CountedDown{});
        if (phase_.age() < countdown_from * pauses.count_ticks) return;
        events_.emplace_back(CountdownEnded{});
    } else {
        const bool too_soon = world_changes_ > 0 && phase_.age() < pauses.ignore_input_ticks;
        if (too_soon || !tick.pad().pressed(any_direction | Button::fire)) return;
    }
    phase_.enter(Phase::playing);
    play(tick);
}

void Rules::play(RulesTick& tick) {
    ++ticks_played_;
    steer_people(tick);
    if (!clock_.step(speed(tick))) return;
    // A battle never waits for one snake: that would hold up the others too, and would tell them something.
    const bool may_wait = !config_->battle();
    if (std::ranges::any_of(world_.snakes(), &SnakeState::swap_due)) {
        world_.swap_ends();
        ++world_changes_;
        events_.emplace_back(EndsSwapped{});
        if (may_wait) clock_.pause(tuning().feel.swap_ticks);
        return;
    }
    if (may_wait && player_would_crash(world_) && clock_.delay_beat(tuning().feel.grace_ticks)) return;
    take_beat(tick);
}

void Rules::steer_people(const RulesTick& tick) {
    for (int player = 0; player < config_->people; ++player) {
        const bool dizzy = world_.snakes()[player].dizzy_beats > 0;
        for (const Direction way : directions) {
            if (tick.pad(player).pressed(way)) world_.turn(player, dizzy ? opposite(way) : way);
        }
    }
}

/// All rivals choose before any has turned, so that none knows another's move.
void Rules::steer_rivals(Random& random) {
    const Snakes& snakes = world_.snakes();
    std::array<std::optional<Direction>, max_snakes> ways;
    for (int i = 0; i < snakes.size(); ++i) {
        if (config_->is_person(snakes[i].owner) || !snakes[i].alive()) continue;
        ways[i] = steer_rival_(world_, i, config_->rival, random);
    }
    for (int i = 0; i < snakes.size(); ++i) {
        if (ways[i]) world_.turn(snakes[i].owner, *ways[i]);
    }
}

float Rules::speed(const RulesTick& tick) const {
    const FeelTuning& feel = tuning().feel;
    const float level_speed = world_.level().speed;
    const float rush = world_.has(Modifier::rush) ? tuning().world.rush * world_.eaten() : 0;
    const float usual = std::min(level_speed * config_->pace + rush, std::max(feel.top_speed, level_speed));
    const bool hurries = !config_->battle() && tick.pad().held(Button::fire);
    return std::min(hurries ? usual * feel.hurry : usual, most_beats_per_second);
}

void Rules::take_beat(RulesTick& tick) {
    clock_.take_beat();
    steer_rivals(tick.random());
    world_.advance(tick.random());
    ++world_changes_;
    events_.emplace_back(BeatTaken{});
    for (const Event& event : world_.events()) score_and_report(event);
    if (config_->battle()) {
        judge_round();
    } else {
        judge_level(tick);
    }
}

void Rules::score_and_report(Event event) {
    const PointTuning& points = tuning().points;
    const auto is_person = [&](int snake) { return config_->is_person(world_.snakes()[snake].owner); };
    auto* egg = std::get_if<EggEaten>(&event);
    if (egg && is_person(egg->snake)) {
        scoring_.extend_chain(world_.beats(), points);
        egg->chain = scoring_.chain();
        award(egg->cell, config_->egg_points * egg->chain);
    }
    const auto* gold = std::get_if<GoldEaten>(&event);
    if (gold && is_person(gold->snake)) award(gold->cell, points.gold);
    const auto* crash = std::get_if<Crashed>(&event);
    if (crash && !is_person(crash->snake)) award(crash->cell, points.rival);
    events_.push_back(event);
}

void Rules::award(Cell cell, int points) {
    if (points == 0) return;
    scoring_.add(points);
    events_.emplace_back(Scored{cell, points});
}

void Rules::judge_level(RulesTick& tick) {
    if (!world_.snakes().alive(0)) {
        phase_.enter(Phase::crashed);
    } else if (world_.snakes()[0].status == Status::burrowed) {
        phase_.enter(Phase::burrowing);
    } else if (world_.complete()) {
        finish_level(tick);
    }
}

void Rules::judge_round() {
    if (!round_over(world_, *config_)) return;
    const std::optional<int> winner = world_.snakes().longest();
    standings_.record_round(winner);
    phase_.enter(Phase::result);
    if (!winner) return;
    events_.emplace_back(RoundWon{*winner});
    if (config_->is_person(*winner)) scoring_.add(tuning().points.round);
}

Rating Rules::rating() const { return rate_level(world_.level(), ticks_played_, config_->pace, tuning()); }

void Rules::finish_level(RulesTick& tick) {
    scoring_.add(rating().bonus);
    events_.emplace_back(LevelFinished{});
    phase_.enter(Phase::result);
    if (!config_->campaign()) return;
    tick.reach("level", std::min(level_index_ + 1, campaign_levels - 1));
    const CampaignTuning& campaign = tuning().campaign;
    if (level_number() % campaign.life_every == 0) lives_ = std::min(lives_ + 1, campaign.most_lives);
}

void Rules::lose_life(RulesTick& tick) {
    --lives_;
    if (lives_ > 0) {
        begin_attempt(tick);
    } else {
        tick.finish(Outcome::lost);
    }
}

void Rules::wait_on_result(RulesTick& tick) {
    const PauseTuning& pauses = tuning().pauses;
    const bool skipped = phase_.age() > pauses.crash_ticks && tick.pad().pressed(Button::fire);
    if (phase_.age() < pauses.result_ticks && !skipped) return;
    if (config_->battle()) {
        leave_round(tick);
    } else {
        leave_level(tick);
    }
}

void Rules::leave_level(RulesTick& tick) {
    if (!config_->campaign()) {
        tick.finish(Outcome::won, {.message = world_.level().goal == 0 ? "A full board!" : ""});
    } else if (level_number() == std::ssize(config_->levels)) {
        scoring_.add(lives_ * tuning().points.life);
        phase_.enter(Phase::victory);
    } else {
        ++level_index_;
        begin_attempt(tick);
    }
}

void Rules::leave_round(RulesTick& tick) {
    const int leader = standings_.leader();
    const int wins = standings_.wins()[leader];
    if (wins < config_->rounds_to_win && level_number() < tuning().battle.most_rounds) {
        ++level_index_;
        begin_attempt(tick);
    } else if (wins > 0 && config_->is_person(leader)) {
        tick.finish(Outcome::won, {.message = winner_message(leader)});
    } else {
        tick.finish(Outcome::lost);
    }
}

void Rules::trace(Trace& trace) const {
    trace("level", level_number());
    // Stored replays know the phase by this name.
    trace("stage", phase_.current());
    trace("lives", lives_);
    trace("beats", world_.beats());
    trace("eaten", world_.eaten());
    trace("heads", world_.snakes(), &SnakeState::head);
    trace("lengths", world_.snakes(), &SnakeState::length);
    trace("wins", standings_.wins());
}

}  // namespace upright::snake
