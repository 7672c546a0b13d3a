// A game's whole contact with the world during `step`: input and random numbers come in; sounds, effects and the
// ending go out. Nothing that goes out can be read back, so effects never steer the rules.
#pragma once

#include <string_view>
#include <upright/draw/color.hpp>
#include <upright/draw/particles.hpp>
#include <upright/play/rules_tick.hpp>
#include <upright/sound/options.hpp>
#include <upright/sound/stock.hpp>

namespace upright {

/// Adds sounds and effects to what the rules have in RulesTick.
class Tick : public RulesTick {
public:
    using RulesTick::RulesTick;

    /// Plays a sound from the game's assets, or one of `sounds::`.
    void play(std::string_view sound, const SoundOptions& options = {});
    /// Plays a sound round and round for as long as it is asked for on every tick. Its options may change as it plays.
    /// Give each its own `copy` number to have several of one sound at once.
    void loop(std::string_view sound, const SoundOptions& options = {}, int copy = 0);
    /// Stops every copy of a sound that `play` has started.
    void stop(std::string_view sound);
    /// Stops all sounds that `play` has started.
    void stop_sounds() { stop({}); }
    /// Plays this song from now on. Asking for it again changes only its volume. An empty name gives silence.
    void music(std::string_view song, const MusicOptions& options = {});
    /// Shakes a player's gamepad or phone, or without a player everyone's. The strength is from 0 to 1.
    void rumble(float strength, int ticks = 12, std::optional<int> player = {});

    /// Adds particles. They are drawn after `draw` with the camera and clip that it leaves, and before `draw_front`.
    void burst(Vec2 at, const Burst& burst = {});
    /// Shakes everything but what `draw_front` draws. The shake dies away by itself.
    void shake(float pixels);
    /// Washes the screen briefly with a colour, as strongly as its alpha. However often it is asked for, at most three
    /// show in a second.
    void flash(Color color);
    /// Opens the picture from black, for a new stage.
    void transition();
};

template <class Game>
void TickState::step(Game& game, const Input& input, GameOutput* output) {
    ++ticks;
    for (int player = 0; player < max_players; ++player) pads[player].update(input[player]);
    Tick tick(*this, output);
    game.step(tick);
}

}  // namespace upright
