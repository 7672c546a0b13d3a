// The items on the field: how they are thrown out, how they fall, and how they fly to a ship.
#pragma once

#include <upright/math/random.hpp>

#include "barrage/rules/item_kind.hpp"
#include "barrage/rules/ships.hpp"

namespace upright::barrage {

struct Item {
    ItemKind kind{};
    Vec2 position;
    Vec2 velocity;
    /// The player to whom it is flying. Without one, it falls.
    std::optional<int> collector;
};

class Items {
public:
    struct Pickup {
        int player = 0;
        ItemKind kind{};
    };

    /// Throws an item upwards, in a random direction.
    void drop(ItemKind kind, Vec2 at, Random& random);
    /// Adds a spark, unless the field is crowded with items.
    void add_spark(Vec2 at);

    /// With `attract_all`, every item flies to a ship, however far away it is. Returns the items that have reached one,
    /// which stay valid until the next call.
    std::span<const Pickup> step(std::span<const Ship> ships, bool attract_all, const Tuning& tuning);

    [[nodiscard]] std::span<const Item> all() const { return items_; }

private:
    std::vector<Item> items_;
    std::vector<Pickup> pickups_;
};

}  // namespace upright::barrage
