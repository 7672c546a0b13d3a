// Invaders: the whole state of a game. The rules are in rules.cpp (from wave to wave), cannons.cpp (the players' side),
// attacks.cpp (the aliens' side) and boss.cpp; view.cpp and hud.cpp show it; bot.cpp plays it.
#pragma once

#include <memory>
#include <upright/kit.hpp>
#include <upright/play/game.hpp>

#include "bunkers.hpp"
#include "fleet.hpp"

namespace invaders {

enum class Stage : std::uint8_t { intro, fight, wreck, tally, victory, defeat };

struct Cannon {
    float x = middle;
    /// With the one in play.
    int lives = 0;
    /// -1, 0 or 1: the way that it last moved.
    int moving = 0;
    int fired = 0;

    // These count down.
    int respawn = 0;
    int grace = 0;
    int reload = 0;
    int weapon_time = 0;

    std::optional<Gift> weapon;
    bool shield = false;
    /// Hits since the last miss.
    int chain = 0;
    /// Towards a pulse.
    int charge = 0;

    [[nodiscard]] bool active() const { return lives > 0 && respawn == 0; }
    [[nodiscard]] Rect box() const { return Rect::around({x, cannon_y}, cannon_size); }
};

struct Shot {
    Vec2 position;
    int player = 0;
    std::optional<Gift> weapon;
    bool has_hit = false;

    [[nodiscard]] Rect box() const { return Rect::around(position, shot_size); }
};

struct Bomb {
    BombKind kind{};
    Vec2 position;
    /// Apart from a coil's wriggle.
    Vec2 velocity;
    int age = 0;
};

/// A pod or a nova going off.
struct Blast {
    Circle area;
    int player = 0;
    int fuse = 0;
};

/// A ring that sweeps the sky clear of bombs and of aliens out of formation.
struct Pulse {
    Circle area;
    int player = 0;
};

struct Pickup {
    Gift gift{};
    Vec2 position;

    [[nodiscard]] Rect box() const { return Rect::around(position, gift_size); }
};

struct Saucer {
    float x = 0;
    float speed = 0;

    [[nodiscard]] Rect box() const { return Rect::around({x, saucer_y}, saucer_size); }
};

/// A boss's beam or charge, down a column that is marked well before.
struct Strike {
    const Attack* attack = nullptr;
    float x = 0;
    /// Below 0 during the warning.
    int age = 0;
};

struct Boss {
    Vec2 position;
    Vec2 velocity;
    int phase = 0;
    /// Of this phase.
    int health = 0;
    Angle swing;

    // Its place in the phase's list of attacks.
    int attack = 0;
    int times_made = 0;
    float wait = 0;
    std::optional<Strike> strike;

    // These count down. Between phases it staggers, and cannot be hurt.
    int stagger = 0;
    int reeling = 0;
};

/// How the present wave has gone.
struct Tally {
    int shots = 0;
    int hits = 0;
    int losses = 0;
    int gifts_dropped = 0;

    [[nodiscard]] int accuracy() const { return shots > 0 ? static_cast<int>(100 * std::int64_t{hits} / shots) : 0; }
};

struct Invaders {
    static constexpr GameInfo info{
        .id = "invaders",
        .title = "Invaders",
        .blurb = "Hold the line against 24 waves and four bosses, or face the endless arcade fleet.",
        .controls = {.up_down = "", .special = "Pulse"},
        .accent = colors::green};
    static std::vector<Option> options();

    struct Bot {
        /// The ticks that it takes to notice a danger, and to change its mind. People take about 15.
        int reaction = 0;
        /// The most pixels by which it misjudges a place.
        float error = 0;

        Buttons play(const Invaders& game, int player);

        // What it keeps in mind.
        Random random{};
        float goal = middle;
        float misjudgement = 0;
        int until_rethink = 0;
        int since_shot = 0;
    };

    std::shared_ptr<const Content> content;
    int score = 0;
    /// Counted from 0.
    int wave_index = 0;
    Stage stage = Stage::intro;
    int stage_age = 0;
    int age = 0;
    bool invaded = false;
    Tally tally;

    std::vector<Cannon> cannons;
    std::vector<Shot> shots;
    std::vector<Blast> blasts;
    std::vector<Pulse> pulses;
    std::vector<Pickup> pickups;
    Bunkers bunkers;

    Fleet fleet;
    std::vector<Bomb> bombs;
    std::optional<Saucer> saucer;
    std::optional<Boss> boss;
    /// Counts down while the fleet is frozen.
    int frozen = 0;

    Popups popups;

    explicit Invaders(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] StageLabel current_stage() const { return {"Wave", wave_index + 1}; }

    [[nodiscard]] const Tuning& tuning() const { return content->tuning; }
    [[nodiscard]] const Wave& wave() const { return content->wave(wave_index); }
    [[nodiscard]] bool campaign() const { return content->mode == Mode::campaign; }
    [[nodiscard]] int multiplier(const Cannon& cannon) const;
    [[nodiscard]] bool pulse_ready(const Cannon& cannon) const { return cannon.charge >= tuning().chain.pulse_charge; }
    [[nodiscard]] int accuracy_bonus() const;
    [[nodiscard]] int flawless_bonus() const { return tally.losses == 0 ? tuning().chain.flawless_bonus : 0; }
    [[nodiscard]] Rect box_of(const Bomb& bomb) const;

    // While there is a boss.
    [[nodiscard]] Rect boss_box() const { return Rect::around(boss->position, wave().boss->size); }
    [[nodiscard]] int full_health(int phase) const;
    /// What a strike covers, below one of its guns.
    [[nodiscard]] Rect column_of(const Strike& strike, float gun) const;

private:
    // rules.cpp
    void begin_wave();
    void enter(Stage next);
    void fight(Tick& tick);
    void clear_wave(Tick& tick);
    void leave_tally(Tick& tick);
    void sweep_sky(Tick& tick);
    void add_score(Tick& tick, int points);
    void add_life(Cannon& cannon) const;
    [[nodiscard]] std::string_view song() const;

    // cannons.cpp
    void control(Tick& tick, int player);
    void fire(Tick& tick, int player);
    bool move_shot(Tick& tick, Shot& shot);
    bool shoot_bomb(Tick& tick, Shot& shot);
    bool shoot_alien(Tick& tick, Shot& shot);
    bool shoot_saucer(Tick& tick, Shot& shot);
    void count_hit(Tick& tick, Shot& shot);
    void count_miss(Tick& tick, const Shot& shot);
    void award(Tick& tick, int player, int points, Vec2 at);
    void hurt(Tick& tick, int alien_index, int player);
    void drop_gifts(Vec2 at);
    bool burn_fuse(Tick& tick, Blast& blast);
    bool spread(Tick& tick, Pulse& pulse);
    bool move_pickup(Tick& tick, Pickup& pickup);
    void give(Tick& tick, Cannon& cannon, Gift gift);
    /// Hits every cannon in the area, and says whether there was one.
    bool strike_cannons(Tick& tick, Rect area);

    // attacks.cpp
    void move_fleet(Tick& tick);
    void beat(Tick& tick);
    void drop_bomb(Tick& tick);
    void wind_up(Tick& tick, Kind kind);
    void attack_with(Tick& tick, Alien& alien);
    void collide(Tick& tick, Alien& alien);
    void launch(BombKind kind, Vec2 from, Angle direction, float speed = 1);
    void launch_fan(BombKind kind, Vec2 from, Angle direction, int count, float spread, float speed = 1);
    bool move_bomb(Tick& tick, Bomb& bomb);
    void move_saucer(Tick& tick);
    /// The place of the cannon whose turn it is to be attacked.
    [[nodiscard]] Vec2 prey() const;

    // boss.cpp
    void begin_phase(int phase);
    void move_boss();
    void run_boss(Tick& tick);
    void run_strike(Tick& tick, Strike& strike);
    void make_attack(Tick& tick, const Attack& attack);
    bool shoot_boss(Tick& tick, Shot& shot);
    void end_phase(Tick& tick);

    /// The time until each thing that the fleet does.
    struct Waits {
        float bomb = 0;
        float dive = 0;
        float volley = 0;
        int saucer = 0;
        int beat = 0;
    };
    Waits waits_;
    int beats_ = 0;
    int bombs_dropped_ = 0;
    int extra_lives_given_ = 0;
};

}  // namespace invaders
