// Keeps the player's settings in storage, where another copy of the program may change them too.
#pragma once

#include "shell/settings.hpp"
#include "shell/store/store.hpp"

namespace upright::shell {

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
