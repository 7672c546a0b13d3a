// Snake: the whole state of a game. world.hpp has the rules of the grid; rules.cpp adds time, buttons, lives and
// scores; view.cpp and hud.cpp show it; bot.cpp plays it.
#pragma once

#include <upright/kit.hpp>
#include <upright/play/game.hpp>

#include "world.hpp"

namespace upright::snake {

enum class Mode : std::uint8_t { campaign, free, battle, daily };
/// `ready` waits for the first press, or in a battle counts down.
enum class Stage : std::uint8_t { ready, playing, crashed, burrowing, result, victory };

inline constexpr int campaign_levels = 30;

/// All that is settled before the first tick.
struct Plan {
    Mode mode = Mode::campaign;
    Tuning tuning{};
    std::vector<std::shared_ptr<const Level>> levels;
    /// The player's own level, played once.
    bool custom = false;
    float pace = 1;
    int egg_points = 0;
    int people = 1;
    // Of a battle.
    int snakes = 1;
    int rounds_to_win = 0;
    Skill rival;
};

struct Snake {
    static constexpr GameInfo info{
        .id = "snake",
        .title = "Snake",
        .blurb = "Thirty puzzling levels, twelve twists, a daily challenge, and battles for four.",
        .controls = {.left_right = "Turn", .up_down = "Turn", .fire = "Hurry", .swipes = true},
        .accent = colors::amber,
        .takes_levels = true};
    static std::vector<Option> options();

    struct Bot {
        Skill skill{.foresight = 5};
        Buttons play(const Snake& game, int player);

        Random random{};
        /// The step for which it has chosen.
        int chosen_for = -1;
        bool pressing = false;
    };

    std::shared_ptr<const Plan> plan;
    /// Counted from 0. In a battle, the round.
    int level_index = 0;
    World world;
    Stage stage = Stage::ready;
    int stage_age = 0;
    int age = 0;
    int score = 0;
    int lives = 0;

    /// How far the snakes have glided from their last cells to their present ones, from 0 to 1.
    float glide = 1;
    /// Beats and swaps so far: each calls for a new decision.
    int steps = 0;
    /// Of this attempt.
    int ticks_played = 0;
    int chain = 0;
    int last_meal = 0;
    std::array<int, max_snakes> wins{};
    std::optional<int> round_winner;
    Popups popups;

    explicit Snake(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] StageLabel current_stage() const {
        return {plan->mode == Mode::campaign ? "Level" : "", level_index + 1};
    }

    [[nodiscard]] const Tuning& tuning() const { return plan->tuning; }
    [[nodiscard]] const Level& level() const { return world.level(); }
    [[nodiscard]] bool battle() const { return plan->mode == Mode::battle; }
    [[nodiscard]] bool campaign() const { return plan->mode == Mode::campaign && !plan->custom; }
    /// From 1 to 3, for the time so far.
    [[nodiscard]] int stars() const;
    [[nodiscard]] int level_bonus() const;

private:
    [[nodiscard]] World new_world(Random& random) const;
    void begin_attempt(Tick& tick);
    void enter(Stage next);
    void wait(Tick& tick);
    void steer(const Tick& tick);
    [[nodiscard]] float speed(const Tick& tick) const;
    [[nodiscard]] bool hangs_back();
    void play(Tick& tick);
    void beat(Tick& tick);
    void award(const Event& event);
    void judge(Tick& tick);
    void judge_round(Tick& tick);
    void finish_level(Tick& tick);
    void go_on(Tick& tick);
    [[nodiscard]] std::string_view song() const;

    /// Ticks for which the next beat has been put off, and for which it must be.
    int held_back_ = 0;
    int resting_ = 0;
};

/// Reads the choices and the content. Throws Error for a faulty level.
[[nodiscard]] Plan read_plan(Setup& setup);

}  // namespace upright::snake
