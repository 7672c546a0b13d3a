// Shells, mines and mortars, and what they do.
#include "tanks.hpp"

namespace upright::tanks {
namespace {

/// Shells cancel from further apart than they look, so that one can be shot down on purpose.
constexpr float parry_margin = 3;
constexpr int barrel_gap = 14;
constexpr int most_hazards = 12;

Rect path_of(const Shell& shell) {
    const Vec2 motion = shell.motion();
    return Rect::around(shell.position + motion / 2, shell.box().size() + Vec2(std::abs(motion.x), std::abs(motion.y)));
}

}  // namespace

bool Tanks::can_fire(const Tank& tank) const {
    return tank.reload == 0 && std::ranges::count(shells, tank.id, &Shell::tank) < model_of(tank).gun.shells;
}

void Tanks::fire(Tick& tick, Tank& tank) {
    const Gun gun = model_of(tank).gun;
    const bool boss = tank.kind == Kind::boss;
    const bool person = is_person(tank.owner);
    tank.reload =
        person ? gun.reload : static_cast<int>(gun.reload * tuning().difficulty.sloth * (tank.owner >= 0 ? 2 : 1));
    tank.recoil = 6;
    if (person) players[tank.owner].trigger = 0;
    for (int side = 0; side < (boss && boss_model().broadside ? 4 : 1); ++side) {
        const Direction way = turned(tank.heading, side);
        const int barrels = boss && side == 0 ? boss_model().barrels : 1;
        for (int barrel = 0; barrel < barrels; ++barrel) {
            // It starts inside the hull, so that it cannot start inside a wall.
            const Vec2 muzzle = tank.center() + Vec2(offset(way)) * (tank.side() / 2.f - 2) +
                                perpendicular(offset(way)) * (barrel_gap * (barrel - (barrels - 1) / 2.f));
            shells.push_back({muzzle, way, gun.shell_speed, gun.power, tank.id, tank.owner});
            tick.burst(muzzle + offset(way) * 5, {.count = 4,
                                                  .color = colors::yellow,
                                                  .fade_to = colors::orange,
                                                  .speed = 1.6f,
                                                  .size = 7,
                                                  .life = 7,
                                                  .direction = angle_of(way),
                                                  .spread = degrees(50),
                                                  .look = Look::disc});
        }
    }
    play_at(tick, person ? "gun" : "enemy_gun", tank.center(), boss ? 0.6f : 1);
}

void Tanks::cancel_shells(Tick& tick) {
    for (auto a = shells.begin(); a != shells.end(); ++a) {
        for (auto b = a + 1; b != shells.end() && !a->spent; ++b) {
            if (b->spent || !foes(a->owner, b->owner) || !overlaps(path_of(*a).grown(parry_margin), path_of(*b)))
                continue;
            if (!sweep(a->box().grown(parry_margin), a->motion(), b->box(), b->motion())) continue;
            a->spent = b->spent = true;
            play_at(tick, "clang", a->position, 1.5f);
            sparkle(tick, mix(a->position, b->position, 0.5f), colors::yellow, 12);
        }
    }
}

bool Tanks::move_shell(Tick& tick, Shell& shell) {
    ++shell.age;
    const Rect path = path_of(shell);
    const auto time_to = [&](const auto& target) {
        return overlaps(target, path) ? sweep(shell.box(), shell.motion(), target).time : 1;
    };
    const float to_wall = time_to(terrain.walls());
    const float to_base = time_to(base);
    float time = std::min(to_wall, to_base);
    Tank* struck = nullptr;
    for (Tank& tank : tanks) {
        const float to_tank = tank.armour > 0 && foes(shell.owner, tank.owner) ? time_to(tank.box()) : 1;
        if (to_tank < time) std::tie(time, struck) = std::pair(to_tank, &tank);
    }
    shell.position += shell.motion() * time;
    if (struck != nullptr) {
        explode(tick, shell.position, 5);
        hurt(tick, *struck, 1, shell.owner);
    } else if (to_base < to_wall) {
        shell.owner == Tank::nobody ? hit_base(tick) : sparkle(tick, shell.position, colors::sky);
    } else if (to_wall < 1) {
        hit_wall(tick, shell);
    } else if (contains(field, shell.position)) {
        return true;
    } else {
        sparkle(tick, shell.position, colors::silver, 5);
    }
    return false;
}

void Tanks::hit_wall(Tick& tick, const Shell& shell) {
    // A slice as wide as a tank, a hair short of whole pieces each way.
    const float depth = (shell.power > 1 ? 2 : 1) * piece_side - 1;
    const Vec2 forward = offset(shell.way);
    const Vec2 middle = shell.position + forward * (shell.box().w / 2 + 0.5f + depth / 2);
    const bool broke = terrain.smash(
        Rect::around(middle, horizontal(shell.way) ? Vec2(depth, tank_side - 1) : Vec2(tank_side - 1, depth)),
        shell.power > 2);
    if (shell.owner >= 0 || broke) play_at(tick, broke ? "brick" : "clang", middle);
    if (!broke) return sparkle(tick, shell.position, colors::white);
    tick.burst(middle, {.count = 9,
                        .color = colors::orange,
                        .speed = 2,
                        .size = 3,
                        .life = 22,
                        .direction = angle_of(-forward),
                        .spread = degrees(170)});
    tick.burst(middle, {.count = 3,
                        .color = colors::tan.with_alpha(0.5f),
                        .speed = 0.6f,
                        .size = 12,
                        .life = 24,
                        .look = Look::smoke});
}

void Tanks::hit_base(Tick& tick) {
    if (base_armour <= 0 || phase != Phase::fight) return;
    const bool falls = --base_armour == 0;
    play_at(tick, falls ? sounds::blast : "siren", base.center());
    explode(tick, base.center(), falls ? 44 : 14, colors::sky);
    tick.shake(falls ? 10 : 4);
    tick.flash(colors::red.with_alpha(0.25f));
}

void Tanks::hurt(Tick& tick, Tank& tank, int damage, int by) {
    if (tank.shield > 0) return play_at(tick, "clang", tank.center(), 2);
    tank.reeling = 6;
    if (std::exchange(tank.carrier, false)) drop_pickup(tick, tank.center());
    tank.armour -= damage;
    if (tank.armour > 0) return play_at(tick, sounds::hit, tank.center());

    const bool grand = tank.kind >= Kind::boss;
    play_at(tick, grand ? sounds::blast : sounds::explosion, tank.center());
    explode(tick, tank.center(), tank.kind == Kind::boss ? 60 : grand ? 26 : 18);
    tick.shake(grand ? 7 : 2);
    leave_track(tank.center(), tank.heading, true);
    if (by >= 0 && tank.kind != Kind::boss) ++players[by].kills[versus() ? 0 : static_cast<int>(tank.kind)];
    if (is_person(by)) add_score(tick, model_of(tank).points, tank.center());
    if (tank.kind == Kind::boss) drop_pickup(tick, tank.center());
    if (tank.owner == Tank::nobody) return;
    Player& loser = players[tank.owner];
    loser.lives -= versus() ? 0 : 1;
    loser.gun = std::max(loser.gun - 1, 0);
    loser.respawn = tuning().times.respawn;
}

void Tanks::lay_hazards(Tick& tick, const Tank& tank) {
    if (std::ssize(hazards) >= most_hazards) return;
    const bool boss = tank.kind == Kind::boss;
    const auto due = [&](int period) { return period > 0 && tank.age % period == 0; };
    const int mine_gap = boss ? boss_model().mines : tank.kind == Kind::miner ? tuning().times.mine_gap : 0;
    if (due(mine_gap) && terrain.under(tank.center()) != Tile::forest) {
        hazards.push_back({tank.center(), true, tuning().times.mine});
        play_at(tick, "mine", tank.center());
    }
    if (!boss || !due(boss_model().mortars)) return;
    for (const Tank& target : tanks) {
        if (target.owner != Tank::nobody) hazards.push_back({target.center(), false, tuning().times.mortar});
    }
    play_at(tick, "mortar", tank.center());
}

bool Tanks::watch_hazard(Tick& tick, Hazard& hazard) {
    const auto caught = [&](const Tank& tank) {
        return tank.owner != Tank::nobody && tank.armour > 0 && overlaps(tank.box().grown(-3), hazard.reach());
    };
    const auto clears = [&](const Shell& shell) {
        return shell.owner != Tank::nobody && within(shell.position, hazard.position, 10);
    };
    const bool set_off = hazard.mine && (std::ranges::any_of(tanks, caught) || std::ranges::any_of(shells, clears));
    if (--hazard.left > 0 && !set_off) return true;
    play_at(tick, sounds::explosion, hazard.position, 1.4f);
    explode(tick, hazard.position, hazard.mine ? 10 : 20, colors::tan);
    if (!hazard.mine) leave_track(hazard.position, Direction::up, true);
    for (Tank& tank : tanks) {
        if (caught(tank)) hurt(tick, tank, 1, Tank::nobody);
    }
    return false;
}

}  // namespace upright::tanks
