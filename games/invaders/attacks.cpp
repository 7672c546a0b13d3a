// The aliens' side of the rules: bombs, dives and the saucer.
#include <algorithm>
#include <upright/collide/overlap.hpp>

#include "effects.hpp"
#include "invaders.hpp"

namespace invaders {
namespace {

constexpr Angle straight_down{90};
constexpr int volley_bombs = 3;
/// A diver first rears up and away from its prey.
constexpr Vec2 dive_start{1, -1.5f};
/// Two players are hunted in turn, for this long each.
constexpr int hunt_ticks = 200;
/// However a boss is written, the sky holds no more.
constexpr std::size_t bomb_limit = 300;
/// The arcade's three kinds are dropped in turn.
constexpr std::array bomb_order{BombKind::coil, BombKind::ember, BombKind::dart};

/// Counts down, and starts again when the time is up.
bool is_due(float& wait, float rate, int period) {
    wait -= rate;
    if (wait > 0) return false;
    wait = static_cast<float>(period);
    return true;
}

/// Any of those that pass the test, with equal chances. Null if none does.
template <class Test>
Alien* pick_alien(Fleet& fleet, Random& random, Test test) {
    Alien* chosen = nullptr;
    int seen = 0;
    for (Alien& alien : fleet.aliens) {
        if (test(alien) && random.one_in(++seen)) chosen = &alien;
    }
    return chosen;
}

Vec2 belly_of(const Alien& alien) { return {alien.position.x, alien.box().bottom()}; }

}  // namespace

Vec2 Invaders::prey() const {
    const Cannon& hunted = cannons[age / hunt_ticks % static_cast<int>(cannons.size())];
    const Cannon& other = &hunted == &cannons.front() ? cannons.back() : cannons.front();
    return {hunted.active() ? hunted.x : other.x, cannon_y};
}

Rect Invaders::box_of(const Bomb& bomb) const {
    return Rect::around(bomb.position, of(tuning().bomb_kinds, bomb.kind).size);
}

void Invaders::move_fleet(Tick& tick) {
    if (frozen > 0) {
        --frozen;
        return;
    }
    fleet.move(*content, wave(), prey().x);
    if (!campaign()) beat(tick);

    const float rate = content->difficulty.attack_rate;
    if (is_due(waits_.bomb, rate, wave().bomb_period)) drop_bomb(tick);
    if (is_due(waits_.dive, rate, wave().dive_period)) wind_up(tick, Kind::diver);
    if (is_due(waits_.volley, rate, wave().volley_period)) wind_up(tick, Kind::gunner);
    for (Alien& alien : fleet.aliens) {
        if (alien.unshielded > 0) --alien.unshielded;
        if (alien.windup > 0 && --alien.windup == 0) attack_with(tick, alien);
        collide(tick, alien);
    }
    fleet.remove_dead();
}

// A beat lasts as long as a pass of the fleet, until that is too quick to hear.
void Invaders::beat(Tick& tick) {
    if (--waits_.beat > 0) return;
    waits_.beat = std::max(fleet.enlisted(), tuning().aliens.fastest_beat);
    effects::heartbeat(tick, beats_++);
}

void Invaders::drop_bomb(Tick& tick) {
    if (static_cast<int>(bombs.size()) >= wave().most_bombs) return;
    const auto can_drop = [this](const Alien& alien) { return alien.solid(tuning()) && fleet.lowest_in_column(alien); };
    const Alien* bomber = pick_alien(fleet, tick.random(), can_drop);
    if (bomber == nullptr) return;

    const BombKind kind = bomb_order[bombs_dropped_++ % static_cast<int>(bomb_order.size())];
    Angle direction = straight_down;
    if (kind == BombKind::dart) {
        const Vec2 target = prey();
        const auto offset = [&](const Alien& alien) { return std::abs(alien.position.x - target.x); };
        for (const Alien& alien : fleet.aliens) {
            if (offset(alien) < offset(*bomber) && can_drop(alien)) bomber = &alien;
        }
        const float slant = tuning().bombs.dart_slant;
        direction +=
            degrees(std::clamp(shortest(angle_of(target - belly_of(*bomber)) - straight_down).degrees, -slant, slant));
    }
    launch(kind, belly_of(*bomber), direction);
    effects::dropped(tick, bombs.back());
}

void Invaders::wind_up(Tick& tick, Kind kind) {
    Alien* alien = pick_alien(fleet, tick.random(), [&](const Alien& each) {
        // From too near, there would be no time to get away.
        const bool ready = each.kind == kind && each.windup == 0 && each.position.y < tuning().aliens.dive_commit;
        return ready && each.age >= 0 && each.flight == Flight::formed;
    });
    if (alien == nullptr) return;
    alien->windup = tuning().aliens.windup;
    play_at(tick, "windup", alien->position);
}

void Invaders::attack_with(Tick& tick, Alien& alien) {
    if (alien.kind == Kind::diver) {
        alien.flight = Flight::diving;
        alien.velocity = {prey().x < alien.position.x ? dive_start.x : -dive_start.x, dive_start.y};
        play_at(tick, "dive", alien.position);
    } else {
        const Vec2 from = belly_of(alien);
        launch_fan(BombKind::orb, from, angle_of(prey() - from), volley_bombs, tuning().aliens.volley_spread);
        play_at(tick, "volley", from);
    }
}

void Invaders::collide(Tick& tick, Alien& alien) {
    if (alien.flight == Flight::formed) {
        if (bunkers.crush(alien.box()) > 0) effects::crumble(tick, belly_of(alien));
        return;
    }
    if (alien.flight == Flight::returning) return;
    // The tips of its wings are harmless.
    const Rect body = Rect::around(alien.position, alien.box().size() / 2);
    if (bunkers.contact(body, alien.velocity)) {
        bunkers.blast({belly_of(alien), tuning().aliens.crash_crater}, tick.random());
        effects::crumble(tick, belly_of(alien));
    } else if (!strike_cannons(tick, body) && (alien.kind != Kind::mite || alien.position.y < field.bottom())) {
        return;
    }
    alien.dead = true;
    effects::alien_killed(tick, alien, 0);
}

void Invaders::launch(BombKind kind, Vec2 from, Angle direction, float speed) {
    if (bombs.size() >= bomb_limit) return;
    const float usual = of(tuning().bomb_kinds, kind).speed * wave().bomb_speed * content->difficulty.attack_speed;
    bombs.push_back({kind, from, polar(direction, usual * speed)});
}

void Invaders::launch_fan(BombKind kind, Vec2 from, Angle direction, int count, float spread, float speed) {
    const float apart = count > 1 ? spread / (count - 1) : 0;
    for (int i = 0; i < count; ++i) launch(kind, from, direction + degrees(apart * (i - (count - 1) / 2.f)), speed);
}

bool Invaders::move_bomb(Tick& tick, Bomb& bomb) {
    Vec2 motion = bomb.velocity;
    if (bomb.kind == BombKind::coil) {
        const Angle turn = degrees(360.f / tuning().bombs.coil_period);
        motion.x += tuning().bombs.coil_width * (sin(turn * (bomb.age + 1)) - sin(turn * bomb.age));
    }
    ++bomb.age;
    const BombTuning& kind = of(tuning().bomb_kinds, bomb.kind);
    if (const auto stop = bunkers.contact(box_of(bomb), motion)) {
        const Vec2 nose = *stop + Vec2{0, kind.size.y / 2};
        bunkers.blast({nose, kind.crater}, tick.random());
        effects::crumble(tick, nose);
        return false;
    }
    bomb.position += motion;
    if (strike_cannons(tick, box_of(bomb))) return false;
    if (bomb.position.y >= field.bottom()) effects::landed(tick, {bomb.position.x, field.bottom()});
    return contains(field, bomb.position);
}

void Invaders::move_saucer(Tick& tick) {
    const float edge = (field.w + saucer_size.x) / 2;
    if (saucer) {
        saucer->x += saucer->speed;
        effects::saucer_hum(tick, saucer->x);
        if (std::abs(saucer->x - middle) > edge) saucer.reset();
    } else if (!boss && --waits_.saucer <= 0 && fleet.enlisted() >= tuning().saucer.fewest_aliens) {
        waits_.saucer = tuning().saucer.period;
        const float heading = tick.random().one_in(2) ? 1 : -1;
        saucer = Saucer{middle - heading * edge, heading * tuning().saucer.speed};
    }
}

}  // namespace invaders
