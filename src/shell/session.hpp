// One game being played, and all that is stored of it: its save while it lasts, its lasting values, and then its
// record.
#pragma once

#include "shell/screens/screens.hpp"
#include "shell/store/account.hpp"

namespace upright::shell {

class Session {
public:
    /// The most play that losing power can cost.
    static constexpr double seconds_between_saves = 3;

    Session(Context& context, PlayRequest request);

    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] const Timeline& timeline() const { return timeline_; }
    [[nodiscard]] const Match& match() const { return ending_ ? *ending_ : timeline_.match(); }
    [[nodiscard]] GameData& game_data() const { return game_data_; }

    /// Once the game is over, this plays its own ending, which is not recorded.
    void play(const Input& input);
    void rewind(int ticks);
    /// Stores the game so that it can be continued, unless it is stored as it is.
    void suspend();
    /// Does the same while play goes on, leaving out whatever can wait.
    void autosave();
    /// Stores the game, which is over, among the scores and replays. It does so only once for each ending.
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
    void open_account(const Save* continued);
    /// Call this before anything that changes the match.
    void begin_change();
    void write_save(std::optional<EndPictures> pictures);
    void store_ending();
    [[nodiscard]] bool on_title() const;

    Context& context_;
    GameData& game_data_;
    Timeline timeline_;
    /// The match after its last recorded tick, while it shows its own ending.
    std::optional<Match> ending_;
    bool stored_;
    bool taken_over_;
    // As in Record and Save.
    std::string run_;
    std::string branch_;
    std::string follows_;
    std::string parent_;
    /// The id of its save. Empty while it has none.
    std::string save_;
    /// There is none for a trial or a game taken over, whose gold is not the player's.
    std::optional<Account> account_;
    bool unsaved_ = false;
    bool lacks_pictures_ = false;
    bool finished_ = false;
    bool reserve_checked_ = false;
    /// The ticks on which a player has held something.
    int active_ticks_ = 0;
    std::string record_;
    std::optional<int> rank_;
};

/// Moves towards a tick for as long as a frame can spare. Gives whether it is there.
bool seek_towards(Timeline& timeline, int tick, const Host& host);

}  // namespace upright::shell
