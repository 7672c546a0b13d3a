// How tanks come onto the field. A stage's enemies are announced at its gates in turn, and each arrives once its gate
// is free. Players appear at the stage's starts.
#pragma once

#include "tanks/rules/fleet.hpp"
#include "tanks/rules/scenario.hpp"

namespace upright::tanks {

/// A player takes the first of these that is free.
inline constexpr std::array<Cell, 5> places_beside_start{{{0, 0}, {-2, 0}, {2, 0}, {0, -2}, {0, 2}}};

/// A boss first tries to arrive astride the middle gate.
[[nodiscard]] inline Cell first_boss_place(std::span<const Cell> gates) { return gates[gates.size() / 2] - Cell{1, 0}; }

/// An enemy that has been announced.
struct Arrival {
    Tank tank;
    int age = 0;
};

class Arrivals {
public:
    /// The stage's index is counted from 0.
    Arrivals(const Scenario& scenario, int stage_index);

    [[nodiscard]] const std::vector<Arrival>& waiting() const { return waiting_; }
    /// How many of the stage's enemies have been announced. The boss does not count.
    [[nodiscard]] int announced() const { return announced_; }
    [[nodiscard]] bool all_came(const Stage& stage) const;

    /// Announces the next enemy, if it is time and the field has room. The boss is announced with the first.
    void announce(const Stage& stage, const Tuning& tuning, std::span<const Tank> tanks, Events& events);
    /// Adds to the fleet each enemy that has waited long enough and fits. A boss breaks the walls in its place.
    void admit(const Stage& stage, const Tuning& tuning, Rect base, Terrain& terrain, Fleet& fleet, Random& random,
               Events& events);

private:
    std::vector<Arrival> waiting_;
    int announced_ = 0;
    int until_next_ = 0;
    int people_;
    /// The most enemies that may be on the field or waiting.
    int room_;
};

/// Adds a player's tank to the fleet, at its start or next to it. Gives whether there was room.
bool spawn_player(int player, int gun_level, const Scenario& scenario, const Stage& stage, const Terrain& terrain,
                  Rect base, Fleet& fleet, Events& events);

}  // namespace upright::tanks
