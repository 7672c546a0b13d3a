// Every tank on the field, in the order of arrival. The methods that change a tank take its id.
#pragma once

#include "tanks/rules/events.hpp"
#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

class Fleet {
public:
    /// Ids go on from `last_id`, so that they stay unique from stage to stage.
    explicit Fleet(int ice_slide, int last_id = 0) : ice_slide_(ice_slide), last_id_(last_id) {}

    [[nodiscard]] const std::vector<Tank>& tanks() const { return tanks_; }
    [[nodiscard]] int last_id() const { return last_id_; }

    [[nodiscard]] int take_id();
    /// Puts a tank on the field. It must have an id, and fit there.
    void add(const Tank& tank, Events& events);
    void remove_destroyed();

    /// Runs a tank's timers for one tick. Only its shield runs while it is frozen.
    void run_timers(int id, bool frozen);
    /// Does all that the order says, except to fire.
    void obey(int id, const Order& order, Terrain& terrain, Rect base, Events& events);
    void start_reloading(int id, int ticks) { find(id).reload = ticks; }
    /// The computer keeps this up to date as it drives.
    [[nodiscard]] Route& route(int id) { return find(id).route; }

    /// Takes away armour, and the pick-up that it carries.
    void damage(int id, int amount, Events& events);
    void give_gun(int id, const Gun& gun) { find(id).model.gun = gun; }
    void give_shield(int id, int ticks) { find(id).shield = ticks; }
    void give_boat(int id) { find(id).boat = true; }

private:
    [[nodiscard]] Tank& find(int id) { return *std::ranges::find(tanks_, id, &Tank::id); }

    std::vector<Tank> tanks_;
    int ice_slide_;
    int last_id_;
};

/// A player's tank, or null.
[[nodiscard]] const Tank* find_player(std::span<const Tank> tanks, int player);
/// The boss, or null.
[[nodiscard]] const Tank* find_boss(std::span<const Tank> tanks);
/// The boss counts as one.
[[nodiscard]] int count_enemies(std::span<const Tank> tanks);

}  // namespace upright::tanks
