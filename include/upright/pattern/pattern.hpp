// A bullet pattern, compiled from BulletML. The build compiles every such file among a game's assets, so a game only
// calls `Pattern::decode` on that file, and hands the result to `Bullets::start`. See docs/patterns.md.
#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>

namespace upright {

namespace bulletml {
struct Program;
}

/// A pattern never changes, and is cheap to copy.
class Pattern {
public:
    static constexpr int max_instructions = 100'000;
    static constexpr int max_parameters = 10;

    /// Makes a pattern that fires nothing.
    Pattern();

    /// Reads a compiled pattern. Throws Error on anything but a whole, valid pattern.
    [[nodiscard]] static Pattern decode(File file);
    [[nodiscard]] std::string encode() const;

    /// The labels of its bullets, in order of appearance. The first is "", for bullets that have none.
    [[nodiscard]] std::span<const std::string> labels() const;

    /// The same pattern, whose bullets get `look_of(label)`, from 0 to 65,535, as their `look`.
    /// Without this, a bullet's look is its label's index in `labels()`.
    [[nodiscard]] Pattern with_looks(const std::function<int(std::string_view label)>& look_of) const;

private:
    friend class Bullets;
    explicit Pattern(bulletml::Program program);

    std::shared_ptr<const bulletml::Program> program_;
};

}  // namespace upright
