// What the cabinet remembers of one game apart from its scores: the goals reached, and the options last chosen.
#pragma once

#include "shell/store/store.hpp"

namespace upright::shell {

class Progress {
public:
    using Goals = std::map<std::string, int, std::less<>>;

    Progress(Store& store, std::string_view game);

    /// Takes up what other copies of the program have reached.
    void reload();
    /// Stores those that are higher than before. Otherwise it allocates nothing.
    void reach(const Goals& goals);
    [[nodiscard]] bool unlocked(const Option& option, int choice) const;

    /// Takes the higher of each goal, and the other's choices if none have been made here.
    void merge(const Progress& other);

    [[nodiscard]] const Choices& choices() const { return choices_; }
    void choose(Choices choices);

private:
    Store& store_;
    std::string folder_;
    std::string choices_file_;
    Goals goals_;
    /// The files whose goals are all in `goals_`.
    std::vector<std::string> merged_;
    Choices choices_;
};

}  // namespace upright::shell
