// Tells a click from a drag, and follows the drag from its press to its drop. Places are in pixels of the canvas.
//
//     drag.step(tick.pad());
//     if (drag.started() && contains(card, drag.from())) carrying = true;
//     if (drag.dropped() && std::exchange(carrying, false)) build(drag.at());
#pragma once

#include <cstdint>
#include <upright/play/pad.hpp>

namespace upright {

class PointerDrag {
public:
    PointerDrag() = default;
    /// A press becomes a drag once the pointer has moved `threshold` pixels from it.
    explicit PointerDrag(float threshold, Button button = Button::click) : threshold_(threshold), button_(button) {}

    /// Call this once a tick.
    void step(const Pad& pad);
    /// Forgets the present press, so that letting go is neither a click nor a drop.
    void cancel() { phase_ = Phase::idle; }

    /// Whether the button went down on this tick.
    [[nodiscard]] bool pressed() const { return held() && pressed_; }
    /// Whether the button is down, be it for a click or a drag.
    [[nodiscard]] bool held() const { return phase_ == Phase::held || dragging(); }
    /// Whether the press became a drag on this tick.
    [[nodiscard]] bool started() const { return phase_ == Phase::started; }
    /// Is true from that tick until the button is let go.
    [[nodiscard]] bool dragging() const { return started() || phase_ == Phase::dragging; }
    /// Whether a drag ended on this tick. A tick on which it `started` always comes first.
    [[nodiscard]] bool dropped() const { return phase_ == Phase::dropped; }
    /// Whether a press ended on this tick without having become a drag.
    [[nodiscard]] bool clicked() const { return phase_ == Phase::clicked; }

    /// Where the button went down.
    [[nodiscard]] Vec2 from() const { return from_; }
    /// Where the pointer is.
    [[nodiscard]] Vec2 at() const { return at_; }
    /// How far the drag has moved on this tick. Its first tick has all the way from the press, and its drop the rest.
    [[nodiscard]] Vec2 motion() const { return motion_; }

private:
    enum class Phase : std::uint8_t { idle, held, started, dragging, dropped, clicked };

    float threshold_ = 4;
    Button button_ = Button::click;
    Phase phase_ = Phase::idle;
    bool pressed_ = false;
    /// The drag started on the tick of its release, so it drops on the next.
    bool flicked_ = false;
    Vec2 from_;
    Vec2 at_;
    Vec2 motion_;
};

}  // namespace upright
