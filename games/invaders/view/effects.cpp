#include "invaders/view/effects.hpp"

#include "invaders/view/colors.hpp"

namespace upright::invaders {
namespace {

constexpr Angle upwards{-90};
constexpr int boss_flash_ticks = 5;
constexpr int saucer_hum_period = 14;
constexpr int wreck_explosion_period = 9;
constexpr std::array heartbeat_pitches{1.f, 1.335f, 1.189f, 0.891f};
constexpr Rect fireworks_sky{field.x + 30, 30, field.w - 60, 170};

std::string_view song_for(const Rules& rules) {
    const Phase phase = rules.phase().current();
    if (!rules.content().campaign() || phase == Phase::defeat || phase == Phase::wreck) return "";
    if (phase == Phase::victory) return "homecoming";
    if (!rules.wave().boss) return entry_for(scene_names, rules.wave().scene);
    if (phase != Phase::fight) return "";
    return rules.on_last_wave() ? "eclipse" : "boss";
}

/// The sounds and particles of each event. An event that is missing here does not compile.
struct Show {
    Tick& tick;
    const Rules& rules;

    void ring(Vec2 at, Color color, float speed) const {
        tick.burst(at, {.color = color, .speed = speed, .size = 2, .life = 16, .look = Look::ring});
    }
    void explode_cannon(Vec2 at) const {
        play_at(tick, sounds::blast, at);
        explode(tick, at, 26, colors::sky);
        tick.shake(7);
        tick.flash(colors::red.with_alpha(0.25f));
    }
    void explode_boss(Vec2 at) const {
        play_at(tick, sounds::blast, at);
        explode(tick, at, 36);
        tick.flash(colors::white.with_alpha(0.35f));
        tick.shake(6);
    }

    // The course of the game.
    void operator()(const WaveBegan& wave) const { tick.play(wave.has_boss ? "alarm" : "warp"); }
    void operator()(const WaveCleared& /*event*/) const { tick.play("cleared"); }
    void operator()(const SceneChanged& /*event*/) const { tick.transition(); }
    void operator()(const CampaignWon& /*event*/) const { tick.transition(); }

    // The cannons and their weapons.
    void operator()(const CannonRespawned& cannon) const {
        play_at(tick, "warp", cannon.at, 1.5f);
        ring(cannon.at, colors::sky, 2);
    }
    void operator()(const CannonDestroyed& cannon) const {
        explode_cannon(cannon.at);
        tick.rumble(1, 24, cannon.player);
    }
    void operator()(const CannonOverrun& cannon) const { explode_cannon(cannon.at); }
    void operator()(const ShieldBroken& shield) const {
        play_at(tick, "shatter", shield.at);
        sparkle(tick, shield.at, colors::sky, 18);
        ring(shield.at, colors::sky, 2);
    }
    void operator()(const ShotFired& shot) const {
        play_at(tick, shot.heavy ? sounds::laser : "cannon", shot.at);
        tick.burst(shot.at, {.count = 4,
                             .color = colors::cyan,
                             .size = 1,
                             .life = 8,
                             .direction = upwards,
                             .spread = degrees(80),
                             .look = Look::spark});
    }
    void operator()(const ShotBlocked& shot) const {
        play_at(tick, "parry", shot.at);
        sparkle(tick, shot.at, colors::yellow, 12);
    }
    void operator()(const PulseFired& pulse) const {
        play_at(tick, "pulse", pulse.at);
        tick.flash(colors::cyan.with_alpha(0.25f));
        tick.shake(3);
    }
    void operator()(const BlastWentOff& blast) const {
        play_at(tick, sounds::explosion, blast.area.center);
        explode(tick, blast.area.center, blast.area.radius / 2, colors::salmon);
        tick.shake(2);
    }
    void operator()(const Vanished& thing) const { sparkle(tick, thing.at, colors::mist, 5); }
    void operator()(const BunkerCrumbled& bunker) const {
        play_at(tick, "crumble", bunker.at);
        tick.burst(bunker.at, {.count = 8, .color = colors::green, .speed = 1.5f, .gravity = 0.08f, .life = 26});
    }
    void operator()(const PickupDropped& /*event*/) const {}
    void operator()(const PickupCaught& pickup) const {
        play_at(tick, sounds::power_up, pickup.at);
        ring(pickup.at, color_of(pickup.kind), 3);
        sparkle(tick, pickup.at, color_of(pickup.kind), 20);
    }

    // The score.
    void operator()(const PointsAwarded& /*event*/) const {}
    void operator()(const MultiplierRose& rise) const { tick.play("chain", {.pitch = 1 + rise.from / 8.f}); }
    void operator()(const ChainBroken& miss) const {
        tick.play("chain_lost");
        sparkle(tick, miss.at, colors::red, 14);
    }
    void operator()(const PulseCharged& /*event*/) const { tick.play("charged"); }
    void operator()(const ExtraLifeEarned& /*event*/) const {
        tick.play("extra_life");
        for (const Cannon& cannon : rules.cannons()) sparkle(tick, cannon.muzzle(), colors::pink, 30);
    }

    // The fleet and the saucer.
    void operator()(const FleetMoved& /*event*/) const {}
    void operator()(const AlienWoundUp& alien) const { play_at(tick, "windup", alien.at); }
    void operator()(const AlienDived& alien) const { play_at(tick, "dive", alien.at); }
    void operator()(const AlienDestroyed& alien) const {
        const Color color = color_of(alien.kind);
        play_at(tick, "splat", alien.at, 1 + (alien.multiplier - 1) / 9.f);
        tick.burst(alien.at, {.count = 16, .color = color, .speed = 2.4f, .size = 4, .gravity = 0.03f, .life = 30});
        tick.burst(alien.at, {.count = 3, .fade_to = color, .speed = 0.8f, .size = 17, .life = 10, .look = Look::disc});
        ring(alien.at, color, 1.6f);
    }
    void operator()(const VolleyFired& volley) const { play_at(tick, "volley", volley.at); }
    void operator()(const BombDropped& bomb) const {
        play_at(tick, "drop", bomb.at, 1 + static_cast<int>(bomb.kind) / 4.f);
    }
    void operator()(const GroundHit& ground) const {
        tick.burst(ground.at, {.count = 6,
                               .color = colors::amber,
                               .gravity = 0.08f,
                               .life = 18,
                               .direction = upwards,
                               .spread = degrees(130)});
    }
    void operator()(const SaucerMoved& saucer) const {
        if (tick.every(saucer_hum_period)) play_at(tick, "saucer", saucer.at);
    }
    void operator()(const SaucerDestroyed& saucer) const {
        play_at(tick, sounds::explosion, saucer.at);
        explode(tick, saucer.at, 18, colors::red);
        tick.shake(2);
    }

    // The boss.
    void operator()(const BossMoved& /*event*/) const {}
    void operator()(const BossAttacked& attack) const {
        switch (attack.move) {
        case BossMove::fan:
        case BossMove::rain: play_at(tick, "volley", attack.at); break;
        case BossMove::summon: play_at(tick, "dive", attack.at); break;
        case BossMove::beam:
        case BossMove::ram: play_at(tick, "charge", attack.at); break;
        }
    }
    void operator()(const StrikeBegan& strike) const {
        if (strike.move == BossMove::beam) {
            play_at(tick, "beam", strike.at);
        } else {
            play_at(tick, "dive", strike.at, 0.5f);
        }
        tick.shake(3);
    }
    void operator()(const RamLanded& ram) const {
        play_at(tick, sounds::explosion, ram.at, 0.7f);
        explode(tick, ram.at, 24, colors::tan);
        tick.shake(8);
        tick.rumble(0.6f, 30);
    }
    void operator()(const BossHit& hit) const {
        if (hit.core) {
            play_at(tick, sounds::hit, hit.at);
            explode(tick, hit.at, 7);
        } else {
            play_at(tick, "parry", hit.at, 0.5f);
            sparkle(tick, hit.at, colors::amber);
        }
    }
    void operator()(const BossPhaseEnded& boss) const { explode_boss(boss.at); }
    void operator()(const BossDestroyed& /*event*/) const {}
    void operator()(const WreckBurned& wreck) const {
        if (wreck.ticks_left == 1) {
            explode_boss(wreck.box.center());
            explode(tick, wreck.box.center(), 70);
        } else if (wreck.ticks_left % wreck_explosion_period == 0) {
            const Vec2 at = Random(wreck.ticks_left).inside(wreck.box);
            play_at(tick, sounds::explosion, at, 1.3f);
            explode(tick, at, 16);
            tick.shake(3);
        }
    }
};

}  // namespace

void Effects::step(Tick& tick, const Rules& rules) {
    popups_.step();
    for (const Event& event : rules.events()) {
        std::visit(Show{tick, rules}, event);
        remember(tick, rules, event);
    }
    if (rules.phase().is(Phase::victory) && rules.phase().age() > 0) fireworks(tick, fireworks_sky);
    tick.music(song_for(rules));
}

void Effects::remember(Tick& tick, const Rules& rules, const Event& event) {
    if (const auto* award = std::get_if<PointsAwarded>(&event)) {
        popups_.add(award->at, award->points, award->multiplied ? colors::yellow : colors::white);
    } else if (const auto* boss = std::get_if<BossDestroyed>(&event)) {
        popups_.add(boss->at, boss->points, colors::yellow);
    } else if (std::holds_alternative<BossHit>(event)) {
        boss_flash_ = boss_flash_ticks;
    } else if (std::holds_alternative<BossMoved>(event)) {
        count_down(boss_flash_);
    } else if (std::holds_alternative<BossPhaseEnded>(event)) {
        boss_flash_ = 0;
    } else if (std::holds_alternative<WaveBegan>(event)) {
        beat_wait_ = 0;
    } else if (const auto* fleet = std::get_if<FleetMoved>(&event); fleet && !rules.content().campaign()) {
        // A beat lasts as long as a pass of the fleet, until that is too quick to hear.
        beat(tick, std::max(fleet->remaining, rules.tuning().aliens.fastest_beat));
    }
}

void Effects::beat(Tick& tick, int ticks_to_next) {
    count_down(beat_wait_);
    if (beat_wait_ > 0) return;
    tick.play("heart", {.pitch = heartbeat_pitches[beats_ % heartbeat_pitches.size()]});
    ++beats_;
    beat_wait_ = ticks_to_next;
}

}  // namespace upright::invaders
