// A test of the suite EveryGame runs once for each game on the cabinet's shelves.
#pragma once

#include <gtest/gtest.h>

#include <upright/play/testing.hpp>
#include <upright/play/timeline.hpp>

#include "cabinet/shelves.hpp"

namespace upright::testing {

class EveryGame : public ::testing::TestWithParam<std::string> {
protected:
    /// A recipe for each choice of the game's first option, its modes, with the other choices made at random.
    [[nodiscard]] std::vector<Recipe> modes(Random& random) const {
        std::vector<Recipe> recipes(game.options.empty() ? 1 : game.options[0].choices.size());
        for (std::size_t mode = 0; mode < recipes.size(); ++mode) {
            recipes[mode].seed = random.bits();
            for (const Option& option : game.options) recipes[mode].choices[option.id] = random.pick(option.choices).id;
            if (!game.options.empty()) recipes[mode].choices[game.options[0].id] = game.options[0].choices[mode].id;
        }
        return recipes;
    }

    const Cartridge game = whole_cabinet().game(GetParam());
};

/// The choices as `sim` takes them, for the message of a failure.
inline std::string described(const Recipe& recipe) {
    std::string text = "--seed " + std::to_string(recipe.seed);
    for (const auto& [option, choice] : recipe.choices) text.append(" -o ").append(option).append("=").append(choice);
    return text;
}

}  // namespace upright::testing
