// One game in progress, with its random numbers and effects. It is a value too: copy it to keep a moment.
// Tests use it to play without a window:
//
//     Match match(cartridge<Catch>(), {.seed = 7});
//     match.step({Button::left});
//     EXPECT_EQ(match.game<Catch>().score, 0);
#pragma once

#include <upright/play/cartridge.hpp>
#include <upright/play/output.hpp>

namespace upright {

/// How the player likes a game shown. It never changes the rules.
struct ViewOptions {
    /// A language's tag, such as "de" or "pt-BR".
    std::string_view language = "en";
    bool shake = true;
    bool flashes = true;
    bool hitboxes = false;
};

class Match {
public:
    /// A game ends after this many ticks, which is 46 hours at 60 ticks a second.
    static constexpr int max_ticks = 10'000'000;

    /// Starts a game. Throws Error for a bad choice, level or piece of content.
    explicit Match(const Cartridge& cartridge, MatchConfig config = {});

    /// Runs one tick. It does nothing once the game is over, unless the game shows its own ending.
    void step(const Input& input = {});
    /// Draws the game and its effects on a canvas of the size `info().canvas`.
    void draw(Canvas& canvas, const ViewOptions& view_options = {}) const;

    [[nodiscard]] const Cartridge& cartridge() const { return origin_->cartridge; }
    [[nodiscard]] const GameInfo& info() const { return cartridge().info; }
    /// How the game began, complete with all the content that the rules read.
    [[nodiscard]] const MatchConfig& config() const { return origin_->config; }
    [[nodiscard]] int players() const { return origin_->players; }
    /// What the game has passed to `Setup::note`.
    [[nodiscard]] const std::vector<std::string>& notes() const { return origin_->notes; }

    /// The number of ticks that this match has run.
    [[nodiscard]] int ticks() const { return tick_state_.ticks - origin_->first_tick; }
    /// The same, with those before the checkpoint at which it began. This is what the game sees as `tick.number()`.
    [[nodiscard]] int run_ticks() const { return tick_state_.ticks; }
    [[nodiscard]] ScoreValue score() const { return game_->score(); }
    [[nodiscard]] Outcome outcome() const { return tick_state_.outcome; }
    [[nodiscard]] bool over() const { return outcome() != Outcome::playing; }
    /// "playing", "won", "lost", or the game's own word.
    [[nodiscard]] std::string_view status() const { return output_.status; }
    /// The last tick's sounds, the music, progress and the end screen's message.
    [[nodiscard]] const GameOutput& output() const { return output_; }
    [[nodiscard]] const TickState& tick_state() const { return tick_state_; }

    /// The lasting values that the game has read or written, as they stand now: `match.saved()["gold"].value_or(0)`.
    [[nodiscard]] SavedValues saved() const;

    [[nodiscard]] const AnyGame& game() const { return *game_; }
    /// The game as its own type. G must be the cartridge's game.
    template <class G>
    [[nodiscard]] const G& game() const {
        return dynamic_cast<const detail::GameOf<G>&>(*game_).game;
    }

    /// A line of JSON with `tick`, `status`, `score` and the game's own trace fields.
    [[nodiscard]] std::string trace_line() const;
    /// The names of the game's trace fields.
    [[nodiscard]] std::vector<std::string> trace_fields() const;
    /// A checksum of the rules' state alone: the outcome, the score, the random state and these trace fields.
    [[nodiscard]] std::uint32_t checksum(std::span<const std::string> fields) const;
    /// A hash of the frame as drawn by default, the score and the random state.
    [[nodiscard]] std::uint64_t hash() const;
    /// A hash of what the game itself draws, without particles or other effects.
    [[nodiscard]] std::uint64_t picture_hash() const;
    /// A line of JSON with `tick`, `status`, `score`, `hash`, and any lasting values as `saved`.
    [[nodiscard]] std::string summary() const;

private:
    struct Origin {
        Cartridge cartridge;
        MatchConfig config;
        std::vector<std::string> notes;
        int players = 1;
        int first_tick = 0;
        /// Whether the constructor has called `setup.restore`.
        bool restores = false;
        /// The fallbacks of the lasting numbers that it has read.
        SavedValues defaults;
    };

    /// Owns the game, and copies it when copied.
    class Holder : public std::unique_ptr<AnyGame> {
    public:
        Holder() = default;
        Holder(const Holder& other) : unique_ptr(other->clone()) {}
        Holder(Holder&&) = default;
        Holder& operator=(const Holder& other);
        Holder& operator=(Holder&&) = default;
    };

    void begin_at(const SavedCheckpoint& checkpoint);
    void complete_checkpoint();

    std::shared_ptr<const Origin> origin_;
    TickState tick_state_;
    GameOutput output_;
    Holder game_;
};

/// Plays every person's part with the game's bot.
class Autopilot {
public:
    /// Throws Error for a game without a bot.
    explicit Autopilot(const Match& match);

    /// The buttons for the match's next tick.
    [[nodiscard]] Input play(const Match& match);

private:
    std::vector<AnyBot> bots_;
};

}  // namespace upright
