#include "invaders/rules/fleet_attacks.hpp"

namespace upright::invaders {
namespace {

constexpr int volley_bombs = 3;
/// A diver first rears up and away from its target.
constexpr Vec2 dive_start{1, -1.5f};
/// The fleet drops these kinds in turn.
constexpr std::array bomb_order{BombKind::coil, BombKind::ember, BombKind::dart};

/// Picks any of those that pass the test, with equal chances. Returns null if none does.
template <class Test>
Alien* pick_alien(std::span<Alien> aliens, Random& random, Test test) {
    Alien* chosen = nullptr;
    int seen = 0;
    for (Alien& alien : aliens) {
        if (!test(alien)) continue;
        ++seen;
        if (random.one_in(seen)) chosen = &alien;
    }
    return chosen;
}

/// Whether it is in formation, with no other below it.
bool lowest_in_column(const Alien& alien, std::span<const Alien> aliens) {
    const auto is_below = [&](const Alien& other) {
        return other.flight == Flight::formed && other.position.y > alien.position.y &&
               std::abs(other.position.x - alien.position.x) < spacing.x / 2;
    };
    return alien.flight == Flight::formed && std::ranges::none_of(aliens, is_below);
}

}  // namespace

bool FleetAttacks::Timer::step(float rate) {
    left -= rate;
    if (left > 0) return false;
    left = static_cast<float>(period);
    return true;
}

void FleetAttacks::begin_wave(const Wave& wave) {
    bomb_timer_ = {wave.bomb_period};
    dive_timer_ = {wave.dive_period};
    volley_timer_ = {wave.volley_period};
    most_bombs_ = wave.most_bombs;
}

void FleetAttacks::begin_attacks(std::span<Alien> aliens, Vec2 target, Bombs& bombs, Random& random, Events& events) {
    const float rate = content_->difficulty.attack_rate;
    if (bomb_timer_.step(rate)) drop_bomb(aliens, target, bombs, random, events);
    if (dive_timer_.step(rate)) wind_up(aliens, AlienKind::diver, random, events);
    if (volley_timer_.step(rate)) wind_up(aliens, AlienKind::gunner, random, events);
}

void FleetAttacks::drop_bomb(std::span<Alien> aliens, Vec2 target, Bombs& bombs, Random& random, Events& events) {
    if (std::ssize(bombs.all()) >= most_bombs_) return;
    const auto can_drop = [&](const Alien& alien) {
        return alien.solid(content_->tuning) && lowest_in_column(alien, aliens);
    };
    const Alien* bomber = pick_alien(aliens, random, can_drop);
    if (bomber == nullptr) return;

    const BombKind kind = bomb_order[bombs_dropped_ % bomb_order.size()];
    ++bombs_dropped_;
    Angle direction = straight_down;
    if (kind == BombKind::dart) {
        // A dart comes from the column that is nearest to the target, and leans towards it.
        const auto offset = [&](const Alien& alien) { return std::abs(alien.position.x - target.x); };
        for (const Alien& alien : aliens) {
            if (offset(alien) < offset(*bomber) && can_drop(alien)) bomber = &alien;
        }
        const float most_slant = content_->tuning.bombs.dart_slant;
        const Angle slant = shortest(angle_of(target - bomber->belly()) - straight_down);
        direction += degrees(std::clamp(slant.degrees, -most_slant, most_slant));
    }
    bombs.launch({.kind = kind, .from = bomber->belly(), .direction = direction});
    events.push_back(BombDropped{kind, bomber->belly()});
}

void FleetAttacks::wind_up(std::span<Alien> aliens, AlienKind kind, Random& random, Events& events) const {
    const AlienTuning& tuning = content_->tuning.aliens;
    Alien* alien = pick_alien(aliens, random, [&](const Alien& each) {
        const bool idle = each.age >= 0 && each.flight == Flight::formed && each.windup == 0;
        // From lower down, an attack would leave the player no time to get away.
        return each.kind == kind && idle && each.position.y < tuning.dive_commit;
    });
    if (alien == nullptr) return;
    alien->windup = tuning.windup;
    events.push_back(AlienWoundUp{alien->position});
}

void FleetAttacks::continue_attack(Alien& alien, Vec2 target, Bombs& bombs, Events& events) const {
    --alien.windup;
    if (alien.windup > 0) return;
    if (alien.kind == AlienKind::diver) {
        alien.flight = Flight::diving;
        alien.velocity = {target.x < alien.position.x ? dive_start.x : -dive_start.x, dive_start.y};
        events.push_back(AlienDived{alien.position});
    } else {
        bombs.launch({.kind = BombKind::orb,
                      .from = alien.belly(),
                      .direction = angle_of(target - alien.belly()),
                      .count = volley_bombs,
                      .spread = content_->tuning.aliens.volley_spread});
        events.push_back(VolleyFired{alien.belly()});
    }
}

}  // namespace upright::invaders
