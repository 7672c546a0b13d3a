// A cut-scene or a dialogue, written as one line for each of its steps. All the lines run on every tick, and the
// sequence knows whose turn it is by counting them. So do not leave out a line on some ticks.
//
//     intro.step();
//     intro.during(30, "fade");
//     if (intro.once()) tick.play("door");
//     if (intro.during(90)) hero.x = mix(0, 200, intro.part());
//     intro.until(tick.pad().pressed(Button::fire), "hello");
//     if (tick.pad().pressed(Button::special)) intro.skip();
//
// A step's name lets `draw` ask about it, as in `intro.part("fade")` and `intro.at("hello")`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace upright {

class TimedSequence {
public:
    /// A sequence that is done until `restart` is called. Any other starts on its first tick.
    [[nodiscard]] static TimedSequence stopped();

    /// Call this on each tick, before the lines.
    void step();
    /// A step that lasts that many ticks, and gives true on each of them.
    bool during(int ticks, std::string_view name = {});
    /// A step that gives true until the condition holds. It lasts at least one tick, so that one press of a button
    /// never ends two steps.
    bool until(bool condition, std::string_view name = {});
    /// A step that gives true once, and takes no time.
    bool once();

    /// Ends the sequence the next time that its lines run. Each step that is left gives true once more, with `part()`
    /// at 1, so that the game ends up as if the scene had been watched.
    void skip();
    /// Ends only the current step in that way.
    void skip_step();
    /// Is true in a step that is being skipped, which may want to leave out its sound.
    [[nodiscard]] bool skipping() const { return skipping_; }
    /// Goes back to the first step.
    void restart();
    /// Ends the sequence without running the steps that are left.
    void stop();

    /// Whether the last step is over.
    [[nodiscard]] bool done() const;
    /// Whether the current step has that name.
    [[nodiscard]] bool at(std::string_view name) const;
    /// The current step's number, from 0.
    [[nodiscard]] int index() const { return current_; }
    /// The ticks that the current step has run, which is 1 on its first.
    [[nodiscard]] int age() const { return age_; }
    /// How far the current step has got, which is exactly 1 on its last tick. It is 0 while `until` waits.
    [[nodiscard]] float part() const { return part_; }
    /// The same for the step of that name. It is 0 before that step, and 1 after it.
    [[nodiscard]] float part(std::string_view name) const;

    /// Lets it be part of a saved value or a checkpoint.
    void saved_fields(auto& field) {
        field("names", names_);
        field("lines", lines_);
        field("lines_before", lines_before_);
        field("current", current_);
        field("age", age_);
        field("part", part_);
        field("skip_to", skip_to_);
        field("skipping", skipping_);
        field("stopped", stopped_);
        // A replay from a stranger can hold any values.
        if (current_ < 0 || lines_ < 0 || lines_ > std::ssize(names_)) *this = {};
    }

private:
    bool takes_turn(std::string_view name);
    bool skips();
    void advance();

    /// The name of each step.
    std::vector<std::string> names_;
    /// The lines that have run on this tick, and on the one before.
    int lines_ = 0;
    int lines_before_ = 0;
    int current_ = 0;
    int age_ = 0;
    float part_ = 0;
    /// The steps before this one are to be skipped.
    int skip_to_ = 0;
    bool skipping_ = false;
    bool stopped_ = false;
};

}  // namespace upright
