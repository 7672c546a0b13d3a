#include "shell/context.hpp"

#include <fmt/format.h>

#include "shell/store/room.hpp"

namespace upright::shell {
namespace {

/// More would not be read in the time for which a notice shows.
std::string first_few(std::span<const std::string> messages) {
    constexpr std::size_t most_shown = 3;
    std::string text = fmt::format("{}", fmt::join(messages.first(std::min(messages.size(), most_shown)), "\n"));
    if (messages.size() > most_shown) text += fmt::format("\n(+{})", messages.size() - most_shown);
    return text;
}

}  // namespace

Context::Context(const Cabinet& cabinet, Host& host, Mixer& mixer)
    : cabinet(cabinet),
      host(host),
      tr(cabinet),
      speaker(mixer, notices, host),
      store(host, host.storage(), tr, notices),
      settings_file(store),
      devices(settings_file.settings()),
      pads(settings_file.settings()) {
    store.queue().make_room = [this](std::size_t bytes) { return make_room(bytes); };
    // A message about the settings file itself can only be in the system's language.
    tr.speak(host.languages());
    settings_file.reload();
    apply_settings();
}

void Context::change_settings(const std::function<void(Settings&)>& edit) {
    settings_file.change(edit);
    apply_settings();
}

void Context::apply_settings() {
    const Settings& now = settings();
    devices.bind_for(game_ ? &game_->info : nullptr);
    speaker.set_volumes(now.music_volume, now.effects_volume);
    choose_language();
    if (std::exchange(full_screen_, now.full_screen) != now.full_screen) host.set_full_screen(now.full_screen);
}

void Context::choose_language() {
    std::vector<std::string> wanted = host.languages();
    wanted.insert(wanted.begin(), settings().language);
    tr.speak(wanted);
    if (std::exchange(checked_language_, tr.language()) != tr.language()) warn_of(tr.faults());
}

void Context::warn_of(std::span<const std::string> faults) {
    if (!faults.empty()) notices.warn(first_few(faults));
}

void Context::tell_of(std::span<const std::string> notes) {
    if (!notes.empty()) notices.tell(first_few(notes));
}

void Context::set_game(std::string_view id) {
    game_ = nullptr;
    for (const Cartridge* cartridge : cabinet.cartridges()) {
        if (cartridge->info.id == id || !has_launcher()) game_ = cartridge;
    }
    devices.bind_for(game_ ? &game_->info : nullptr);
}

void Context::note_full_screen(bool on) {
    full_screen_ = on;
    if (settings().full_screen != on) change_settings([on](Settings& settings) { settings.full_screen = on; });
}

ViewOptions Context::view_options() const {
    return {.language = tr.language(), .shake = settings().shake, .flashes = settings().flashes, .hitboxes = hitboxes};
}

GameData& Context::game_data(std::string_view game) {
    if (const auto known = game_data_by_id_.find(game); known != game_data_by_id_.end()) return known->second;
    return game_data_by_id_.try_emplace(std::string(game), store, cabinet.game(game)).first->second;
}

std::vector<GameData*> Context::all_game_data() {
    std::vector<GameData*> all;
    for (const Cartridge* cartridge : cabinet.cartridges()) all.push_back(&game_data(cartridge->info.id));
    return all;
}

void Context::keep_within_budget() { keep_replays_within_budget(store, all_game_data()); }

std::size_t Context::make_room(std::size_t bytes) {
    // A file takes more than its contents: a name in a browser, and whole blocks on a disk.
    constexpr std::size_t overhead = 256;
    const Freed freed = free_room(store, all_game_data(), bytes + overhead);
    if (freed.replays > 0) notices.warn_once(tr("Storage is full, so old replays were deleted. Their scores stay."));
    return freed.bytes;
}

void Context::export_file(std::string_view name, std::string bytes) {
    host.export_file(name, std::move(bytes), [this](const WriteResult& result) { report_export(result); });
}

void Context::report_export(const WriteResult& result) {
    if (!result.written()) {
        notices.interrupt(tr("Not saved.") + "\n" + failure_text(tr, result), true);
        return;
    }
    notices.tell(result.downloaded ? tr("Handed to the browser to download: {}", result.place)
                                   : tr("Saved as {}", result.place));
}

bool Context::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Error& error) {
        notices.interrupt(error.what(), true);
        return false;
    }
}

}  // namespace upright::shell
