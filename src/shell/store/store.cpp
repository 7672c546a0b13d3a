#include "shell/store/store.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace upright::shell {

Store::Store(Host& host, Storage& storage, const Translator& words, Notices& notices)
    : host_(host), storage_(storage), tr(words), notices_(notices), queue_(storage) {
    queue_.on_failure = [this](const WriteResult& result) { notices_.warn(warning_of(result)); };
}

std::string Store::warning_of(const WriteResult& failed) const {
    return tr("Saving has failed. You can play on, but what is new lasts only until you quit.") + "\n" +
           failure_text(tr, failed);
}

bool Store::load(const std::string& name, const std::function<void(File)>& parse) {
    std::optional<std::string> bytes;
    try {
        bytes = queue_.read(name);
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
        leave_alone(name, tr("{} is from a newer version, and was left as it is.", storage_.describe(name)));
    } catch (const Error& error) {
        set_aside(name, error.what());
    }
    return false;
}

bool Store::load_json(const std::string& name, const std::function<void(const Json&)>& parse) {
    return load(name, [&](File file) { parse(parse_json(file)); });
}

std::vector<std::string> Store::list(const std::string& folder, std::string_view ending) {
    std::vector<std::string> stored;
    try {
        stored = storage_.list(folder);
    } catch (const Error& error) {
        notices_.warn_once(warning_of({.failure = error.what()}));
    }
    std::vector<std::string> stems;
    for (const std::string& name : queue_.listed(folder, std::move(stored))) {
        if (name.ends_with(ending)) stems.push_back(name.substr(0, name.size() - ending.size()));
    }
    return stems;
}

void Store::write(const std::string& name, std::string bytes, WriteOptions options) {
    if (const auto kept = untouchable_.find(name); kept != untouchable_.end()) {
        if (options.done) options.done({.failure = kept->second});
        return;
    }
    std::erase_if(options.replaces, [&](const std::string& old) { return untouchable_.contains(old); });
    queue_.write(name, std::move(bytes), std::move(options));
}

void Store::remove(const std::string& name) {
    if (!untouchable_.contains(name)) queue_.remove(name);
}

void Store::report_missing(const std::string& name) {
    has_missed_ = true;
    notices_.interrupt(tr("This game cannot be opened without {}", storage_.describe(name)), true);
}

void Store::set_aside(const std::string& name, std::string_view cause) {
    const std::string stays = tr("A file could not be read: {}", cause);
    // If it is there again, moving it has failed.
    if (!set_aside_.insert(name).second) {
        leave_alone(name, stays);
        return;
    }
    std::string flat_name = name;
    std::replace(flat_name.begin(), flat_name.end(), '/', '-');
    const std::string refuge = fmt::format("damaged/{}-{}", unique_token(), flat_name);
    storage_.rename(name, refuge, [=, this, cause = std::string(cause)](const WriteResult& result) {
        if (!result.written()) {
            leave_alone(name, stays);
            return;
        }
        set_aside_.erase(name);
        notices_.warn_once(tr("A damaged file was set aside as {}", result.place) + "\n" + cause);
    });
}

std::string Store::unique_token() {
    constexpr int unused_bits = 16;
    return fmt::format("{:012x}", scramble(host_.entropy()) >> unused_bits);
}

std::string Store::id_after(std::string_view newest) {
    std::uint32_t serial = 0;
    std::from_chars(newest.data(), newest.data() + newest.size(), serial);
    return fmt::format("{:08}-{}", serial + 1, unique_token());
}

Json Store::parse_json(File file) {
    Json json = Json::parse(file);
    if (json["version"].integer(1, std::numeric_limits<int>::max()) > version)
        throw NewerVersion(std::string(file.name));
    return json;
}

JsonWriter Store::begin_json() {
    JsonWriter out;
    out.begin_object().field("version", version);
    return out;
}

void Store::leave_alone(const std::string& name, std::string message) {
    untouchable_[name] = message;
    notices_.warn_once(std::move(message));
}

std::string failure_text(const Translator& tr, const WriteResult& result) {
    return result.place.empty() ? tr(result.failure) : result.place + ": " + tr(result.failure);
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
