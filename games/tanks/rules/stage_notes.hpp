// Tells the maker of a stage about each thing in its map that has no effect in Tanks.
#pragma once

#include <set>

#include "tanks/rules/stage.hpp"

namespace upright::tanks {

inline constexpr std::array<std::string_view, 5> property_names{"name", "hint", "theme", "enemies", "boss"};

/// "cell (3, 0)", counted as Tiled's status bar does.
[[nodiscard]] std::string cell_text(Cell cell);

class StageNotes {
public:
    explicit StageNotes(std::string_view file) : file_(file) {}

    /// Each cause is noted only at the first place where it occurs.
    void add(std::string_view place, const std::string& cause);

    void unknown_map_property(std::string_view name);
    /// A property of a layer, a tile or an object, none of which are read.
    void misplaced_property(std::string_view place, std::string_view name);
    /// A tile whose class is none of the game's.
    void plain_tile(std::string_view place, std::string_view type);
    /// An object that marks nothing.
    void plain_object(std::string_view place, std::string_view type);

    /// Misspellings come first, because a window shows only a few notes.
    [[nodiscard]] std::vector<std::string> all() const;

private:
    std::string_view file_;
    std::set<std::string> causes_;
    std::vector<std::string> notes_;
};

}  // namespace upright::tanks
