// Tanks move a whole pixel at a time, and never to a place where they do not fit.
#include "computer.hpp"

namespace upright::tanks {
namespace {

constexpr int trigger_ticks = 8;
constexpr int track_gap = 6;

/// The strip that a box would newly cover by moving a pixel.
Rect leading_edge(Rect box, Direction way) { return intersection(box + offset(way), box + Vec2(offset(way)) * box.w); }

}  // namespace

bool Tanks::fits(const Tank& tank, Cell position) const {
    const Rect box{position, tank.box().size()};
    if (keep_inside(box, field) != box || overlaps(box, base) || overlaps(terrain.walls(), box)) return false;
    if (!tank.floats() && terrain.has(box, Tile::water)) return false;
    return std::ranges::none_of(tanks,
                                [&](const Tank& other) { return &other != &tank && overlaps(other.box(), box); });
}

Order Tanks::read_pad(const Tick& tick, int player) {
    Player& own = players[player];
    const Pad& pad = tick.pad(player);
    own.trigger = pad.pressed(Button::fire) ? trigger_ticks : std::max(own.trigger - 1, 0);
    Order order{.fire = pad.held(Button::fire) || own.trigger > 0};
    for (const Direction way : directions) {
        int& since = own.pressed_at[static_cast<int>(way)];
        if (pad.pressed(way)) since = age;
        if (pad.held(way) && (!order.way || since > own.pressed_at[static_cast<int>(*order.way)])) order.way = way;
    }
    return order;
}

void Tanks::run_tank(Tick& tick, Tank& tank) {
    for (int* timer : {&tank.shield, &tank.recoil, &tank.reeling}) count_down(*timer);
    const bool person = is_person(tank.owner);
    Order order = person ? read_pad(tick, tank.owner) : Order();
    if (frozen > 0 && foes(tank.owner, freezer_)) return;
    ++tank.age;
    count_down(tank.reload);
    if (!person)
        order = tank.kind == Kind::player ? duellist_order(*this, tank, tick.random())
                                          : enemy_order(*this, tank, tick.random());

    if (order.way) {
        turn(tank, *order.way);
        tank.slide = terrain.under(tank.center()) == Tile::ice && tank.kind == Kind::player ? tuning().ice_slide : 0;
    }
    if (order.way || tank.slide > 0) {
        for (tank.owed += model_of(tank).speed; tank.owed >= 1; tank.owed -= 1) {
            const bool moved = advance(tick, tank);
            if (!order.way)
                tank.slide = moved && terrain.under(tank.center()) == Tile::ice ? std::max(tank.slide - 1, 0) : 0;
        }
    }
    if (order.fire && can_fire(tank)) fire(tick, tank);
    lay_hazards(tick, tank);
}

void Tanks::turn(Tank& tank, Direction way) const {
    const Direction old = std::exchange(tank.heading, way);
    if (!at_right_angles(old, way)) return;
    int Cell::*const along = horizontal(old) ? &Cell::x : &Cell::y;
    const int nearest = tank.place().*along * cell_side;
    const int other = nearest + (tank.position.*along < nearest ? -cell_side : cell_side);
    Cell snapped = tank.position;
    for (const int line : {nearest, other}) {
        snapped.*along = line;
        if (!fits(tank, snapped)) continue;
        tank.position = snapped;
        return;
    }
}

bool Tanks::advance(Tick& tick, Tank& tank) {
    const Cell ahead = tank.position + offset(tank.heading);
    if (!fits(tank, ahead)) {
        // Brick that the gun cannot reach gives way to the hull, and any brick gives way to the heaviest.
        const Rect edge = leading_edge(tank.box(), tank.heading);
        const bool heavy = tank.kind == Kind::crusher || tank.kind == Kind::boss;
        const bool only_scraps =
            !overlaps(terrain.walls(), Rect::around(edge.center(), horizontal(tank.heading) ? Vec2(1, 4) : Vec2(4, 1)));
        if ((only_scraps || (heavy && tank.age % 10 == 0)) && terrain.smash(edge)) {
            play_at(tick, "brick", edge.center(), 0.7f);
            tick.burst(edge.center(), {.count = 8, .color = colors::orange, .speed = 1.4f, .life = 18});
        }
        return false;
    }
    tank.position = ahead;
    const Tile ground = terrain.under(tank.center());
    if (++tank.travelled % track_gap != 0) return true;
    if (ground == Tile::ground && tank.kind != Kind::skimmer) leave_track(tank.center(), tank.heading, false);
    if (ground == Tile::water) tick.burst(tank.center(), {.count = 3, .color = colors::sky, .speed = 1.2f, .life = 22});
    if (is_person(tank.owner) && tank.travelled % (2 * track_gap) == 0) play_at(tick, "engine", tank.center());
    return true;
}

void Tanks::leave_track(Vec2 position, Direction way, bool crater) {
    tracks_left_ = (tracks_left_ + 1) % static_cast<int>(tracks.size());
    tracks[tracks_left_] = {position, way, crater, age};
}

}  // namespace upright::tanks
