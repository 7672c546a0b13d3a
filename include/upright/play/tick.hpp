// A game's whole contact with the world during `step`: buttons and random numbers come in; sounds, effects and the
// ending go out. Nothing that goes out can be read back, so effects never steer the rules.
#pragma once

#include <string_view>
#include <upright/draw/color.hpp>
#include <upright/draw/particles.hpp>
#include <upright/math/random.hpp>
#include <upright/play/buttons.hpp>
#include <upright/sound/options.hpp>
#include <upright/sound/stock.hpp>

namespace upright {

enum class Outcome : std::uint8_t { playing, won, lost };

struct EndWords {
    /// For the end screen, in place of "Game won!" or "Game Over".
    std::string_view message;
    /// For `sim`, in place of "won" or "lost".
    std::string_view status;
};

struct Signals;

/// The little that the engine keeps beside a game's own state. A bot is given a copy, to try out the future:
///     Game copy = game;
///     while (future.outcome == Outcome::playing && ...) future.step(copy, {Button::left});
struct Clockwork {
    int ticks = 0;
    Random random;
    std::array<Pad, max_players> pads;
    Outcome outcome = Outcome::playing;

    /// Runs one tick. Without `signals`, sounds and effects are dropped.
    template <class Game>
    void step(Game& game, const Input& input, Signals* signals = nullptr);
};

class Tick {
public:
    Tick(Clockwork& clockwork, Signals* signals) : clockwork_(clockwork), signals_(signals) {}

    /// Counted from 1.
    [[nodiscard]] int number() const { return clockwork_.ticks; }
    /// True on ticks `period`, 2 x `period`, and so on.
    [[nodiscard]] bool every(int period) const { return period > 0 && number() % period == 0; }
    /// Players count from 0.
    [[nodiscard]] const Pad& pad(int player = 0) const { return clockwork_.pads.at(player); }
    [[nodiscard]] Random& random() { return clockwork_.random; }

    /// A sound from the game's assets, or one of `sounds::`.
    void play(std::string_view sound, const SoundOptions& options = {});
    /// The song from now on; asking for it again changes nothing. An empty name gives silence.
    void music(std::string_view song);

    /// Particles, drawn after `draw` with the camera and clip that it leaves, and before `draw_front`.
    void burst(Vec2 at, const Burst& burst = {});
    /// Shakes all but `draw_front`, dying away by itself.
    void shake(float pixels);
    /// A brief wash of colour, as strong as its alpha. However often it is asked for, at most three show in a second.
    void flash(Color color);
    /// Opens the picture from black, for a new stage.
    void transition();

    /// Remembers progress for good: see Option::unlocked_by.
    void reach(std::string_view goal, int value);
    /// Ends the game after this tick. The first call counts.
    void finish(Outcome outcome, const EndWords& words = {});

private:
    Clockwork& clockwork_;
    Signals* signals_;
};

template <class Game>
void Clockwork::step(Game& game, const Input& input, Signals* signals) {
    ++ticks;
    for (int player = 0; player < max_players; ++player) pads[player].update(input[player]);
    Tick tick(*this, signals);
    game.step(tick);
}

}  // namespace upright
