// The player's settings, and the file that keeps them.
#pragma once

#include "shell/input/bindings.hpp"
#include "shell/store/store.hpp"

namespace upright::shell {

/// The values that a setting in percent may have.
struct Percentages {
    int least;
    int most;
    int step;
};

struct Settings {
    static constexpr Percentages volumes{0, 100, 10};
    static constexpr Percentages speeds{50, 100, 10};
    static constexpr Percentages dead_zones{10, 80, 5};

    int music_volume = 70;
    int effects_volume = 80;
    int speed = 100;
    int dead_zone = 35;
    bool full_screen = false;
    bool scanlines = false;
    bool shake = true;
    bool flashes = true;
    /// Empty follows the system.
    std::string language;
    /// Those last entered.
    std::string initials;
    Bindings bindings;
};

/// Takes from `theirs` each setting that is still at its default in `mine`. Full screen belongs to the machine, and a
/// layout of keys is taken only if this platform can bind them all.
void merge(Settings& mine, const Settings& theirs, const Host& host);

class SettingsFile {
public:
    explicit SettingsFile(Store& store) : store_(store) {}

    [[nodiscard]] const Settings& settings() const { return settings_; }
    /// Takes up the file, if it is one that this copy of the program has not seen.
    void reload();
    /// Edits the newest settings, so that what another copy has changed is kept.
    void change(const std::function<void(Settings&)>& edit);

private:
    Store& store_;
    Settings settings_;
    /// Hashes of the settings read and written. After a failed write, the file is older than what is in memory.
    std::set<std::uint64_t> seen_;
};

}  // namespace upright::shell
