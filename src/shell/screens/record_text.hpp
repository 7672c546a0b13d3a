// Scores and saves in the player's words.
#pragma once

#include "shell/store/saves.hpp"
#include "shell/translator.hpp"

namespace upright::shell {

/// "Campaign, Hard". Empty for a game without modes.
[[nodiscard]] std::string mode_text(const Translator& tr, const Cartridge& game, const Choices& mode);
/// The mode, after the player's own level or that it was taken over. Never empty.
[[nodiscard]] std::string slot_text(const Translator& tr, const Cartridge& game, const Save& save);
/// "Wave 3", or nothing.
[[nodiscard]] std::string stage_text(const Translator& tr, const Cartridge& game, const Save& save);
/// Its date, or that storage has refused it.
[[nodiscard]] std::string stored_text(const Translator& tr, const Saves& saves, const Save& save);
/// Its slot, stage, score, length and date, on one line.
[[nodiscard]] std::string save_text(const Translator& tr, const Cartridge& game, const Save& save);

}  // namespace upright::shell
