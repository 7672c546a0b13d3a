// Changing a scene with the pointer: picking, dragging, the handles, and adding and removing bodies.
// A change is refused if the scene's file could not then be read back.
#pragma once

#include "lab/bench.hpp"
#include "lab/json_size.hpp"

namespace upright::lab {

class Editor {
public:
    /// Replaces the scene, and brings it into sight. It ends any drag, and is not a change.
    void open(Scene scene);
    /// The same, but the view stays where it is: for undo.
    void restore(Scene scene);
    [[nodiscard]] const Scene& scene() const { return bench_.scene; }

    /// Zooms, picks and drags. While `dragging()`, it must get the pointer even over a button.
    void point(const Pointer& pointer);
    [[nodiscard]] bool dragging() const { return grip_ != Grip::none; }
    /// Whether the drag under way has changed the scene.
    [[nodiscard]] bool changing() const { return dragging() && dragged_; }
    /// Moves what moves in the scene by one tick.
    void step(const ToolContext& context, Buttons keys = {});
    [[nodiscard]] bool has_walker() const { return bench_.playground() != nullptr; }

    /// Adds a shape that lies around the origin, in sight, and selects it.
    void add_body(const Shape& shape);
    // These three act on the selected body, if there is one.
    void remove_body();
    void toggle_slide();
    /// Makes a solid one-way, then a walker if it can be one, then a solid again.
    void change_role();
    [[nodiscard]] const Body* selected() const { return selected_ < 0 ? nullptr : &scene().bodies[selected_]; }

    /// Whether a change has finished since the last call. A drag finishes when it is let go.
    [[nodiscard]] bool take_finished_change() { return std::exchange(finished_change_, false); }
    /// Ends a drag as if it were let go, so that what it has changed counts as finished.
    void let_go();

    void toggle_grid() { bench_.show_grid(!shows_grid()); }
    [[nodiscard]] bool shows_grid() const { return bench_.shows_grid(); }

    void draw(Canvas& canvas) const;
    /// In English: that a change was refused, what the handle under the pointer does, or else the scene's note.
    [[nodiscard]] std::string_view help(Vec2 pointer) const;

private:
    enum class Grip : std::uint8_t { resize, turn, aim, move, pan, none };
    static constexpr std::array handles{Grip::resize, Grip::turn, Grip::aim};

    /// On the screen.
    [[nodiscard]] Vec2 handle(Grip grip) const;
    [[nodiscard]] Grip handle_at(Vec2 position) const;
    void take_grip(Vec2 position);
    void drag(Vec2 position);
    [[nodiscard]] std::optional<Body> dragged_to(Vec2 place) const;
    /// Puts a body at an index, which may be one past the last. False if that is refused.
    bool put(int index, const std::optional<Body>& body);
    void forget_selection();

    Bench bench_;
    int selected_ = -1;
    Grip grip_ = Grip::none;
    Vec2 gripped_at_;
    Body gripped_;
    /// How far along its path the gripped body was.
    Vec2 gripped_offset_;
    bool dragged_ = false;
    bool refused_ = false;
    /// Of the scene's file. It is measured at the first change, since most scenes are only looked at.
    std::optional<JsonSize> json_size_;
    bool finished_change_ = false;
};

}  // namespace upright::lab
