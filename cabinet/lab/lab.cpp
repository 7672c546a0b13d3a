// The Lab's buttons, and editing with the pointer.
#include "lab/lab.hpp"

#include <upright/play/drafts.hpp>
#include <upright/play/toolbar.hpp>

#include "lab/bench.hpp"
#include "lab/reshape.hpp"

namespace upright {

Files lab_assets();

namespace lab {
namespace {

enum class Grip : std::uint8_t { resize, turn, aim, move, pan, none };
constexpr std::array handles{Grip::resize, Grip::turn, Grip::aim};
constexpr std::array<std::string_view, 3> handle_help{"Drag to resize.", "Drag to turn.", "Drag to set its motion."};

class Lab final : public Tool {
public:
    Lab(const Assets& assets, std::optional<File> file) : kinds_(kinds(assets.art())), given_(file.has_value()) {
        for (const File& asset : assets.files()) {
            if (asset.name.starts_with("presets/")) presets_.push_back(asset);
        }
        bench_.open(read_scene(file.value_or(presets_[0])));
        make_buttons();
    }

    void update(Desk& desk) override {
        if (!std::exchange(begun_, true)) restore_unsaved(desk);
        const Pointer& pointer = cursor_.update(desk);
        for (const KeyPress& press : desk.keys()) read_key(desk, press);
        if (grip_ != Grip::none || !press_buttons(buttons_, pointer, desk)) edit(pointer);
        if (grip_ != Grip::none && grip_ != Grip::pan) bench_.restart();
        bench_.step(desk);
        make_buttons();
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::black);
        bench_.draw(canvas);
        const Vec2 pointer = cursor_.pointer().position;
        std::string_view help = bench_.scene.note;
        for (const Grip grip : handles) {
            if (selected_ < 0) break;
            canvas.draw(canvas.sheet("handles")[static_cast<int>(grip)], handle(grip), {.centered = true});
            if (within(pointer, handle(grip), 8)) help = handle_help[static_cast<int>(grip)];
        }
        draw_buttons(canvas, buttons_, pointer);
        if (const ToolButton* button = button_at(buttons_, pointer)) help = button->help;
        canvas.text(canvas.tr(bench_.scene.title), {164, 7}, {.color = colors::yellow, .align = Align::center});
        canvas.text(canvas.tr(help), {320, Bench::area.bottom() + 1},
                    {.color = colors::silver, .align = Align::center, .wrap = 628});
        cursor_.draw(canvas);
    }

    void leave(Desk& desk) override {
        if (edited_) drafts_.keep_unsaved(desk, write_scene(bench_.scene));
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
                [this, kind](Desk&) { add_body(kind); });
            buttons_.back().icon = "kinds";
            buttons_.back().icon_frame = kind;
        }
        add(
            {443, 27, 63, 22}, "Slide", "The selected body slides along what it meets.",
            [this](Desk&) { toggle_slide(); }, selected_ >= 0 && bench_.scene.bodies[selected_].slides);
        add({508, 27, 63, 22}, "Delete", "Removes the selected body (Delete).", [this](Desk&) { remove_body(); });
        add(
            {573, 27, 63, 22}, "Grid", "Shows the broad phase's cells. The wheel zooms.",
            [this](Desk&) { bench_.shows_grid = !bench_.shows_grid; }, bench_.shows_grid);
    }

    void read_key(Desk& desk, const KeyPress& press) {
        if (press.key == Key::escape) desk.close();
        if (press.key == Key::del || press.key == Key::backspace) remove_body();
        if (press.key == Key::page_up) turn_preset(desk, -1);
        if (press.key == Key::page_down) turn_preset(desk, 1);
        if (press.control && press.letter == 's' && !press.repeat) save(desk);
    }

    // Scenes.

    void replace(Desk& desk, Scene scene) {
        // Edits are never thrown away: they become one of the saved scenes.
        if (edited_) save(desk);
        selected_ = -1;
        grip_ = Grip::none;
        bench_.open(std::move(scene));
    }

    void turn_preset(Desk& desk, int step) {
        preset_ = wrap(preset_ + step, static_cast<int>(presets_.size()));
        replace(desk, read_scene(presets_[preset_]));
    }

    /// Edits from the last visit come back, or are filed if another scene is to be opened.
    void restore_unsaved(Desk& desk) {
        Scene opened = bench_.scene;
        edited_ = drafts_.restore_unsaved(desk, reader(desk));
        if (edited_ && given_) replace(desk, std::move(opened));
    }

    void save(Desk& desk) {
        drafts_.save(desk, write_scene(bench_.scene));
        edited_ = false;
    }

    Drafts::Reader reader(Desk& desk) {
        return [this, &desk](File file) { replace(desk, read_scene(file)); };
    }

    // Bodies.

    void changed() {
        edited_ = true;
        bench_.solve();
    }

    void add_body(int kind) {
        selected_ = static_cast<int>(bench_.scene.bodies.size());
        const Vec2 place = cell_of(bench_.lens.back({120 + selected_ % 6 * 80, 110}));
        bench_.scene.bodies.push_back({translated(kinds_[kind].shape, place)});
        changed();
    }

    void remove_body() {
        if (selected_ < 0) return;
        bench_.scene.bodies.erase(bench_.scene.bodies.begin() + std::exchange(selected_, -1));
        grip_ = Grip::none;
        changed();
    }

    void toggle_slide() {
        if (selected_ < 0) return;
        bench_.scene.bodies[selected_].slides ^= true;
        changed();
    }

    /// On the screen.
    [[nodiscard]] Vec2 handle(Grip grip) const {
        const Body& body = bench_.scene.bodies[selected_];
        const Rect box = bounds(body.shape);
        if (grip == Grip::resize) return bench_.lens({box.right(), box.bottom()}) + Vec2(8, 8);
        if (grip == Grip::turn) return bench_.lens({box.center().x, box.y}) - Vec2(0, 13);
        return body.motion == Vec2() ? bench_.lens({box.right(), box.center().y}) + Vec2(15, -6)
                                     : bench_.lens(box.center() + body.motion);
    }

    void edit(const Pointer& pointer) {
        Lens& lens = bench_.lens;
        if (pointer.wheel != 0) {
            const Vec2 under = lens.back(pointer.position);
            lens.zoom = std::clamp(lens.zoom * (pointer.wheel > 0 ? 1.25f : 0.8f), 1e-7f, 64.f);
            lens.offset = pointer.position - under * lens.zoom;
        }
        if (pointer.left.pressed && contains(Bench::area, pointer.position)) take_grip(pointer.position);
        if (pointer.moved && grip_ != Grip::none) drag(pointer.position);
        if (!pointer.left.held) grip_ = Grip::none;
    }

    void take_grip(Vec2 position) {
        const auto* held = std::ranges::find_if(
            handles, [&](Grip grip) { return selected_ >= 0 && within(position, handle(grip), 8); });
        if (held == handles.end()) selected_ = bench_.body_at(position);
        grip_ = held != handles.end() ? *held : selected_ >= 0 ? Grip::move : Grip::pan;
        gripped_at_ = bench_.lens.back(position);
        if (selected_ >= 0) gripped_shape_ = bench_.scene.bodies[selected_].shape;
    }

    void drag(Vec2 position) {
        if (grip_ == Grip::pan) {
            bench_.lens.offset = position - gripped_at_ * bench_.lens.zoom;
            return;
        }
        Body& body = bench_.scene.bodies[selected_];
        const Vec2 middle = bounds(gripped_shape_).center();
        const Vec2 from = gripped_at_ - middle;
        const Vec2 to = bench_.lens.back(position) - middle;
        const auto factor = [](float now, float before) {
            return before > 0 ? std::clamp(now / before, 0.1f, 10.f) : 1;
        };
        // Whole steps make it easy to have two shapes only touch.
        if (grip_ == Grip::move)
            body.shape = translated(gripped_shape_, {std::round(to.x - from.x), std::round(to.y - from.y)});
        if (grip_ == Grip::resize)
            body.shape = reshaped(gripped_shape_, middle, {factor(to.x, from.x), factor(to.y, from.y)});
        if (grip_ == Grip::turn) body.shape = reshaped(gripped_shape_, middle, {1, 1}, angle_of(to) - angle_of(from));
        if (grip_ == Grip::aim) body.motion = length(to) * bench_.lens.zoom > 12 ? to : Vec2();
        changed();
    }

    std::vector<Kind> kinds_;
    std::vector<File> presets_;
    Bench bench_;
    Cursor cursor_;
    std::vector<ToolButton> buttons_;
    Drafts drafts_{"scene", ".json"};
    /// Whether its first scene came from the command line.
    bool given_;
    bool begun_ = false;
    bool edited_ = false;
    int preset_ = 0;
    int selected_ = -1;
    Grip grip_ = Grip::none;
    Vec2 gripped_at_;
    Shape gripped_shape_;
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
