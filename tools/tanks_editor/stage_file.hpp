// The Tiled map that the editor has open, in XML or JSON. A change to the stage touches only the tiles, objects and
// properties that say it. Hidden layers and objects are neither shown nor changed.
#pragma once

#include <upright/data/file_loader.hpp>

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

/// In cells, of the base, a start or a way in for enemies.
inline constexpr int mark_side = tank_side / cell_side;

class StageFile {
public:
    /// Throws Error if it is no stage.
    explicit StageFile(File file, FileLoader loader = {});

    [[nodiscard]] const Stage& stage() const { return reading_.stage; }
    /// A message for each thing in the map that has no effect in the game.
    [[nodiscard]] const std::vector<std::string>& notes() const { return reading_.notes; }
    /// The part of the field that the map covers, in cells.
    [[nodiscard]] Cell corner() const { return corner_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] bool covers(Cell cell) const { return size_.contains(cell - corner_); }

    /// The file's text, changed to hold that stage. Throws Error, with a sentence for the user, if it cannot hold it.
    [[nodiscard]] std::string with(const Stage& stage) const;

private:
    OwnedFile file_;
    FileLoader loader_;
    StageReading reading_;
    Cell corner_;
    Size size_;
};

}  // namespace upright::tanks
