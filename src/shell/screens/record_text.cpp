#include "shell/screens/record_text.hpp"

namespace upright::shell {
namespace {

void append(std::string& text, std::string_view separator, std::string_view more) {
    if (!text.empty() && !more.empty()) text += separator;
    text += more;
}

}  // namespace

std::string mode_text(const Translator& tr, const Cartridge& game, const Choices& mode) {
    std::string text;
    for (const Answer& answer : answers(game.options, mode)) {
        const Choice& choice = answer.choice();
        const bool alone = answer.option->id == "players" && choice.id == "1";
        if (!answer.option->ranked_apart || choice.id == "off" || alone) continue;
        std::string words = tr.of(game.assets, choice.id == "on" ? answer.option->label : choice.label);
        if (words.find_first_not_of("0123456789") == std::string::npos) {
            words = fmt::format("{} {}", tr.of(game.assets, answer.option->label), words);
        }
        append(text, ", ", words);
    }
    return text;
}

std::string slot_text(const Translator& tr, const Cartridge& game, const Save& save) {
    std::string text = save.taken_over ? tr("Taken over") : "";
    append(text, ", ", save.level);
    append(text, ", ", mode_text(tr, game, save.record.board.mode));
    return text.empty() ? tr.of(game.assets, game.info.title) : text;
}

std::string stage_text(const Translator& tr, const Cartridge& game, const Save& save) {
    // A level of the player's own has no place among the game's.
    if (save.stage_word.empty() || save.record.custom_level) return {};
    return fmt::format("{} {}", tr.of(game.assets, save.stage_word), save.stage);
}

std::string stored_text(const Translator& tr, const Saves& saves, const Save& save) {
    return saves.unstored(save) ? tr("Not stored!") : date_text(save.record.date);
}

std::string save_text(const Translator& tr, const Cartridge& game, const Save& save) {
    constexpr std::string_view dot = " · ";
    std::string text = slot_text(tr, game, save);
    append(text, dot, stage_text(tr, game, save));
    if (game.keeps_score) append(text, dot, score_text(save.record.score));
    append(text, dot, duration_text(save.record.ticks, game.info.ticks_per_second));
    append(text, dot, date_text(save.record.date));
    return save.record.board.assisted ? tr("{} (assisted)", text) : text;
}

}  // namespace upright::shell
