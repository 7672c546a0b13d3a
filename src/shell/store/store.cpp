#include "shell/store/store.hpp"

#include <algorithm>
#include <limits>

namespace upright::shell {

bool Store::load(const std::string& name, const std::function<void(File)>& parse) {
    std::optional<std::string> bytes;
    try {
        bytes = host_.storage().read(name);
    } catch (const Error& error) {
        leave_alone(name, tr("A file could not be read: {}", error.what()));
        return false;
    }
    untouchable_.erase(name);
    if (!bytes) return false;
    try {
        parse({name, *bytes});
        return true;
    } catch (const NewerVersion&) {
        leave_alone(name, tr("{} is from a newer version, and was left as it is.", host_.storage().describe(name)));
    } catch (const Error& error) {
        set_aside(name, error.what());
    }
    return false;
}

bool Store::load_json(const std::string& name, const std::function<void(const Json&)>& parse) {
    return load(name, [&](File file) {
        const Json json = Json::parse(file);
        if (json["version"].integer(1, std::numeric_limits<int>::max()) > version) throw NewerVersion(name);
        parse(json);
    });
}

std::vector<std::string> Store::list(const std::string& folder, std::string_view ending) {
    std::vector<std::string> stems;
    try {
        for (const std::string& name : host_.storage().list(folder)) {
            if (name.ends_with(ending)) stems.push_back(name.substr(0, name.size() - ending.size()));
        }
    } catch (const Error& error) {
        notices_.warn_once(tr("A file could not be read: {}", error.what()));
    }
    return stems;
}

void Store::write(const std::string& name, std::string bytes) {
    if (!untouchable_.contains(name)) host_.storage().write(name, std::move(bytes));
}

void Store::remove(const std::string& name) {
    if (!untouchable_.contains(name)) host_.storage().remove(name);
}

void Store::set_aside(const std::string& name, std::string_view cause) {
    if (!set_aside_.insert(name).second) {
        // It is still there, so moving it has failed.
        untouchable_.insert(name);
        return;
    }
    std::string flat_name = name;
    std::replace(flat_name.begin(), flat_name.end(), '/', '-');
    const std::string refuge = fmt::format("damaged/{}-{}", unique_token(), flat_name);
    host_.storage().rename(name, refuge);
    notices_.warn_once(tr("A damaged file was set aside as {}", host_.storage().describe(refuge)) + "\n" +
                       std::string(cause));
}

void Store::report_failures() {
    const std::vector<std::string> failures = host_.storage().take_failures();
    if (failures.empty() || std::exchange(failure_reported_, true)) return;
    notices_.warn_once(tr("Saving has failed, but you can play on.") + "\n" + failures.front());
}

std::string Store::unique_token() {
    constexpr int unused_bits = 16;
    return fmt::format("{:012x}", scramble(host_.entropy()) >> unused_bits);
}

JsonWriter Store::begin_json() {
    JsonWriter out;
    out.begin_object().field("version", version);
    return out;
}

void Store::leave_alone(const std::string& name, std::string message) {
    untouchable_.insert(name);
    notices_.warn_once(std::move(message));
}

void write_choices(JsonWriter& out, std::string_view key, const Choices& choices) {
    out.key(key).begin_object();
    for (const auto& [option, choice] : choices) out.field(option, std::string_view(choice));
    out.end_object();
}

Choices read_choices(const Json& object) {
    Choices choices;
    for (const Json& member : object.members()) choices[member.key()] = member.text();
    return choices;
}

}  // namespace upright::shell
