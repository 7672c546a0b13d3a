#pragma once

#include <string>
#include <upright/import.hpp>
#include <upright/pattern.hpp>

namespace upright::testing {

/// A pattern whose top action is `top`.
inline Pattern pattern_of(const std::string& top, const std::string& definitions = "") {
    return compile_bulletml(
        {"p.xml", "<bulletml>\n<action label='top'>" + top + "</action>\n" + definitions + "</bulletml>"});
}

/// Fires one bullet to the right at speed 1, which runs `script`.
inline std::string scripted_shot(const std::string& script) {
    return "<fire><direction type='absolute'>90</direction><bullet><action>" + script + "</action></bullet></fire>";
}

/// A pattern running at the origin, with its target straight below.
struct Range {
    explicit Range(const Pattern& pattern, const EmitterOptions& options = {}, const BulletLimits& limits = {})
        : bullets(limits), emitter(bullets.start(pattern, options)) {}

    Range& after(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) bullets.step({0, 100}, random);
        return *this;
    }
    Bullet& operator[](int index) { return bullets.all()[index]; }
    [[nodiscard]] int count() const { return static_cast<int>(bullets.all().size()); }

    Bullets bullets;
    EmitterId emitter;
    Random random;
};

}  // namespace upright::testing
