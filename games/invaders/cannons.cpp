// The players' side of the rules: cannons, their shots, and what they pick up.
#include <algorithm>
#include <upright/collide/overlap.hpp>
#include <upright/kit.hpp>
#include <utility>

#include "effects.hpp"
#include "invaders.hpp"

namespace invaders {
namespace {

/// Longer than a lance takes to pass through an alien.
constexpr int reeling_ticks = 8;
constexpr int pod_fuse = 7;
/// From a shot's middle to its tip.
constexpr Vec2 tip{0, -shot_size.y / 2};

}  // namespace

int Invaders::multiplier(const Cannon& cannon) const {
    return std::min(1 + cannon.chain / tuning().chain.hits_per_level, tuning().chain.top_level);
}

void Invaders::control(Tick& tick, int player) {
    Cannon& cannon = cannons[player];
    if (cannon.respawn == 1 && cannon.lives > 0) {
        cannon.grace = tuning().cannon.grace;
        effects::cannon_back(tick, {cannon.x, cannon_y});
    }
    count_down(cannon.respawn);
    if (!cannon.active()) return;
    count_down(cannon.grace);
    count_down(cannon.reload);

    const Pad& pad = tick.pad(player);
    cannon.moving = static_cast<int>(pad.axis().x);
    cannon.x =
        std::clamp(cannon.x + cannon.moving * tuning().cannon.speed, middle - cannon_range, middle + cannon_range);
    if (stage != Stage::fight) return;

    count_down(cannon.weapon_time);
    if (cannon.weapon_time == 0) cannon.weapon.reset();
    if (pad.held(Button::fire)) fire(tick, player);
    if (pad.pressed(Button::special) && pulse_ready(cannon)) {
        cannon.charge = 0;
        pulses.push_back({{{cannon.x, cannon_y}, 0}, player});
        effects::pulse(tick, {cannon.x, cannon_y});
    }
}

void Invaders::fire(Tick& tick, int player) {
    Cannon& cannon = cannons[player];
    const bool rapid = cannon.weapon == Gift::rapid;
    const auto aloft =
        std::count_if(shots.begin(), shots.end(), [=](const Shot& shot) { return shot.player == player; });
    if (cannon.reload > 0 || aloft >= (rapid ? tuning().gifts.rapid_shots : content->shots)) return;
    cannon.reload = rapid ? tuning().gifts.rapid_reload : content->reload;
    ++cannon.fired;
    if (!rapid) ++tally.shots;
    shots.push_back({{cannon.x, muzzle_y}, player, cannon.weapon});
    effects::fired(tick, shots.back());
}

bool Invaders::move_shot(Tick& tick, Shot& shot) {
    const Vec2 motion{0, -tuning().cannon.shot_speed};
    if (const auto stop = bunkers.contact(shot.box(), motion)) {
        bunkers.blast({*stop + tip, tuning().cannon.crater}, tick.random());
        effects::crumble(tick, *stop + tip);
        count_miss(tick, shot);
        return false;
    }
    shot.position += motion;
    if (shoot_bomb(tick, shot) || shoot_alien(tick, shot) || shoot_saucer(tick, shot)) {
        if (shot.weapon == Gift::nova)
            blasts.push_back({{shot.position + tip, tuning().gifts.nova_reach}, shot.player});
        if (shot.weapon != Gift::lance) return false;
    }
    if (boss && shoot_boss(tick, shot)) return false;
    if (shot.position.y > field.y) return true;
    effects::fizzle(tick, {shot.position.x, field.y});
    count_miss(tick, shot);
    return false;
}

bool Invaders::shoot_bomb(Tick& tick, Shot& shot) {
    const auto is_hit = [&](const Bomb& bomb) { return overlaps(shot.box(), box_of(bomb)); };
    const auto bomb = std::find_if(bombs.begin(), bombs.end(), is_hit);
    if (bomb == bombs.end()) return false;
    effects::parried(tick, bomb->position);
    bombs.erase(bomb);
    count_hit(tick, shot);
    if (campaign()) add_score(tick, tuning().chain.bomb_points * multiplier(cannons[shot.player]));
    return true;
}

bool Invaders::shoot_alien(Tick& tick, Shot& shot) {
    for (int index = 0; index < static_cast<int>(fleet.aliens.size()); ++index) {
        const Alien& alien = fleet.aliens[index];
        if (!overlaps(shot.box(), alien.box()) || !alien.solid(tuning())) continue;
        if (shot.weapon == Gift::lance && alien.reeling > 0) continue;
        count_hit(tick, shot);
        hurt(tick, index, shot.player);
        return true;
    }
    return false;
}

bool Invaders::shoot_saucer(Tick& tick, Shot& shot) {
    if (!saucer || !overlaps(shot.box(), saucer->box())) return false;
    const Vec2 at = saucer->box().center();
    saucer.reset();
    count_hit(tick, shot);
    const std::vector<int>& prizes = content->saucer_points;
    award(tick, shot.player, prizes[cannons[shot.player].fired % static_cast<int>(prizes.size())], at);
    effects::saucer_killed(tick, at);
    if (campaign())
        pickups.push_back({tick.random().pick(std::array{Gift::rapid, Gift::lance, Gift::nova, Gift::shield}), at});
    return true;
}

// Rapid fire stands outside the reckoning of accuracy, and its misses are forgiven.
void Invaders::count_hit(Tick& tick, Shot& shot) {
    if (std::exchange(shot.has_hit, true)) return;
    if (shot.weapon != Gift::rapid) ++tally.hits;
    if (!campaign()) return;
    Cannon& cannon = cannons[shot.player];
    const int level = multiplier(cannon);
    ++cannon.chain;
    if (multiplier(cannon) > level) effects::chain_grew(tick, level);
    if (pulse_ready(cannon)) return;
    cannon.charge += level;
    if (pulse_ready(cannon)) tick.play("charged");
}

void Invaders::count_miss(Tick& tick, const Shot& shot) {
    if (shot.has_hit || shot.weapon == Gift::rapid) return;
    Cannon& cannon = cannons[shot.player];
    if (multiplier(cannon) > 1) {
        tick.play("chain_lost");
        sparkle(tick, shot.position, colors::red, 14);
    }
    cannon.chain = 0;
}

void Invaders::award(Tick& tick, int player, int points, Vec2 at) {
    const int worth = points * multiplier(cannons[player]);
    popups.add(at, worth, worth > points ? colors::yellow : colors::white);
    add_score(tick, worth);
}

void Invaders::hurt(Tick& tick, int alien_index, int player) {
    Alien& struck = fleet.aliens[alien_index];
    struck.reeling = reeling_ticks;
    if (struck.shielded()) {
        struck.unshielded = tuning().aliens.shield_regrowth;
        effects::shield_broken(tick, struck.position);
        return;
    }
    struck.dead = true;
    // A copy, since releasing mites may move the fleet's memory.
    const Alien alien = struck;
    effects::alien_killed(tick, alien, multiplier(cannons[player]) - 1);
    award(tick, player, of(tuning().points, alien.kind) * (alien.flight == Flight::diving ? 2 : 1), alien.position);
    if (alien.kind == Kind::pod) blasts.push_back({{alien.position, tuning().aliens.pod_reach}, player, pod_fuse});
    if (alien.kind == Kind::splitter) {
        const Vec2 speed = tuning().aliens.mite_speed * content->difficulty.attack_speed;
        for (const int side : {-1, 1}) {
            fleet.release(Kind::mite, alien.position + Vec2{side * mite_size.x / 2, 0}, {side * speed.x, speed.y});
            fleet.aliens.back().reeling = reeling_ticks;
        }
    }
    drop_gifts(alien.position);
}

void Invaders::drop_gifts(Vec2 at) {
    const int gifts = static_cast<int>(wave().gifts.size());
    const int fallen = fleet.deployed() - fleet.enlisted();
    // The last leaves enough aliens to be worth having.
    const int due = fallen * (gifts + 2) / std::max(fleet.deployed(), 1);
    if (tally.gifts_dropped < std::min(due, gifts)) pickups.push_back({wave().gifts[tally.gifts_dropped++], at});
}

bool Invaders::burn_fuse(Tick& tick, Blast& blast) {
    if (--blast.fuse > 0) return true;
    effects::blast(tick, blast.area);
    for (int index = 0; index < static_cast<int>(fleet.aliens.size()); ++index) {
        const Alien& alien = fleet.aliens[index];
        const bool caught = contains(blast.area, alien.position) && alien.solid(tuning()) && alien.reeling == 0;
        if (caught) hurt(tick, index, blast.player);
    }
    return false;
}

bool Invaders::spread(Tick& tick, Pulse& pulse) {
    pulse.area.radius += tuning().chain.pulse_speed;
    if (stage != Stage::fight) return pulse.area.radius < length(field.size());
    std::erase_if(bombs, [&](const Bomb& bomb) {
        if (!contains(pulse.area, bomb.position)) return false;
        effects::fizzle(tick, bomb.position);
        add_score(tick, tuning().chain.bomb_points);
        return true;
    });
    for (int index = 0; index < static_cast<int>(fleet.aliens.size()); ++index) {
        const Alien& alien = fleet.aliens[index];
        const bool exposed = alien.flight != Flight::formed || alien.shielded();
        if (exposed && alien.solid(tuning()) && contains(pulse.area, alien.position)) hurt(tick, index, pulse.player);
    }
    return pulse.area.radius < length(field.size());
}

bool Invaders::move_pickup(Tick& tick, Pickup& pickup) {
    pickup.position.y += tuning().gifts.speed;
    for (Cannon& cannon : cannons) {
        if (!cannon.active() || !overlaps(pickup.box(), cannon.box())) continue;
        give(tick, cannon, pickup.gift);
        return false;
    }
    return pickup.position.y < field.bottom() + gift_size.y;
}

void Invaders::give(Tick& tick, Cannon& cannon, Gift gift) {
    effects::picked_up(tick, gift, {cannon.x, muzzle_y});
    add_score(tick, tuning().gifts.points);
    switch (gift) {
    case Gift::rapid:
    case Gift::lance:
    case Gift::nova:
        cannon.weapon = gift;
        cannon.weapon_time = tuning().gifts.weapon_time;
        break;
    case Gift::shield: cannon.shield = true; break;
    case Gift::repair: bunkers.build(wave().bunkers); break;
    case Gift::freeze: frozen = tuning().gifts.freeze_time; break;
    case Gift::life:
        for (Cannon& each : cannons) add_life(each);
        break;
    }
}

bool Invaders::strike_cannons(Tick& tick, Rect area) {
    bool struck = false;
    for (Cannon& cannon : cannons) {
        if (!cannon.active() || cannon.grace > 0 || !overlaps(area, cannon.box())) continue;
        struck = true;
        if (cannon.shield) {
            cannon.shield = false;
            cannon.grace = tuning().cannon.grace;
            effects::shield_broken(tick, {cannon.x, cannon_y});
            continue;
        }
        cannon = {.x = cannon.x,
                  .lives = cannon.lives - 1,
                  .fired = cannon.fired,
                  .respawn = tuning().cannon.respawn,
                  .charge = cannon.charge};
        ++tally.losses;
        effects::cannon_lost(tick, {cannon.x, cannon_y});
    }
    return struck;
}

}  // namespace invaders
