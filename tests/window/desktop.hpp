// An X server of the test's own, with the real program on it and real key events.
#pragma once

#include <chrono>
#include <functional>
#include <upright/draw/image.hpp>

#include "support/scratch.hpp"

struct _XDisplay;

namespace upright::testing {

/// A program that is killed, at the latest, when this goes.
class Process {
public:
    explicit Process(const std::string& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Gives its exit status.
    int stop(int signal);

private:
    int id_ = 0;
};

/// Waits up to 20 seconds.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

class Desktop {
public:
    /// X's numbers for the keys at these places of a US keyboard.
    enum Code {
        escape = 9,
        q = 24,
        w = 25,
        r = 27,
        t = 28,
        enter = 36,
        backspace = 22,
        a = 38,
        d = 40,
        space = 65,
        f9 = 75,
        right = 114
    };

    Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    ~Desktop();

    /// What to put before a command, for it to use this desktop and keep its files in `home`.
    [[nodiscard]] std::string environment() const;
    /// Waits for a window of that title to show something, and gives it the keyboard.
    [[nodiscard]] bool find_window(std::string_view title);
    [[nodiscard]] Image screenshot() const;
    void resize(Size size) const;
    void hold(Code key, std::chrono::milliseconds time = {}) const;
    /// With Ctrl, at that letter's place on a US keyboard.
    void shortcut(char letter) const;
    /// At a point of a canvas of 640 x 360 that fills the window.
    void click(Vec2 place) const;
    /// Moves the mouse to a pixel of the window, or beyond it.
    void point(Cell pixel) const;
    /// X's buttons are 1 for left, 2 for middle, 3 for right, and 4 for a notch of the wheel away from the user.
    void set_button(int button, bool down) const;
    /// The width and the height of the window's icon.
    [[nodiscard]] Size icon_size() const;

    Scratch home;

private:
    Process server_;
    std::string name_;
    _XDisplay* display_ = nullptr;
    unsigned long window_ = 0;
};

}  // namespace upright::testing
