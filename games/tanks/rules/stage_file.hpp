// Reads a stage from the text of a Tiled map, in XML or JSON. The rules use this through `read_stage_with_notes`, and
// the editor also changes the map. Hidden layers and objects are left out.
#pragma once

#include <optional>
#include <upright/data/tiled_file.hpp>

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

/// The base, a start or a way in for enemies, placed as an object.
struct ObjectMark {
    Tile tile = Tile::ground;
    /// Counted from the map's corner.
    Cell cell;
};

class StageMap {
public:
    /// Throws Error for a map that is faulty, or larger than the field.
    StageMap(File file, FileLoader loader);

    [[nodiscard]] TiledFile& tiled() { return tiled_; }
    [[nodiscard]] const TiledFile& tiled() const { return tiled_; }
    /// Where the map's top-left cell is on the field.
    [[nodiscard]] Cell corner() const;

    /// What the map holds at present. Throws Error for a faulty property.
    [[nodiscard]] StageReading reading() const;
    /// The same, but it also throws Error if none of the map's tiles or objects has one of the game's classes.
    [[nodiscard]] StageReading checked_reading() const;

    /// Gives ground for a tile of any other class.
    [[nodiscard]] Tile tile_of(std::uint32_t gid) const;
    /// Gives nothing for an object that is hidden, outside the map or of any other class.
    [[nodiscard]] std::optional<ObjectMark> mark_of(const TiledFile::Object& object) const;

private:
    [[nodiscard]] bool has_game_classes() const;

    std::string name_;
    TiledFile tiled_;
};

}  // namespace upright::tanks
