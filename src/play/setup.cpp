#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/draw/art.hpp>
#include <upright/play/assets.hpp>
#include <upright/play/buttons.hpp>
#include <upright/play/setup.hpp>

namespace upright {

Setup::Setup(MatchConfig& config, std::span<const Option> options, const Assets& assets, Random& random)
    : config_(config),
      options_(options),
      answers_(answers(options, config.choices)),
      assets_(std::make_shared<Assets>(assets)),
      random_(random),
      recorded_(!config.game.empty()),
      unread_(std::exchange(config.saved, {})) {
    // Written out in full, so that a replay does not depend on what is initial in a later release.
    config.choices.clear();
    for (const Answer& answer : answers_) config.choices[answer.option->id] = answer.choice().id;
}

File Setup::content(std::string_view name) {
    auto stored = config_.content.find(name);
    if (stored == config_.content.end()) {
        std::vector<std::string_view> names;
        for (const File& asset : assets_->files()) {
            names.push_back(asset.name);
            if (asset.name == name) stored = config_.content.emplace(name, asset.bytes).first;
        }
        if (stored == config_.content.end()) throw Error(unknown_name("asset", name, names));
    }
    return {stored->first, stored->second, recorded_};
}

std::vector<File> Setup::contents(std::string_view folder) {
    const auto stored = [&] {
        std::vector<File> files;
        for (const auto& [name, bytes] : config_.content) {
            if (name.starts_with(folder)) files.push_back({name, bytes, recorded_});
        }
        return files;
    };
    // A replay has the levels of its day, and must not get those added since.
    if (!recorded_ || stored().empty()) {
        for (const File& asset : assets_->files()) {
            if (asset.name.starts_with(folder)) config_.content.emplace(asset.name, asset.bytes);
        }
    }
    return stored();
}

Slices Setup::slices(std::string_view sheet) {
    const std::string name = fmt::format("(slices) {}", sheet);
    if (!config_.content.contains(name)) config_.content[name] = assets_->art()[sheet].slices().encode();
    return Slices::decode(content(name));
}

std::optional<File> Setup::level() const {
    if (!config_.level) return std::nullopt;
    return File{config_.level->name, config_.level->bytes, recorded_ || config_.checkpoint != nullptr};
}

SavedValue Setup::read_saved(std::string_view name) {
    if (const auto found = unread_.find(name); found != unread_.end()) config_.saved.insert(unread_.extract(found));
    if (config_.checkpoint) return config_.checkpoint->changes.applied_to(name, config_.saved);
    return SavedChanges().applied_to(name, config_.saved);
}

const SavedValue* Setup::read_checkpoint() {
    restores_ = true;
    if (!config_.checkpoint) return nullptr;
    random_ = config_.checkpoint->random_when_marked;
    return &config_.checkpoint->state;
}

void Setup::refuse_checkpoint() const {
    throw Error(fmt::format("the checkpoint of {} is of another type than setup.restore is given", config_.game));
}

Answer Setup::answer(std::string_view option) const {
    for (const Answer& given : answers_) {
        if (given.option->id == option) return given;
    }
    std::vector<std::string_view> ids;
    for (const Option& idle : options_) {
        if (idle.id == option) return {&idle, idle.initial};
        ids.emplace_back(idle.id);
    }
    throw Error(unknown_name("option", option, ids));
}

int Setup::number(std::string_view option) const {
    constexpr int limit = 1'000'000'000;
    return SourceText{answer(option).choice().id, option, 1}.integer(-limit, limit);
}

int Setup::players() const {
    return config_.choices.contains("players") ? std::clamp(number("players"), 1, max_players) : 1;
}

}  // namespace upright
