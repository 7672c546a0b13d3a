// The Lab's buttons, and its scene as a document.
#include "lab/lab.hpp"

#include <upright/data/markup.hpp>
#include <upright/ui.hpp>

#include "lab/editor.hpp"
#include "lab/reshape.hpp"

namespace upright {

Files lab_assets();

namespace lab {
namespace {

/// The buttons that the keyboard holds, with any that were pressed and let go since the last update.
Buttons keyboard_buttons(const ToolContext& context) {
    constexpr std::array<std::pair<Key, Button>, 5> keys{{{Key::left, Button::left},
                                                          {Key::right, Button::right},
                                                          {Key::up, Button::up},
                                                          {Key::down, Button::down},
                                                          {Key::space, Button::fire}}};
    Buttons buttons;
    for (const auto& [key, button] : keys) {
        const bool pressed = std::ranges::find(context.keys(), key, &KeyPress::key) != context.keys().end();
        if (pressed || context.held(key)) buttons |= button;
    }
    return buttons;
}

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

    void update(ToolContext& context) override {
        context_ = &context;
        // A walker takes the keyboard's arrows, and a gamepad goes on steering the pointer.
        const Buttons keys = editor_.has_walker() ? keyboard_buttons(context) : Buttons();
        pointer_pad_.update(context.pad().held().without(keys));
        const Pointer& pointer = cursor_.update(context.pointer(), editor_.has_walker() ? pointer_pad_ : context.pad());
        for (const KeyPress& press : context.keys()) read_key(context, press);
        if (editor_.dragging() || !toolbar_.point(pointer, [&](std::string_view sound) { context.play_sound(sound); }))
            editor_.point(pointer);
        if (editor_.take_finished_change() || editor_.changing()) context.note_change();
        editor_.step(context, keys);
        make_buttons(context.document_name());
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::black);
        editor_.draw(canvas);
        const Vec2 pointer = cursor_.pointer().position;
        std::string_view help = editor_.help(pointer);
        toolbar_.draw(canvas, pointer);
        if (const ui::Item* button = toolbar_.item_at(pointer)) help = button->help;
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
        toolbar_.clear();
        add_scene_buttons(name);
        add_body_buttons();
    }

    void add_button(Rect bounds, std::string label, std::string help, std::function<void()> activate, bool on = false) {
        toolbar_.add({.label = std::move(label),
                      .help = std::move(help),
                      .bounds = bounds,
                      .on = on,
                      .activate = std::move(activate)});
    }

    [[nodiscard]] std::function<void()> run(DocumentCommand command) {
        return [this, command] { context_->run(command); };
    }

    void add_scene_buttons(const std::string& name) {
        add_button({4, 3, 24, 21}, "←", "The example before (Page Up).", [this] { turn_preset(*context_, -1); });
        add_button({300, 3, 24, 21}, "→", "The next example (Page Down).", [this] { turn_preset(*context_, 1); });
        toolbar_.add({.label = name,
                      .help = "Renames, shares or deletes this scene (F2).",
                      .bounds = {30, 3, 268, 21},
                      .color = colors::yellow,
                      .activate = run(DocumentCommand::show_details)});
        add_button({378, 3, 63, 21}, "New", "An empty scene.", [this] { context_->new_document(write_scene({})); });
        add_button({443, 3, 63, 21}, "Save", "Saves the scene (Ctrl+S).", run(DocumentCommand::save));
        add_button({508, 3, 63, 21}, "Load", "Shows all your scenes (Ctrl+O).", run(DocumentCommand::show_list));
        add_button({573, 3, 63, 21}, "Close", "Leaves the Lab (Esc).", [this] { context_->close(); });
    }

    void add_body_buttons() {
        for (int kind = 0; kind < std::ssize(kinds_); ++kind) {
            toolbar_.add({.icon = "kinds",
                          .icon_frame = kind,
                          .help = std::string(kinds_[kind].name),
                          .bounds = {4 + 32 * kind, 27, 30, 22},
                          .activate = [this, kind] { editor_.add_body(kinds_[kind].shape); }});
        }
        const bool slides = editor_.selected() != nullptr && editor_.selected()->slides;
        const auto toggle_slide = [this] { editor_.toggle_slide(); };
        const auto toggle_grid = [this] { editor_.toggle_grid(); };
        if (const Body* body = editor_.selected()) {
            constexpr std::array roles{"Solid", "One-way", "Walker"};
            add_button(
                {326, 3, 50, 21}, roles[static_cast<int>(body->role)],
                "Makes the selected body a solid, a one-way platform or a walker.", [this] { editor_.change_role(); },
                body->role != Role::solid);
        }
        add_button({333, 27, 53, 22}, "Undo", "Takes back a change (Ctrl+Z).", run(DocumentCommand::undo));
        add_button({388, 27, 53, 22}, "Redo", "Makes it again (Ctrl+Y).", run(DocumentCommand::redo));
        add_button({443, 27, 63, 22}, "Slide", "The selected body slides along what it meets.", toggle_slide, slides);
        add_button({508, 27, 63, 22}, "Delete", "Removes the selected body (Delete).",
                   [this] { editor_.remove_body(); });
        add_button({573, 27, 63, 22}, "Grid", "Shows the broad phase's cells. The wheel zooms.", toggle_grid,
                   editor_.shows_grid());
    }

    void read_key(ToolContext& context, const KeyPress& press) {
        if (press.key == Key::escape) context.close();
        if (press.key == Key::del || press.key == Key::backspace) editor_.remove_body();
        if (press.key == Key::page_up) turn_preset(context, -1);
        if (press.key == Key::page_down) turn_preset(context, 1);
    }

    void turn_preset(ToolContext& context, int step) {
        preset_ = wrap(preset_ + step, static_cast<int>(presets_.size()));
        context.new_document(std::string(presets_[preset_].bytes));
    }

    std::vector<Kind> kinds_;
    std::vector<File> presets_;
    Editor editor_;
    ui::Cursor cursor_{canvas_size};
    Pad pointer_pad_;
    ui::Toolbar toolbar_;
    /// The buttons use it, and are pressed only during an update.
    ToolContext* context_ = nullptr;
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
