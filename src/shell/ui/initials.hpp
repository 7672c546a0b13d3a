// Three letters for the top ten: typed, or turned with up and down, or tapped above and below.
#pragma once

#include "shell/input/devices.hpp"
#include "shell/ui/painter.hpp"

namespace upright::shell {

class Initials {
public:
    static constexpr float height = 62;

    explicit Initials(std::string_view last);

    /// `area` is where it is painted. Gives whether the player has finished.
    bool handle(const Stimulus& stimulus, Rect area, float zoom);
    void paint(Painter& painter, Rect area, Color accent, const Words& tr) const;
    [[nodiscard]] const std::string& text() const { return letters_; }

private:
    bool point(Vec2 position, Rect area);
    void turn(int step);
    /// The place after the letters is the button that ends it.
    [[nodiscard]] static Rect box(Rect area, int place);

    std::string letters_;
    int place_ = 0;
};

}  // namespace upright::shell
