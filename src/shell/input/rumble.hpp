// Passes a game's rumble on to the devices that its players hold.
#pragma once

#include "shell/context.hpp"

namespace upright::shell {

class Rumble {
public:
    explicit Rumble(Context& context) : context_(context) {}

    /// Starts what the match's last tick has asked for. A shake that ends the game runs its course.
    void play(const Match& match);
    void stop();

private:
    struct Shake {
        float strength = 0;
        double until = 0;
    };

    Context& context_;
    std::map<int, Shake> shakes_by_device_;
};

}  // namespace upright::shell
