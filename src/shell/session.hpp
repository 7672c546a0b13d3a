// One game being played, and all that is stored of it: its save while it lasts, and then its record.
#pragma once

#include "shell/screens/screens.hpp"

namespace upright::shell {

class Session {
public:
    /// The most play that losing power can cost.
    static constexpr double seconds_between_saves = 3;

    Session(Context& context, PlayRequest request);

    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Match& match() const { return timeline_.match(); }
    [[nodiscard]] GameData& game_data() const { return game_data_; }

    void play(const Input& input);
    void rewind(int ticks);
    /// Stores the game so that it can be continued, unless it is stored as it is.
    void suspend();
    /// Stores the game, which is over, among the scores and replays.
    void finish();
    /// Whether restarting would give up a run that the player might mind losing.
    [[nodiscard]] bool at_stake() const;
    /// Begins anew. A run that is not over is ranked as it stands, and kept among the replaced ones.
    void restart();
    /// Plays its buttons again on the game's present assets.
    void play_again();

    [[nodiscard]] Save describe() const;
    /// Of the finished game, from 1, if it is in its top ten.
    [[nodiscard]] std::optional<int> rank() const { return rank_; }
    void sign(const std::string& initials);

private:
    Context& context_;
    GameData& game_data_;
    Timeline timeline_;
    bool stored_;
    bool taken_over_;
    // As in Record and Save.
    std::string run_;
    std::string branch_;
    std::string follows_;
    std::string parent_;
    /// The id of its save. Empty while it has none.
    std::string save_;
    bool unsaved_ = false;
    bool reserve_checked_ = false;
    std::string record_;
    std::optional<int> rank_;
};

/// Moves towards a tick for as long as a frame can spare. Gives whether it is there.
bool seek_towards(Timeline& timeline, int tick, const Host& host);

}  // namespace upright::shell
