#include "tanks/rules/tuning.hpp"

namespace upright::tanks {

Model read_boss(const Json& json) {
    auto model = tuned::table<Model>(json);
    model.floats = true;
    model.crushes = true;
    return model;
}

int Tuning::kind_of(char letter) const {
    return static_cast<int>(std::ranges::find(enemies, letter, &EnemyKind::letter) - enemies.begin());
}

Model Tuning::player_model(int gun_level) const {
    Model model;
    model.speed = player_speed;
    model.armour = 1;
    model.points = points.duel;
    model.gun = guns[gun_level];
    return model;
}

Tuning read_tuning(const Json& json, int difficulty) {
    auto tuning = tuned::table<Tuning>(json);
    tuning.enemies = read_enemy_kinds(json);
    tuning.difficulty = tuned::table<Difficulty>(json["difficulties"].items(3, 3)[difficulty]);
    return tuning;
}

}  // namespace upright::tanks
