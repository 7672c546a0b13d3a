#include "barrage/ai/bot.hpp"

#include <upright/collide/move.hpp>

#include "barrage/ai/forecast.hpp"

namespace upright::barrage {
namespace {

constexpr int least_ticks_between_decisions = 2;
/// A course has to be better than keeping still by this much.
constexpr float cost_of_moving = 0.5f;

/// The bot tries each of these in each of eight headings.
constexpr std::array<Course, 7> moves{
    {{Button::focus, 2}, {Button::focus, 5}, {Button::focus, 10}, {Button::focus, 22}, {{}, 5}, {{}, 10}, {{}, 20}}};
constexpr std::array<Buttons, 8> headings{
    Button::left,  Button::left | Button::up,    Button::up,   Button::up | Button::right,
    Button::right, Button::right | Button::down, Button::down, Button::down | Button::left};

constexpr int resting_y = 296;
/// The second player rests this much lower than the first.
constexpr int partner_offset = 14;
constexpr Rect goal_area = field.grown(-30);

/// The bot aims at where an enemy will be after so many ticks.
constexpr int aim_lead = 14;
constexpr float least_height_of_target = 50;
/// It goes so many pixels farther for a target with one pixel more of radius.
constexpr int detour_per_radius = 4;

/// It leaves alone the items above this line.
constexpr float highest_item = 200;
constexpr int detour_for_points = 40;
constexpr int detour_for_other_items = 110;

/// Where the bot would like to be: low down and under something to shoot, or on an item that is near.
Vec2 choose_goal(const Rules& rules, const Ship& ship) {
    Vec2 goal{field.center().x, resting_y + ship.player * partner_offset};
    if (rules.boss()) goal.x = rules.boss()->body().center.x;
    float least_cost = field.w;
    for (const Enemy& enemy : rules.enemies()) {
        const Vec2 place = enemy.spawn->at(enemy.age + aim_lead);
        const bool in_range = place.y > field.y && place.y < ship.position.y - least_height_of_target;
        const float cost = std::abs(place.x - ship.position.x) - enemy.body.radius * detour_per_radius;
        if (in_range && cost < least_cost) {
            goal.x = place.x;
            least_cost = cost;
        }
    }
    for (const Item& item : rules.items()) {
        if (item.collector || item.kind == ItemKind::spark || item.position.y <= highest_item) continue;
        const int detour = item.kind == ItemKind::points ? detour_for_points : detour_for_other_items;
        const float cost = distance(item.position, ship.position) - detour;
        if (cost < std::min(least_cost, 0.f)) {
            goal = item.position;
            least_cost = cost;
        }
    }
    return keep_inside(goal, goal_area);
}

Course choose_course(const Forecast& forecast, Vec2 goal) {
    Course best;
    float least_cost = forecast.cost(best.buttons, best.ticks, goal);
    for (const Buttons heading : headings) {
        for (const Course& move : moves) {
            const Course course{heading | move.buttons, move.ticks};
            const float cost = forecast.cost(course.buttons, course.ticks, goal) + cost_of_moving;
            if (cost < least_cost) {
                best = course;
                least_cost = cost;
            }
        }
    }
    return best;
}

}  // namespace

Buttons Pilot::play(const Rules& rules, int player, const TickState& future, const Skill& skill) {
    const Ship& ship = rules.ships()[player];
    // Tapping Fire accepts the offer.
    if (rules.phase().is(Phase::continue_offer)) return future.ticks % 2 == 0 ? Button::fire : Buttons();
    if (!ship.flying()) return {};
    if (ship.last_chance > 0) return skill.bombs && skill.reaction == 0 ? Button::special : Buttons();

    count_down(ticks_to_decision_);
    if (ticks_to_decision_ == 0) {
        ticks_to_decision_ = std::max(least_ticks_between_decisions, skill.reaction / 2);
        course_ = choose_course(Forecast(rules, ship, future.random, skill.reaction), choose_goal(rules, ship));
    }

    Buttons buttons;
    if (course_.ticks > 0) {
        buttons = course_.buttons;
        --course_.ticks;
    } else if (rules.boss()) {
        // Focusing narrows the guns onto the boss.
        buttons = Button::focus;
    }
    if (skill.fires) buttons |= Button::fire;
    return buttons;
}

}  // namespace upright::barrage
