// Help with testing a game: a player that mashes buttons, and the checks behind `sim --check`.
//
//     check_determinism(cartridge<Catch>(), {.seed = 7}, Masher(1).take(600));
#pragma once

#include <upright/play/masher.hpp>
#include <upright/play/match.hpp>

namespace upright {

/// Plays the inputs on several copies of a game, some drawn and some not, and then on a new one. Throws Error, naming
/// the first tick and the likely cause, if they differ or if the game asks for a sound that it does not have.
/// `between_runs` is called before the new game starts: waiting a second there finds a game that reads `time()`.
void check_determinism(const Cartridge& cartridge, const MatchConfig& config, std::span<const Input> inputs,
                       const std::function<void()>& between_runs = {});

}  // namespace upright
