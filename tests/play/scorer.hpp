// Games that do nothing but score, in any type of number.
#pragma once

#include <upright/play/cartridge.hpp>

namespace upright::testing {

template <class Number, Number Step>
struct Scorer {
    static constexpr GameInfo info{.id = "scorer", .title = "Scorer", .canvas = {16, 16}};
    Number score = 0;

    void step(Tick& /*tick*/) { score += Step; }
    void draw(Canvas& /*canvas*/) const {}
    void trace(Trace& trace) const { trace("odd", static_cast<std::int64_t>(score) % 2 != 0); }
};

}  // namespace upright::testing
