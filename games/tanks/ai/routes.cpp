#include "tanks/ai/routes.hpp"

#include <upright/kit/graph_search.hpp>

#include "tanks/ai/aiming.hpp"

namespace upright::tanks {
namespace {

constexpr int blocked = 0;
// A step costs 1, and these are added for what is in the way. Only a player minds the last two.
constexpr int tank_cost = 6;
constexpr int explosive_cost = 12;
constexpr int own_wall_cost = 30;
/// This marks the places that touch the base, which no tank can enter.
constexpr int base_toll = 255;

/// A tank backs out after being stuck for this long. It waits longer while it is shooting through brick.
constexpr int patience = 24;
constexpr int patience_at_brick = 8 * patience;
constexpr int shortest_detour = 8;
constexpr int longest_detour = 30;
/// A tank with nowhere to go searches again once in so many ticks.
constexpr int retry_every = 8;
/// It fires at brick that is this many pixels ahead.
constexpr int brick_lookahead = 8;

int index_of(Cell place) { return place.y * field_cells.w + place.x; }
Cell place_of(int index) { return {index % field_cells.w, index / field_cells.w}; }

/// Plans a route to the first place that will do.
class Planner {
public:
    Planner(const Battle& battle, const Tank& tank, const Goal& goal) : battle_(battle), tank_(tank), goal_(goal) {
        for (const Tank& other : battle.tanks()) {
            if (other.id != tank.id) add_toll(other.box(), tank_cost);
        }
        if (tank.is_player()) {
            for (const Explosive& explosive : battle.explosives().all())
                add_toll(bounds(explosive.reach()).grown(2), explosive_cost);
        }
        add_toll(battle.base().box(), base_toll);
    }

    void fill(Route& route) const {
        thread_local GraphSearch search;
        int end = find(search);
        int length = search.steps_to(end);
        route.next = 0;
        route.count = std::min<int>(length, route.places.size());
        for (; length > 0; end = search.came_from(end)) {
            --length;
            if (length < route.count) route.places[length] = place_of(end);
        }
    }

private:
    void add_toll(Rect box, int toll) {
        const Cell first = cell_of(box.corner() / cell_side) - Cell{1, 1};
        for (int y = std::max(first.y, 0); y * cell_side < std::min(box.bottom(), field.h); ++y) {
            for (int x = std::max(first.x, 0); x * cell_side < std::min(box.right(), field.w); ++x)
                tolls_[index_of({x, y})] = toll;
        }
    }

    [[nodiscard]] int cost_of(Cell place, Direction way) const {
        const int toll = tolls_[index_of(place)];
        if (toll == base_toll) return blocked;
        // Only the two cells at the front are new.
        const Cell first = place + Cell{way == Direction::right ? 1 : 0, way == Direction::down ? 1 : 0};
        bool brick = false;
        for (const Cell cell : {first, first + (horizontal(way) ? Cell{0, 1} : Cell{1, 0})}) {
            const Tile tile = battle_.terrain().at(cell);
            if (tile == Tile::steel || (tile == Tile::water && !tank_.floats())) return blocked;
            brick |= tile == Tile::brick;
        }
        const bool own_wall =
            brick && tank_.is_player() && overlaps(cell_box(place, 2), battle_.base().box().grown(cell_side));
        return 1 + toll + (brick ? goal_.brick_cost : 0) + (own_wall ? own_wall_cost : 0);
    }

    [[nodiscard]] bool will_do(Cell place) const {
        const Rect box = cell_box(place, 2);
        return goal_.range > 0 ? line_of_fire(battle_, box.center(), goal_.target, goal_.range).has_value()
                               : overlaps(box, goal_.target);
    }

    /// Gives the first place that will do, or else the one that is nearest to the target.
    int find(GraphSearch& search) const {
        const int start = index_of(tank_.cell());
        int nearest = start;
        const auto gap = [&](int index) {
            return length_squared(cell_box(place_of(index), 2).center() - goal_.target.center());
        };
        float least_gap = gap(start);
        search.start(field_cells.area(), GraphSearch::Ties::newest_first);
        search.add_start(start);
        while (const std::optional<int> index = search.next()) {
            const Cell place = place_of(*index);
            if (*index != start && will_do(place)) return *index;
            if (gap(*index) < least_gap) {
                nearest = *index;
                least_gap = gap(*index);
            }
#pragma GCC unroll 4
            for (const Direction way : directions) {
                const Cell to = place + offset(way);
                // The first way into a place stands, even if another side of it has less brick.
                if (!field_cells.contains(to) || search.reached(index_of(to))) continue;
                if (const int step = cost_of(to, way); step != blocked) search.reach(index_of(to), step);
            }
        }
        return nearest;
    }

    const Battle& battle_;
    const Tank& tank_;
    const Goal& goal_;
    std::array<std::uint8_t, field_cells.area()> tolls_{};
};

}  // namespace

Order travel(const Battle& battle, const Tank& tank, Route& route, const Goal& goal, Random& random) {
    route.note(tank.position);
    const auto brick_ahead = [&](Direction way) {
        return battle.terrain().has(tank.box() + offset(way) * brick_lookahead, Tile::brick);
    };
    if (route.stuck > (brick_ahead(tank.heading) ? patience_at_brick : patience)) {
        route = {.detour = random.between(shortest_detour, longest_detour),
                 .detour_way = turned(tank.heading, random.between(1, 3))};
    }
    if (route.detour > 0) {
        --route.detour;
        return {route.detour_way};
    }
    const auto gap = [&] { return route.places[route.next] * cell_side - tank.position; };
    const auto steps = [](Cell way) { return std::abs(way.x) + std::abs(way.y); };
    if (route.next < route.count && route.places[route.next] == tank.cell() && dot(gap(), offset(tank.heading)) <= 2)
        ++route.next;
    if (route.next == route.count || steps(route.places[route.next] - tank.cell()) > 1) {
        if (route.count == 0 && route.stuck % retry_every != 0) return {};
        Planner(battle, tank, goal).fill(route);
        if (route.count == 0) return {};
    }
    const Cell step = route.places[route.next] - tank.cell();
    const auto* way = std::ranges::find(directions, step, offset);
    const Direction chosen = way == directions.end() ? tank.heading : *way;
    return {chosen, brick_ahead(chosen)};
}

}  // namespace upright::tanks
