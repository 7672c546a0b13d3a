// Included before Highway by each file of the fast path.
#pragma once

#include "math/highway_targets.hpp"

// No kernel here is wider than eight lanes, so AVX-512 would only make the program larger.
#ifndef __AVX512F__
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (UPRIGHT_UNUSED_TARGETS | HWY_AVX3 | HWY_AVX3_DL)
#endif
