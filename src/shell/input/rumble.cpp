#include "shell/input/rumble.hpp"

namespace upright::shell {

void Rumble::play(const Match& match) {
    // This is as long as a browser allows.
    constexpr double most_seconds = 5;
    if (!context_.settings().rumble) return;
    const double ticks_per_second = match.info().ticks_per_second * context_.settings().speed / 100;
    for (int player = 0; player < match.players(); ++player) {
        const RumbleEvent& event = match.output().rumbles[player];
        if (event.strength <= 0) continue;
        const double now = context_.host.seconds();
        const double seconds = std::min(event.ticks / ticks_per_second, most_seconds);
        for (const int device : context_.devices.in_hands_of(player)) {
            Shake& shake = shakes_by_device_[device];
            // The patter of shots must not cut an explosion short.
            if (now < shake.until && event.strength < shake.strength) continue;
            shake = {event.strength, now + seconds};
            context_.host.rumble(device, event.strength, seconds);
        }
    }
    if (match.over() && match.info().shell.end_panel) shakes_by_device_.clear();
}

void Rumble::stop() {
    for (const auto& [device, shake] : std::exchange(shakes_by_device_, {})) {
        if (context_.host.seconds() < shake.until) context_.host.rumble(device, 0, 0);
    }
}

}  // namespace upright::shell
