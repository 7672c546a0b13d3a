// A test of the suite EveryGame runs once for each game on the cabinet's shelves.
#pragma once

#include <gtest/gtest.h>

#include <upright/play/testing.hpp>
#include <upright/replay/timeline.hpp>

#include "cabinet/shelves.hpp"

namespace upright::testing {

class EveryGame : public ::testing::TestWithParam<std::string> {
protected:
    /// A config for each choice of the game's first option, its modes, with the other choices made at random.
    [[nodiscard]] std::vector<MatchConfig> modes(Random& random) const {
        std::vector<MatchConfig> configs(game.options.empty() ? 1 : game.options[0].choices.size());
        for (std::size_t mode = 0; mode < configs.size(); ++mode) {
            configs[mode].seed = random.bits();
            for (const Option& option : game.options) configs[mode].choices[option.id] = random.pick(option.choices).id;
            if (!game.options.empty()) configs[mode].choices[game.options[0].id] = game.options[0].choices[mode].id;
        }
        return configs;
    }

    const Cartridge game = whole_cabinet().game(GetParam());
};

/// The choices as `sim` takes them, for the message of a failure.
inline std::string described(const MatchConfig& config) {
    std::string text = "--seed " + std::to_string(config.seed);
    for (const auto& [option, choice] : config.choices) text.append(" -o ").append(option).append("=").append(choice);
    return text;
}

}  // namespace upright::testing
