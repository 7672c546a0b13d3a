// The bot works from what a player can see. It picks a place to shoot from, goes to the nearest that is safe, and
// fires when a shot would hit.
#include <algorithm>

#include "invaders.hpp"

namespace invaders {
namespace {

constexpr float horizon = 110;
constexpr float safety_margin = 3;
constexpr float dodge_step = 7.5f;
constexpr int dodge_choices = 20;
/// The cost of being hit at once, beside a cost of 1 for each pixel away from the best place to shoot.
constexpr float hit_cost = 200'000;
constexpr float panic_ticks = 14;
/// After this long without a shot, it shoots its way through a bunker.
constexpr int patience = 70;

/// A stretch of the ground that will be deadly for a time.
struct Danger {
    float left = 0;
    float right = 0;
    float from = 0;
    float until = 0;
};

struct Target {
    Vec2 place;
    float half_width = 0;
    /// Roughly, how many ticks of travel it is worth.
    float worth = 0;
};

class Lookout {
public:
    Lookout(const Invaders& game, int player, int reaction, float error)
        : game_(game), player_(player), me_(game.cannons[player]), margin_(cannon_size.x / 2 + safety_margin + error) {
        for (const Bomb& bomb : game.bombs) {
            const float wriggle = bomb.kind == BombKind::coil ? 2 * game.tuning().bombs.coil_width : 0;
            if (bomb.age >= reaction) watch(game.box_of(bomb), bomb.velocity, wriggle);
        }
        for (const Alien& alien : game.fleet.aliens) {
            if (alien.flight == Flight::diving || alien.flight == Flight::drifting) watch(alien);
        }
        if (game.boss) watch(*game.boss, reaction);
    }

    /// The ticks until it is hit on its way to `x`, or `horizon`.
    [[nodiscard]] float safe_for(float x) const {
        float safe = horizon;
        for (const Danger& danger : std::span(dangers_).first(count_)) {
            const float from = std::max(danger.from, static_cast<float>(me_.grace));
            const float first = approach(me_.x, x, speed() * from);
            const float last = approach(me_.x, x, speed() * danger.until);
            if (from <= danger.until && std::max(first, last) > danger.left && std::min(first, last) < danger.right) {
                safe = std::min(safe, from);
            }
        }
        return safe;
    }

    [[nodiscard]] float safest_near(float wish) const {
        const auto cost = [&](float x) {
            const float safe = safe_for(x);
            return std::abs(x - wish) + (safe < horizon ? hit_cost / (safe + panic_ticks) : 0);
        };
        float best = wish;
        float least = cost(wish);
        for (int choice = -dodge_choices; choice <= dodge_choices && least > 0; ++choice) {
            const float x = reachable(me_.x + choice * dodge_step);
            const float price = cost(x);
            if (price >= least) continue;
            best = x;
            least = price;
        }
        return best;
    }

    [[nodiscard]] float place_to_shoot() const {
        for (const Pickup& pickup : game_.pickups) {
            const float spare = (cannon_y - pickup.position.y) / game_.tuning().gifts.speed - travel(pickup.position.x);
            if (spare > -panic_ticks && spare < 2 * panic_ticks) return reachable(pickup.position.x);
        }
        float best = me_.x;
        float least = hit_cost;
        for_targets(true, [&](const Target& target) {
            const float x = reachable(target.place.x);
            float cost = travel(x) + std::abs(target.place.x - x) - target.worth;
            // Partners keep to their own halves.
            if (game_.cannons.size() > 1 && (x < middle) != (player_ == 0)) cost += patience;
            if (cost >= least) return;
            if (blocked(x, target.place.y)) cost += patience;
            if (cost >= least) return;
            best = x;
            least = cost;
        });
        return best;
    }

    /// The height of the first thing that a shot from `x` would hit.
    [[nodiscard]] std::optional<float> would_hit(float x) const {
        std::optional<float> lowest;
        for_targets(false, [&](const Target& target) {
            if (std::abs(target.place.x - x) < target.half_width) lowest = std::max(lowest.value_or(0), target.place.y);
        });
        return lowest;
    }

    [[nodiscard]] bool blocked(float x, float target_y) const {
        const Rect shot = Rect::around({x, muzzle_y}, shot_size);
        return game_.bunkers.contact(shot, {0, std::max(target_y, bunker_y) - muzzle_y}).has_value();
    }

private:
    [[nodiscard]] float speed() const { return game_.tuning().cannon.speed; }
    [[nodiscard]] float travel(float x) const { return std::abs(x - me_.x) / speed(); }
    [[nodiscard]] float flight(float y) const { return std::max(muzzle_y - y, 0.f) / game_.tuning().cannon.shot_speed; }
    static float reachable(float x) { return std::clamp(x, middle - cannon_range, middle + cannon_range); }

    void add(float left, float right, float from, float until) {
        if (until < 0 || from > horizon || count_ == dangers_.size()) return;
        dangers_[count_++] = {left - margin_, right + margin_, std::max(from - 1, 0.f), until + 1};
    }

    void watch(Rect box, Vec2 velocity, float doubt) {
        if (velocity.y <= 0) return;
        const float from = (me_.box().y - box.bottom()) / velocity.y;
        const float until = (me_.box().bottom() - box.y) / velocity.y;
        const float first = velocity.x * std::max(from, 0.f);
        const float last = velocity.x * until;
        add(box.x + std::min(first, last) - doubt, box.right() + std::max(first, last) + doubt, from, until);
    }

    void watch(const Alien& alien) {
        watch(alien.box(), alien.velocity, 0);
        // And its mirror image in the wall, from which it may bounce.
        const float wall = middle + (alien.velocity.x < 0 ? -alien_range : alien_range);
        watch(alien.box() + Vec2{2 * (wall - alien.position.x), 0}, {-alien.velocity.x, alien.velocity.y}, 0);
    }

    void watch(const Boss& boss, int reaction) {
        const Rect body = game_.boss_box();
        if (body.bottom() > bunker_y) add(body.x, body.right(), 0, panic_ticks + reaction);
        if (!boss.strike || boss.strike->age + game_.tuning().boss.warning < reaction) return;
        const Strike& strike = *boss.strike;
        for (const float gun : strike.attack->guns) {
            const Rect column = game_.column_of(strike, gun);
            // A ram takes this long to come down, and as long to go up again.
            const float travel = strike.attack->move == Move::ram ? 24 : 0;
            add(column.x - 1, column.right() + 1, travel - strike.age,
                game_.tuning().boss.strike + travel - strike.age);
        }
    }

    /// Whether a shot that is already in the air will deal with it.
    [[nodiscard]] bool doomed(const Alien& alien) const {
        return !alien.shielded() && std::any_of(game_.shots.begin(), game_.shots.end(), [&](const Shot& shot) {
            const float ticks = flight(alien.position.y) - flight(shot.position.y);
            return ticks > 0 && std::abs(forecast(alien, ticks).x - shot.position.x) < alien.box().w / 2;
        });
    }

    [[nodiscard]] Vec2 forecast(const Alien& alien, float ticks) const {
        return game_.fleet.forecast(alien, std::max(ticks - game_.frozen, 0.f));
    }

    /// Where each would be met by a shot fired now, or after going to stand under it.
    template <class Visit>
    void for_targets(bool after_travel, Visit visit) const {
        constexpr float worth_of_depth = 0.25f;
        constexpr float worth_of_flank = 0.12f;
        constexpr float saucer_worth = 75;
        constexpr float aim_margin = 2;
        const auto lead = [&](Vec2 place) {
            return flight(place.y + alien_size.y) + (after_travel ? travel(place.x) : 0);
        };
        for (const Alien& alien : game_.fleet.aliens) {
            const float ticks = lead(forecast(alien, lead(alien.position)));
            const Vec2 place = forecast(alien, ticks);
            const bool close_attacker = alien.flight != Flight::formed && place.y > bunker_y;
            if (place.y < 0 || (after_travel && close_attacker) ||
                !alien.solid(game_.tuning(), static_cast<int>(ticks)))
                continue;
            const float worth = place.y * worth_of_depth + std::abs(place.x - middle) * worth_of_flank;
            if (!doomed(alien)) visit(Target{place, alien.box().w / 2 - aim_margin, worth});
        }
        if (const auto& saucer = game_.saucer) {
            const auto at = [&](float ticks) { return Vec2{saucer->x + saucer->speed * ticks, saucer_y}; };
            visit(Target{at(lead(at(lead(at(0))))), saucer_size.x / 2 - aim_margin, saucer_worth});
        }
        if (const auto& boss = game_.boss; boss && boss->stagger == 0) {
            const Rect body = game_.boss_box();
            const Vec2 place = boss->position + Vec2{boss->velocity.x * flight(body.bottom()), 0};
            visit(Target{place, body.w / 2 - dodge_step, saucer_worth});
        }
    }

    const Invaders& game_;
    int player_;
    const Cannon& me_;
    float margin_;
    std::array<Danger, 96> dangers_;
    std::size_t count_ = 0;
};

}  // namespace

Buttons Invaders::Bot::play(const Invaders& game, int player) {
    const Cannon& me = game.cannons[player];
    const Lookout lookout(game, player, reaction, error);
    if (--until_rethink < 0) {
        until_rethink = reaction;
        misjudgement = random.between(-error, error);
        goal = lookout.safest_near(lookout.place_to_shoot()) + misjudgement;
    }

    Buttons buttons;
    const float speed = game.tuning().cannon.speed;
    const int way = std::abs(goal - me.x) <= speed / 2 ? 0 : (goal < me.x ? -1 : 1);
    if (way != 0) buttons |= way < 0 ? Button::left : Button::right;
    if (game.stage != Stage::fight) return buttons;

    const float x = me.x + way * speed;
    const std::optional<float> hit = lookout.would_hit(x - misjudgement);
    const bool hurried =
        ++since_shot > patience || me.weapon == Gift::rapid || game.fleet.front() > bunker_y - spacing.y;
    if (hit && (hurried || !lookout.blocked(x, *hit))) {
        buttons |= Button::fire;
        if (!lookout.blocked(x, *hit)) since_shot = 0;
    }
    if (game.pulse_ready(me) && lookout.safe_for(goal) < panic_ticks) buttons |= Button::special;
    return buttons;
}

}  // namespace invaders
