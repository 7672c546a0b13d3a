// What happened on one tick, in order. The rules only write these, and view/effects.cpp turns them into sights and
// sounds.
#pragma once

#include <optional>
#include <upright/collide/simple_shapes.hpp>
#include <variant>
#include <vector>

#include "barrage/rules/item_kind.hpp"

namespace upright::barrage {

/// This comes on every tick on which a ship's guns are running.
struct ShipFired {
    Vec2 at;
    int ship_type = 0;
    /// The ticks for which the guns had run before this one.
    int firing_tick = 0;
};
struct BombSetOff {
    Vec2 at;
};
struct BulletGrazed {
    Vec2 ship;
    Vec2 bullet;
};
/// The ship's last chance to set off a bomb has begun.
struct ShipHit {
    Vec2 at;
};
struct ShipDestroyed {
    Vec2 at;
    int player = 0;
};
/// A bullet has vanished because a ship was destroyed.
struct BulletErased {
    Vec2 at;
};
struct ItemCollected {
    ItemKind kind{};
    Vec2 ship;
    int points = 0;
    bool raised_weapon_level = false;
};

struct EnemyComingFromBehind {};
struct EnemyHit {
    int enemy_id = 0;
    Vec2 shot;
};
struct EnemyDestroyed {
    Circle body;
};
/// This counts the bullets of all enemies together.
struct BulletsFired {
    int count = 0;
};
/// One or more beams have ended their warning.
struct BeamIgnited {};

struct BossArrived {
    bool with_warning = false;
};
struct AttackBegan {};
struct BossHit {
    Vec2 shot;
};
struct AttackEnded {
    Vec2 at;
    /// Only a capture has this.
    std::optional<int> capture_bonus;
    bool was_last = false;
};
/// This comes on every tick between a boss's last attack and its destruction.
struct WreckBurning {
    Circle body;
    int age = 0;
};
struct BossDestroyed {
    Vec2 at;
    bool is_mid_boss = false;
};

/// This does not come for the stage on which a game begins.
struct StageBegan {};
/// Another second of the offer to continue has begun.
struct OfferCountedDown {};
/// This comes on every tick of the ending, from the age of 0.
struct EndingPlaying {
    int age = 0;
};

using Event =
    std::variant<ShipFired, BombSetOff, BulletGrazed, ShipHit, ShipDestroyed, BulletErased, ItemCollected,
                 EnemyComingFromBehind, EnemyHit, EnemyDestroyed, BulletsFired, BeamIgnited, BossArrived, AttackBegan,
                 BossHit, AttackEnded, WreckBurning, BossDestroyed, StageBegan, OfferCountedDown, EndingPlaying>;
using Events = std::vector<Event>;

}  // namespace upright::barrage
