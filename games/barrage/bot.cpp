// The bot runs a copy of the hail forward, and tries a few dozen short courses through what it sees.
#include "barrage.hpp"

namespace upright::barrage {
namespace {

constexpr int horizon = 30;
/// Nearer than this to anything costs, and more so the nearer and the sooner.
constexpr float comfort = 9;
constexpr float crash_cost = 100'000;

class Forecast {
public:
    Forecast(const Barrage& game, const Ship& ship, Random random, int unseen) : game_(game), ship_(ship) {
        Hail hail = game.hail;
        const float speed = game.content->ships[ship.model].speed;
        for (int tick = 1; tick <= horizon; ++tick) {
            hail.step({&ship.position, 1}, random);
            const auto add = [&](Vec2 place, float radius) {
                const float reach = radius + game.tuning().hitbox;
                if (within(place, ship.position, speed * tick + reach + comfort)) dangers_.push_back({place, reach});
            };
            for (const Bullet& bullet : hail.bullets.all()) {
                const float radius = Looks::of(bullet).radius();
                if (radius > 0 && (unseen == 0 || hail.bullets.age(bullet) >= tick + unseen))
                    add(bullet.position, radius + 0.8f);
            }
            for (const Enemy& enemy : game.enemies) add(enemy.entry->at(enemy.age + tick), enemy.body.radius / 2 + 3);
            if (game.boss) add(game.boss->body.center, game.boss->body.radius);
            ends_[tick] = dangers_.size();
        }
    }

    /// Of holding those buttons for so long, and then keeping still.
    [[nodiscard]] float cost(Buttons course, int ticks, Vec2 wish) const {
        const Vec2 thrust = game_.thrust(ship_, course);
        Vec2 place = ship_.position;
        float total = 0;
        for (int tick = 1; tick <= horizon; ++tick) {
            if (tick <= ticks) place = keep_inside(bounds(place + thrust), flight_area).corner();
            float clearance = comfort;
            for (std::size_t index = ends_[tick - 1]; index < ends_[tick]; ++index) {
                const Circle& danger = dangers_[index];
                if (within(place, danger.center, danger.radius + clearance))
                    clearance = distance(place, danger.center) - danger.radius;
            }
            clearance = std::min(clearance, beam_clearance(place, tick));
            if (tick < ship_.protection) continue;
            if (clearance <= 0) return total + crash_cost / static_cast<float>(tick) + distance(place, wish);
            total += (comfort - clearance) * (comfort - clearance) * (horizon + 4 - tick) / 120;
        }
        return total + distance(place, wish) / 3;
    }

private:
    [[nodiscard]] float beam_clearance(Vec2 place, int tick) const {
        float least = comfort;
        for (const Beam& beam : game_.hail.beams) {
            const Vec2 way = normalized(beam.body.b - beam.body.a);
            if (beam.age + tick >= Beam::life || dot(place - beam.body.a, way) < -comfort) continue;
            const float gap =
                std::abs(cross(way, place - beam.body.a)) - beam.body.radius - game_.tuning().hitbox - 0.5f;
            least = std::min(least, beam.age + tick + 1 >= Beam::warning ? gap : std::max(gap, 0.f) + comfort * 0.6f);
        }
        return least;
    }

    const Barrage& game_;
    const Ship& ship_;
    std::vector<Circle> dangers_;
    /// Where each tick's dangers end.
    std::array<std::size_t, horizon + 1> ends_{};
};

/// Low down, under something to shoot or to catch.
Vec2 wish_of(const Barrage& game, const Ship& ship, int player) {
    Vec2 wish{game.boss ? game.boss->body.center.x : field.center().x, 296 + player * 14};
    float least = field.w;
    for (const Enemy& enemy : game.enemies) {
        const Vec2 place = enemy.entry->at(enemy.age + 14);
        const float cost = std::abs(place.x - ship.position.x) - enemy.body.radius * 4;
        if (place.y > 0 && place.y < ship.position.y - 50 && cost < least)
            std::tie(wish.x, least) = std::pair(place.x, cost);
    }
    for (const Item& item : game.items) {
        const float cost = distance(item.position, ship.position) - (item.prize == Prize::points ? 40 : 110);
        if (item.drawn_to < 0 && item.prize != Prize::spark && item.position.y > 200 && cost < std::min(least, 0.f)) {
            std::tie(wish, least) = std::pair(item.position, cost);
        }
    }
    return keep_inside(wish, field.grown(-30));
}

}  // namespace

Buttons Barrage::Bot::play(const Barrage& game, int player, const TickState& future) {
    const Ship& ship = game.ships[player];
    if (game.phase == Phase::offer) return game.age % 2 == 0 ? Button::fire : Buttons();
    if (!ship.flying()) return {};
    if (ship.doomed > 0) return bombs && reaction == 0 ? Button::special : Buttons();
    if (--until_rethink <= 0) {
        until_rethink = std::max(2, reaction / 2);
        const Forecast forecast(game, ship, future.random, reaction);
        const Vec2 wish = wish_of(game, ship, player);
        course = {};
        float least = forecast.cost(course, 0, wish);
        for (int heading = 0; heading < 8; ++heading) {
            const Buttons way = Buttons(directions[heading / 2]) | directions[(heading + 1) / 2 % 4];
            for (const auto& [focus, ticks] :
                 {std::pair(true, 2), {true, 5}, {true, 10}, {true, 22}, {false, 5}, {false, 10}, {false, 20}}) {
                const Buttons buttons = focus ? way | Button::focus : way;
                const float cost = forecast.cost(buttons, ticks, wish) + 0.5f;
                if (cost < least) std::tie(least, course, ticks_on_course) = std::tuple(cost, buttons, ticks);
            }
        }
    }
    const Buttons move = ticks_on_course-- > 0 && !course.empty() ? course : game.boss ? Button::focus : Buttons();
    return move | (fires ? Button::fire : Buttons());
}

}  // namespace upright::barrage
