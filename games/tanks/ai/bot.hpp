// Plays a person's tank through the buttons, for the attract mode, `sim --bot` and tests. It tries the expert's orders
// on a copy of the rules, and if they would cost it its tank, looks for a move that does not.
#pragma once

#include "tanks/rules/rules.hpp"

namespace upright::tanks {

class Pilot {
public:
    /// With a `reaction` above 0 it plays as a person does: it sees projectiles that late, and does not look ahead.
    [[nodiscard]] Buttons play(const Rules& rules, int player, const TickState& future, int reaction);

private:
    void look_for_swerve(const Rules& rules, int player, const TickState& future);
    [[nodiscard]] int ticks_survived(const Rules& rules, int player, TickState future,
                                     std::optional<Buttons> swerve) const;

    Route route_;
    Random random_;
    /// It holds these buttons for `swerve_left_` more ticks, whatever the expert says.
    Buttons swerve_;
    int swerve_left_ = 0;
};

}  // namespace upright::tanks
