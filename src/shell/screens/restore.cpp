// Restore, where there is no file chooser: the backups that were made here, and how to bring one from elsewhere.
#include <algorithm>

#include "shell/backup.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"
#include "shell/store/backup_file.hpp"

namespace upright::shell {
namespace {

constexpr const char* folder = "exports/";
constexpr Rect advice_area{110, 42, 420, 62};
constexpr Rect backups_area{130, 110, 380, 192};

class RestorePage final : public Page {
public:
    explicit RestorePage(Context& context) : Page(context, colors::amber) {}

private:
    [[nodiscard]] std::string heading() const override { return tr("Restore"); }

    void reload() override {
        stems_ = context_.store.list(folder, Backup::ending);
        // Their names hold their dates, so this puts the newest first.
        std::reverse(stems_.begin(), stems_.end());
    }

    void add_items() override {
        menu_.begin_list(backups_area);
        for (const std::string& stem : stems_) {
            const std::string name = stem + std::string(Backup::ending);
            menu_.add_row({.label = name,
                           .icon = "restore",
                           .help = tr("Adds what is in a backup to what is here."),
                           .activate = [this, name] { restore_from(folder + name); }});
        }
        add_back_button();
    }

    void restore_from(const std::string& name) {
        Storage& storage = context_.host.storage();
        const std::optional<std::string> bytes = storage.read(name);
        if (!bytes) {
            reload();
            return;
        }
        restore(context_, {storage.describe(name), *bytes});
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        painter.paragraph(
            tr("Drop a backup on this window, or choose one of those in {}", context_.host.storage().describe(folder)),
            advice_area, colors::mist);
        if (stems_.empty()) painter.paragraph(tr("Nothing here yet."), backups_area, colors::steel);
    }

    std::vector<std::string> stems_;
};

}  // namespace

std::unique_ptr<Screen> restore_screen(Context& context) { return std::make_unique<RestorePage>(context); }

}  // namespace upright::shell
