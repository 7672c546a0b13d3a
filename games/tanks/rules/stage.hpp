// A stage as it is designed: a Tiled map with one cell for each half of a tank. docs/tanks.md describes it.
#pragma once

#include <upright/collide.hpp>
#include <upright/data.hpp>
#include <upright/kit/flow_field.hpp>
#include <upright/math.hpp>
#include <upright/play/setup.hpp>

namespace upright::tanks {

inline constexpr int cell_side = 12;
inline constexpr int tank_side = 2 * cell_side;
inline constexpr Size field_cells{42, 28};
inline constexpr Rect field{0, 0, field_cells.w* cell_side, field_cells.h* cell_side};
/// Where the field's corner is on the canvas.
inline constexpr Vec2 field_corner{12, 12};

/// The last three mark the top-left cell of something that is as large as a tank.
enum class Tile : std::uint8_t { ground, brick, steel, water, ice, forest, base, start, enemy };
inline constexpr std::array<std::string_view, 9> tile_names{"ground", "brick", "steel", "water", "ice",
                                                            "forest", "base",  "start", "enemy"};

/// The letters that can stand for an enemy. tuning.json says which of them do, and a game checks that as it starts.
inline constexpr std::string_view enemy_letters = "abcdefghijklmnopqrstuvwxyz";

inline constexpr std::array<std::string_view, 4> theme_names{"fields", "desert", "tundra", "works"};
inline constexpr int boss_count = 4;

struct Stage {
    static constexpr int most_enemies = 200;

    std::string name;
    std::string hint;
    int theme = 0;
    /// A letter for each, in their order of arrival.
    std::string enemies = "ggsgmgsggcgksgigmc";
    /// From 1, or 0 for none.
    int boss = 0;
    Grid<Tile> tiles{field_cells};

    /// Row by row.
    [[nodiscard]] std::vector<Cell> marks(Tile mark) const;
    /// What is built there: ground, under a mark.
    [[nodiscard]] Tile terrain(Cell cell) const;
    /// The places that a tank can get to from there, if it shoots its way through brick.
    [[nodiscard]] FlowField reachable(Cell from) const;
    /// Why it cannot be played, in English, or nothing. Versus needs only starts.
    [[nodiscard]] std::string_view fault(bool versus) const;

    friend bool operator==(const Stage&, const Stage&) = default;
};

struct StageReading {
    Stage stage;
    /// Where the cell that Tiled calls (0, 0) is on the field.
    Cell origin;
    /// A message for each thing in the map that has no effect.
    std::vector<std::string> notes;
};

/// Reads an imported map, or Tiled's own text. Throws Error if it is no stage at all. With `plays_hidden`, the hidden
/// layers and objects of an imported map count too.
[[nodiscard]] StageReading read_stage_with_notes(File file, bool plays_hidden = false);
[[nodiscard]] inline Stage read_stage(File file) { return read_stage_with_notes(file).stage; }
/// A Tiled map in JSON, whose tileset is the image `tileset_image` beside it.
[[nodiscard]] std::string write_stage(const Stage& stage);
inline constexpr std::string_view tileset_image = "tanks-tiles.png";

/// Mirrored, and never faulty. One for versus has a start in each corner.
[[nodiscard]] Stage generate_stage(Random& random, bool versus);
/// Open ground with a walled base, two starts and three ways in.
[[nodiscard]] Stage blank_stage();

}  // namespace upright::tanks
