#include "tanks/view/effects.hpp"

#include "tanks/view/tally.hpp"

namespace upright::tanks {
namespace {

constexpr int recoil_ticks = 4;
constexpr int hit_flash_ticks = 6;
/// A tank leaves a tread mark or a splash once in so many pixels, and a person's engine sounds half as often.
constexpr int mark_gap = 6;
constexpr int engine_gap = 2 * mark_gap;

std::string_view song_of(const Rules& rules) {
    constexpr std::array<std::string_view, theme_names.size()> theme_songs{"advance", "dust", "frost", "foundry"};
    const Stage& stage = rules.battle().stage();
    if (rules.phase().is(Phase::victory)) return "parade";
    if (rules.phase().current() >= Phase::cleared) return "";
    if (stage.boss > 0 && !rules.scenario().versus()) return "juggernaut";
    return theme_songs[stage.theme];
}

float blast_radius(Role role) {
    if (role == Role::boss) return 60;
    return role == Role::player ? 26 : 18;
}

}  // namespace

class Effects::Presenter {
public:
    Presenter(Effects& effects, Tick& tick, const Tuning& tuning) : effects_(effects), tick_(tick), tuning_(tuning) {}

    void operator()(NextStage /*event*/) {
        effects_.marks_ = {};
        effects_.animations_.clear();
        tick_.transition();
    }
    void operator()(StageCleared /*event*/) { tick_.play(sounds::win); }
    void operator()(Defeated /*event*/) { tick_.play(sounds::lose); }
    void operator()(const Scored& scored) { effects_.popups_.add(scored.at, scored.points); }
    void operator()(ExtraLife /*event*/) { tick_.play("extra_life"); }

    void operator()(const EnemyAnnounced& enemy) { play_at(tick_, "arrival", enemy.at); }
    void operator()(BossAnnounced /*event*/) { tick_.play("siren"); }

    void operator()(const TankArrived& arrived) {
        const TankSnapshot& tank = arrived.tank;
        effects_.animations_.push_back({.id = tank.id});
        if (tank.role == Role::player) {
            sparkle(tick_, tank.center, colors::sky, 20);
        } else {
            sparkle(tick_, tank.center, colors::white, 14);
        }
    }

    void operator()(const TankMoved& moved) {
        const TankSnapshot& tank = moved.tank;
        int& travelled = animation(tank).travelled;
        ++travelled;
        if (travelled % mark_gap != 0) return;
        const bool treads = tank.role != Role::enemy || tuning_.enemies[tank.kind].treads;
        if (moved.ground == Tile::ground && treads) leave_mark({.position = tank.center, .way = tank.heading});
        if (moved.ground == Tile::water)
            tick_.burst(tank.center, {.count = 3, .color = colors::sky, .speed = 1.2f, .life = 22});
        if (tank.human && travelled % engine_gap == 0) play_at(tick_, "engine", tank.center);
    }

    void operator()(const BrickCrushed& brick) {
        play_at(tick_, "brick", brick.at, 0.7f);
        tick_.burst(brick.at, {.count = 8, .color = colors::orange, .speed = 1.4f, .life = 18});
    }

    void operator()(const TankFired& fired) {
        const TankSnapshot& tank = fired.tank;
        animation(tank).recoil = recoil_ticks;
        play_at(tick_, tank.human ? "gun" : "enemy_gun", tank.center, tank.role == Role::boss ? 0.6f : 1);
    }

    void operator()(const ShieldHit& hit) { play_at(tick_, "clang", hit.at, 2); }

    void operator()(const TankDamaged& damaged) {
        animation(damaged.tank).hit_flash = hit_flash_ticks;
        play_at(tick_, sounds::hit, damaged.tank.center);
    }

    void operator()(const TankDestroyed& destroyed) {
        const TankSnapshot& tank = destroyed.tank;
        const bool ordinary = tank.role == Role::enemy;
        play_at(tick_, ordinary ? sounds::explosion : sounds::blast, tank.center);
        explode(tick_, tank.center, blast_radius(tank.role));
        tick_.shake(ordinary ? 2 : 7);
        if (tank.human) tick_.rumble(1, 24, tank.owner);
        leave_mark({.position = tank.center, .crater = true});
        std::erase_if(effects_.animations_, [&](const TankAnimation& each) { return each.id == tank.id; });
    }

    void operator()(const BaseDamaged& base) {
        play_at(tick_, base.fallen ? sounds::blast : "siren", base.at);
        explode(tick_, base.at, base.fallen ? 44 : 14, colors::sky);
        tick_.shake(base.fallen ? 10 : 4);
        tick_.rumble(0.6f, base.fallen ? 45 : 15);
        tick_.flash(colors::red.with_alpha(0.25f));
    }

    void operator()(const ProjectileLaunched& launched) {
        tick_.burst(launched.at + offset(launched.way) * 5, {.count = 4,
                                                             .color = colors::yellow,
                                                             .fade_to = colors::orange,
                                                             .speed = 1.6f,
                                                             .size = 7,
                                                             .life = 7,
                                                             .direction = angle_of(launched.way),
                                                             .spread = degrees(50),
                                                             .look = Look::disc});
    }

    void operator()(const ProjectilesCancelled& pair) {
        play_at(tick_, "clang", pair.first, 1.5f);
        sparkle(tick_, mix(pair.first, pair.second, 0.5f), colors::yellow, 12);
    }

    void operator()(const ProjectileHitWall& hit) {
        if (!hit.broke) {
            if (hit.from_player) play_at(tick_, "clang", hit.slice);
            sparkle(tick_, hit.at, colors::white);
            return;
        }
        play_at(tick_, "brick", hit.slice);
        tick_.burst(hit.slice, {.count = 9,
                                .color = colors::orange,
                                .speed = 2,
                                .size = 3,
                                .life = 22,
                                .direction = angle_of(-Vec2(offset(hit.way))),
                                .spread = degrees(170)});
        tick_.burst(hit.slice, {.count = 3,
                                .color = colors::tan.with_alpha(0.5f),
                                .speed = 0.6f,
                                .size = 12,
                                .life = 24,
                                .look = Look::smoke});
    }

    void operator()(const ProjectileHitTank& hit) { explode(tick_, hit.at, 5); }
    void operator()(const ProjectileHitOwnBase& hit) { sparkle(tick_, hit.at, colors::sky); }
    void operator()(const ProjectileLeftField& left) { sparkle(tick_, left.at, colors::silver, 5); }

    void operator()(const MineLaid& mine) { play_at(tick_, "mine", mine.at); }
    void operator()(const MineExploded& mine) { blow_up(mine.at, 10); }
    void operator()(const MortarFired& mortar) { play_at(tick_, "mortar", mortar.from); }
    void operator()(const MortarLanded& mortar) {
        blow_up(mortar.at, 20);
        leave_mark({.position = mortar.at, .crater = true});
    }

    void operator()(const PickupDropped& pickup) { play_at(tick_, sounds::coin, pickup.at); }
    void operator()(const PickupTaken& pickup) {
        play_at(tick_, pickup.kind == PickupKind::life ? "extra_life" : sounds::power_up, pickup.at);
        sparkle(tick_, pickup.at, colors::yellow, 24);
        if (pickup.kind == PickupKind::bomb) tick_.flash(colors::white.with_alpha(0.4f));
    }

private:
    TankAnimation& animation(const TankSnapshot& tank) {
        return *std::ranges::find(effects_.animations_, tank.id, &TankAnimation::id);
    }

    void leave_mark(GroundMark mark) {
        mark.born = effects_.age_;
        effects_.newest_mark_ = (effects_.newest_mark_ + 1) % effects_.marks_.size();
        effects_.marks_[effects_.newest_mark_] = mark;
    }

    void blow_up(Vec2 at, float radius) {
        play_at(tick_, sounds::explosion, at, 1.4f);
        explode(tick_, at, radius, colors::tan);
    }

    Effects& effects_;
    Tick& tick_;
    const Tuning& tuning_;
};

void Effects::step(Tick& tick, const Rules& rules) {
    age_ = tick.number();
    popups_.step();
    if (rules.battle().age() != battle_age_) {
        battle_age_ = rules.battle().age();
        for (TankAnimation& each : animations_) {
            count_down(each.recoil);
            count_down(each.hit_flash);
        }
    }
    Presenter presenter(*this, tick, rules.tuning());
    for (const Event& event : rules.events()) std::visit(presenter, event);

    if (rules.phase().is(Phase::tally) && tally_adds_row(rules)) tick.play("tally");
    if (rules.phase().is(Phase::victory)) fireworks(tick, field.grown(-50));
    tick.music(song_of(rules));
}

const TankAnimation& Effects::animation(int tank_id) const {
    return *std::ranges::find(animations_, tank_id, &TankAnimation::id);
}

}  // namespace upright::tanks
