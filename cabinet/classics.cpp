// The classics as the cabinet has them: the examples, with bots that keep the launcher's previews moving.
#include "cabinet/shelves.hpp"
#include "examples/classic_invaders.hpp"
#include "examples/classic_ship.hpp"
#include "examples/classic_snake.hpp"
#include "examples/classic_tank.hpp"

namespace upright {

Files classics_assets();

namespace {

struct Invaders : classics::Invaders {
    /// Tries each way along the ground, takes the one that lives longest, and otherwise stays under the fleet.
    struct Bot {
        static Buttons play(const Invaders& game, int /*player*/, const TickState& now) {
            Buttons best = hunt(game);
            int longest = survival(game, best, now);
            for (const Buttons way : {Buttons(), Buttons(Button::left), Buttons(Button::right)}) {
                if (longest == horizon) break;
                const int ticks = survival(game, way, now);
                if (ticks > longest) std::tie(best, longest) = std::pair(way, ticks);
            }
            return best | Button::fire;
        }

        static constexpr int horizon = 40;

        static Buttons hunt(const Invaders& game) {
            for (auto alien = game.aliens.rbegin(); alien != game.aliens.rend(); ++alien) {
                if (!*alien) continue;
                const float flight = (game.cannon.y - (*alien)->y) / shot_speed;
                const float gap = (*alien)->x + game.heading * flight - game.cannon.x;
                return std::abs(gap) < 3 ? Buttons() : gap < 0 ? Button::left : Button::right;
            }
            return {};
        }

        static int survival(Invaders game, Buttons held, TickState future) {
            for (int tick = 0; tick < horizon; ++tick) {
                future.step(game, {held | Button::fire});
                if (future.outcome == Outcome::lost) return tick;
            }
            return horizon;
        }
    };
};

struct Snake : classics::Snake {
    using classics::Snake::Snake;

    /// Takes the free way that leads nearest to the egg.
    struct Bot {
        static Buttons play(const Snake& game, int /*player*/) {
            Direction best = game.turns.heading();
            float nearest = std::numeric_limits<float>::max();
            for (const Direction way : directions) {
                const Cell next = game.body.front() + offset(way);
                const float gap = distance(next, game.egg);
                if (way == opposite(game.turns.heading()) || !board.contains(next) || game.covers(next)) continue;
                if (gap < nearest) std::tie(best, nearest) = std::pair(way, gap);
            }
            return game.turns.waiting() == 0 ? best : Buttons();
        }
    };
};

/// Drives round a loop, firing.
template <class Range, int ticks_per_side, int ticks_per_shot>
struct Patrolled : Range {
    struct Bot {
        static Buttons play(const Range& /*game*/, int /*player*/, const TickState& now) {
            const Buttons way = turned(Direction::right, now.ticks / ticks_per_side);
            const bool rests = now.ticks % ticks_per_side > ticks_per_side / 2;
            return (rests ? Buttons() : way) | (now.ticks % ticks_per_shot == 0 ? Button::fire : Buttons());
        }
    };
};

}  // namespace

std::vector<Cartridge> classic_cartridges() {
    const Files assets = classics_assets();
    return {cartridge<Invaders>(assets), cartridge<Patrolled<classics::Tank, 90, 12>>(assets), cartridge<Snake>(assets),
            cartridge<Patrolled<classics::Ship, 70, 1>>(assets)};
}

}  // namespace upright
