// What happened on one tick, in order. view/effects.cpp turns these into sounds and sights.
#pragma once

#include <upright/math/rect.hpp>
#include <variant>
#include <vector>

#include "invaders/rules/boss_spec.hpp"
#include "invaders/rules/kinds.hpp"

namespace upright::invaders {

// clang-format off

// The course of the game.
struct WaveBegan { bool has_boss; };
struct WaveCleared {};
struct SceneChanged {};
struct CampaignWon {};

// The cannons and their weapons.
struct CannonRespawned { Vec2 at; };
struct CannonDestroyed { int player; Vec2 at; };
/// The fleet has landed while this cannon was in play.
struct CannonOverrun { Vec2 at; };
/// The shield was a cannon's or a warden's.
struct ShieldBroken { Vec2 at; };
struct ShotFired { Vec2 at; bool heavy; };
/// A shot has met a bomb, or a boss that cannot be hurt.
struct ShotBlocked { Vec2 at; };
struct PulseFired { Vec2 at; };
struct BlastWentOff { Circle area; };
/// A shot, a bomb or the saucer has left play without hitting anything.
struct Vanished { Vec2 at; };
struct BunkerCrumbled { Vec2 at; };
struct PickupDropped { PickupKind kind; Vec2 at; };
struct PickupCaught { PickupKind kind; Vec2 at; };

// The score.
struct PointsAwarded { Vec2 at; int points; bool multiplied; };
struct MultiplierRose { int from; };
struct ChainBroken { Vec2 at; };
struct PulseCharged {};
struct ExtraLifeEarned {};

// The fleet and the saucer.
struct FleetMoved { int remaining; };
struct AlienWoundUp { Vec2 at; };
struct AlienDived { Vec2 at; };
/// The multiplier is that of the player who destroyed it, or 1.
struct AlienDestroyed { AlienKind kind; Vec2 at; int multiplier = 1; };
struct VolleyFired { Vec2 at; };
struct BombDropped { BombKind kind; Vec2 at; };
/// A bomb or a beam has reached the ground.
struct GroundHit { Vec2 at; };
struct SaucerMoved { Vec2 at; };
struct SaucerDestroyed { Vec2 at; };

// The boss.
struct BossMoved {};
/// For a beam or a ram, this is the start of the warning.
struct BossAttacked { BossMove move; Vec2 at; };
struct StrikeBegan { BossMove move; Vec2 at; };
struct RamLanded { Vec2 at; };
struct BossHit { Vec2 at; bool core; };
struct BossPhaseEnded { Vec2 at; };
struct BossDestroyed { Vec2 at; int points; };
struct WreckBurned { Rect box; int ticks_left; };

// clang-format on

using Event = std::variant<WaveBegan, WaveCleared, SceneChanged, CampaignWon, CannonRespawned, CannonDestroyed,
                           CannonOverrun, ShieldBroken, ShotFired, ShotBlocked, PulseFired, BlastWentOff, Vanished,
                           BunkerCrumbled, PickupDropped, PickupCaught, PointsAwarded, MultiplierRose, ChainBroken,
                           PulseCharged, ExtraLifeEarned, FleetMoved, AlienWoundUp, AlienDived, AlienDestroyed,
                           VolleyFired, BombDropped, GroundHit, SaucerMoved, SaucerDestroyed, BossMoved, BossAttacked,
                           StrikeBegan, RamLanded, BossHit, BossPhaseEnded, BossDestroyed, WreckBurned>;
using Events = std::vector<Event>;

}  // namespace upright::invaders
