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
        for (const SettingRow& row : setting_rows) {
            Item item = std::visit([this](const auto& kind) { return item_for(kind); }, row.kind);
            item.label = tr(row.label);
            if (!row.help.empty()) item.help = tr(row.help);
            menu_.add_row(std::move(item));
        }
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
        if (context_.host.can_choose_files()) {
            context_.host.choose_file();
            return;
        }
        context_.open(restore_screen(context_));
    }

    Item item_for(PercentSetting setting) {
        const int value = context_.settings().*setting.member;
        const int span = setting.most - setting.least;
        const auto set = [=, this](int wanted) {
            wanted = std::clamp(wanted, setting.least, setting.most);
            if (wanted != value) context_.change_settings([&](Settings& all) { all.*setting.member = wanted; });
        };
        const auto slide = [=](float level) {
            const auto steps = static_cast<int>(std::lround(level * span / setting.step));
            set(setting.least + steps * setting.step);
        };
        return {.value = fmt::format("{}%", value),
                .level = static_cast<float>(value - setting.least) / span,
                .adjust = [=](int step) { set(value + step * setting.step); },
                .slide = slide};
    }

    Item item_for(SwitchSetting setting) {
        const bool on = context_.settings().*setting.member;
        const auto flip = [=, this](int /*step*/) {
            context_.change_settings([&](Settings& all) { all.*setting.member = !on; });
        };
        return {.value = on ? tr("On") : tr("Off"), .on = on, .adjust = flip};
    }

    Item item_for(LanguageSetting setting) {
        const auto turn = [=, this](int step) {
            const std::vector<std::string> languages = tr.languages();
            const auto spoken = static_cast<int>(std::ranges::find(languages, tr.language()) - languages.begin());
            const std::string& next = languages[wrap(spoken + step, languages.size())];
            context_.change_settings([&](Settings& all) { all.*setting.member = next; });
        };
        return {.value = tr.language_name(), .adjust = turn};
    }
};

}  // namespace

std::unique_ptr<Screen> settings_screen(Context& context) { return std::make_unique<SettingsPage>(context); }

}  // namespace upright::shell
