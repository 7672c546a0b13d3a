// The saucer, which crosses the top of the sky from time to time and is worth a bonus.
#pragma once

#include "invaders/rules/content.hpp"
#include "invaders/rules/events.hpp"

namespace upright::invaders {

class Saucer {
public:
    explicit Saucer(const Content& content) : content_(&content) {}

    void begin_wave() { wait_ = content_->tuning.saucer.period; }
    /// Flies on, or waits for its time and for a fleet that is large enough.
    void move(int aliens_remaining, Random& random, Events& events);
    /// In the campaign, it drops a pick-up.
    void shoot_down(Random& random, Events& events);
    /// Makes it vanish, if it is flying.
    void dismiss(Events& events);

    [[nodiscard]] bool flying() const { return flying_; }
    [[nodiscard]] float x() const { return x_; }
    /// This is below 0 when it flies to the left.
    [[nodiscard]] float speed() const { return speed_; }
    [[nodiscard]] Rect box() const { return Rect::around({x_, saucer_y}, saucer_size); }

private:
    const Content* content_;
    int wait_ = 0;
    bool flying_ = false;
    float x_ = 0;
    float speed_ = 0;
};

}  // namespace upright::invaders
