#include <fmt/format.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/play/key_script.hpp>
#include <upright/play/match.hpp>

namespace upright {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::string_view blanks = " \t";
/// A stick holds the directions too, as a gamepad's does with the usual setting.
constexpr float dead_zone = 0.35f;

enum class Field : std::uint8_t { stick, aim, left_trigger, right_trigger, pointer, finger, wheel, text };
constexpr std::array<std::string_view, 8> field_names{"stick",   "aim",    "left-trigger", "right-trigger",
                                                      "pointer", "finger", "wheel",        "text"};

/// Splits a line at blanks, up to a `#`. Neither counts between quotes, and nor does a blank beside `=` or `,`.
std::vector<SourceText> words_of(const SourceText& line) {
    const std::string_view text = line.text;
    const auto joins = [&](std::size_t at) { return at < text.size() && (text[at] == '=' || text[at] == ','); };
    std::vector<SourceText> words;
    for (std::size_t at = text.find_first_not_of(blanks); at != nowhere && text[at] != '#';
         at = text.find_first_not_of(blanks, at)) {
        const std::size_t start = at;
        bool quoted = false;
        for (; at < text.size() && (quoted || text[at] != '#'); ++at) {
            if (text[at] == '"') {
                quoted = !quoted;
            } else if (quoted && text[at] == '\\') {
                ++at;
            } else if (!quoted && blanks.find(text[at]) != nowhere) {
                const std::size_t next = std::min(text.find_first_not_of(blanks, at), text.size());
                if (!joins(at - 1) && !joins(next)) break;
                at = next - 1;
            }
        }
        if (quoted) line.part(start).fail("the text has no closing quote");
        words.push_back(line.part(start, at - start));
    }
    return words;
}

SourceText trimmed(const SourceText& part) {
    return part.part(0, part.text.find_last_not_of(blanks) + 1).part(part.text.find_first_not_of(blanks));
}

Vec2 pair_of(const SourceText& value, float most) {
    const std::size_t comma = value.text.find(',');
    if (comma == nowhere)
        value.fail(fmt::format("expected two numbers such as 1,0, but found {}", in_quotes(value.text)));
    const float x = trimmed(value.part(0, comma)).number(-most, most);
    return {x, trimmed(value.part(comma + 1)).number(-most, most)};
}

std::string text_of(const SourceText& value) {
    if (value.text.size() < 2 || !value.text.starts_with('"') || !value.text.ends_with('"')) {
        value.fail("expected a text between double quotes");
    }
    std::string text;
    for (std::size_t at = 1; at + 1 < value.text.size(); ++at) {
        if (value.text[at] == '"') value.part(at).fail(R"(write a quote inside a text as \")");
        if (value.text[at] != '\\') {
            text += value.text[at];
            continue;
        }
        const std::size_t escape = std::string_view(R"(bn"\)").find(value.text[++at]);
        if (escape == nowhere) value.part(at - 1).fail(R"(expected \b for Backspace, \n for Enter, \" or \\)");
        text += "\b\n\"\\"[escape];
    }
    return text;
}

std::uint8_t pull_of(const SourceText& value) {
    return static_cast<std::uint8_t>(std::round(value.number(0, 1) * 255));
}

class KeyReader {
public:
    explicit KeyReader(const Controls& controls) : names_(button_names.begin(), button_names.end()) {
        for (const std::string_view name : click_names) names_.push_back(name);
        for (const NamedAction& action : controls.actions) names_.push_back(action.id);
    }

    void read(const SourceText& line, InputLog& log) {
        const std::vector<SourceText> words = words_of(line);
        if (words.empty()) return;
        if (words[0].text.find_first_not_of("0123456789") != nowhere) {
            words[0].fail(
                fmt::format("expected a number of ticks, but found {}. A line reads like \"30 left fire\"; "
                            "the buttons are: {}",
                            in_quotes(words[0].text), fmt::join(names_, ", ")));
        }
        int ticks = words[0].integer(0, Match::max_ticks);
        if (log.size() + ticks > Match::max_ticks)
            line.fail(fmt::format("more than {} ticks in all", Match::max_ticks));
        for (PlayerInput& player : input_) {
            PlayerInput rest;
            rest.point_at(player.pointer, player.pointer_kind);
            player = rest;
        }
        for (const SourceText& word : std::span(words).subspan(1)) read_word(word);

        std::array<std::string_view, max_players> untyped;
        std::ranges::copy(texts_, untyped.begin());
        const auto typing = [&] { return !std::ranges::all_of(untyped, &std::string_view::empty); };
        for (bool first = true; ticks > 0 && (first || typing()); --ticks, first = false) {
            for (int player = 0; player < max_players; ++player) {
                input_[player].text = TypedText(untyped[player]);
                untyped[player].remove_prefix(input_[player].text.view().size());
            }
            log.push_back(input_);
            end_tick();
        }
        if (typing()) line.fail(fmt::format("the text needs more ticks: each takes {} bytes", TypedText::max_bytes));
        texts_ = {};
        log.append(input_, ticks);
    }

private:
    void end_tick() {
        for (PlayerInput& player : input_) {
            player.wheel = 0;
            player.text = {};
        }
    }

    void read_word(const SourceText& word) {
        const std::size_t equals = word.text.find('=');
        const std::size_t colon = word.text.substr(0, equals).find(':');
        const int player = colon == nowhere ? 0 : word.part(0, colon).integer(1, max_players) - 1;
        const SourceText name = trimmed(word.part(0, equals).part(colon + 1));
        if (equals == nowhere) {
            input_[player] |= static_cast<Button>(name.choice("button", names_));
            return;
        }
        set(player, static_cast<Field>(name.choice("control", field_names)), trimmed(word.part(equals + 1)));
    }

    void set(int player, Field field, const SourceText& value) {
        PlayerInput& input = input_[player];
        switch (field) {
        case Field::stick:
            input.stick = pair_of(value, 1);
            input |= directions_of(input.stick.vector(), dead_zone);
            break;
        case Field::aim: input.aim = pair_of(value, 1); break;
        case Field::left_trigger: input.left_trigger = pull_of(value); break;
        case Field::right_trigger: input.right_trigger = pull_of(value); break;
        case Field::pointer: input.point_at(pair_of(value, PlayerInput::max_pointer)); break;
        case Field::finger:
            input.point_at(pair_of(value, PlayerInput::max_pointer), PointerKind::finger);
            input |= Button::click;
            break;
        case Field::wheel: input.wheel = static_cast<std::int8_t>(value.integer(-127, 127)); break;
        case Field::text: texts_[player] += text_of(value); break;
        }
    }

    /// The names of all buttons, in their order.
    std::vector<std::string_view> names_;
    Input input_;
    std::array<std::string, max_players> texts_;
};

}  // namespace

InputLog read_key_log(File file, const Controls& controls) {
    KeyReader reader(controls);
    InputLog log;
    for (const SourceText& line : lines_of(file)) reader.read(line, log);
    return log;
}

std::vector<Input> read_key_script(File file, const Controls& controls) {
    const InputLog log = read_key_log(file, controls);
    return {log.begin(), log.end()};
}

}  // namespace upright
