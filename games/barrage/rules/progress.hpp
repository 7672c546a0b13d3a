// How far a game has come: which stage, and which half of it.
#pragma once

#include "barrage/rules/stage.hpp"

namespace upright::barrage {

class Progress {
public:
    Progress(int first_stage, bool in_second_half) : stages_passed_(first_stage), in_second_half_(in_second_half) {}

    void begin_second_half() { in_second_half_ = true; }
    void begin_next_stage() {
        ++stages_passed_;
        in_second_half_ = false;
    }

    /// The number that players see. It starts at 1, and in endless play it goes on past `stage_count`.
    [[nodiscard]] int stage_number() const { return stages_passed_ + 1; }
    /// Which of the six stages this is, counted from 0.
    [[nodiscard]] int stage_index() const { return stages_passed_ % stage_count; }
    /// How many times endless play has gone through all of the stages.
    [[nodiscard]] int round() const { return stages_passed_ / stage_count; }
    [[nodiscard]] bool on_last_stage() const { return stage_index() == stage_count - 1; }
    [[nodiscard]] bool in_second_half() const { return in_second_half_; }

private:
    int stages_passed_;
    bool in_second_half_;
};

}  // namespace upright::barrage
