// Which tiles and objects of a map are walls, and the outlines that they have.
#pragma once

#include <optional>
#include <upright/map/tile_map.hpp>

#include "map/tile_cutter.hpp"

namespace upright {

/// In lower case, and without spaces, dashes or underscores.
[[nodiscard]] std::string plain_name(std::string_view name);

/// What the properties and the class of a layer, tileset, tile or object say. Either may be left unsaid.
struct Marks {
    std::optional<bool> solid;
    std::optional<bool> one_way;

    /// Names count in their plain form.
    [[nodiscard]] static Marks of(const Properties& properties, std::string_view type);
    /// With what it leaves unsaid taken from `outer`.
    [[nodiscard]] Marks within(Marks outer) const {
        return {solid ? solid : outer.solid, one_way ? one_way : outer.one_way};
    }
};

class Solidity {
public:
    /// With a layer's name, all of that layer is solid and nothing else is. Throws Error if there is no such layer.
    Solidity(const TileMap& map, std::optional<std::string_view> layer_name);

    /// A layer that may hold walls.
    struct Layer {
        const MapLayer* layer = nullptr;
        Marks marks;
    };
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }

    [[nodiscard]] bool is_solid(const Layer& layer, TileIndex tile) const;
    /// Of a solid tile, measured from the foot of its cell.
    [[nodiscard]] std::vector<WallOutline> outlines_of(const Layer& layer, Cell cell) const;
    /// There are none unless the object is solid.
    [[nodiscard]] std::vector<WallOutline> outlines_of(const Layer& layer, const MapObject& object) const;

private:
    struct Tile {
        Marks marks;
        /// Whether its shapes alone make it solid.
        bool has_shape = false;
    };

    [[nodiscard]] Size picture_size(const MapTile& tile) const;

    const TileMap& map_;
    bool is_named_;
    std::vector<Layer> layers_;
    std::vector<Tile> tiles_;
};

}  // namespace upright
