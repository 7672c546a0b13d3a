// A match with its past, and perhaps a future. It records play, and moves to any recorded tick: that one mechanism is
// rewind, the replay viewer, taking over, and resuming. It keeps copies of the match within a budget of bytes, and
// reaches the ticks between them by playing the input again.
#pragma once

#include <upright/play/match.hpp>
#include <upright/replay/moments.hpp>
#include <upright/replay/replay.hpp>

namespace upright {

/// A stretch of a game: the match at its start, and the buttons of each tick after that.
struct Excerpt {
    Match start;
    std::vector<Input> inputs;
};

class Timeline {
public:
    /// Starts a new game.
    explicit Timeline(const Cartridge& cartridge, MatchConfig config = {});
    /// Opens a recorded game, at tick 0. `name` is the file, for messages.
    Timeline(const Cartridge& cartridge, Replay replay, std::string name);

    [[nodiscard]] const Match& match() const { return match_; }
    /// The number of ticks recorded.
    [[nodiscard]] int length() const { return static_cast<int>(replay_.inputs.size()); }

    /// Plays and records one tick, in place of any recorded future.
    void play(const Input& input);
    /// Goes to a tick from 0 to `length()`. Throws Error, naming the tick, where the game differs from the recording.
    void seek(int tick);

    /// The stretch from `first_tick`, or a little earlier, to the current tick. It is far smaller than a copy of the
    /// whole.
    [[nodiscard]] Excerpt excerpt(int first_tick) const;

    [[nodiscard]] bool assisted() const { return replay_.assisted; }
    void mark_assisted() { replay_.assisted = true; }

    /// The replay file of everything up to the current tick. The first call packs the content, which takes some
    /// milliseconds; later ones take less than one.
    [[nodiscard]] std::string encode();
    /// The same, not yet made into a file.
    [[nodiscard]] Replay recording() const;

private:
    void drop_future();
    void check_recording() const;
    /// The one that a recording up to the current tick ends with, or null.
    [[nodiscard]] std::shared_ptr<const SavedCheckpoint> last_checkpoint() const;

    /// Its config is in the match.
    Replay replay_;
    Match match_;
    std::string name_;
    std::string packed_config_;
    Moments moments_;
};

/// Plays a recording's buttons on today's code and content, whatever comes of it, so that a programmer can carry on
/// after an edit. If the game now ends sooner, it stops on the tick before the end.
[[nodiscard]] Timeline play_again(const Cartridge& cartridge, const Replay& replay);

/// The config of a recorded game, without its content and its version of the rules, so that it gets today's.
[[nodiscard]] MatchConfig with_todays_content(const MatchConfig& recorded);

}  // namespace upright
