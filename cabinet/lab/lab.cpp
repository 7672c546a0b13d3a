// The Lab's buttons, and its saved scenes.
#include "lab/lab.hpp"

#include <upright/play/drafts.hpp>
#include <upright/play/toolbar.hpp>

#include "lab/editor.hpp"
#include "lab/reshape.hpp"

namespace upright {

Files lab_assets();

namespace lab {
namespace {

class Lab final : public Tool {
public:
    Lab(const Assets& assets, std::optional<File> file) : kinds_(kinds(assets.art())), given_(file.has_value()) {
        for (const File& asset : assets.files()) {
            if (asset.name.starts_with("presets/")) presets_.push_back(asset);
        }
        editor_.open(read_scene(file.value_or(presets_[0])));
        make_buttons();
    }

    void update(Desk& desk) override {
        if (!std::exchange(begun_, true)) restore_unsaved(desk);
        const Pointer& pointer = cursor_.update(desk);
        for (const KeyPress& press : desk.keys()) read_key(desk, press);
        if (editor_.dragging() || !press_buttons(buttons_, pointer, desk)) editor_.point(pointer);
        if (editor_.take_finished_change()) edited_ = true;
        editor_.step(desk);
        make_buttons();
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::black);
        editor_.draw(canvas);
        const Vec2 pointer = cursor_.pointer().position;
        std::string_view help = editor_.help(pointer);
        draw_buttons(canvas, buttons_, pointer);
        if (const ToolButton* button = button_at(buttons_, pointer)) help = button->help;
        canvas.text(canvas.tr(editor_.scene().title), {164, 7}, {.color = colors::yellow, .align = Align::center});
        canvas.text(canvas.tr(help), {320, Bench::area.bottom() + 1},
                    {.color = colors::silver, .align = Align::center, .wrap = 628});
        cursor_.draw(canvas);
    }

    void leave(Desk& desk) override {
        if (has_edits()) drafts_.keep_unsaved(desk, write_scene(editor_.scene()));
    }

private:
    void make_buttons() {
        buttons_.clear();
        const auto add = [&](Rect bounds, std::string label, std::string help, std::function<void(Desk&)> press,
                             bool on = false) {
            buttons_.push_back({.bounds = bounds,
                                .label = std::move(label),
                                .help = std::move(help),
                                .on = on,
                                .press = std::move(press)});
        };
        add({4, 3, 24, 21}, "←", "The example before (Page Up).", [this](Desk& desk) { turn_preset(desk, -1); });
        add({300, 3, 24, 21}, "→", "The next example (Page Down).", [this](Desk& desk) { turn_preset(desk, 1); });
        add({378, 3, 63, 21}, "New", "An empty scene.", [this](Desk& desk) { replace(desk, {}); });
        add({443, 3, 63, 21}, "Save", "Saves the scene as a new file (Ctrl+S).", [this](Desk& desk) { save(desk); });
        add({508, 3, 63, 21}, "Load", "Opens your saved scenes in turn, newest first.",
            [this](Desk& desk) { drafts_.open_next(desk, reader(desk)); });
        add({573, 3, 63, 21}, "Close", "Leaves the Lab (Esc).", [](Desk& desk) { desk.close(); });
        for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
            add({4 + 32 * kind, 27, 30, 22}, "", std::string(kinds_[kind].name),
                [this, kind](Desk&) { editor_.add_body(kinds_[kind].shape); });
            buttons_.back().icon = "kinds";
            buttons_.back().icon_frame = kind;
        }
        add(
            {443, 27, 63, 22}, "Slide", "The selected body slides along what it meets.",
            [this](Desk&) { editor_.toggle_slide(); }, editor_.selected() != nullptr && editor_.selected()->slides);
        add({508, 27, 63, 22}, "Delete", "Removes the selected body (Delete).",
            [this](Desk&) { editor_.remove_body(); });
        add(
            {573, 27, 63, 22}, "Grid", "Shows the broad phase's cells. The wheel zooms.",
            [this](Desk&) { editor_.toggle_grid(); }, editor_.shows_grid());
    }

    void read_key(Desk& desk, const KeyPress& press) {
        if (press.key == Key::escape) desk.close();
        if (press.key == Key::del || press.key == Key::backspace) editor_.remove_body();
        if (press.key == Key::page_up) turn_preset(desk, -1);
        if (press.key == Key::page_down) turn_preset(desk, 1);
        if (press.control && press.letter == 's' && !press.repeat) save(desk);
    }

    /// A drag that is under way counts, and ends.
    bool has_edits() {
        editor_.let_go();
        return editor_.take_finished_change() || edited_;
    }

    void replace(Desk& desk, Scene scene) {
        // Edits are never thrown away: they become one of the saved scenes.
        if (has_edits()) save(desk);
        editor_.open(std::move(scene));
    }

    void turn_preset(Desk& desk, int step) {
        preset_ = wrap(preset_ + step, static_cast<int>(presets_.size()));
        replace(desk, read_scene(presets_[preset_]));
    }

    /// Edits from the last visit come back, or are filed if another scene is to be opened.
    void restore_unsaved(Desk& desk) {
        Scene opened = editor_.scene();
        edited_ = drafts_.restore_unsaved(desk, reader(desk));
        if (edited_ && given_) replace(desk, std::move(opened));
    }

    void save(Desk& desk) {
        drafts_.save(desk, write_scene(editor_.scene()));
        edited_ = false;
    }

    Drafts::Reader reader(Desk& desk) {
        return [this, &desk](File file) { replace(desk, read_scene(file)); };
    }

    std::vector<Kind> kinds_;
    std::vector<File> presets_;
    Editor editor_;
    Cursor cursor_;
    std::vector<ToolButton> buttons_;
    Drafts drafts_{"scene", ".json"};
    /// Whether its first scene came from the command line.
    bool given_;
    bool begun_ = false;
    bool edited_ = false;
    int preset_ = 0;
};

}  // namespace

ToolCartridge cartridge() {
    const Assets assets(lab_assets());
    return {.id = "lab",
            .title = "Collision Lab",
            .blurb = "Drag shapes about, and see how they overlap, sweep and slide.",
            .assets = assets,
            .open = [assets](std::optional<File> file) { return std::make_unique<Lab>(assets, file); },
            .report = [](File file) { return report(read_scene(file)); }};
}

}  // namespace lab
}  // namespace upright
