#include "editor.hpp"

#include <upright/play/drafts.hpp>
#include <upright/play/toolbar.hpp>

#include "draft.hpp"
#include "view.hpp"

namespace upright::tanks {
namespace {

constexpr Rect board = field + field_corner;
constexpr float left = 531;
constexpr int autosave_ticks = 120;

constexpr std::array<std::string_view, tile_names.size()> brush_help{"Ground (1). The right button also erases.",
                                                                     "Brick (2)",
                                                                     "Steel (3)",
                                                                     "Water (4)",
                                                                     "Ice (5)",
                                                                     "Forest (6)",
                                                                     "The base (7)",
                                                                     "A player's start (8)",
                                                                     "Where enemies arrive (9)"};

struct Force {
    std::string_view name;
    std::string_view enemies;
    int boss;
};
constexpr std::array<Force, 5> forces{{{"Usual force", "ggsgmgsggcgksgigmc", 0},
                                       {"Light force", "gggsgggsgg", 0},
                                       {"Heavy force", "gcsmkcigscmkcsimcksc", 0},
                                       {"Fast force", "sskssksksskssksk", 0},
                                       {"Boss force", "gsggmgskgc", 2}}};

class Editor final : public Tool {
public:
    Editor(Assets assets, std::optional<File> file)
        : assets_(std::move(assets)),
          draft_(file ? read_stage(*file) : blank_stage()),
          kept_(draft_.stage()),
          given_(file.has_value()) {
        refresh();
    }

    void update(Desk& desk) override {
        // Work that was left unsaved comes back, or is filed if another stage is to be opened.
        if (age_++ == 0) {
            const Stage opened = draft_.stage();
            if (drafts_.restore_unsaved(desk, reader(desk))) kept_ = Stage();
            if (given_) replace(desk, opened);
        }
        const Pointer& pointer = cursor_.update(desk, board, cell_side * static_cast<float>(side_));
        for (const KeyPress& press : desk.keys()) read_key(desk, press);
        if (desk.pad().pressed(Button::focus))
            brush_ = static_cast<Tile>((static_cast<int>(brush_) + 1) % tile_names.size());
        if (!stroke_) press_buttons(buttons_, pointer, desk);
        paint(pointer);
        if (age_ % autosave_ticks == 0) leave(desk);
        refresh();
    }

    void draw(Canvas& canvas) const override {
        const Stage& stage = draft_.stage();
        draw_ground(canvas, terrain_, stage.theme, age_);
        draw_walls(canvas, terrain_, stage.theme);
        draw_forest(canvas, terrain_, stage.theme);
        for (int x = 0; x < field.w; x += tank_side)
            canvas.fill(Rect{x, 0, 1, field.h}, colors::white.with_alpha(0.07f));
        for (int y = 0; y < field.h; y += tank_side)
            canvas.fill(Rect{0, y, field.w, 1}, colors::white.with_alpha(0.07f));
        for (const Cell cell : Cells(field_cells)) {
            const Tile tile = stage.tiles[cell];
            if (tile >= Tile::base) canvas.draw(canvas.sheet("brushes")[static_cast<int>(tile)], cell * cell_side);
        }
        const Vec2 pointer = cursor_.pointer().position;
        if (contains(board, pointer))
            canvas.outline(cell_box(cell_under(pointer), brush_ >= Tile::base ? 2 : side_).grown(1), colors::white);

        canvas.reset();
        draw_panel(canvas, {526, 0, 114, 360}, colors::red);
        draw_buttons(canvas, buttons_, pointer);
        const ToolButton* hovered = button_at(buttons_, pointer);
        const std::string_view line = canvas.tr(hovered ? std::string_view(hovered->help) : fault_);
        if (!line.empty()) canvas.fill(Rect{0, 343, 526, 17}, hovered ? colors::black : colors::maroon);
        canvas.text(line, {board.center().x, 344}, {.align = Align::center});
        cursor_.draw(canvas);
    }

    void leave(Desk& desk) override {
        if (draft_.stage() == kept_ || draft_.stage() == autosaved_) return;
        autosaved_ = draft_.stage();
        provide_tileset(desk);
        drafts_.keep_unsaved(desk, write_stage(draft_.stage()));
    }

private:
    void refresh() {
        if (shown_ != draft_.stage()) {
            shown_ = draft_.stage();
            terrain_ = Terrain(*shown_);
            fault_ = shown_->fault(false);
        }
        buttons_.clear();
        for (int tile = 0; tile < std::ssize(tile_names); ++tile) {
            buttons_.push_back({.bounds = {left + tile % 3 * 35, 6 + tile / 3 * 35, 33, 33},
                                .help = std::string(brush_help[tile]),
                                .icon = "brushes",
                                .icon_frame = tile,
                                .on = static_cast<int>(brush_) == tile,
                                .press = [this, tile](Desk&) { brush_ = static_cast<Tile>(tile); }});
        }
        // Column -1 takes the whole line.
        const auto add = [&](int line, int column, std::string_view label, const char* help,
                             std::function<void(Desk&)> press) {
            const Rect bounds{left + std::max(column, 0) * 52, 116 + line * 30, column < 0 ? 103 : 51, 27};
            buttons_.push_back(
                {.bounds = bounds, .label = std::string(label), .help = help, .press = std::move(press)});
        };
        const auto* force = std::ranges::find(forces, draft_.stage().enemies, &Force::enemies);
        add(0, -1, side_ == 2 ? "Large brush" : "Small brush", "A whole block, or a quarter of one (B).",
            [this](Desk&) { side_ = 3 - side_; });
        add(1, -1, "Scenery", "Fields, desert, tundra or works.",
            [this](Desk&) { ++draft_.begin_change().theme %= theme_names.size(); });
        add(2, -1, force == forces.end() ? "Own force" : force->name, "Which enemies come.",
            [this, force](Desk&) { set_force(force); });
        add(3, 0, "Undo", "Takes back a change (Ctrl+Z).", [this](Desk&) { draft_.undo(); });
        add(3, 1, "Redo", "Makes it again (Ctrl+Y).", [this](Desk&) { draft_.redo(); });
        add(4, -1, "Test", "Plays the stage now (Enter).", [this](Desk& desk) { test(desk); });
        add(5, 0, "New", "An empty field.", [this](Desk& desk) { replace(desk, blank_stage()); });
        add(5, 1, "Dice", "A stage made at random, to start from.", [this](Desk& desk) { roll(desk); });
        add(6, 0, "Save", "Saves it as a Tiled map (Ctrl+S).", [this](Desk& desk) { save(desk); });
        add(6, 1, "Load", "Opens your saved stages in turn, newest first.", [this](Desk& desk) { load_next(desk); });
        add(7, -1, "Close", "Your work will be here when you come back (Esc).", [](Desk& desk) { desk.close(); });
    }

    void read_key(Desk& desk, const KeyPress& press) {
        if (press.key >= Key::digit1 && press.key <= Key::digit9)
            brush_ = static_cast<Tile>(static_cast<int>(press.key) - static_cast<int>(Key::digit1));
        if (press.control && press.letter == 'z') press.shift ? draft_.redo() : draft_.undo();
        if (press.control && press.letter == 'y') draft_.redo();
        if (press.repeat) return;
        if (press.control && press.letter == 's') save(desk);
        if (press.letter == 'b') side_ = 3 - side_;
        if (press.key == Key::enter) test(desk);
        if (press.key == Key::escape) desk.close();
    }

    [[nodiscard]] Cell cell_under(Vec2 point) const {
        return cell_of((keep_inside(point, board) - board.corner()) / (cell_side * side_)) * side_;
    }

    void paint(const Pointer& pointer) {
        if ((pointer.left.pressed || pointer.right.pressed) && contains(board, pointer.position)) {
            draft_.begin_change();
            stroke_ = pointer.position;
        }
        if (!pointer.left.held && !pointer.right.held) stroke_.reset();
        if (!stroke_) return;
        const Tile tile = pointer.right.held ? Tile::ground : brush_;
        // A quick stroke leaves no gaps.
        for (Vec2 at = std::exchange(*stroke_, pointer.position);; at = approach(at, pointer.position, piece_side)) {
            draft_.paint(cell_under(at), side_, tile);
            if (at == pointer.position) break;
        }
        if (tile >= Tile::base) stroke_.reset();
    }

    void set_force(const Force* old) {
        const Force& next = old == forces.end() || old + 1 == forces.end() ? forces[0] : old[1];
        Stage& stage = draft_.begin_change();
        stage.enemies = next.enemies;
        stage.boss = next.boss;
    }

    void roll(Desk& desk) {
        Random random(age_);
        replace(desk, generate_stage(random, false));
    }

    void test(Desk& desk) {
        const std::string_view fault = draft_.stage().fault(false);
        if (!fault.empty()) return desk.notify(fault);
        leave(desk);
        desk.play_level("tanks", {"stage", write_stage(draft_.stage())});
    }

    // Files.

    void provide_tileset(Desk& desk) const {
        const Files files = assets_.files();
        if (!desk.load(tileset_image))
            desk.save(tileset_image,
                      std::string(std::ranges::find(files, "stages/tanks-tiles.png", &File::name)->bytes));
    }

    void save(Desk& desk) {
        provide_tileset(desk);
        desk.share(tileset_image);
        name_ = drafts_.save(desk, write_stage(draft_.stage()), name_);
        kept_ = draft_.stage();
        autosaved_.reset();
    }

    /// Edits are never thrown away: they become one more of the saved stages.
    void replace(Desk& desk, Stage stage) {
        name_.clear();
        if (draft_.stage() != kept_) save(desk);
        name_.clear();
        kept_ = stage;
        draft_ = Draft(std::move(stage));
    }

    Drafts::Reader reader(Desk& desk) {
        return [this, &desk](File file) { replace(desk, read_stage(file)); };
    }

    void load_next(Desk& desk) {
        if (std::string name = drafts_.open_next(desk, reader(desk)); !name.empty()) name_ = std::move(name);
    }

    Assets assets_;
    Draft draft_;
    /// As it was when last opened or saved.
    Stage kept_;
    std::optional<Stage> autosaved_;
    /// Of its file, once it has one.
    std::string name_;
    bool given_;
    Drafts drafts_{"stage", ".tmj"};

    Tile brush_ = Tile::brick;
    int side_ = 2;
    /// Where the pointer last painted, while a button is down.
    std::optional<Vec2> stroke_;
    Cursor cursor_;
    std::vector<ToolButton> buttons_;
    std::optional<Stage> shown_;
    Terrain terrain_;
    std::string_view fault_;
    int age_ = 0;
};

}  // namespace

ToolCartridge editor(const Assets& assets) {
    return {.id = "tanks-editor",
            .title = "Editor",
            .blurb = "Build a stage of your own, and play it at once.",
            .game = "tanks",
            .assets = assets,
            .open = [assets](std::optional<File> file) { return std::make_unique<Editor>(assets, file); }};
}

}  // namespace upright::tanks
