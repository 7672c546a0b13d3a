// Keeps the lasting values in step with one stretch of play. What a run has earned and saved is a function of its
// ticks, so the account compares that with what it last entered, and enters the difference in the ledger. A rewind is
// then just another difference.
#pragma once

#include <upright/play/match.hpp>

#include "shell/store/lasting_values.hpp"
#include "shell/store/save.hpp"

namespace upright::shell {

class Account {
public:
    /// `stretch` is a name that nothing else has. `continued` is null for a new run.
    Account(LastingValues& values, std::string run, std::string stretch, const Save* continued);

    /// Call this before the player first changes the match. It may differ from the save that it was loaded from.
    void open(const Match& match);
    void rewound_to(const Match& match) { agreed_tick_ = std::min(agreed_tick_, match.run_ticks()); }
    /// Whether the match has changes that have not been entered.
    [[nodiscard]] bool differs_from(const Match& match) const { return match.output().saved != entered_; }

    /// Enters the match's changes. It gives what a save of that match must hold, or null.
    std::shared_ptr<const RunValues> enter(const Match& match);
    /// Stores what has been entered, once the save that holds it is stored. So the values are never ahead of the save,
    /// and if a kill leaves them behind it, the save has what is missing.
    void store(std::string save_file);
    /// The file that it last stored. It is empty if there is none.
    [[nodiscard]] const std::string& file() const { return file_; }

private:
    void enter_earnings(const std::string& stretch, const SavedChanges& from, const SavedChanges& to,
                        std::uint64_t serial);
    void enter_claim(const std::string& name, const SavedChange& change, std::uint64_t serial);

    LastingValues& values_;
    std::string run_;
    std::string stretch_;
    /// Names the difference that loading the save makes, so that it counts once however often that is loaded.
    std::string loading_;
    /// The run's changes in that save, when play began, and when they were last entered.
    SavedChanges in_save_;
    std::optional<SavedChanges> at_opening_;
    SavedChanges entered_;
    /// Up to this tick, the run is the one that was last entered.
    int agreed_tick_ = 0;
    Ledger part_;
    bool unstored_ = false;
    std::string file_;
};

}  // namespace upright::shell
