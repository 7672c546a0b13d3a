#include "invaders/rules/weapons.hpp"

#include <upright/collide/overlap.hpp>
#include <upright/kit/lists.hpp>

namespace upright::invaders {
namespace {

/// The ticks from a pod's end to its blast. A nova's blast goes off at once.
constexpr int pod_fuse = 7;
/// From a shot's middle to its tip.
constexpr Vec2 tip{0, -shot_size.y / 2};

void count_miss(const Shot& shot, Scoring& scoring, Events& events) {
    if (!shot.has_hit && !shot.rapid()) scoring.count_miss(shot.player, shot.position, events);
}

}  // namespace

void Weapons::begin_wave() {
    wave_shots_ = 0;
    wave_hits_ = 0;
}

void Weapons::fire(int player, const Cannon& cannon, Events& events) {
    const Shot shot{.position = cannon.muzzle(), .player = player, .weapon = cannon.weapon};
    shots_.push_back(shot);
    ++fired_[player];
    if (!shot.rapid()) ++wave_shots_;
    events.push_back(ShotFired{shot.position, shot.heavy()});
}

void Weapons::fire_pulse(int player, const Cannon& cannon, Events& events) {
    pulses_.push_back({.area = {cannon.position(), 0}, .player = player});
    events.push_back(PulseFired{cannon.position()});
}

void Weapons::move_shots(const Targets& targets, Scoring& scoring, Random& random, Events& events) {
    update_all(shots_, [&](Shot& shot) { return move_shot(shot, targets, scoring, random, events); });
}

bool Weapons::move_shot(Shot& shot, const Targets& targets, Scoring& scoring, Random& random, Events& events) {
    const Tuning& tuning = content_->tuning;
    const Vec2 motion{0, -tuning.cannon.shot_speed};
    if (const auto stop = targets.bunkers.contact(shot.box(), motion)) {
        targets.bunkers.blast({*stop + tip, tuning.cannon.crater}, random, events);
        count_miss(shot, scoring, events);
        return false;
    }
    shot.position += motion;
    if (shoot_bomb(shot, targets.bombs, scoring, events) || shoot_alien(shot, targets.fleet, scoring, events) ||
        shoot_saucer(shot, targets.saucer, scoring, random, events)) {
        if (shot.weapon == PickupKind::nova) {
            blasts_.push_back({.area = {shot.position + tip, tuning.pickups.nova_reach}, .player = shot.player});
        }
        if (shot.weapon != PickupKind::lance) return false;
    }
    if (targets.boss && shoot_boss(shot, *targets.boss, scoring, events)) return false;
    if (shot.position.y > field.y) return true;
    events.push_back(Vanished{{shot.position.x, field.y}});
    count_miss(shot, scoring, events);
    return false;
}

bool Weapons::shoot_bomb(Shot& shot, Bombs& bombs, Scoring& scoring, Events& events) {
    if (!bombs.shoot_down(shot.box(), events)) return false;
    count_hit(shot, scoring, events);
    if (content_->campaign()) scoring.add(content_->tuning.chain.bomb_points * scoring.multiplier(shot.player), events);
    return true;
}

bool Weapons::shoot_alien(Shot& shot, Fleet& fleet, Scoring& scoring, Events& events) {
    for (int index = 0; index < std::ssize(fleet.aliens()); ++index) {
        const Alien& alien = fleet.aliens()[index];
        if (!overlaps(shot.box(), alien.box()) || !alien.solid(content_->tuning)) continue;
        if (shot.weapon == PickupKind::lance && alien.immunity > 0) continue;
        count_hit(shot, scoring, events);
        hit_alien(index, shot.player, fleet, scoring, events);
        return true;
    }
    return false;
}

bool Weapons::shoot_saucer(Shot& shot, Saucer& saucer, Scoring& scoring, Random& random, Events& events) {
    if (!saucer.flying() || !overlaps(shot.box(), saucer.box())) return false;
    count_hit(shot, scoring, events);
    const std::vector<int>& points = content_->mode_tuning.saucer_points;
    scoring.award(shot.player, points[fired_[shot.player] % points.size()], saucer.box().center(), events);
    saucer.shoot_down(random, events);
    return true;
}

bool Weapons::shoot_boss(Shot& shot, Boss& boss, Scoring& scoring, Events& events) {
    if (!overlaps(shot.box(), boss.box())) return false;
    count_hit(shot, scoring, events);
    // No shot is worth more than a plain one in the core.
    const BossTuning& tuning = content_->tuning.boss;
    const int damage = std::min(boss.damage_from(shot.position, shot.heavy()), tuning.core_damage);
    scoring.add(tuning.points_per_damage * damage * scoring.multiplier(shot.player), events);
    boss.hit(shot.position, shot.heavy(), events);
    return true;
}

void Weapons::count_hit(Shot& shot, Scoring& scoring, Events& events) {
    if (shot.has_hit) return;
    shot.has_hit = true;
    if (!shot.rapid()) ++wave_hits_;
    scoring.count_hit(shot.player, events);
}

void Weapons::hit_alien(int index, int player, Fleet& fleet, Scoring& scoring, Events& events) {
    const std::optional<Kill> kill = fleet.hit(index, events);
    if (!kill) return;
    events.push_back(AlienDestroyed{kill->kind, kill->at, scoring.multiplier(player)});
    scoring.award(player, kill->points, kill->at, events);
    if (kill->blast) blasts_.push_back({.area = *kill->blast, .player = player, .fuse = pod_fuse});
}

void Weapons::burn_fuses(Fleet& fleet, Scoring& scoring, Events& events) {
    update_all(blasts_, [&](Blast& blast) {
        --blast.fuse;
        if (blast.fuse > 0) return true;
        events.push_back(BlastWentOff{blast.area});
        for (int index = 0; index < std::ssize(fleet.aliens()); ++index) {
            const Alien& alien = fleet.aliens()[index];
            if (contains(blast.area, alien.position) && alien.solid(content_->tuning) && alien.immunity == 0) {
                hit_alien(index, blast.player, fleet, scoring, events);
            }
        }
        return false;
    });
}

void Weapons::grow_pulses(bool fighting, Bombs& bombs, Fleet& fleet, Scoring& scoring, Events& events) {
    const Tuning& tuning = content_->tuning;
    for (Pulse& pulse : pulses_) {
        pulse.area.radius += tuning.chain.pulse_speed;
        if (!fighting) continue;
        while (bombs.dissolve_one(pulse.area, events)) scoring.add(tuning.chain.bomb_points, events);
        for (int index = 0; index < std::ssize(fleet.aliens()); ++index) {
            const Alien& alien = fleet.aliens()[index];
            const bool exposed = alien.flight != Flight::formed || alien.shielded();
            if (exposed && alien.solid(tuning) && contains(pulse.area, alien.position)) {
                hit_alien(index, pulse.player, fleet, scoring, events);
            }
        }
    }
    std::erase_if(pulses_, [](const Pulse& pulse) { return pulse.area.radius >= length(field.size()); });
}

void Weapons::cease_fire() {
    for (const Shot& shot : shots_) {
        if (!shot.has_hit && !shot.rapid()) --wave_shots_;
    }
    shots_.clear();
    blasts_.clear();
}

int Weapons::shots_in_air(int player) const {
    return static_cast<int>(std::ranges::count(shots_, player, &Shot::player));
}

int Weapons::accuracy() const {
    return wave_shots_ > 0 ? static_cast<int>(100 * std::int64_t{wave_hits_} / wave_shots_) : 0;
}

}  // namespace upright::invaders
