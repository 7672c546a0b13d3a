// What the players keep when they lose a tank: their lives, guns and kills, and the score that they share.
#pragma once

#include <upright/kit/arcade.hpp>

#include "tanks/rules/events.hpp"
#include "tanks/rules/scenario.hpp"

namespace upright::tanks {

struct Player {
    /// The tank in play counts as one.
    int lives = 0;
    /// An index into the tuning's guns.
    int gun_level = 0;
    /// The ticks until the next tank is due, or 0 while one is in play.
    int respawn = 1;
    /// The enemies destroyed in this stage, by kind.
    std::array<int, most_enemy_kinds> kills{};
    /// The other players' tanks destroyed in versus.
    int duels_won = 0;
};

class Players {
public:
    explicit Players(const Scenario& scenario);

    [[nodiscard]] const std::vector<Player>& all() const { return players_; }
    [[nodiscard]] const Player& operator[](int player) const { return players_[player]; }
    [[nodiscard]] int count() const { return static_cast<int>(players_.size()); }
    [[nodiscard]] int score() const { return score_.value(); }

    /// Forgets the kills, and makes a tank due for everyone. A partner who has lost every life gets one.
    void begin_stage();
    /// Call this once a tick for each player. Gives whether a new tank is due.
    bool count_down_respawn(int player);
    /// The tank that was due found no room, so it is due again on the next tick.
    void delay_respawn(int player) { players_[player].respawn = 1; }

    /// Adds points to the score, which may earn everyone a life.
    void add_score(int points, Events& events);
    void count_kill(int player, const Tank& victim);
    /// It costs a level of the gun and, except in versus, a life.
    void lose_tank(int player);
    void add_life(int player) { ++players_[player].lives; }
    void upgrade_gun(int player);

private:
    std::vector<Player> players_;
    CappedScore score_;
    int lives_earned_ = 0;
    int points_per_life_;
    int respawn_ticks_;
    bool versus_;
};

}  // namespace upright::tanks
