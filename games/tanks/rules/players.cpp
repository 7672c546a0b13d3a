#include "tanks/rules/players.hpp"

namespace upright::tanks {
namespace {

/// The score earns no lives beyond this.
constexpr int most_lives = 9;
/// A late start gets some of the gun that would have been earned on the way.
constexpr int stages_per_free_gun = 5;
constexpr int most_free_guns = 2;

}  // namespace

Players::Players(const Scenario& scenario)
    : players_(scenario.people + scenario.bots,
               {.lives = scenario.tuning.difficulty.lives,
                .gun_level = std::min(scenario.first_stage / stages_per_free_gun, most_free_guns)}),
      points_per_life_(scenario.tuning.points.extra_life),
      respawn_ticks_(scenario.tuning.times.respawn),
      versus_(scenario.versus()) {}

void Players::begin_stage() {
    for (Player& player : players_) {
        revive_partner(player.lives);
        player = {.lives = player.lives, .gun_level = player.gun_level};
    }
}

bool Players::count_down_respawn(int player) {
    Player& own = players_[player];
    if (own.respawn == 0 || own.lives == 0) return false;
    --own.respawn;
    return own.respawn == 0;
}

void Players::add_score(int points, Events& events) {
    score_.add(points);
    if (versus_ || score() / points_per_life_ <= lives_earned_) return;
    ++lives_earned_;
    for (Player& player : players_) player.lives = std::min(player.lives + 1, most_lives);
    events.emplace_back(ExtraLife{});
}

void Players::count_kill(int player, const Tank& victim) {
    if (victim.role == Role::enemy) ++players_[player].kills[victim.kind];
    if (victim.role == Role::player) ++players_[player].duels_won;
}

void Players::lose_tank(int player) {
    Player& loser = players_[player];
    if (!versus_) --loser.lives;
    loser.gun_level = std::max(loser.gun_level - 1, 0);
    loser.respawn = respawn_ticks_;
}

void Players::upgrade_gun(int player) {
    int& level = players_[player].gun_level;
    level = std::min(level + 1, gun_levels - 1);
}

}  // namespace upright::tanks
