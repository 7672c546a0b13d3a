// Steering for games such as Snake, which move from cell to cell.
#pragma once

#include <array>
#include <upright/play/pad.hpp>

namespace upright {

/// Steering on a grid. Turns that are tapped faster than the moves wait here, and can never add up to a reversal.
class TurnQueue {
public:
    TurnQueue() : TurnQueue(Direction::right) {}
    explicit TurnQueue(Direction heading) : ways_{heading} {}

    [[nodiscard]] Direction heading() const { return ways_[0]; }
    /// The heading once every waiting turn is made.
    [[nodiscard]] Direction last() const { return ways_[waiting_]; }
    [[nodiscard]] int waiting() const { return waiting_; }

    /// Queues a turn if it is at right angles to the last one, and fewer than two wait.
    bool add(Direction way) {
        if (waiting_ == 2 || !at_right_angles(way, last())) return false;
        ++waiting_;
        ways_[waiting_] = way;
        return true;
    }
    /// Queues the directions pressed on this tick.
    void read(const Pad& pad) {
        for (const Direction way : directions) {
            if (pad.pressed(way)) add(way);
        }
    }
    /// Makes the next turn, if one waits, and gives the heading.
    Direction take() {
        if (waiting_ > 0) {
            ways_ = {ways_[1], ways_[2]};
            --waiting_;
        }
        return heading();
    }

private:
    /// The heading, then the turns.
    std::array<Direction, 3> ways_;
    int waiting_ = 0;
};

}  // namespace upright
