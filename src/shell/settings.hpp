// The player's settings. To add one, give Settings a member and `setting_rows` a row. The row puts it in the Settings
// screen, in the settings file and in backups. Screens read it as `context.settings().member`.
#pragma once

#include <array>
#include <map>
#include <string>
#include <variant>

#include "shell/input/bindings.hpp"
#include "shell/input/pad_mapping.hpp"
#include "shell/translator.hpp"

namespace upright::shell {

/// Each starts at its default, which is also what a file from before the setting existed gives.
struct Settings {
    int music_volume = 70;
    int effects_volume = 80;
    int speed = 100;
    int dead_zone = 35;
    bool full_screen = false;
    bool scanlines = false;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;
    /// A language's tag. While this is empty, or names none on offer, the system's language is used.
    std::string language;
    /// These are the initials that were last entered in a top ten.
    std::string initials;
    Bindings bindings;
    /// What the player has chosen for games' own actions, by "GAME/LAYOUT/ACTION".
    std::map<std::string, std::array<Code, slots_per_action>> action_bindings;
    /// The layouts of the pads that the player has mapped, by their ids.
    std::map<std::string, PadMapping> pad_mappings;
};

/// A setting that is on or off.
struct SwitchSetting {
    bool Settings::*member;
};

/// A setting in percent, with a slider.
struct PercentSetting {
    int Settings::*member;
    int least;
    int most;
    int step;
};

/// The choice among `Translator::languages`.
struct LanguageSetting {
    std::string Settings::*member;
};

struct SettingRow {
    /// Its name in the settings file, which must never change.
    std::string_view key;
    /// Both texts are in English. Their translations belong in the .po files in src/shell/assets.
    std::string_view label;
    std::string_view help;
    std::variant<SwitchSetting, PercentSetting, LanguageSetting> kind;
    /// A setting that belongs to one machine is not taken from a backup.
    bool per_machine = false;
};

/// The Settings screen shows them in this order.
inline constexpr auto setting_rows = std::to_array<SettingRow>({
    {.key = "music_volume",
     .label = translatable("Music"),
     .kind = PercentSetting{.member = &Settings::music_volume, .least = 0, .most = 100, .step = 10}},
    {.key = "effects_volume",
     .label = translatable("Effects"),
     .kind = PercentSetting{.member = &Settings::effects_volume, .least = 0, .most = 100, .step = 10}},
    {.key = "language", .label = translatable("Language"), .kind = LanguageSetting{&Settings::language}},
    {.key = "full_screen",
     .label = translatable("Full screen"),
     .help = translatable("F11 does this anywhere."),
     .kind = SwitchSetting{&Settings::full_screen},
     .per_machine = true},
    {.key = "scanlines",
     .label = translatable("Scanlines"),
     .help = translatable("The look of an old monitor."),
     .kind = SwitchSetting{&Settings::scanlines}},
    {.key = "shake",
     .label = translatable("Screen shake"),
     .help = translatable("Turn it off to keep the picture still."),
     .kind = SwitchSetting{&Settings::shake}},
    {.key = "flashes",
     .label = translatable("Flashes"),
     .help = translatable("Turn them off if bright flashes trouble you."),
     .kind = SwitchSetting{&Settings::flashes}},
    {.key = "speed",
     .label = translatable("Game speed"),
     .help = translatable("Slowed games are ranked apart."),
     .kind = PercentSetting{.member = &Settings::speed, .least = 50, .most = 100, .step = 10}},
    {.key = "dead_zone",
     .label = translatable("Dead zone"),
     .help = translatable("How far a gamepad's stick must move before it counts."),
     .kind = PercentSetting{.member = &Settings::dead_zone, .least = 10, .most = 80, .step = 5}},
    {.key = "rumble",
     .label = translatable("Rumble"),
     .help = translatable("Lets games shake the gamepad or the phone."),
     .kind = SwitchSetting{&Settings::rumble}},
});

}  // namespace upright::shell
