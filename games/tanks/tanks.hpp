// Tanks: the whole state of a game. The rules are in rules.cpp (from stage to stage), driving.cpp, gunnery.cpp and
// pickups.cpp. enemies.cpp and ace.cpp decide what the computer's tanks do. view.cpp and hud.cpp show it.
#pragma once

#include "terrain.hpp"
#include "tuning.hpp"

namespace upright::tanks {

enum class Mode : std::uint8_t { campaign, survival, versus };
enum class Phase : std::uint8_t { intro, fight, cleared, tally, victory, defeat };

inline constexpr int campaign_stages = 36;

/// What a tank is told to do on one tick, by a person or by the computer.
struct Order {
    std::optional<Direction> way;
    bool fire = false;
};

/// The next few places on a computer's way. A place is the cell under a tank's top-left quarter.
struct Route {
    std::array<Cell, 6> places;
    int count = 0;
    int next = 0;
    /// Ticks for which it has got nowhere, and for which it is to back away from a jam.
    int stuck = 0;
    int detour = 0;
    Direction detour_way = Direction::down;
    Cell last_position;

    /// Call it once a tick, to keep `stuck`.
    void note(Cell position) { stuck = std::exchange(last_position, position) == position ? stuck + 1 : 0; }
};

struct Tank {
    static constexpr int nobody = -1;

    int id = 0;
    Kind kind = Kind::grunt;
    /// The player whose tank it is.
    int owner = nobody;
    /// Its top-left corner, in whole pixels.
    Cell position;
    Direction heading = Direction::up;
    int armour = 1;
    /// It drops a pick-up.
    bool carrier = false;
    bool boat = false;
    /// The part of a pixel that it is owed, and the pixels that it has gone.
    float owed = 0;
    int travelled = 0;
    int age = 0;
    // These count down.
    int reload = 0;
    int shield = 0;
    int slide = 0;
    int aiming = 0;
    int recoil = 0;
    int reeling = 0;
    Route route;

    [[nodiscard]] int side() const { return kind == Kind::boss ? 2 * tank_side : tank_side; }
    [[nodiscard]] Rect box() const { return {position, {side(), side()}}; }
    [[nodiscard]] Vec2 center() const { return box().center(); }
    [[nodiscard]] bool floats() const { return boat || kind == Kind::skimmer || kind == Kind::boss; }
    [[nodiscard]] Cell place() const {
        return {(position.x + cell_side / 2) / cell_side, (position.y + cell_side / 2) / cell_side};
    }
};

struct Player {
    /// With the tank in play.
    int lives = 0;
    /// An index into the tuning's guns.
    int gun = 0;
    int respawn = 1;
    /// Of this stage, by kind. In versus, all are counted as the first kind.
    std::array<int, enemy_kinds> kills{};
    /// When each direction was last pressed: the newest that is held wins.
    std::array<int, 4> pressed_at{};
    /// A press of Fire that came a moment too early.
    int trigger = 0;
};

struct Shell {
    Vec2 position;
    Direction way = Direction::up;
    float speed = 0;
    int power = 1;
    int tank = 0;
    int owner = Tank::nobody;
    bool spent = false;
    int age = 0;

    [[nodiscard]] Rect box() const { return Rect::around(position, {4, 4}); }
    [[nodiscard]] Vec2 motion() const { return Vec2(offset(way)) * speed; }
};

/// An enemy that is announced, and waits for its place to be free.
struct Arrival {
    Tank tank;
    int age = 0;
};

/// A mine, or a mortar round on its way down.
struct Hazard {
    Vec2 position;
    bool mine = false;
    int left = 0;

    [[nodiscard]] Circle reach() const { return {position, mine ? 4.f : 20.f}; }
};

struct Pickup {
    Gift gift{};
    Vec2 position;
    int left = 0;

    [[nodiscard]] Rect box() const { return Rect::around(position, {20, 20}); }
};

/// Only for show.
struct Track {
    Vec2 position;
    Direction way{};
    bool crater = false;
    int born = -100'000;
};

/// All that is settled before the first tick.
struct Plan {
    Mode mode = Mode::campaign;
    Tuning tuning;
    /// From the first one played. None, where they are generated.
    std::vector<Stage> stages;
    int first_stage = 0;
    bool custom = false;
    int people = 1;
    int kills_to_win = 0;
};

struct Tanks {
    static constexpr GameInfo info{
        .id = "tanks",
        .title = "Tanks",
        .blurb = "Defend your base through 36 stages, fight your friends, or build your own.",
        .controls = {.left_right = "Drive", .up_down = "Drive"},
        .accent = colors::red,
        .takes_levels = true};
    static std::vector<Option> options();

    struct Bot {
        /// The ticks that it takes to notice a shell. People take about 15.
        int reaction = 0;
        Buttons play(const Tanks& game, int player, const TickState& future);

        Route route{};
        Random random{};
        Buttons swerve{};
        int swerving = 0;
    };

    std::shared_ptr<const Plan> plan;
    std::shared_ptr<const Stage> stage;
    /// Counted from 0.
    int stage_index = 0;
    Phase phase = Phase::intro;
    int phase_age = 0;
    int age = 0;
    int score = 0;

    Terrain terrain;
    /// Empty in versus.
    Rect base;
    int base_armour = 0;
    std::vector<Player> players;
    std::vector<Tank> tanks;
    std::vector<Arrival> arrivals;
    /// How many of the stage's enemies have been announced.
    int announced = 0;
    std::vector<Shell> shells;
    std::vector<Hazard> hazards;
    std::vector<Pickup> pickups;
    // These count down.
    int frozen = 0;
    int fortified = 0;

    std::array<Track, 220> tracks;
    Popups popups;

    explicit Tanks(Setup& setup);
    void step(Tick& tick);
    void draw(Canvas& canvas) const;
    void draw_front(Canvas& canvas) const;
    void hitboxes(Canvas& canvas) const;
    void trace(Trace& trace) const;
    [[nodiscard]] StageLabel current_stage() const { return {versus() ? "" : "Stage", stage_index + 1}; }

    [[nodiscard]] const Tuning& tuning() const { return plan->tuning; }
    [[nodiscard]] bool versus() const { return plan->mode == Mode::versus; }
    [[nodiscard]] const BossModel& boss_model() const { return tuning().bosses[stage->boss - 1]; }
    [[nodiscard]] Model model_of(const Tank& tank) const;
    [[nodiscard]] const Tank* tank_of(int player) const;
    [[nodiscard]] const Tank* boss() const;
    [[nodiscard]] bool is_person(int owner) const { return owner >= 0 && owner < plan->people; }
    [[nodiscard]] bool foes(int owner, int other) const {
        return versus() ? owner != other : (owner < 0) != (other < 0);
    }
    /// Whether the tank would be clear of everything there.
    [[nodiscard]] bool fits(const Tank& tank, Cell position) const;
    [[nodiscard]] bool can_fire(const Tank& tank) const;
    [[nodiscard]] int stage_bonus() const;

private:
    // rules.cpp
    void begin_stage(Random& random);
    void enter(Phase next);
    void fight(Tick& tick);
    void judge(Tick& tick);
    void leave_tally(Tick& tick);
    void announce(Tick& tick);
    bool arrive(Tick& tick, Arrival& arrival);
    void respawn(Tick& tick, int player);
    void add_score(Tick& tick, int points, std::optional<Vec2> at = {});
    [[nodiscard]] std::string_view song() const;

    // driving.cpp
    [[nodiscard]] Order read_pad(const Tick& tick, int player);
    void run_tank(Tick& tick, Tank& tank);
    void turn(Tank& tank, Direction way) const;
    bool advance(Tick& tick, Tank& tank);
    void leave_track(Vec2 position, Direction way, bool crater);

    // gunnery.cpp
    void fire(Tick& tick, Tank& tank);
    void cancel_shells(Tick& tick);
    bool move_shell(Tick& tick, Shell& shell);
    void hit_wall(Tick& tick, const Shell& shell);
    void hit_base(Tick& tick);
    void hurt(Tick& tick, Tank& tank, int damage, int by);
    void lay_hazards(Tick& tick, const Tank& tank);
    bool watch_hazard(Tick& tick, Hazard& hazard);

    // pickups.cpp
    void drop_pickup(Tick& tick, Vec2 at);
    bool offer(Tick& tick, Pickup& pickup);
    void give(Tick& tick, Tank& tank, Gift gift);
    void wall_base(Tile tile);

    int last_id_ = 0;
    int tracks_left_ = 0;
    int until_arrival_ = 0;
    int lives_earned_ = 0;
    /// Whose freeze it is.
    int freezer_ = 0;
};

/// Reads the choices and the content. Throws Error for a stage that cannot be played.
[[nodiscard]] Plan read_plan(Setup& setup);

}  // namespace upright::tanks
