#include "invaders/rules/fleet.hpp"

#include <upright/kit/timers.hpp>

namespace upright::invaders {
namespace {

/// This is longer than a lance takes to pass through an alien.
constexpr int immunity_ticks = 8;
/// An alien is worth this many times its points while it dives.
constexpr int diving_bonus = 2;

/// Returns whether an alien that is diving or drifting has met its end on a bunker, a cannon or the ground.
bool crashes(const Alien& alien, float crater, Cannons& cannons, Bunkers& bunkers, Random& random, Events& events) {
    // The tips of its wings are harmless.
    const Rect body = Rect::around(alien.position, alien.box().size() / 2);
    if (bunkers.contact(body, alien.velocity)) {
        bunkers.blast({alien.belly(), crater}, random, events);
        return true;
    }
    if (cannons.hit(body, events)) return true;
    return alien.kind == AlienKind::mite && alien.position.y >= field.bottom();
}

}  // namespace

void Fleet::begin_wave(const Wave& wave) {
    wave_ = &wave;
    frozen_ = 0;
    pickups_dropped_ = 0;
    attacks_.begin_wave(wave);
    deploy(wave.squads, {middle, 0});
}

void Fleet::deploy(std::span<const SquadSpec> squads, Vec2 origin, int delay) {
    aliens_ = formation_.deploy(squads, origin);
    deployed_ = static_cast<int>(aliens_.size());
    for (Alien& alien : aliens_) alien.age -= delay;
}

void Fleet::release(AlienKind kind, Vec2 position, Vec2 velocity) {
    const Flight flight = kind == AlienKind::diver ? Flight::diving : Flight::drifting;
    aliens_.push_back({.kind = kind, .position = position, .velocity = velocity, .flight = flight});
}

void Fleet::grow_older() {
    for (Alien& alien : aliens_) {
        ++alien.age;
        count_down(alien.immunity);
    }
}

void Fleet::advance(Cannons& cannons, Bunkers& bunkers, Bombs& bombs, Random& random, Events& events) {
    if (frozen_ > 0) {
        --frozen_;
        return;
    }
    const AlienTuning& tuning = content_->tuning.aliens;
    const Vec2 target = cannons.target();
    const int left = remaining();
    const float pace = 1 + tuning.haste * (deployed_ - left) / std::max(deployed_, 1);
    formation_.march(aliens_, *wave_, content_->difficulty.descent);
    formation_.glide(aliens_, pace, content_->difficulty.descent);
    for (Alien& alien : aliens_) fly(alien, *content_, target.x);
    events.push_back(FleetMoved{left});

    attacks_.begin_attacks(aliens_, target, bombs, random, events);
    for (Alien& alien : aliens_) {
        count_down(alien.unshielded);
        // The target is asked for again, because an earlier alien may just have destroyed it.
        if (alien.windup > 0) attacks_.continue_attack(alien, cannons.target(), bombs, events);
        if (alien.flight == Flight::formed) {
            if (bunkers.crush(alien.box()) > 0) events.push_back(BunkerCrumbled{alien.belly()});
        } else if (alien.flight != Flight::returning &&
                   crashes(alien, tuning.crash_crater, cannons, bunkers, random, events)) {
            alien.dead = true;
            events.push_back(AlienDestroyed{alien.kind, alien.position});
        }
    }
    remove_dead();
}

std::optional<Kill> Fleet::hit(int index, Events& events) {
    const AlienTuning& tuning = content_->tuning.aliens;
    Alien& alien = aliens_[index];
    alien.immunity = immunity_ticks;
    if (alien.shielded()) {
        alien.unshielded = tuning.shield_regrowth;
        events.push_back(ShieldBroken{alien.position});
        return std::nullopt;
    }
    alien.dead = true;
    Kill kill{.kind = alien.kind, .at = alien.position, .points = entry_for(tuning.points, alien.kind)};
    if (alien.flight == Flight::diving) kill.points *= diving_bonus;

    // Adding aliens may move the list, so `alien` is not used below.
    if (kill.kind == AlienKind::pod) kill.blast = Circle{kill.at, tuning.pod_reach};
    if (kill.kind == AlienKind::splitter) split(kill.at);
    drop_pickup_if_due(kill.at, events);
    return kill;
}

void Fleet::split(Vec2 at) {
    const Vec2 velocity = content_->hatch_velocity();
    for (const int side : {-1, 1}) {
        release(AlienKind::mite, at + Vec2{side * mite_size.x / 2, 0}, {side * velocity.x, velocity.y});
        aliens_.back().immunity = immunity_ticks;
    }
}

void Fleet::drop_pickup_if_due(Vec2 at, Events& events) {
    const int pickups = static_cast<int>(wave_->pickups.size());
    // There are two more shares than pick-ups, so that the last one leaves enough aliens to be worth having.
    const int shares = pickups + 2;
    const int due = (deployed_ - remaining()) * shares / std::max(deployed_, 1);
    if (pickups_dropped_ >= std::min(due, pickups)) return;
    events.push_back(PickupDropped{wave_->pickups[pickups_dropped_], at});
    ++pickups_dropped_;
}

void Fleet::remove_dead() {
    formation_.skip_dead(aliens_);
    std::erase_if(aliens_, [](const Alien& alien) { return alien.dead; });
}

void Fleet::destroy_all(Events& events) {
    for (const Alien& alien : aliens_) events.push_back(AlienDestroyed{alien.kind, alien.position});
    deploy({}, {});
}

int Fleet::remaining() const {
    const auto counts = [](const Alien& alien) { return alien.in_squad() && !alien.dead; };
    return static_cast<int>(std::ranges::count_if(aliens_, counts));
}

float Fleet::front() const {
    float lowest = 0;
    for (const Alien& alien : aliens_) {
        if (alien.flight == Flight::formed) lowest = std::max(lowest, alien.box().bottom());
    }
    return lowest;
}

}  // namespace upright::invaders
