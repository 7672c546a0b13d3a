#include "barrage/rules/enemy_fire.hpp"

#include <algorithm>
#include <upright/collide/overlap.hpp>
#include <upright/collide/sweep.hpp>

namespace upright::barrage {
namespace {

/// Bullets may leave the field by a little, so that a pattern can bring them back.
constexpr BulletLimits limits{.area = field.grown(36), .max_bullets = 6000, .max_steps = 200'000};
constexpr std::size_t most_beams = 64;
constexpr float beam_radius = 3.5f;
/// Nothing is fired from nearer to a ship than this, because it could not be dodged.
constexpr float point_blank = 44;

constexpr double rank_per_round = 0.25;
constexpr float speed_per_round = 0.08f;
constexpr int fastest_round = 12;

// A bullet's marks have one bit for each player whom it has grazed, and then one for having bounced.
constexpr std::uint16_t grazed_mark(int player) { return 1 << player; }
constexpr std::uint16_t bounced_mark = 1 << max_players;

/// The normal of the side or the top that a place is beyond, or zero if there is none.
Vec2 wall_normal(Vec2 place) {
    if (place.x < field.x) return {1, 0};
    if (place.x > field.right()) return {-1, 0};
    if (place.y < field.y) return {0, 1};
    return {};
}

}  // namespace

EnemyFire::EnemyFire() : bullets_(limits) {}

void EnemyFire::set_difficulty(const Difficulty& difficulty, int round) {
    rank_ = std::min(difficulty.rank + rank_per_round * round, 1.0);
    speed_scale_ = difficulty.bullet_speed * (1 + speed_per_round * std::min(round, fastest_round));
}

EmitterId EnemyFire::start_gun(const Pattern& pattern, Vec2 position, bool mirrored) {
    return bullets_.start(pattern,
                          {.position = position, .rank = rank_, .speed_scale = speed_scale_, .mirrored = mirrored});
}

void EnemyFire::step(std::span<const Vec2> ships, Random& random, Events& events) {
    for (Beam& beam : beams_) ++beam.age;
    std::erase_if(beams_, [](const Beam& beam) { return beam.age >= Beam::life; });

    const std::int64_t fired_before = bullets_.fired();
    bullets_.step(ships, random);
    bounce_bullets();
    check_new_bullets(ships);

    const auto fired = static_cast<int>(bullets_.fired() - fired_before);
    if (fired > 0) events.emplace_back(BulletsFired{fired});
    if (std::ranges::count(beams_, Beam::warning_ticks, &Beam::age) > 0) events.emplace_back(BeamIgnited{});
}

void EnemyFire::bounce_bullets() {
    for (Bullet& bullet : bullets_.all()) {
        if (!BulletLook::of(bullet).bounces || (bullet.marks & bounced_mark) != 0) continue;
        const Vec2 normal = wall_normal(bullet.position);
        if (dot(normal, bullet.velocity) >= 0) continue;
        bullets_.bounce(bullet, normal);
        bullet.marks |= bounced_mark;
    }
}

void EnemyFire::check_new_bullets(std::span<const Vec2> ships) {
    const bool any_new = !bullets_.all().empty() && bullets_.age(bullets_.all().back()) == 0;
    if (!any_new) return;
    bullets_.cancel_if([&](const Bullet& bullet) {
        if (bullets_.age(bullet) > 0) return false;
        const BulletLook look = BulletLook::of(bullet);
        if (look.form == Form::ghost) return false;
        if (look.form != Form::laser) {
            return std::ranges::any_of(ships, [&](Vec2 ship) { return within(ship, bullet.position, point_blank); });
        }
        if (beams_.size() < most_beams) {
            const Vec2 far_end = bullet.position + polar(bullets_.direction(bullet), length(field.size()));
            beams_.push_back({.body = {bullet.position, far_end, beam_radius}, .hue = look.hue});
        }
        return true;
    });
}

EnemyFire::Contact EnemyFire::test_ship(const Ship& ship, const Tuning& tuning, Events& events) {
    const Circle hitbox = ship.hitbox(tuning);
    Contact contact;
    contact.hit =
        std::ranges::any_of(beams_, [&](const Beam& beam) { return beam.burns() && overlaps(hitbox, beam.body); });
    for (Bullet& bullet : bullets_.all()) {
        const float radius = BulletLook::of(bullet).radius();
        if (radius == 0) continue;
        const float graze_distance = tuning.graze + radius;
        const Vec2 motion = bullet.velocity;
        const float reach = graze_distance + std::abs(motion.x) + std::abs(motion.y);
        if (!within(bullet.position, ship.position, reach)) continue;

        // Both are swept over the whole tick, so that a fast bullet cannot jump the hitbox.
        if (sweep(Circle{bullet.position - motion, radius}, motion, hitbox + -ship.moved, ship.moved)) {
            contact.hit = true;
        }
        const bool grazed_before = (bullet.marks & grazed_mark(ship.player)) != 0;
        if (grazed_before || !within(bullet.position, ship.position, graze_distance)) continue;
        bullet.marks |= grazed_mark(ship.player);
        ++contact.grazes;
        events.emplace_back(BulletGrazed{.ship = ship.position, .bullet = bullet.position});
    }
    return contact;
}

void EnemyFire::cancel(FunctionRef<void(Vec2)> on_bullet) {
    beams_.clear();
    bullets_.cancel_if([&](const Bullet& bullet) {
        const bool visible = BulletLook::of(bullet).form != Form::ghost && contains(field, bullet.position);
        if (visible) on_bullet(bullet.position);
        return true;
    });
}

void EnemyFire::clear() {
    beams_.clear();
    bullets_.clear();
}

}  // namespace upright::barrage
