#include "tanks_editor/editor.hpp"

#include <upright/data/tiled_file.hpp>
#include <upright/kit/panels.hpp>
#include <upright/ui.hpp>

#include "tanks/rules/deadlock.hpp"
#include "tanks/view/terrain.hpp"
#include "tanks_editor/brush.hpp"
#include "tanks_editor/forces.hpp"

namespace upright::tanks {
namespace {

constexpr Rect side_panel{526, 0, 114, 360};
constexpr Rect help_line{0, 343, 526, 17};
/// Where the buttons begin.
constexpr float left = 531;

constexpr std::array<std::string_view, tile_names.size()> brush_help{"Ground (1). The right button also erases.",
                                                                     "Brick (2)",
                                                                     "Steel (3)",
                                                                     "Water (4)",
                                                                     "Ice (5)",
                                                                     "Forest (6)",
                                                                     "The base (7)",
                                                                     "A player's start (8)",
                                                                     "Where enemies arrive (9)"};

constexpr int brushes_in_line = 3;
constexpr int brush_pitch = 35;

// The places of the buttons below the brushes, by their lines.
constexpr Rect whole_line(int line) { return {left, 114 + line * 27, 103, 25}; }
constexpr Rect left_half(int line) { return ui::left_part(whole_line(line), 51); }
constexpr Rect right_half(int line) { return ui::right_part(whole_line(line), 51); }

class Editor final : public Tool, private Document {
public:
    Editor() {
        read({"", write_stage(blank_stage())}, {});
        make_buttons("Stage");
    }

    Document* document() override { return this; }

    void update(ToolContext& context) override {
        context_ = &context;
        ++age_;
        const Pointer& pointer =
            cursor_.update(context.pointer(), context.pad(), board, cell_side * static_cast<float>(brush_.side()));
        for (const KeyPress& press : context.keys()) read_key(context, press);
        if (context.pad().pressed(Button::focus)) brush_.choose_next();
        if (!brush_.in_stroke()) toolbar_.point(pointer, [&](std::string_view sound) { context.play_sound(sound); });
        paint(context, pointer);
        if (stage_ != shown_) {
            context.note_change();
            refresh();
        }
        make_buttons(context.document_name());
    }

    void draw(Canvas& canvas) const override {
        draw_picture(canvas);
        for (int x = 0; x < field.w; x += tank_side)
            canvas.fill(Rect{x, 0, 1, field.h}, colors::white.with_alpha(0.07f));
        for (int y = 0; y < field.h; y += tank_side)
            canvas.fill(Rect{0, y, field.w, 1}, colors::white.with_alpha(0.07f));
        if (deadlock_) canvas.outline(cell_box(deadlock_->cell, mark_side).grown(1), colors::red);
        const Vec2 pointer = cursor_.pointer().position;
        if (contains(board, pointer)) {
            const Rect under_brush = cell_box(brush_.cell_under(pointer), brush_.side_for(brush_.tile()));
            canvas.outline(under_brush.grown(1), colors::white);
        }

        canvas.reset();
        draw_panel(canvas, side_panel, colors::red);
        toolbar_.draw(canvas, pointer);
        const ui::Item* hovered = toolbar_.item_at(pointer);
        const std::string_view line = canvas.tr(hovered ? std::string_view(hovered->help) : fault_);
        if (!line.empty()) canvas.fill(help_line, hovered ? colors::black : colors::maroon);
        canvas.text(line, {board.center().x, help_line.y + 1}, {.align = Align::center});
        cursor_.draw(canvas);
    }

private:
    void read(File file, const FileLoader& loader) override {
        file_ = StageFile(file, loader);
        stage_ = file_->stage();
        brush_.end_stroke();
        refresh();
    }

    [[nodiscard]] std::vector<std::string> notes() const override { return file_->notes(); }
    [[nodiscard]] std::string write() const override { return file_->with(stage_); }

    [[nodiscard]] std::string write_standalone() const override {
        try {
            return StageFile({"", write()}).with(stage_);
        } catch (const Error&) {
            return write_stage(stage_);
        }
    }

    [[nodiscard]] std::string name() const override { return stage_.name; }
    void rename(std::string name) override { stage_.name = std::move(name); }

    /// It leaves the camera on the field.
    Rect draw_picture(Canvas& canvas) const override {
        draw_ground(canvas, terrain_, stage_.theme, age_);
        draw_walls(canvas, terrain_, stage_.theme);
        draw_forest(canvas, terrain_, stage_.theme);
        for (const Cell cell : Cells(field_cells)) {
            const Tile tile = stage_.tiles[cell];
            if (!file_->covers(cell)) canvas.fill(cell_box(cell), colors::black.with_alpha(0.55f));
            if (tile >= Tile::base) canvas.draw(canvas.sheet("brushes")[static_cast<int>(tile)], cell * cell_side);
        }
        return board;
    }

    void refresh() {
        shown_ = stage_;
        terrain_ = Terrain(stage_);
        fault_ = stage_.fault(false);
        deadlock_ = fault_.empty() ? find_deadlock(stage_) : std::nullopt;
        if (deadlock_) fault_ = deadlock_->cause;
    }

    void make_buttons(std::string_view name) {
        toolbar_.clear();
        for (int tile = 0; tile < std::ssize(tile_names); ++tile) {
            const Vec2 corner{left + tile % brushes_in_line * brush_pitch, 6 + tile / brushes_in_line * brush_pitch};
            toolbar_.add({.icon = "brushes",
                          .icon_frame = tile,
                          .help = std::string(brush_help[tile]),
                          .bounds = {corner, {33, 33}},
                          .on = static_cast<int>(brush_.tile()) == tile,
                          .activate = [this, tile] { brush_.choose(static_cast<Tile>(tile)); }});
        }
        add_button(whole_line(0), brush_.is_large() ? "Large brush" : "Small brush",
                   "A whole block, or a quarter of one (B).", [this] { brush_.change_size(); });
        add_button(whole_line(1), "Scenery", "Fields, desert, tundra or works.",
                   [this] { stage_.theme = wrap(stage_.theme + 1, static_cast<int>(theme_names.size())); });
        add_button(whole_line(2), force_name(stage_), "Which enemies come.", [this] { choose_next_force(stage_); });
        add_button(left_half(3), "Undo", "Takes back a change (Ctrl+Z).", run(DocumentCommand::undo));
        add_button(right_half(3), "Redo", "Makes it again (Ctrl+Y).", run(DocumentCommand::redo));
        add_button(whole_line(4), "Test", "Plays the stage now (Enter).", [this] { test(*context_); });
        add_button(left_half(5), "New", "An empty field.",
                   [this] { context_->new_document(write_stage(blank_stage())); });
        add_button(right_half(5), "Dice", "A stage made at random, to start from.", [this] { roll(*context_); });
        add_button(left_half(6), "Save", "Saves it as a Tiled map (Ctrl+S).", run(DocumentCommand::save));
        add_button(right_half(6), "Load", "Shows all your stages (Ctrl+O).", run(DocumentCommand::show_list));
        toolbar_.add({.label = std::string(name),
                      .help = "Renames, shares or deletes this stage (F2).",
                      .bounds = whole_line(7),
                      .color = colors::yellow,
                      .activate = run(DocumentCommand::show_details)});
        add_button(whole_line(8), "Close", "Your work will be here when you come back (Esc).",
                   [this] { context_->close(); });
    }

    void add_button(Rect bounds, std::string_view label, const char* help, std::function<void()> activate) {
        toolbar_.add({.label = std::string(label), .help = help, .bounds = bounds, .activate = std::move(activate)});
    }

    [[nodiscard]] std::function<void()> run(DocumentCommand command) {
        return [this, command] { context_->run(command); };
    }

    void read_key(ToolContext& context, const KeyPress& press) {
        if (press.key >= Key::digit1 && press.key <= Key::digit9) {
            brush_.choose(static_cast<Tile>(static_cast<int>(press.key) - static_cast<int>(Key::digit1)));
        }
        if (press.repeat) return;
        if (press.letter == 'b') brush_.change_size();
        if (press.key == Key::enter) test(context);
        if (press.key == Key::escape) context.close();
    }

    void paint(ToolContext& context, const Pointer& pointer) {
        if (Brush::starts_stroke(pointer) && file_->size() != field_cells &&
            !file_->covers(cell_of((pointer.position - board.corner()) / cell_side))) {
            context.notify("That is outside this map. Resize the map in Tiled to paint there.");
        }
        brush_.paint(pointer, *file_, stage_);
    }

    void roll(ToolContext& context) const {
        Random random(age_);
        context.new_document(write_stage(generate_stage(random, false)));
    }

    void test(ToolContext& context) const {
        if (fault_.empty()) {
            context.play_level("tanks", {"stage", write_stage(stage_)});
        } else {
            context.notify(fault_);
        }
    }

    /// As it was last read.
    std::optional<StageFile> file_;
    Stage stage_;

    Brush brush_;
    ui::Cursor cursor_{canvas_size};
    ui::Toolbar toolbar_;
    /// The buttons use it, and are pressed only during an update.
    ToolContext* context_ = nullptr;
    /// What `terrain_` and `fault_` were made from.
    Stage shown_;
    Terrain terrain_;
    std::string_view fault_;
    std::optional<Deadlock> deadlock_;
    int age_ = 0;
};

std::string_view ending_of(std::string_view bytes) {
    if (!TiledFile::recognises(bytes)) return {};
    return first_character(bytes) == '<' ? ".tmx" : ".tmj";
}

}  // namespace

ToolCartridge editor(const Assets& assets) {
    const Files files = assets.files();
    const File tileset{tileset_image, std::ranges::find(files, "stages/tanks-tiles.png", &File::name)->bytes};
    return {.id = "tanks-editor",
            .title = "Editor",
            .blurb = "Build a stage of your own, and play it at once.",
            .game = "tanks",
            .assets = assets,
            .open = [](std::optional<File> /*file*/) { return std::make_unique<Editor>(); },
            .format = DocumentFormat{"Stage", "Stages", {".tmj", ".tmx"}, ending_of, {tileset}}};
}

}  // namespace upright::tanks
