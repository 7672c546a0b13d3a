// Included before Highway by each file of kernels.
#pragma once

// The fallback must have 128-bit vectors, as all the other targets do.
#define HWY_BROKEN_EMU128 0
// SSE4 adds little to SSSE3, and vectors of unknown length cannot be members of a struct.
#define HWY_DISABLED_TARGETS (HWY_SSE4 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#ifdef __EMSCRIPTEN__
#define HWY_COMPILE_ONLY_STATIC
#endif
