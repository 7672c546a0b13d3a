// Barrage: the whole state of a game. The rules are in rules.cpp (from stage to stage), ships.cpp (the players' side)
// and foes.cpp (the enemy's); view.cpp and hud.cpp show it; bot.cpp plays it.
#pragma once

#include "content.hpp"

namespace upright::barrage {

/// `offer` asks whether to continue.
enum class Phase : std::uint8_t { formations, boss, wreck, tally, offer, ending };

struct Ship {
    int model = 0;
    Vec2 position;
    /// Of the last tick.
    Vec2 moved;
    bool focused = false;
    /// With the one in play.
    int lives = 0;
    int bombs = 0;
    int power = 0;
    /// Ticks for which Fire has been held.
    int firing = 0;
    // These count down. When `doomed` runs out, it dies.
    int doomed = 0;
    int respawn = 0;
    int protection = 0;

    [[nodiscard]] bool flying() const { return lives > 0 && respawn == 0; }
};

struct Shot {
    Circle body;
    Vec2 velocity;
    Gun::Shot kind{};
    int damage = 0;
    /// A lance goes on through all but a boss, and hits each enemy once.
    int last_hit = -1;
    bool spent = false;
};

struct Enemy {
    const Entry* entry = nullptr;
    int id = 0;
    Circle body;
    int health = 0;
    /// Below 0 while one that comes from behind gives warning.
    int age = 0;
    int reeling = 0;
    EmitterId gun{};
    bool has_fired = false;
};

struct Boss {
    Circle body;
    Vec2 goal;
    int attack = 0;
    int health = 0;
    /// Of the attack. Below 0 before it begins, while the boss cannot be hurt.
    int age = 0;
    /// No life has been lost, and no bomb used, in this attack.
    bool clean = true;
    int reeling = 0;
    EmitterId gun{};
};

struct Item {
    Prize prize{};
    Vec2 position;
    Vec2 velocity;
    /// The player to whom it flies, or -1.
    int drawn_to = -1;
};

struct Barrage {
    static constexpr GameInfo info{
        .id = "barrage",
        .title = "Barrage",
        .blurb = "Thread a tiny ship through six stages and 42 patterns of bullets.",
        .controls = {.left_right = "Fly", .up_down = "Fly", .special = "Bomb", .focus = "Focus"},
        .accent = colors::magenta};
    static std::vector<Option> options();

    struct Bot {
        /// The ticks between its decisions, and for which a new bullet goes unseen. People take about 15.
        int reaction = 0;
        bool fires = true;
        bool bombs = true;
        Buttons play(const Barrage& game, int player, const TickState& future);

        Buttons course{};
        int ticks_on_course = 0;
        int until_rethink = 0;
    };

    std::shared_ptr<const Content> content;
    /// Counted from 0. In endless play it goes on past the last stage.
    int stage_index = 0;
    int half = 0;
    Phase phase = Phase::formations;
    int phase_age = 0;
    int stage_age = 0;
    int age = 0;

    /// Since the last continue.
    int points = 0;
    int best_points = 0;
    int continues = 0;
    int grazes = 0;
    int captures = 0;
    int chain = 0;
    // These count down.
    int chain_time = 0;
    int bombing = 0;
    int capture_shown = 0;
    Vec2 bomb_center;

    std::vector<Ship> ships;
    std::vector<Shot> shots;
    std::vector<Item> items;
    std::vector<Enemy> enemies;
    std::optional<Boss> boss;
    Hail hail;
    Popups popups;

    explicit Barrage(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] StageLabel current_stage() const { return {"Stage", stage_index + 1}; }
    /// That of the best stretch between continues.
    [[nodiscard]] int score() const { return std::max(points, best_points); }

    [[nodiscard]] const Tuning& tuning() const { return content->tuning; }
    [[nodiscard]] int scene() const { return stage_index % stage_count; }
    [[nodiscard]] const Stage& stage() const { return content->stages[scene()]; }
    [[nodiscard]] const BossPlan& boss_plan() const { return stage().halves[half].boss; }
    [[nodiscard]] const Attack& attack() const { return boss_plan().attacks[boss->attack]; }
    [[nodiscard]] int full_health() const { return attack().health * (1 + static_cast<int>(ships.size())) / 2; }
    [[nodiscard]] int weapon_level(const Ship& ship) const { return ship.power / tuning().power_per_level; }
    [[nodiscard]] int multiple() const {
        return std::min(1 + chain / tuning().kills_per_multiple, tuning().top_multiple);
    }
    /// How far a ship goes in a tick with those buttons, the field's edges aside.
    [[nodiscard]] Vec2 thrust(const Ship& ship, Buttons held) const;

private:
    // rules.cpp
    void enter(Phase next);
    void fly(Tick& tick);
    void leave_wreck(Tick& tick);
    void leave_tally(Tick& tick);
    void offer_continue(Tick& tick);
    void add_points(int more);
    [[nodiscard]] std::string_view song() const;

    // ships.cpp
    void control(Tick& tick, int player);
    void fire(Tick& tick, Ship& ship);
    void set_off_bomb(Tick& tick, Ship& ship);
    void lose_life(Tick& tick, Ship& ship);
    void test_ship(Tick& tick, int player);
    bool move_shot(Shot& shot) const;
    bool move_item(Tick& tick, Item& item);
    void collect(Tick& tick, Ship& ship, const Item& item);
    void clear_hail(Tick& tick, bool for_points);

    // foes.cpp
    void send_formations(Tick& tick);
    bool move_enemy(Tick& tick, Enemy& enemy);
    void land_shots(Tick& tick);
    void summon_boss(Tick& tick, int first_attack);
    void begin_attack(int index);
    void run_boss(Tick& tick);
    void end_attack(Tick& tick);
    [[nodiscard]] EmitterOptions gun_at(Vec2 position, bool mirrored) const;
    void drop(Tick& tick, Prize prize, Vec2 at);

    int next_entry_ = 0;
    int enemies_sent_ = 0;
    Phase before_offer_ = Phase::formations;
    int age_before_offer_ = 0;
    PairFinder finder_;
};

/// Where a ship may be.
inline constexpr Rect flight_area = field.grown(-8);

}  // namespace upright::barrage
