// One game being played, and all that is stored of it: its suspended form while it lasts, and then its record.
#pragma once

#include "shell/screens/screens.hpp"

namespace upright::shell {

class Session {
public:
    /// The most play that losing power can cost.
    static constexpr double seconds_between_saves = 3;

    Session(Context& context, Entrance entrance);

    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Match& match() const { return timeline_.match(); }
    [[nodiscard]] Entry& entry() const { return entry_; }

    void play(const Input& input);
    void rewind(int ticks);
    /// Stores the game so that it can be continued, unless it is stored as it is.
    void suspend();
    /// Stores the game, which is over, among the scores and replays.
    void finish();
    /// Files the game among the recent replays, and begins it anew.
    void restart();
    /// Plays its buttons again on the game's present assets.
    void play_again();

    /// Of the finished game, from 1, if it is in its top ten.
    [[nodiscard]] std::optional<int> rank() const { return rank_; }
    void sign(const std::string& initials);

private:
    [[nodiscard]] Record describe() const;
    void drop_suspension();

    Context& context_;
    Entry& entry_;
    Timeline timeline_;
    bool stored_;
    std::string run_;
    /// Empty while it has no suspended form.
    std::string suspension_;
    bool unsaved_ = false;
    std::string record_;
    std::optional<int> rank_;
};

/// Moves towards a tick for as long as a frame can spare. Gives whether it is there.
bool seek_towards(Timeline& timeline, int tick, const Host& host);

}  // namespace upright::shell
