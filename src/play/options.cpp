#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/play/options.hpp>

namespace upright {
namespace {

std::string id_of(std::string_view label) {
    std::string id = lowercase(label);
    std::replace(id.begin(), id.end(), ' ', '-');
    return id;
}

std::vector<std::string_view> choice_ids(const Option& option) {
    std::vector<std::string_view> ids;
    ids.reserve(option.choices.size());
    for (const Choice& choice : option.choices) ids.emplace_back(choice.id);
    return ids;
}

const Answer* find_answer(const std::vector<Answer>& given, std::string_view id) {
    const auto found = std::find_if(given.begin(), given.end(), [&](const Answer& a) { return a.option->id == id; });
    return found == given.end() ? nullptr : &*found;
}

bool holds(const Condition& condition, const std::vector<Answer>& given) {
    if (condition.option.empty()) return true;
    const Answer* answer = find_answer(given, condition.option);
    return answer && std::count(condition.choices.begin(), condition.choices.end(), answer->choice().id) > 0;
}

}  // namespace

Choice::Choice(const char* label) : Choice(id_of(label), label) {}

Choice::Choice(std::string id, std::string label, std::string help)
    : id(std::move(id)), label(std::move(label)), help(std::move(help)) {}

std::vector<Choice> numbers(int first, int last) {
    std::vector<Choice> choices;
    for (int number = first; number <= last; ++number) choices.emplace_back(std::to_string(number).c_str());
    return choices;
}

std::vector<Choice> off_or_on() { return {"Off", "On"}; }

std::vector<Answer> answers(std::span<const Option> options, const Choices& choices) {
    std::vector<Answer> given;
    for (const Option& option : options) {
        if (option.initial < 0 || option.initial >= std::ssize(option.choices)) {
            throw Error(fmt::format("option {} has no choice number {}", in_quotes(option.id), option.initial));
        }
        if (find_answer(given, option.id) || !holds(option.only_when, given)) continue;
        const auto chosen = choices.find(option.id);
        const int index = chosen == choices.end() ? -1 : find_name(chosen->second, choice_ids(option));
        given.push_back({&option, index < 0 ? option.initial : index});
    }
    return given;
}

void check_choices(std::span<const Option> options, const Choices& choices) {
    const std::vector<Answer> given = answers(options, choices);
    for (const Answer& answer : given) {
        const auto chosen = choices.find(answer.option->id);
        const auto offered = choice_ids(*answer.option);
        if (chosen != choices.end() && find_name(chosen->second, offered) < 0) {
            throw Error(unknown_name(answer.option->id, chosen->second, offered));
        }
    }
    for (const auto& chosen : choices) {
        if (find_answer(given, chosen.first)) continue;
        std::vector<std::string_view> ids;
        for (const Option& option : options) {
            if (option.id == chosen.first) {
                const Condition& needed = option.only_when;
                throw Error(
                    fmt::format("option {} needs {}={}", in_quotes(option.id), needed.option, needed.choices.at(0)));
            }
            if (find_name(option.id, ids) < 0) ids.emplace_back(option.id);
        }
        throw Error(unknown_name("option", chosen.first, ids));
    }
}

}  // namespace upright
