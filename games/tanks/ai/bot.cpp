#include "tanks/ai/bot.hpp"

#include <upright/play/tick.hpp>

#include "tanks/ai/computer.hpp"

namespace upright::tanks {
namespace {

/// It looks this many ticks ahead, once in so many ticks.
constexpr int horizon = 26;
constexpr int look_every = 3;
constexpr int swerve_ticks = 10;

/// The rules without their effects, as a game that TickState can step.
struct Trial {
    Rules rules;
    void step(Tick& tick) { rules.step(tick); }
};

Buttons buttons_of(const Order& order) {
    return (order.way ? Buttons(*order.way) : Buttons()) | (order.fire ? Button::fire : Buttons());
}

}  // namespace

Buttons Pilot::play(const Rules& rules, int player, const TickState& future, int reaction) {
    const Tank* tank = find_player(rules.battle().tanks(), player);
    if (tank == nullptr || rules.phase().current() > Phase::cleared) return {};
    if (reaction == 0 && swerve_left_ == 0 && future.ticks % look_every == 0 && rules.phase().is(Phase::fight))
        look_for_swerve(rules, player, future);
    if (swerve_left_ == 0) return buttons_of(expert_order(rules.battle(), *tank, route_, random_, reaction));
    --swerve_left_;
    return swerve_;
}

void Pilot::look_for_swerve(const Rules& rules, int player, const TickState& future) {
    int longest = ticks_survived(rules, player, future, std::nullopt);
    for (const Buttons way :
         {Buttons(), Buttons(Button::left), Buttons(Button::up), Buttons(Button::right), Buttons(Button::down)}) {
        if (longest == horizon) return;
        const int ticks = ticks_survived(rules, player, future, way | Button::fire);
        if (ticks <= longest) continue;
        longest = ticks;
        swerve_ = way | Button::fire;
        swerve_left_ = swerve_ticks;
    }
}

/// How long its tank lasts, if it holds the swerve for a moment and then follows the expert.
int Pilot::ticks_survived(const Rules& rules, int player, TickState future, std::optional<Buttons> swerve) const {
    Trial trial{rules};
    Route route = route_;
    Random random = random_;
    for (int tick = 0; tick < horizon; ++tick) {
        const Battle& battle = trial.rules.battle();
        const Tank* tank = find_player(battle.tanks(), player);
        if (tank == nullptr) return tick;
        Input input;
        input[player] =
            swerve && tick < swerve_ticks ? *swerve : buttons_of(expert_order(battle, *tank, route, random));
        future.step(trial, input);
    }
    return horizon;
}

}  // namespace upright::tanks
