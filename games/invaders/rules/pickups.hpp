// The pick-ups that are falling. What each one does is in `Rules::collect`.
#pragma once

#include <upright/collide/overlap.hpp>
#include <upright/kit/lists.hpp>

#include "invaders/rules/cannons.hpp"

namespace upright::invaders {

struct Pickup {
    PickupKind kind{};
    Vec2 position;

    [[nodiscard]] Rect box() const { return Rect::around(position, pickup_size); }
};

class Pickups {
public:
    explicit Pickups(const Content& content) : speed_(content.tuning.pickups.speed) {}

    void drop(PickupKind kind, Vec2 at) { pickups_.push_back({kind, at}); }

    /// Moves them down, and calls `collect(player, kind)` for each that a cannon catches.
    template <class Collect>
    void fall(const std::vector<Cannon>& cannons, Collect collect) {
        update_all(pickups_, [&](Pickup& pickup) {
            pickup.position.y += speed_;
            for (int player = 0; player < std::ssize(cannons); ++player) {
                if (!cannons[player].active() || !overlaps(pickup.box(), cannons[player].box())) continue;
                collect(player, pickup.kind);
                return false;
            }
            return pickup.position.y < field.bottom() + pickup_size.y;
        });
    }

    [[nodiscard]] const std::vector<Pickup>& all() const { return pickups_; }

private:
    float speed_;
    std::vector<Pickup> pickups_;
};

}  // namespace upright::invaders
