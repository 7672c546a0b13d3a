// The players' ships: flying, the trigger, the stock of lives, bombs and power, being hit, and coming back.
#pragma once

#include <optional>
#include <span>
#include <upright/collide/simple_shapes.hpp>
#include <upright/kit/steering.hpp>

#include "barrage/rules/item_kind.hpp"
#include "barrage/rules/tuning.hpp"

namespace upright::barrage {

struct Ship {
    int player = 0;
    /// An index into `Tuning::ships`.
    int type = 0;
    Vec2 position;
    /// How far it went on the last tick.
    Vec2 moved;
    bool focused = false;
    /// This includes the life in play.
    int lives = 0;
    int bombs = 0;
    int power = 0;
    /// The ticks for which its guns have run.
    int firing_ticks = 0;

    /// After a hit, the ticks that are left in which a bomb can save it.
    int last_chance = 0;
    /// The ticks until it comes back.
    int respawn = 0;
    /// The ticks for which nothing can hit it.
    int protection = 0;
    PlayerSteering steering;

    [[nodiscard]] bool flying() const { return lives > 0 && respawn == 0; }
    [[nodiscard]] bool vulnerable() const { return flying() && last_chance == 0 && protection == 0; }
    [[nodiscard]] Circle hitbox(const Tuning& tuning) const { return {position, tuning.hitbox}; }
    /// From 1 to `top_weapon_level`.
    [[nodiscard]] int weapon_level(const Tuning& tuning) const { return 1 + power / tuning.power_per_level; }
};

/// A click, or a finger on the picture, fires too.
inline constexpr Buttons fire_buttons = Button::fire | Button::click;
inline constexpr Buttons bomb_buttons = Button::special | Button::right_click;

/// How far a ship goes in a tick with those buttons, if no edge of the field stops it.
[[nodiscard]] Vec2 thrust(const ShipType& type, Buttons held);
/// The least power that gives a weapon level.
[[nodiscard]] int power_for_level(int level, const Tuning& tuning);

class Ships {
public:
    struct Stock {
        int lives = 0;
        int bombs = 0;
        int power = 0;
    };

    /// What a ship did on one tick that concerns the other parts.
    struct Actions {
        /// If it set off a bomb, where it was.
        std::optional<Vec2> bomb_at;
        bool destroyed = false;
        /// If its guns ran, the ticks for which they had run before.
        std::optional<int> firing_tick;
    };

    /// Puts one ship of each of these types side by side.
    Ships(std::span<const int> types, Stock stock);

    /// Runs one tick of one ship. `may_bomb` is false while another bomb is going off.
    Actions step(int player, const Pad& pad, bool may_bomb, const Tuning& tuning, const Difficulty& difficulty);
    /// Begins the ship's last chance.
    void hit(int player, const Tuning& tuning);
    /// Adds one power, bomb or life. Other kinds of item change nothing.
    void add_to_stock(int player, ItemKind kind);

    /// Brings back, with one life, each ship that has none.
    void revive_partners();
    /// Brings back every ship after a continue.
    void restart(const Tuning& tuning, const Difficulty& difficulty);

    [[nodiscard]] std::span<const Ship> all() const { return ships_; }
    /// True once every life is lost and the last ship's wait to respawn has passed.
    [[nodiscard]] bool all_out() const;

private:
    std::vector<Ship> ships_;
};

}  // namespace upright::barrage
