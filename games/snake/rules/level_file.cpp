// Reads a level from text: its settings here, and the rows after the word "map" in level_map.cpp.
#include <fmt/core.h>
#include <optional>

#include "snake/rules/level_map.hpp"

namespace upright::snake {
namespace {

constexpr int longest_name = 28;
constexpr int longest_hint = 100;
constexpr int most_growth = 9;
constexpr int longest_par = 3600;

enum class Setting : std::uint8_t { name, hint, theme, with, speed, goal, eggs, growth, par, map };
constexpr std::array<std::string_view, 10> setting_names{"name", "hint", "theme",  "with", "speed",
                                                         "goal", "eggs", "growth", "par",  "map"};

SourceText unindented(const SourceText& line) {
    return line.part(std::min(line.text.find_first_not_of(" \t"), line.text.size()));
}

/// All that follows a line's first word.
std::string rest_of_line(const SourceText& line, const SourceText& word, int longest) {
    const SourceText rest = unindented(unindented(line).part(word.text.size()));
    const auto characters = std::ranges::count_if(rest.text, [](char byte) { return (byte & 0xc0) != 0x80; });
    if (characters > longest) rest.fail(fmt::format("this has {} characters, and {} fit", characters, longest));
    return std::string(rest.text);
}

Modifier modifier_of(const SourceText& word) {
    std::array<std::string_view, modifier_words.size()> ids;
    std::ranges::transform(modifier_words, ids.begin(), &ModifierWords::id);
    return static_cast<Modifier>(word.choice("modifier", ids));
}

class LevelReader {
public:
    Level read(File file) {
        SourceText last{.file = file.name, .line = 1};
        std::vector<SourceText> rows;
        for (const SourceText& line : lines_of(file)) {
            last = line;
            if (given(Setting::map)) {
                rows.push_back(unindented(line));
            } else {
                read_setting(line);
            }
        }
        const std::optional<SourceText>& heading = given(Setting::map);
        if (!heading) last.fail("the level ends without a line \"map\" and the rows of its board");
        read_map(*heading, rows, level_);
        const bool has_eggs = std::ranges::count(level_.items, ItemKind::egg, &Item::kind) > 0;
        if (has_eggs && !given(Setting::eggs)) level_.eggs = 0;
        return level_;
    }

private:
    /// The word that gave this setting, if one has.
    std::optional<SourceText>& given(Setting setting) { return settings_[static_cast<int>(setting)]; }

    void read_setting(const SourceText& line) {
        const std::vector<SourceText> words = line.words();
        if (words.empty()) return;
        const auto setting = static_cast<Setting>(words[0].choice("setting", setting_names));
        if (given(setting)) words[0].fail(fmt::format("this was already set on line {}", given(setting)->line));
        given(setting) = words[0];
        const std::size_t values = setting == Setting::map ? 0 : 1;
        if (words.size() <= values) words[0].fail(fmt::format("{} needs a value", in_quotes(words[0].text)));
        const bool takes_many = setting == Setting::name || setting == Setting::hint || setting == Setting::with;
        if (!takes_many && words.size() > values + 1) words[values + 1].fail("expected the end of the line");

        switch (setting) {
        case Setting::name: level_.name = rest_of_line(line, words[0], longest_name); break;
        case Setting::hint: level_.hint = rest_of_line(line, words[0], longest_hint); break;
        case Setting::theme: level_.theme = static_cast<Theme>(words[1].choice("theme", theme_names)); break;
        case Setting::speed: level_.speed = words[1].number(least_speed, most_speed); break;
        case Setting::goal: level_.goal = words[1].integer(1, max_cells); break;
        case Setting::eggs: level_.eggs = words[1].integer(1, max_eggs); break;
        case Setting::growth: level_.growth = words[1].integer(0, most_growth); break;
        case Setting::par: level_.par = words[1].integer(1, longest_par); break;
        case Setting::with:
            for (const SourceText& word : std::span(words).subspan(1)) level_.modifiers.add(modifier_of(word));
            break;
        case Setting::map: break;
        }
    }

    Level level_;
    std::array<std::optional<SourceText>, setting_names.size()> settings_;
};

}  // namespace

Level read_level(File file) { return LevelReader().read(file); }

}  // namespace upright::snake
