#pragma once

#include <gtest/gtest.h>
#include <hwy/targets.h>

namespace upright::testing {

/// Runs `check` once for each of Highway's targets that this processor has.
template <class Check>
void on_every_instruction_set(Check check) {
    for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
        SCOPED_TRACE(hwy::TargetName(left & -left));
        hwy::SetSupportedTargetsForTest((left & -left) | HWY_EMU128);
        hwy::GetChosenTarget().DeInit();
        check();
    }
    hwy::SetSupportedTargetsForTest(0);
    hwy::GetChosenTarget().DeInit();
}

}  // namespace upright::testing
