// The bot gives the ace's orders through the buttons. It first tries them on a copy of the game, and if they would cost
// it its tank, looks for a move that does not.
#include "computer.hpp"

namespace upright::tanks {
namespace {

constexpr int horizon = 26;
constexpr int swerve_ticks = 10;

Buttons buttons_of(const Order& order) {
    return (order.way ? Buttons(*order.way) : Buttons()) | (order.fire ? Button::fire : Buttons());
}

/// The ticks for which it lasts, if it holds `first` for a moment and then follows the ace.
int survival(Tanks game, int player, TickState future, Tanks::Bot mind, std::optional<Buttons> first) {
    for (int tick = 0; tick < horizon; ++tick) {
        const Tank* tank = game.tank_of(player);
        if (tank == nullptr) return tick;
        Input input;
        input[player] =
            first && tick < swerve_ticks ? *first : buttons_of(ace_order(game, *tank, mind.route, mind.random));
        future.step(game, input);
    }
    return horizon;
}

}  // namespace

Buttons Tanks::Bot::play(const Tanks& game, int player, const TickState& future) {
    const Tank* tank = game.tank_of(player);
    if (tank == nullptr || game.phase > Phase::cleared) return {};
    if (reaction > 0) {
        // A person drives as well as the ace, but sees shells late.
        Tanks seen = game;
        std::erase_if(seen.shells, [&](const Shell& shell) { return shell.owner != player && shell.age < reaction; });
        return buttons_of(ace_order(seen, *seen.tank_of(player), route, random));
    }
    if (swerving == 0 && game.age % 3 == 0 && game.phase == Phase::fight) {
        int longest = survival(game, player, future, *this, std::nullopt);
        for (const Buttons way :
             {Buttons(), Buttons(Button::left), Buttons(Button::up), Buttons(Button::right), Buttons(Button::down)}) {
            const int ticks = longest < horizon ? survival(game, player, future, *this, way | Button::fire) : 0;
            if (ticks > longest)
                std::tie(longest, swerve, swerving) = std::tuple(ticks, way | Button::fire, swerve_ticks);
        }
    }
    if (swerving == 0) return buttons_of(ace_order(game, *tank, route, random));
    --swerving;
    return swerve;
}

}  // namespace upright::tanks
