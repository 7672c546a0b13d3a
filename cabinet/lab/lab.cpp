// The Lab's buttons, and its scene as a document.
#include "lab/lab.hpp"

#include <upright/data/markup.hpp>
#include <upright/play/toolbar.hpp>

#include "lab/editor.hpp"
#include "lab/reshape.hpp"

namespace upright {

Files lab_assets();

namespace lab {
namespace {

class Lab final : public Tool, private Document {
public:
    explicit Lab(const Assets& assets) : kinds_(kinds(assets.art())) {
        for (const File& asset : assets.files()) {
            if (asset.name.starts_with("presets/")) presets_.push_back(asset);
        }
        editor_.open(read_scene(presets_[0]));
        make_buttons(editor_.scene().title);
    }

    Document* document() override { return this; }

    void update(Desk& desk) override {
        const Pointer& pointer = cursor_.update(desk);
        for (const KeyPress& press : desk.keys()) read_key(desk, press);
        if (editor_.dragging() || !press_buttons(buttons_, pointer, desk)) editor_.point(pointer);
        if (editor_.take_finished_change() || editor_.changing()) desk.note_change();
        editor_.step(desk);
        make_buttons(desk.document_name());
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::black);
        editor_.draw(canvas);
        const Vec2 pointer = cursor_.pointer().position;
        std::string_view help = editor_.help(pointer);
        draw_buttons(canvas, buttons_, pointer);
        if (const ToolButton* button = button_at(buttons_, pointer)) help = button->help;
        canvas.text(canvas.tr(help), {320, Bench::area.bottom() + 1},
                    {.color = colors::silver, .align = Align::center, .wrap = 628});
        cursor_.draw(canvas);
    }

private:
    void read(File file, const FileLoader& /*loader*/) override {
        editor_.open(read_scene(file));
        // The arrows go on from an example that was open on the last visit.
        const auto preset = std::ranges::find(presets_, file.bytes, &File::bytes);
        if (preset != presets_.end()) preset_ = static_cast<int>(preset - presets_.begin());
    }

    void restore(File file, const FileLoader& /*loader*/) override { editor_.restore(read_scene(file)); }
    [[nodiscard]] std::string write() const override { return write_scene(editor_.scene()); }
    [[nodiscard]] std::string name() const override { return editor_.scene().title; }

    void rename(std::string name) override {
        Scene scene = editor_.scene();
        scene.title = std::move(name);
        editor_.restore(std::move(scene));
    }

    Rect draw_picture(Canvas& canvas) const override {
        editor_.draw(canvas);
        return Bench::area;
    }

    void make_buttons(const std::string& name) {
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
        add({30, 3, 268, 21}, name, "Renames, shares or deletes this scene (F2).",
            running(DocumentCommand::show_details));
        buttons_.back().color = colors::yellow;
        add({378, 3, 63, 21}, "New", "An empty scene.", [](Desk& desk) { desk.new_document(write_scene({})); });
        add({443, 3, 63, 21}, "Save", "Saves the scene (Ctrl+S).", running(DocumentCommand::save));
        add({508, 3, 63, 21}, "Load", "Shows all your scenes (Ctrl+O).", running(DocumentCommand::show_list));
        add({573, 3, 63, 21}, "Close", "Leaves the Lab (Esc).", [](Desk& desk) { desk.close(); });
        for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
            add({4 + 32 * kind, 27, 30, 22}, "", std::string(kinds_[kind].name),
                [this, kind](Desk&) { editor_.add_body(kinds_[kind].shape); });
            buttons_.back().icon = "kinds";
            buttons_.back().icon_frame = kind;
        }
        add({333, 27, 53, 22}, "Undo", "Takes back a change (Ctrl+Z).", running(DocumentCommand::undo));
        add({388, 27, 53, 22}, "Redo", "Makes it again (Ctrl+Y).", running(DocumentCommand::redo));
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
    }

    void turn_preset(Desk& desk, int step) {
        preset_ = wrap(preset_ + step, static_cast<int>(presets_.size()));
        desk.new_document(std::string(presets_[preset_].bytes));
    }

    std::vector<Kind> kinds_;
    std::vector<File> presets_;
    Editor editor_;
    Cursor cursor_;
    std::vector<ToolButton> buttons_;
    int preset_ = 0;
};

std::string_view ending_of(std::string_view bytes) {
    // A comment may come first.
    const bool is_json = first_character(bytes) == '{' || first_character(bytes) == '/';
    return is_json && bytes.find("\"shapes\"") != std::string_view::npos ? ".json" : "";
}

}  // namespace

ToolCartridge cartridge() {
    const Assets assets(lab_assets());
    return {.id = "lab",
            .title = "Collision Lab",
            .blurb = "Drag shapes about, and see how they overlap, sweep and slide.",
            .assets = assets,
            .open = [assets](std::optional<File> /*file*/) { return std::make_unique<Lab>(assets); },
            .report = [](File file) { return report(read_scene(file)); },
            .format = DocumentFormat{"Scene", "Scenes", {".json"}, ending_of}};
}

}  // namespace lab
}  // namespace upright
