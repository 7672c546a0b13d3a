// Small values that most games need. All are plain and copyable, and count in ticks.
// To remove objects while going through them, use `std::erase_if(bullets, ...)` or `update_all`.
#pragma once

#include <algorithm>
#include <upright/collide/move.hpp>
#include <upright/draw/tile_map.hpp>
#include <upright/play/tick.hpp>
#include <vector>

namespace upright {

/// Allows something at most once in so many ticks: `if (held && gun.use(tick)) fire();`
struct Cooldown {
    int period = 1;
    int ready_at = 0;

    [[nodiscard]] bool ready(const Tick& tick) const { return tick.number() >= ready_at; }
    /// If it is ready, starts the wait and gives true.
    bool use(const Tick& tick) {
        if (!ready(tick)) return false;
        ready_at = tick.number() + period;
        return true;
    }
};

/// Takes one from a timer, which stops at 0.
constexpr void count_down(int& ticks) { ticks = std::max(ticks - 1, 0); }

namespace detail {

/// `places` are in rising order. Any past the end are ignored.
template <class T>
void erase_at(std::vector<T>& items, const std::vector<std::size_t>& places) {
    if (places.empty()) return;
    const auto at = [&](std::size_t place) { return items.begin() + std::min(place, items.size()); };
    auto kept = at(places[0]);
    for (std::size_t i = 0; i < places.size(); ++i) {
        kept = std::move(at(places[i] + 1), i + 1 < places.size() ? at(places[i + 1]) : items.end(), kept);
    }
    items.erase(kept, items.end());
}

template <class T, class Update>
bool update_copy(T& copy, std::vector<T>& items, std::size_t index, Update& update) {
    const StandIn stand_in(copy, items, index);
    return static_cast<bool>(update(copy));
}

}  // namespace detail

/// Calls `update` once on each item, in order, and then removes those for which it gave false. Until then every item
/// stays in its place, and `update` may read and change the others. It may also add items to the same vector: they are
/// kept, and first updated next time.
///
/// So that adding is safe, `update` gets a copy, which replaces the item when it returns. Change that item only through
/// the copy, and tell it from the others with `same_item`, as `move_and_slide` does.
template <class T, class Update>
void update_all(std::vector<T>& items, Update update) {
    const std::size_t count = items.size();
    std::vector<std::size_t> finished;
    for (std::size_t i = 0; i < std::min(count, items.size()); ++i) {
        T item = items[i];
        const bool keeps = detail::update_copy(item, items, i, update);
        if (i < items.size()) items[i] = std::move(item);
        if (keeps) continue;
        finished.reserve(count - i);
        finished.push_back(i);
    }
    detail::erase_at(items, finished);
}

/// Like `&a == &b`, but also true of an item in a list and the copy of it that `update_all` has handed out.
template <class T>
[[nodiscard]] bool same_item(const T& a, const T& b) {
    return detail::StandIn::in_list(std::addressof(a)) == detail::StandIn::in_list(std::addressof(b));
}

/// Something that flies in a straight line.
struct Mover {
    Vec2 position;
    Vec2 velocity;
    /// Ticks moved, to choose an animation's frame.
    int age = 0;

    void move() {
        position += velocity;
        ++age;
    }
    /// Moves, and says whether it is still inside the area, edges included.
    bool move_within(Rect area) {
        move();
        return position.x >= area.x && position.x <= area.right() && position.y >= area.y &&
               position.y <= area.bottom();
    }
    /// Moves, and bounces off the area's sides.
    Sides move_bouncing(Rect area) {
        move();
        return bounce(position, velocity, area);
    }
    [[nodiscard]] bool hits(Vec2 target, float reach) const { return within(position, target, reach); }
};

/// Moves every mover, and removes those that leave the area.
inline void move_and_cull(std::vector<Mover>& movers, Rect area) {
    std::size_t kept = 0;
    for (Mover mover : movers) {
        if (mover.move_within(area)) movers[kept++] = mover;
    }
    movers.resize(kept);
}

/// A map's walls as one shape: the tiles that are marked solid, or else every tile of the layer named.
[[nodiscard]] inline TileGrid solid_tiles(const TileMap& map, std::string_view layer = {}) {
    return {layer.empty() ? map.solid() : map.solid(layer), Vec2(map.tile_size()),
            [](int solid) { return solid != 0; }};
}

/// Steering on a grid. Turns that are tapped faster than the moves wait here, and can never add up to a reversal.
class TurnQueue {
public:
    TurnQueue() : TurnQueue(Direction::right) {}
    explicit TurnQueue(Direction heading) : ways_{heading} {}

    [[nodiscard]] Direction heading() const { return ways_[0]; }
    /// The heading once every waiting turn is made.
    [[nodiscard]] Direction last() const { return ways_[waiting_]; }
    [[nodiscard]] int waiting() const { return waiting_; }

    /// Queues a turn if it is at right angles to the last one, and fewer than two wait.
    bool add(Direction way) {
        if (waiting_ == 2 || !at_right_angles(way, last())) return false;
        ways_[++waiting_] = way;
        return true;
    }
    /// Queues the directions pressed on this tick.
    void read(const Pad& pad) {
        for (const Direction way : directions) {
            if (pad.pressed(way)) add(way);
        }
    }
    /// Makes the next turn, if one waits, and gives the heading.
    Direction take() {
        if (waiting_ > 0) {
            ways_ = {ways_[1], ways_[2]};
            --waiting_;
        }
        return heading();
    }

private:
    /// The heading, then the turns.
    std::array<Direction, 3> ways_;
    int waiting_ = 0;
};

}  // namespace upright
