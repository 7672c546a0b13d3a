#include "invaders/ai/dangers.hpp"

namespace upright::invaders {
namespace {

/// It looks this many ticks ahead.
constexpr float horizon = 110;
constexpr float safety_margin = 3;
/// It tries so many places on each side of the cannon, this far apart.
constexpr int dodge_choices = 20;
constexpr float dodge_step = 7.5f;
/// The cost of being hit at once, beside a cost of 1 for each pixel away from the best place to shoot.
constexpr float hit_cost = 200'000;
/// A ram takes this long to come down, and as long to go up again.
constexpr float ram_travel_ticks = 24;

}  // namespace

Dangers::Dangers(const Rules& rules, int player, Skill skill)
    : tuning_(rules.tuning()),
      cannon_(rules.cannons()[player]),
      margin_(cannon_size.x / 2 + safety_margin + skill.error) {
    for (const Bomb& bomb : rules.bombs()) {
        const float wriggle = bomb.kind == BombKind::coil ? 2 * tuning_.bombs.coil_width : 0;
        if (bomb.age >= skill.reaction) add_falling(bomb.box(), bomb.velocity, wriggle);
    }
    for (const Alien& alien : rules.fleet().aliens()) {
        if (alien.flight == Flight::diving || alien.flight == Flight::drifting) add_alien(alien);
    }
    if (rules.boss()) add_boss(*rules.boss(), skill.reaction);
}

float Dangers::safe_for(float x) const {
    const float speed = tuning_.cannon.speed;
    float safe = horizon;
    for (const Danger& danger : std::span(dangers_).first(count_)) {
        const float from = std::max(danger.from, static_cast<float>(cannon_.grace));
        const float first = approach(cannon_.x, x, speed * from);
        const float last = approach(cannon_.x, x, speed * danger.until);
        if (from <= danger.until && std::max(first, last) > danger.left && std::min(first, last) < danger.right) {
            safe = std::min(safe, from);
        }
    }
    return safe;
}

float Dangers::safest_near(float wish) const {
    const auto cost_of = [&](float x) {
        const float safe = safe_for(x);
        return std::abs(x - wish) + (safe < horizon ? hit_cost / (safe + panic_ticks) : 0);
    };
    float best = wish;
    float least = cost_of(wish);
    for (int choice = -dodge_choices; choice <= dodge_choices && least > 0; ++choice) {
        const float x = reachable(cannon_.x + choice * dodge_step);
        const float cost = cost_of(x);
        if (cost >= least) continue;
        best = x;
        least = cost;
    }
    return best;
}

void Dangers::add(Danger danger) {
    if (danger.until < 0 || danger.from > horizon || count_ == dangers_.size()) return;
    dangers_[count_] = {.left = danger.left - margin_,
                        .right = danger.right + margin_,
                        .from = std::max(danger.from - 1, 0.f),
                        .until = danger.until + 1};
    ++count_;
}

void Dangers::add_falling(Rect box, Vec2 velocity, float doubt) {
    if (velocity.y <= 0) return;
    const float from = (cannon_.box().y - box.bottom()) / velocity.y;
    const float until = (cannon_.box().bottom() - box.y) / velocity.y;
    const float first = velocity.x * std::max(from, 0.f);
    const float last = velocity.x * until;
    add({.left = box.x + std::min(first, last) - doubt,
         .right = box.right() + std::max(first, last) + doubt,
         .from = from,
         .until = until});
}

void Dangers::add_alien(const Alien& alien) {
    add_falling(alien.box(), alien.velocity, 0);
    // It may bounce off the wall, so its mirror image in the wall is a danger too.
    const float wall = middle + (alien.velocity.x < 0 ? -alien_range : alien_range);
    add_falling(alien.box() + Vec2{2 * (wall - alien.position.x), 0}, {-alien.velocity.x, alien.velocity.y}, 0);
}

void Dangers::add_boss(const Boss& boss, int reaction) {
    const Rect body = boss.box();
    if (body.bottom() > bunker_y) add({.left = body.x, .right = body.right(), .until = panic_ticks + reaction});
    const std::optional<Strike>& strike = boss.state().strike;
    if (!strike || strike->age + tuning_.boss.warning < reaction) return;
    const float travel = strike->is_ram() ? ram_travel_ticks : 0;
    for (const float gun : strike->attack->guns) {
        const Rect column = boss.strike_column(gun);
        add({.left = column.x - 1,
             .right = column.right() + 1,
             .from = travel - strike->age,
             .until = tuning_.boss.strike + travel - strike->age});
    }
}

}  // namespace upright::invaders
