// The editor's brush, which paints a stage under the pointer.
#pragma once

#include <optional>
#include <upright/editor/tool.hpp>

#include "tanks_editor/stage_file.hpp"

namespace upright::tanks {

/// Where the field is on the canvas.
inline constexpr Rect board = field + field_corner;

class Brush {
public:
    [[nodiscard]] Tile tile() const { return tile_; }
    void choose(Tile tile) { tile_ = tile; }
    void choose_next();

    /// In cells. A large brush paints a block of the size of a tank, and a small one a quarter of that.
    [[nodiscard]] int side() const { return large_ ? mark_side : 1; }
    [[nodiscard]] bool is_large() const { return large_; }
    void change_size() { large_ = !large_; }
    /// The side of what it paints with that tile. A mark has one size only.
    [[nodiscard]] int side_for(Tile tile) const { return tile >= Tile::base ? mark_side : side(); }
    /// The brush's top-left cell, when the pointer is at that point of the canvas.
    [[nodiscard]] Cell cell_under(Vec2 point) const;

    /// Whether this update's press of a button starts a stroke.
    [[nodiscard]] static bool starts_stroke(const Pointer& pointer);
    [[nodiscard]] bool in_stroke() const { return stroke_.has_value(); }
    void end_stroke() { stroke_.reset(); }
    /// The left button paints, and the right one erases. Only the cells that the file covers are changed.
    void paint(const Pointer& pointer, const StageFile& file, Stage& stage);

private:
    void stamp(Cell cell, Tile tile, const StageFile& file, Stage& stage) const;

    Tile tile_ = Tile::brick;
    bool large_ = true;
    /// Where the pointer last painted, while a button is down.
    std::optional<Vec2> stroke_;
};

}  // namespace upright::tanks
