// Included after Highway by each file of kernels.
#pragma once

#ifdef __EMSCRIPTEN__
namespace hwy::HWY_NAMESPACE {

/// Highway 1.0.3 looks up each byte in a loop, for browsers from before 2021. With a constraint, this one is preferred,
/// in Highway's own functions too.
template <class T, size_t N, class TI, size_t NI>
HWY_API Vec128<TI, NI> TableLookupBytes(const Vec128<T, N> bytes, const Vec128<TI, NI> from) requires true {
    return Vec128<TI, NI>{wasm_i8x16_swizzle(bytes.raw, from.raw)};
}

}  // namespace hwy::HWY_NAMESPACE
#endif
