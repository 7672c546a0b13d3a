#include <fmt/format.h>

#include <upright/data/text.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/match.hpp>

namespace upright {
namespace {

void hold(Input& input, const SourceText& word) {
    const std::size_t colon = word.text.find(':');
    const int player = colon == std::string_view::npos ? 0 : word.part(0, colon).integer(1, max_players) - 1;
    input[player] |= static_cast<Button>(word.part(colon + 1).choice("button", button_names));
}

}  // namespace

std::vector<Input> read_key_script(File file) {
    std::vector<Input> inputs;
    for (const SourceText& line : lines_of(file)) {
        const std::vector<SourceText> words = line.part(0, line.text.find('#')).words();
        if (words.empty()) continue;
        if (words[0].text.find_first_not_of("0123456789") != std::string_view::npos) {
            words[0].fail(
                fmt::format("expected a number of ticks, but found {}. A line reads like \"30 left fire\"; "
                            "the buttons are: {}",
                            in_quotes(words[0].text), fmt::join(button_names, ", ")));
        }
        const int ticks = words[0].integer(0, Match::max_ticks);
        if (std::ssize(inputs) + ticks > Match::max_ticks)
            line.fail(fmt::format("more than {} ticks in all", Match::max_ticks));
        Input input;
        for (const SourceText& word : std::span(words).subspan(1)) hold(input, word);
        inputs.insert(inputs.end(), ticks, input);
    }
    return inputs;
}

}  // namespace upright
