// The files of one game's lasting values. Each is a ledger, or a part of one, and the values are what they give when
// merged. A file is never changed, and a new one replaces only those that it holds all of.
#pragma once

#include "shell/store/ledger.hpp"
#include "shell/store/store.hpp"

namespace upright::shell {

class LastingValues {
public:
    LastingValues(Store& store, std::string_view game);

    /// Takes up what other copies of the program have stored.
    void reload();
    [[nodiscard]] const Ledger& ledger() const { return ledger_; }
    /// Whether that file is in memory alone, for now.
    [[nodiscard]] bool waits(const std::string& file) const { return store_.queue().waits(file); }

    /// Adds a part of the ledger that is about to be written.
    void note(const Ledger& part) { ledger_.merge(part); }
    /// Adds a part of the ledger and stores it, once the file `needs` is stored. It gives the name of the new file,
    /// which takes the place of `older`. Either of those names may be empty.
    std::string write(const Ledger& part, const std::string& older, std::string needs);
    /// Does the same, unless nothing in it is new.
    void take_up(const Ledger& part, std::string needs = {});
    /// Puts all in one file, if there are many.
    void tidy(const std::set<std::string>& open_runs);

private:
    /// Gives whether every file that was listed was still there.
    bool read_all();

    Store& store_;
    std::string folder_;
    Ledger ledger_;
    /// The files that `ledger_` holds all of.
    std::set<std::string> files_;
};

}  // namespace upright::shell
