#include "invaders/rules/bombs.hpp"

#include <upright/collide/overlap.hpp>
#include <upright/kit/lists.hpp>

namespace upright::invaders {
namespace {

/// However a boss is written, the sky holds no more than this.
constexpr std::size_t bomb_limit = 300;

Vec2 next_motion(const Bomb& bomb, const BombTuning& tuning) {
    Vec2 motion = bomb.velocity;
    if (bomb.kind == BombKind::coil) {
        const Angle turn = degrees(360.f / tuning.coil_period);
        motion.x += tuning.coil_width * (sin(turn * (bomb.age + 1)) - sin(turn * bomb.age));
    }
    return motion;
}

}  // namespace

void Bombs::launch(const Salvo& salvo) {
    const BombKindTuning& tuning = content_->tuning.bombs.of(salvo.kind);
    const float speed = tuning.speed * wave_speed_ * content_->difficulty.attack_speed * salvo.speed;
    const float apart = salvo.count > 1 ? salvo.spread / (salvo.count - 1) : 0;
    for (int i = 0; i < salvo.count && bombs_.size() < bomb_limit; ++i) {
        const Angle direction = salvo.direction + degrees(apart * (i - (salvo.count - 1) / 2.f));
        bombs_.push_back(
            {.kind = salvo.kind, .position = salvo.from, .velocity = polar(direction, speed), .size = tuning.size});
    }
}

void Bombs::move(Cannons& cannons, Bunkers& bunkers, Random& random, Events& events) {
    const BombTuning& tuning = content_->tuning.bombs;
    update_all(bombs_, [&](Bomb& bomb) {
        const Vec2 motion = next_motion(bomb, tuning);
        ++bomb.age;
        if (const auto stop = bunkers.contact(bomb.box(), motion)) {
            const Vec2 nose = *stop + Vec2{0, bomb.size.y / 2};
            bunkers.blast({nose, tuning.of(bomb.kind).crater}, random, events);
            return false;
        }
        bomb.position += motion;
        if (cannons.hit(bomb.box(), events)) return false;
        if (bomb.position.y >= field.bottom()) events.push_back(GroundHit{{bomb.position.x, field.bottom()}});
        return contains(field, bomb.position);
    });
}

bool Bombs::shoot_down(Rect shot, Events& events) {
    const auto bomb = std::ranges::find_if(bombs_, [&](const Bomb& each) { return overlaps(shot, each.box()); });
    if (bomb == bombs_.end()) return false;
    events.push_back(ShotBlocked{bomb->position});
    bombs_.erase(bomb);
    return true;
}

bool Bombs::dissolve_one(Circle area, Events& events) {
    const auto bomb = std::ranges::find_if(bombs_, [&](const Bomb& each) { return contains(area, each.position); });
    if (bomb == bombs_.end()) return false;
    events.push_back(Vanished{bomb->position});
    bombs_.erase(bomb);
    return true;
}

void Bombs::dissolve_all(Events& events) {
    for (const Bomb& bomb : bombs_) events.push_back(Vanished{bomb.position});
    bombs_.clear();
}

}  // namespace upright::invaders
