// The choices that a player makes before a game: mode, difficulty, players, stage. A game lists them in
// `static std::vector<Option> options()`, the cabinet makes the menu, and the game reads the answers from Setup.
// Scores and replays store the ids, so keep those as they are once a game is released.
#pragma once

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace upright {

/// One of the values that an option can have.
struct Choice {
    /// The id is the label in lower case, with dashes for spaces.
    Choice(const char* label);
    Choice(std::string id, std::string label, std::string help = {});

    std::string id;
    std::string label;
    std::string help;
};

/// Holds while an earlier option has one of these choices. An empty condition always holds.
struct Condition {
    std::string option;
    std::vector<std::string> choices;
};

/// One line of the game's menu.
struct Option {
    /// "players" is special: its numbers tell the cabinet how many people share the keyboard and gamepads.
    /// Several options may share an id, under different conditions.
    std::string id;
    std::string label;
    std::vector<Choice> choices;
    /// The index of the choice that a new player gets.
    int initial = 0;
    Condition only_when;
    /// Choice N (from 0) is offered once some game has called `tick.reach(unlocked_by, N)` or higher.
    std::string unlocked_by;
    /// Whether each choice has a top ten of its own.
    bool ranked_apart = false;
    /// A sentence for the menu, where the choice has none of its own.
    std::string help;
};

/// The choices `first` to `last`, read with `setup.number(id)`.
[[nodiscard]] std::vector<Choice> numbers(int first, int last);
/// The choices "off" and "on", read with `setup.enabled(id)`.
[[nodiscard]] std::vector<Choice> off_or_on();

/// Maps the id of each option to the id of its choice. An option that is left out has its initial choice.
using Choices = std::map<std::string, std::string, std::less<>>;

struct Answer {
    const Option* option = nullptr;
    int index = 0;

    [[nodiscard]] const Choice& choice() const { return option->choices[index]; }
};

/// The options whose conditions hold, in order, each with its choice. An id that it does not offer gives the initial
/// choice, so a menu can keep one set of choices while the mode changes.
[[nodiscard]] std::vector<Answer> answers(std::span<const Option> options, const Choices& choices);

/// Throws Error, listing what is valid, unless every one of `choices` applies and is offered.
void check_choices(std::span<const Option> options, const Choices& choices);

}  // namespace upright
