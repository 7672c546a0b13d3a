// The part of a Tick that a game's rules need: the input, the random numbers, saving and the ending. A larger game
// passes its Tick to its rules as a RulesTick, and then the rules cannot make sounds or particles by mistake.
#pragma once

#include <string_view>
#include <upright/math/random.hpp>
#include <upright/play/pad.hpp>
#include <upright/play/saved_value.hpp>

namespace upright {

enum class Outcome : std::uint8_t { playing, won, lost };

struct EndWords {
    /// The end screen shows this in place of "Game won!" or "Game Over".
    std::string_view message;
    /// `sim` prints this in place of "won" or "lost".
    std::string_view status;
};

/// What a game's own menus can ask of the cabinet. All but `restart` and `quit` come back to the game afterwards.
enum class Request : std::uint8_t { pause, settings, controls, credits, scores, replays, restart, quit };

struct GameOutput;

/// What the engine keeps from tick to tick beside a game's own state. A bot is given a copy, to try out the future:
///
///     Game copy = game;
///     while (future.outcome == Outcome::playing && ...) future.step(copy, {Button::left});
struct TickState {
    int ticks = 0;
    Random random;
    std::array<Pad, max_players> pads;
    Outcome outcome = Outcome::playing;

    /// Runs one tick, and is defined in tick.hpp. Without `output`, sounds and effects are dropped.
    template <class Game>
    void step(Game& game, const Input& input, GameOutput* output = nullptr);
};

class RulesTick {
public:
    RulesTick(TickState& state, GameOutput* output) : state_(state), output_(output) {}

    /// The number of this tick, counted from 1.
    [[nodiscard]] int number() const { return state_.ticks; }
    /// Is true on ticks `period`, 2 x `period`, and so on.
    [[nodiscard]] bool every(int period) const { return period > 0 && number() % period == 0; }
    /// A player's input. Players count from 0.
    [[nodiscard]] const Pad& pad(int player = 0) const { return state_.pads.at(player); }
    /// The game's random numbers, which a replay repeats.
    [[nodiscard]] Random& random() { return state_.random; }

    /// Call this on every tick on which the game takes typing. A phone then shows its keyboard, and keys type into
    /// `pad.text()` instead of working the game's buttons.
    void want_text();

    /// Records progress that lasts from game to game, such as the furthest stage. `Option::unlocked_by` offers choices
    /// by it.
    void reach(std::string_view goal, int value);

    /// Sets a lasting value, which later runs read with `setup.saved`. Rewinding past this tick undoes it.
    template <class T>
    void save(std::string_view name, const T& value) {
        if (output_) save_bytes(name, encoded(value));
    }
    /// Adds to a lasting number, or with a negative amount spends some. Use this for anything that runs add up, since
    /// it also counts right when two runs overlap.
    void earn(std::string_view name, std::int64_t amount);
    /// Removes a lasting value, so that `setup.saved` gives its default again.
    void erase(std::string_view name) { save_bytes(name, {}); }
    /// Marks a place from which Continue can begin, with what the constructor gets back from `setup.restore`. That is
    /// usually `*this`, with a `saved_fields` that lists what matters.
    template <class T>
    void checkpoint(const T& state) {
        if (output_) mark_checkpoint(encoded(state));
    }

    /// Asks the cabinet to do something after this tick. It does so only in live play, and never in a replay. Of
    /// several requests on one tick, the last counts.
    void ask(Request request);
    /// Ends the game after this tick. If it is called again, the first outcome stands.
    void finish(Outcome outcome, const EndWords& words = {});

protected:
    /// Null while a bot looks ahead.
    [[nodiscard]] GameOutput* output() const { return output_; }

private:
    /// The result lasts until the next call.
    template <class T>
    std::string_view encoded(const T& value) {
        std::string& bytes = empty_buffer();
        detail::ValueWriter out(bytes);
        detail::write_value(out, value);
        return bytes;
    }
    [[nodiscard]] std::string& empty_buffer();
    void save_bytes(std::string_view name, std::string_view bytes);
    void mark_checkpoint(std::string_view bytes);

    TickState& state_;
    GameOutput* output_;
};

}  // namespace upright
