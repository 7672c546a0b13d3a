#include "invaders/rules/bunkers.hpp"

#include <upright/collide/overlap.hpp>
#include <upright/collide/sweep.hpp>

namespace upright::invaders {
namespace {

/// The size of the corners that are cut from its top.
constexpr int shoulder = 9;
constexpr Circle doorway{{bunker_size.w / 2, bunker_size.h + 1}, 12};
/// The share of a crater's radius inside which nothing is left.
constexpr float crater_core = 0.55f;
/// Room at the walls, so that there is open sky beyond the outer bunkers.
constexpr float margin = 14;

Mask whole_bunker() {
    Mask mask(bunker_size);
    for (const Cell cell : Cells(bunker_size)) {
        const int from_side = std::min(cell.x, bunker_size.w - 1 - cell.x);
        mask.set(cell, from_side + cell.y >= shoulder && !contains(doorway, Vec2(cell) + Vec2{0.5f, 0.5f}));
    }
    return mask;
}

}  // namespace

void Bunkers::build(int count) {
    walls_.clear();
    const Mask whole = whole_bunker();
    for (int i = 0; i < count; ++i) {
        const float centre = field.x + margin + (field.w - 2 * margin) * (i + 0.5f) / count;
        walls_.push_back(whole + Vec2{static_cast<int>(centre) - bunker_size.w / 2, bunker_y});
    }
}

std::optional<Vec2> Bunkers::contact(Rect box, Vec2 motion) const {
    const Vec2 reach{std::abs(motion.x), std::abs(motion.y)};
    const Rect path = Rect::around(box.center() + motion / 2, box.size() + reach);
    for (const Mask& wall : walls_) {
        if (!overlaps(path, bounds(wall))) continue;
        if (const auto hit = sweep(box, motion, wall)) return box.center() + motion * hit.time;
    }
    return std::nullopt;
}

void Bunkers::blast(Circle crater, Random& random, Events& events) {
    events.push_back(BunkerCrumbled{crater.center});
    const int side = static_cast<int>(2 * crater.radius) + 2;
    for (Mask& wall : walls_) {
        if (!overlaps(crater, bounds(wall))) continue;
        const Vec2 centre = crater.center - wall.position;
        const Cell corner = cell_of(centre - Vec2{crater.radius, crater.radius});
        for (const Cell offset : Cells({side, side})) {
            const Cell pixel = corner + offset;
            if (!wall.solid(pixel)) continue;
            const float reach = crater.radius * random.between(crater_core, 1.f);
            if (within(Vec2(pixel) + Vec2{0.5f, 0.5f}, centre, reach)) wall.set(pixel, false);
        }
    }
}

int Bunkers::crush(Rect box) {
    int crushed = 0;
    for (Mask& wall : walls_) {
        if (overlaps(box, bounds(wall))) crushed += wall.erase(box);
    }
    return crushed;
}

int Bunkers::pixels() const {
    int sum = 0;
    for (const Mask& wall : walls_) sum += wall.count();
    return sum;
}

}  // namespace upright::invaders
