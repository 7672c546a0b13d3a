#include "barrage/view/effects.hpp"

#include <algorithm>

namespace upright::barrage {
namespace {

/// A target shows at most one hit in so many ticks, so that steady fire makes it flicker.
constexpr int hit_period = 6;
/// The flash is off for this many of those ticks, at their end.
constexpr int unlit_ticks = 3;
constexpr int shot_sound_period = 6;
/// Each type of ship's guns sound this much lower than those of the type before.
constexpr float pitch_per_ship_type = 0.15f;
/// A volley of this many bullets is always heard. Smaller ones are heard only on every third tick.
constexpr int large_volley = 5;
constexpr int small_volley_period = 3;
constexpr float largest_small_enemy = 14;
constexpr int most_erased_sparkles = 59;
constexpr int wreck_explosion_period = 7;

constexpr std::array<std::string_view, stage_count> stage_songs{"tideline",    "canopy", "neon",
                                                                "thunderhead", "orbit",  "heart"};

/// An empty name is silence. A mid-boss has no song of its own.
std::string_view song(const Rules& rules) {
    const Progress& progress = rules.progress();
    const std::string_view stage_song = stage_songs[progress.stage_index()];
    const std::string_view boss_song = progress.on_last_stage() ? "sovereign" : "onslaught";
    switch (rules.phase().current()) {
    case Phase::formations: return stage_song;
    case Phase::boss: return progress.in_second_half() ? boss_song : stage_song;
    case Phase::wreck: return progress.in_second_half() ? "" : stage_song;
    case Phase::ending: return "daybreak";
    case Phase::tally:
    case Phase::continue_offer: break;
    }
    return "";
}

void show_hit(Tick& tick, Vec2 at) {
    tick.play("tick");
    tick.burst(at, {.count = 2, .color = colors::sky.with_alpha(0.7f), .size = 1, .life = 9, .look = Look::spark});
}

}  // namespace

struct Effects::Handler {
    Effects& effects;
    Tick& tick;
    const Tuning& tuning;
    int erased_sparkles = 0;

    void operator()(const ShipFired& event) {
        if (event.firing_tick % shot_sound_period != 0) return;
        play_at(tick, "shot", event.at, 1 - event.ship_type * pitch_per_ship_type);
    }

    void operator()(const BombSetOff& event) {
        effects.bomb_center_ = event.at;
        tick.play("bomb");
        tick.shake(6);
        tick.flash(colors::sky.with_alpha(0.35f));
    }

    void operator()(const BulletGrazed& event) {
        play_at(tick, "graze", event.ship);
        sparkle(tick, mix(event.ship, event.bullet, 0.5f), colors::white, 2);
    }

    void operator()(const ShipHit& event) { play_at(tick, "struck", event.at); }

    void operator()(const ShipDestroyed& event) {
        play_at(tick, sounds::blast, event.at);
        explode(tick, event.at, 30, colors::sky);
        tick.shake(7);
        tick.rumble(1, 24, event.player);
    }

    void operator()(const BulletErased& event) {
        if (erased_sparkles == most_erased_sparkles) return;
        ++erased_sparkles;
        sparkle(tick, event.at, colors::silver, 3);
    }

    void operator()(const ItemCollected& event) {
        if (event.kind == ItemKind::points) effects.popups_.add(event.ship - Vec2(0, 10), event.points, colors::sky);
        const bool important =
            event.kind == ItemKind::life || event.kind == ItemKind::bomb || event.raised_weapon_level;
        tick.play(important ? sounds::power_up : "item");
    }

    void operator()(const EnemyComingFromBehind& /*event*/) { tick.play("behind"); }

    void operator()(const EnemyHit& event) {
        if (std::ranges::count(effects.enemy_flashes_, event.enemy_id, &HitFlash::enemy_id) > 0) return;
        effects.enemy_flashes_.push_back({.enemy_id = event.enemy_id, .ticks_left = hit_period});
        show_hit(tick, event.shot);
    }

    void operator()(const EnemyDestroyed& event) {
        const bool large = event.body.radius > largest_small_enemy;
        play_at(tick, large ? sounds::explosion : "pop", event.body.center);
        explode(tick, event.body.center, event.body.radius);
        if (large) tick.shake(2);
    }

    void operator()(const BulletsFired& event) {
        if (event.count >= large_volley || tick.every(small_volley_period)) tick.play("volley");
    }

    void operator()(const BeamIgnited& /*event*/) { tick.play("beam"); }

    void operator()(const BossArrived& event) {
        effects.boss_flash_ticks_ = 0;
        if (event.with_warning) tick.play("alarm");
    }

    void operator()(const AttackBegan& /*event*/) { tick.play("declare"); }

    void operator()(const BossHit& event) {
        if (effects.boss_flash_ticks_ > 0) return;
        effects.boss_flash_ticks_ = hit_period;
        show_hit(tick, event.shot);
    }

    void operator()(const AttackEnded& event) {
        if (event.capture_bonus) {
            effects.capture_ticks_ = tuning.times.between_attacks;
            effects.popups_.add(event.at + Vec2(0, 40), *event.capture_bonus, colors::yellow);
        }
        if (!event.was_last) effects.boss_flash_ticks_ = 0;
        explode(tick, event.at, 30);
        tick.play(event.capture_bonus ? "capture" : sounds::explosion);
        tick.shake(4);
    }

    void operator()(const WreckBurning& event) {
        if (event.age % wreck_explosion_period != 0) return;
        // The view has its own random numbers, because drawing from the tick's would change the game.
        const Vec2 at = Random(tick.number()).inside(bounds(event.body));
        explode(tick, at, 18);
        play_at(tick, sounds::explosion, at, 1.2f);
    }

    void operator()(const BossDestroyed& event) {
        explode(tick, event.at, event.is_mid_boss ? 40 : 70);
        tick.play(sounds::blast);
        tick.shake(8);
        tick.rumble(0.6f, 30);
        tick.flash(colors::white.with_alpha(0.4f));
    }

    void operator()(const StageBegan& /*event*/) {
        effects.scroll_ticks_ = 0;
        tick.transition();
    }

    void operator()(const OfferCountedDown& /*event*/) { tick.play("count"); }

    void operator()(const EndingPlaying& event) {
        if (event.age == 0) tick.transition();
        fireworks(tick, field.grown(-40));
    }
};

void Effects::step(Tick& tick, const Rules& rules) {
    ++age_;
    // The field stands still behind the offer to continue.
    const bool field_ran = phase_before_ != Phase::continue_offer;
    if (field_ran) {
        ++scroll_ticks_;
        count_down(capture_ticks_);
        popups_.step();
    }

    Handler handler{.effects = *this, .tick = tick, .tuning = rules.tuning()};
    for (const Event& event : rules.events()) std::visit(handler, event);

    if (field_ran) {
        for (HitFlash& flash : enemy_flashes_) --flash.ticks_left;
        std::erase_if(enemy_flashes_, [](const HitFlash& flash) { return flash.ticks_left == 0; });
    }
    // A wreck keeps the flash of the hit that ended it.
    if (phase_before_ == Phase::boss) count_down(boss_flash_ticks_);

    tick.music(song(rules));
    phase_before_ = rules.phase().current();
}

bool Effects::enemy_flashes(int enemy_id) const {
    const auto flash = std::ranges::find(enemy_flashes_, enemy_id, &HitFlash::enemy_id);
    return flash != enemy_flashes_.end() && flash->ticks_left > unlit_ticks;
}

bool Effects::boss_flashes() const { return boss_flash_ticks_ > unlit_ticks; }

}  // namespace upright::barrage
