#include "shell/backup.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

class SettingsPage final : public Page {
public:
    explicit SettingsPage(Context& context) : Page(context, colors::amber) {}

private:
    [[nodiscard]] std::string heading() const override { return tr("Settings"); }

    void add_items() override {
        menu_.begin_list(list_area);
        add_slider(tr("Music"), &Settings::music_volume, Settings::volumes, "");
        add_slider(tr("Effects"), &Settings::effects_volume, Settings::volumes, "");
        add_language();
        add_switch(tr("Full screen"), &Settings::full_screen, tr("F11 does this anywhere."));
        add_switch(tr("Scanlines"), &Settings::scanlines, tr("The look of an old monitor."));
        add_switch(tr("Screen shake"), &Settings::shake, tr("Turn it off to keep the picture still."));
        add_switch(tr("Flashes"), &Settings::flashes, tr("Turn them off if bright flashes trouble you."));
        add_slider(tr("Game speed"), &Settings::speed, Settings::speeds, tr("Slowed games are ranked apart."));
        add_slider(tr("Dead zone"), &Settings::dead_zone, Settings::dead_zones,
                   tr("How far a gamepad's stick must move before it counts."));
        const Item controls{.label = tr("Controls"),
                            .icon = "pad",
                            .help = tr("Choose the keys and buttons for each player."),
                            .activate = [this] { context_.open(controls_screen(context_)); }};
        const Item backup{.label = tr("Back up"),
                          .icon = "save",
                          .help = tr("Puts all your data in one file, to keep or to take to another device."),
                          .activate = [this] { back_up(context_); }};
        const Item restore{.label = tr("Restore"),
                           .icon = "restore",
                           .help = tr("Adds what is in a backup to what is here."),
                           .activate = [this] { choose_backup(); }};
        menu_.add_line(button_line, {controls, backup, restore, back_item()});
    }

    void choose_backup() {
        if (context_.host.can_choose_files()) return context_.host.choose_file();
        context_.open(restore_screen(context_));
    }

    void add_slider(std::string label, int Settings::*member, Percentages range, std::string help) {
        const int value = context_.settings().*member;
        const auto set = [=, this](int wanted) {
            wanted = std::clamp(wanted, range.least, range.most);
            if (wanted != value) context_.change_settings([&](Settings& settings) { settings.*member = wanted; });
        };
        const auto slide = [=](float level) {
            set(range.least +
                range.step * static_cast<int>(std::lround(level * (range.most - range.least) / range.step)));
        };
        menu_.add_row({.label = std::move(label),
                       .value = fmt::format("{}%", value),
                       .help = std::move(help),
                       .level = static_cast<float>(value - range.least) / (range.most - range.least),
                       .adjust = [=](int step) { set(value + step * range.step); },
                       .slide = slide});
    }

    void add_switch(std::string label, bool Settings::*member, std::string help) {
        const bool on = context_.settings().*member;
        const auto flip = [=, this](int /*step*/) {
            context_.change_settings([&](Settings& settings) { settings.*member = !on; });
        };
        menu_.add_row({.label = std::move(label),
                       .value = on ? tr("On") : tr("Off"),
                       .help = std::move(help),
                       .on = on,
                       .adjust = flip});
    }

    void add_language() {
        const auto spoken =
            static_cast<int>(std::ranges::find(languages, tr.language(), &Language::id) - languages.begin());
        const auto turn = [=, this](int step) {
            const std::string_view next = languages[wrap(spoken + step, languages.size())].id;
            context_.change_settings([&](Settings& settings) { settings.language = next; });
        };
        menu_.add_row({.label = tr("Language"), .value = std::string(languages[spoken].name), .adjust = turn});
    }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Context& context) { return std::make_unique<SettingsPage>(context); }

}  // namespace upright::shell
