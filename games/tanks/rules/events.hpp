// What happened on one tick, in order. view/effects.cpp turns it into sounds and particles.
#pragma once

#include <variant>

#include "tanks/rules/tank.hpp"
#include "tanks/rules/tuning.hpp"

namespace upright::tanks {

/// A tank as it was at the moment of an event. By the end of the tick it may have moved, or be gone.
struct TankSnapshot {
    explicit TankSnapshot(const Tank& tank)
        : id(tank.id),
          kind(tank.kind),
          center(tank.center()),
          role(tank.role),
          heading(tank.heading),
          human(tank.human),
          owner(tank.owner) {}

    int id;
    int kind;
    Vec2 center;
    Role role;
    Direction heading;
    bool human;
    int owner;
};

// The course of the game.

/// Any stage but the first has begun.
struct NextStage {};
struct StageCleared {};
struct Defeated {};
struct Scored {
    Vec2 at;
    int points;
};
struct ExtraLife {};

// Tanks.

struct EnemyAnnounced {
    Vec2 at;
};
struct BossAnnounced {};
struct TankArrived {
    TankSnapshot tank;
};
/// It has moved by one pixel.
struct TankMoved {
    TankSnapshot tank;
    Tile ground;
};
struct BrickCrushed {
    Vec2 at;
};
struct TankFired {
    TankSnapshot tank;
};
struct ShieldHit {
    Vec2 at;
};
/// It has lost armour, but not all of it.
struct TankDamaged {
    TankSnapshot tank;
};
struct TankDestroyed {
    TankSnapshot tank;
};
struct BaseDamaged {
    Vec2 at;
    bool fallen;
};

// Projectiles.

struct ProjectileLaunched {
    Vec2 at;
    Direction way;
};
struct ProjectilesCancelled {
    Vec2 first;
    Vec2 second;
};
struct ProjectileHitTank {
    Vec2 at;
};
struct ProjectileHitWall {
    Vec2 at;
    /// The middle of the slice of wall that it struck.
    Vec2 slice;
    Direction way;
    bool broke;
    bool from_player;
};
/// A player's projectile does the base no harm.
struct ProjectileHitOwnBase {
    Vec2 at;
};
struct ProjectileLeftField {
    Vec2 at;
};

// Explosives and pick-ups.

struct MineLaid {
    Vec2 at;
};
struct MineExploded {
    Vec2 at;
};
struct MortarFired {
    Vec2 from;
};
struct MortarLanded {
    Vec2 at;
};
struct PickupDropped {
    Vec2 at;
};
struct PickupTaken {
    Vec2 at;
    PickupKind kind;
};

using Event =
    std::variant<NextStage, StageCleared, Defeated, Scored, ExtraLife, EnemyAnnounced, BossAnnounced, TankArrived,
                 TankMoved, BrickCrushed, TankFired, ShieldHit, TankDamaged, TankDestroyed, BaseDamaged,
                 ProjectileLaunched, ProjectilesCancelled, ProjectileHitTank, ProjectileHitWall, ProjectileHitOwnBase,
                 ProjectileLeftField, MineLaid, MineExploded, MortarFired, MortarLanded, PickupDropped, PickupTaken>;
using Events = std::vector<Event>;

}  // namespace upright::tanks
