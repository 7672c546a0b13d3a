#include "barrage/rules/items.hpp"

#include <algorithm>

namespace upright::barrage {
namespace {

/// A dropped item's velocity is a random point in this rectangle.
constexpr Rect drop_velocities{-1.6f, -2.2f, 3.2f, 1.2f};
constexpr float sideways_drag = 0.95f;
constexpr float gravity = 0.04f;
constexpr float top_fall_speed = 1.3f;

constexpr std::size_t no_sparks_from = 400;
constexpr Vec2 spark_velocity{0, -1.5f};
/// A spark flies to a ship once it rises more slowly than this.
constexpr float least_spark_rise = 0.5f;

constexpr float attraction_distance = 38;
constexpr float attraction_speed = 7;
constexpr float pickup_distance = 14;

std::optional<int> find_collector(const Item& item, std::span<const Ship> ships, bool attract_all,
                                  const Tuning& tuning) {
    if (item.collector && ships[*item.collector].flying()) return item.collector;
    const bool spark_has_risen = item.kind == ItemKind::spark && item.velocity.y > -least_spark_rise;
    for (const Ship& ship : ships) {
        const bool attracts = attract_all || spark_has_risen || ship.position.y < tuning.collect_line ||
                              within(ship.position, item.position, attraction_distance);
        if (ship.flying() && attracts) return ship.player;
    }
    return std::nullopt;
}

void fall(Item& item) {
    item.velocity = {item.velocity.x * sideways_drag, std::min(item.velocity.y + gravity, top_fall_speed)};
    item.position += item.velocity;
    item.position.x = std::clamp(item.position.x, flight_area.x, flight_area.right());
}

}  // namespace

void Items::drop(ItemKind kind, Vec2 at, Random& random) {
    items_.push_back({.kind = kind, .position = at, .velocity = random.inside(drop_velocities)});
}

void Items::add_spark(Vec2 at) {
    if (items_.size() >= no_sparks_from) return;
    items_.push_back({.kind = ItemKind::spark, .position = at, .velocity = spark_velocity});
}

std::span<const Items::Pickup> Items::step(std::span<const Ship> ships, bool attract_all, const Tuning& tuning) {
    const auto collected = [&](const Item& item) {
        return item.collector && within(item.position, ships[*item.collector].position, pickup_distance);
    };
    const auto lost = [](const Item& item) {
        return !item.collector && item.position.y >= field.bottom() + pickup_distance;
    };
    pickups_.clear();
    for (Item& item : items_) {
        item.collector = find_collector(item, ships, attract_all, tuning);
        if (item.collector) {
            item.position = approach(item.position, ships[*item.collector].position, attraction_speed);
        } else {
            fall(item);
        }
        if (collected(item)) pickups_.push_back({*item.collector, item.kind});
    }
    std::erase_if(items_, [&](const Item& item) { return collected(item) || lost(item); });
    return pickups_;
}

}  // namespace upright::barrage
