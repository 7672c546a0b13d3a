#include "invaders/rules/cannons.hpp"

#include <upright/collide/overlap.hpp>
#include <upright/kit/arcade.hpp>
#include <upright/kit/timers.hpp>

namespace upright::invaders {
namespace {

constexpr float cannons_apart = 104;
/// Each of two players is the target for this long.
constexpr int target_ticks = 200;

}  // namespace

Cannons::Cannons(const Content& content) : content_(&content) {
    for (int player = 0; player < content.players; ++player) {
        const float x = middle + cannons_apart * (player - (content.players - 1) / 2.f);
        cannons_.push_back({.x = x, .lives = content.tuning.cannon.lives});
    }
}

void Cannons::move(int player, const Pad& pad, bool fighting, Events& events) {
    const CannonTuning& tuning = content_->tuning.cannon;
    Cannon& cannon = cannons_[player];
    if (cannon.respawn == 1 && cannon.lives > 0) {
        cannon.grace = tuning.grace;
        events.push_back(CannonRespawned{cannon.position()});
    }
    count_down(cannon.respawn);
    const float movement = cannon.steering.step_sideways(pad, cannon.x, tuning.speed);
    if (!cannon.active()) return;
    count_down(cannon.grace);
    count_down(cannon.reload);
    cannon.x = std::clamp(cannon.x + movement, middle - cannon_range, middle + cannon_range);
    if (!fighting) return;
    count_down(cannon.weapon_time);
    if (cannon.weapon_time == 0) cannon.weapon.reset();
}

bool Cannons::try_fire(int player, int shots_in_air) {
    Cannon& cannon = cannons_[player];
    const bool rapid = cannon.weapon == PickupKind::rapid;
    const int most_shots = rapid ? content_->tuning.pickups.rapid_shots : content_->mode_tuning.shots;
    if (cannon.reload > 0 || shots_in_air >= most_shots) return false;
    cannon.reload = rapid ? content_->tuning.pickups.rapid_reload : content_->mode_tuning.reload;
    return true;
}

bool Cannons::hit(Rect area, Events& events) {
    const CannonTuning& tuning = content_->tuning.cannon;
    bool any_hit = false;
    for (int player = 0; player < content_->players; ++player) {
        Cannon& cannon = cannons_[player];
        if (!cannon.active() || cannon.grace > 0 || !overlaps(area, cannon.box())) continue;
        any_hit = true;
        if (cannon.shield) {
            cannon.shield = false;
            cannon.grace = tuning.grace;
            events.push_back(ShieldBroken{cannon.position()});
        } else {
            cannon = {.x = cannon.x, .lives = cannon.lives - 1, .respawn = tuning.respawn, .steering = cannon.steering};
            events.push_back(CannonDestroyed{player, cannon.position()});
        }
    }
    return any_hit;
}

void Cannons::overrun(Events& events) {
    for (Cannon& cannon : cannons_) {
        if (cannon.active()) events.push_back(CannonOverrun{cannon.position()});
        cannon.lives = 0;
    }
}

void Cannons::give_weapon(int player, PickupKind weapon) {
    cannons_[player].weapon = weapon;
    cannons_[player].weapon_time = content_->tuning.pickups.weapon_time;
}

void Cannons::give_shield(int player) { cannons_[player].shield = true; }

void Cannons::add_life() {
    for (Cannon& cannon : cannons_) {
        // A player who was out comes back by a respawn, which gives the time of grace.
        if (cannon.lives == 0) cannon.respawn = std::max(cannon.respawn, 1);
        cannon.lives = std::min(cannon.lives + 1, content_->tuning.cannon.most_lives);
    }
}

void Cannons::revive() {
    for (Cannon& cannon : cannons_) revive_partner(cannon.lives);
}

void Cannons::choose_target(int age) { target_ = age / target_ticks % content_->players; }

Vec2 Cannons::target() const {
    const Cannon& chosen = cannons_[target_];
    const Cannon& partner = target_ == 0 ? cannons_.back() : cannons_.front();
    return chosen.active() ? chosen.position() : partner.position();
}

}  // namespace upright::invaders
