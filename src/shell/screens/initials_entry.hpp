// Up to three letters for the top ten: typed and erased, or turned with up and down, or tapped above and below.
#pragma once

#include "shell/input/devices.hpp"
#include "shell/translator.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {

class Initials {
public:
    static constexpr float height = 62;

    explicit Initials(std::string_view last);

    enum class Result : std::uint8_t { going_on, confirmed, cancelled };

    /// `area` is where it is painted.
    Result handle(const InputEvent& input, Rect area, float zoom);
    void paint(Painter& painter, Rect area, Color accent, const Translator& tr) const;
    /// Without its blanks.
    [[nodiscard]] std::string text() const;
    /// Whether the player has changed what was offered.
    [[nodiscard]] bool edited() const { return edited_; }

private:
    /// Gives whether it was a key for typing.
    bool type(const KeyPress& press);
    Result follow(Command command);
    Result point(Vec2 position, Rect area);
    void turn(int step);
    /// The place after the letters is the button that ends it.
    [[nodiscard]] static Rect box(Rect area, int place);

    std::string letters_;
    int place_ = 0;
    bool edited_ = false;
};

}  // namespace upright::shell
