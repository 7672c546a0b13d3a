#include "invaders/ai/aim.hpp"

#include <limits>

#include "invaders/ai/skill.hpp"

namespace upright::invaders {
namespace {

// An alien is worth more for each pixel that it is lower, or further to the side, since those bring the fleet down.
constexpr float worth_of_depth = 0.25f;
constexpr float worth_of_flank = 0.12f;
constexpr float saucer_worth = 75;
constexpr float boss_worth = 75;
// It aims at least this far inside a target's edges.
constexpr float aim_margin = 2;
constexpr float boss_aim_margin = 7.5f;

}  // namespace

float Aim::travel_ticks(float x) const { return std::abs(x - cannon_.x) / rules_.tuning().cannon.speed; }

float Aim::flight_ticks(float y) const { return std::max(muzzle_y - y, 0.f) / rules_.tuning().cannon.shot_speed; }

Vec2 Aim::forecast(const Alien& alien, float ticks) const {
    return rules_.fleet().formation().forecast(alien, std::max(ticks - rules_.fleet().frozen(), 0.f));
}

bool Aim::about_to_be_shot(const Alien& alien) const {
    return !alien.shielded() && std::ranges::any_of(rules_.weapons().shots(), [&](const Shot& shot) {
        const float ticks = flight_ticks(alien.position.y) - flight_ticks(shot.position.y);
        return ticks > 0 && std::abs(forecast(alien, ticks).x - shot.position.x) < alien.box().w / 2;
    });
}

template <class Visit>
void Aim::for_each_target(bool after_travel, Visit visit) const {
    // The time to reach a target depends on where it will be by then, so each forecast is made twice.
    const auto ticks_to = [&](Vec2 place) {
        return flight_ticks(place.y + alien_size.y) + (after_travel ? travel_ticks(place.x) : 0);
    };
    for (const Alien& alien : rules_.fleet().aliens()) {
        const float ticks = ticks_to(forecast(alien, ticks_to(alien.position)));
        const Vec2 place = forecast(alien, ticks);
        const bool close_attacker = alien.flight != Flight::formed && place.y > bunker_y;
        if (place.y < 0 || (after_travel && close_attacker)) continue;
        if (!alien.solid(rules_.tuning(), static_cast<int>(ticks)) || about_to_be_shot(alien)) continue;
        const float worth = place.y * worth_of_depth + std::abs(place.x - middle) * worth_of_flank;
        visit(Target{.place = place, .half_width = alien.box().w / 2 - aim_margin, .worth = worth});
    }
    if (const Saucer& saucer = rules_.saucer(); saucer.flying()) {
        const auto after = [&](float ticks) { return Vec2{saucer.x() + saucer.speed() * ticks, saucer_y}; };
        const Vec2 first_guess = after(ticks_to(after(0)));
        const Vec2 place = after(ticks_to(first_guess));
        visit(Target{.place = place, .half_width = saucer_size.x / 2 - aim_margin, .worth = saucer_worth});
    }
    if (const auto& boss = rules_.boss(); boss && boss->state().stagger == 0) {
        const Rect body = boss->box();
        const Vec2 place = boss->state().position + Vec2{boss->state().velocity.x * flight_ticks(body.bottom()), 0};
        visit(Target{.place = place, .half_width = body.w / 2 - boss_aim_margin, .worth = boss_worth});
    }
}

float Aim::best_place() const {
    for (const Pickup& pickup : rules_.pickups()) {
        const float fall_ticks = (cannon_y - pickup.position.y) / rules_.tuning().pickups.speed;
        const float spare = fall_ticks - travel_ticks(pickup.position.x);
        if (spare > -panic_ticks && spare < 2 * panic_ticks) return reachable(pickup.position.x);
    }
    float best = cannon_.x;
    float least = std::numeric_limits<float>::max();
    for_each_target(true, [&](const Target& target) {
        const float x = reachable(target.place.x);
        float cost = travel_ticks(x) + std::abs(target.place.x - x) - target.worth;
        // Partners keep to their own halves.
        if (rules_.cannons().size() > 1 && (x < middle) != (player_ == 0)) cost += patience_ticks;
        // The test for a bunker is slow, so it is made only for a target that could still be the best.
        if (cost >= least) return;
        if (blocked(x, target.place.y)) cost += patience_ticks;
        if (cost >= least) return;
        best = x;
        least = cost;
    });
    return best;
}

std::optional<float> Aim::would_hit(float x) const {
    std::optional<float> lowest;
    for_each_target(false, [&](const Target& target) {
        if (std::abs(target.place.x - x) < target.half_width) lowest = std::max(lowest.value_or(0), target.place.y);
    });
    return lowest;
}

bool Aim::blocked(float x, float target_y) const {
    const Rect shot = Rect::around({x, muzzle_y}, shot_size);
    return rules_.bunkers().contact(shot, {0, std::max(target_y, bunker_y) - muzzle_y}).has_value();
}

}  // namespace upright::invaders
