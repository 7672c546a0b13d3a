#include "shell/store/progress.hpp"

#include <algorithm>
#include <limits>

namespace upright::shell {
namespace {

void raise_to(Progress::Goals& goals, const std::string& goal, int value) {
    int& kept = goals.try_emplace(goal, value).first->second;
    kept = std::max(kept, value);
}

}  // namespace

Progress::Progress(Store& store, std::string_view game)
    : store_(store),
      folder_(fmt::format("progress/{}/", game)),
      choices_file_(fmt::format("config/choices/{}.json", game)) {
    store_.load_json(choices_file_, [&](const Json& json) { choices_ = read_choices(json["choices"]); });
    reload();
}

void Progress::reload() {
    using Limits = std::numeric_limits<int>;
    merged_.clear();
    for (const std::string& stem : store_.list(folder_, ".json")) {
        const std::string name = folder_ + stem + ".json";
        store_.load_json(name, [&](const Json& json) {
            for (const Json& goal : json["reached"].members()) {
                raise_to(goals_, goal.key(), goal.integer(Limits::min(), Limits::max()));
            }
            merged_.push_back(name);
        });
    }
}

void Progress::reach(const Goals& goals) {
    const auto is_new = [&](const Goals::value_type& goal) {
        const auto known = goals_.find(goal.first);
        return known == goals_.end() || known->second < goal.second;
    };
    if (std::none_of(goals.begin(), goals.end(), is_new)) return;
    for (const auto& [goal, value] : goals) raise_to(goals_, goal, value);

    JsonWriter out = Store::begin_json();
    out.key("reached").begin_object();
    for (const auto& [goal, value] : goals_) out.field(goal, value);
    // A new file replaces only those that it was made from, so it can never undo another copy's progress.
    const std::string name = folder_ + store_.unique_token() + ".json";
    store_.write(name, out.end_object().end_object().text(), {.replaces = std::exchange(merged_, {name})});
}

bool Progress::unlocked(const Option& option, int choice) const {
    if (option.unlocked_by.empty() || choice == 0 || choice == option.initial) return true;
    const auto goal = goals_.find(option.unlocked_by);
    return goal != goals_.end() && goal->second >= choice;
}

void Progress::merge(const Progress& other) {
    reload();
    reach(other.goals_);
    if (choices_.empty()) choose(other.choices_);
}

void Progress::choose(Choices choices) {
    if (choices == choices_) return;
    choices_ = std::move(choices);
    // Read again only to learn whether the file may be replaced.
    store_.load_json(choices_file_, [](const Json& json) { static_cast<void>(read_choices(json["choices"])); });
    JsonWriter out = Store::begin_json();
    write_choices(out, "choices", choices_);
    store_.write(choices_file_, out.end_object().text());
}

}  // namespace upright::shell
