// A map made in Tiled. The build turns each map among a game's assets into the data that `decode` reads:
//
//     const TileMap map = setup.map("level.tmx");
//     map.draw(canvas);                            // only what the camera sees
//     const TileGrid walls = solid_tiles(map);     // for collision
//     const Rect start = map.object("start").bounds;
//
// Positions are pixels from the map's top-left corner. A map never changes, and is cheap to copy.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <upright/collide/simple_shapes.hpp>
#include <upright/data/file.hpp>
#include <upright/draw/canvas.hpp>
#include <upright/map/map_grid.hpp>
#include <upright/math/grid.hpp>
#include <vector>

namespace upright {

/// Custom properties, with the defaults of their classes. The members of a class property are named "outer.inner", and
/// the items of a list "drops[0]", "drops[1]" and so on. The list's own text is that of its items, between commas.
class Properties {
public:
    struct Entry {
        std::string name;
        std::string value;
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    Properties() = default;
    /// Of two entries with one name, the later counts.
    explicit Properties(std::vector<Entry> entries);

    [[nodiscard]] const std::string* find(std::string_view name) const;
    [[nodiscard]] std::string_view text(std::string_view name, std::string_view fallback = {}) const;
    /// Throws Error if the property is there, but is no number.
    [[nodiscard]] float number(std::string_view name, float fallback = 0) const;
    [[nodiscard]] bool flag(std::string_view name) const { return text(name) == "true"; }
    /// The text of each item of a list. It is empty if there is no such list.
    [[nodiscard]] std::vector<std::string_view> list(std::string_view name) const;

    /// In order of name.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    friend bool operator==(const Properties&, const Properties&) = default;

private:
    std::vector<Entry> entries_;
};

/// An index into `TileMap::tiles()`. 0 is the empty tile.
using TileIndex = std::uint16_t;

struct MapObject {
    enum class Shape : std::uint8_t { rectangle, ellipse, point, polygon, polyline, text, tile, capsule };

    int id = 0;
    std::string name;
    std::string type;  ///< "Class" in Tiled
    Shape shape = Shape::rectangle;
    Rect bounds;
    Angle rotation;  ///< of `bounds`, about its centre
    /// Of a polygon or polyline, already turned and in place. An isometric or oblique map slants its rectangles,
    /// ellipses and capsules, so there these have points too.
    std::vector<Vec2> points;
    std::string text;
    TileIndex tile = 0;
    bool visible = true;
    Properties properties;  ///< with those of its template and its tile
    float opacity = 1;
    /// How a text looks in Tiled, under Tiled's names: "pixelsize", "color", "halign" and so on.
    Properties text_format;

    /// Its corners, turned and in place, whatever its shape. A curve is followed to within a tenth of a pixel, with at
    /// most 64 corners.
    [[nodiscard]] std::vector<Vec2> outline() const;
    /// The capsule that fills its bounds, turned and in place.
    [[nodiscard]] Capsule capsule() const;
};

/// A tile as the map uses it: each way that it is flipped counts as a tile of its own, with a picture to match.
struct MapTile {
    struct Frame {
        Sprite sprite;
        int milliseconds = 0;
    };

    std::string tileset;
    int id = 0;        ///< within its tileset
    std::string type;  ///< "Class" in Tiled
    Properties properties;
    bool has_collision = false;  ///< has a shape in Tiled's collision editor
    Cell offset;                 ///< from standing on the bottom-left corner of its cell
    std::vector<Frame> frames;   ///< none if it has no picture
    /// What was drawn in the collision editor, flipped with the tile, and measured from its picture's top-left corner.
    std::vector<MapObject> shapes;
    /// Whether an object of another size shows it in its own proportions, and not stretched.
    bool keeps_proportions = false;
};

/// What a tileset has besides its tiles.
struct MapTileset {
    std::string name;
    std::string type;  ///< "Class" in Tiled
    Properties properties;
};

/// A layer, with the visibility, offset, opacity, tint, parallax and properties of its groups worked in.
struct MapLayer {
    enum class Kind : std::uint8_t { tiles, objects, image };

    Kind kind = Kind::tiles;
    std::string name;
    std::string group;  ///< "outer/inner", or empty
    std::string type;
    bool visible = true;
    float opacity = 1;
    Color tint{255, 255, 255};
    Vec2 offset;  ///< the positions of objects include it already
    Vec2 parallax{1, 1};
    Properties properties;

    Grid<TileIndex> cells;           ///< of a tile layer: the map's size
    std::vector<MapObject> objects;  ///< of an object layer, in drawing order
    TileIndex image = 0;             ///< of an image layer
    bool repeat_x = false;
    bool repeat_y = false;
    BlendMode blend = BlendMode::normal;
};

struct MapDrawing {
    int tick = 0;            ///< moves animated tiles, at 60 a second
    std::string_view layer;  ///< only the layers or the group of this name; all if empty
    bool objects = true;     ///< whether tile objects are drawn too
};

class TileMap {
public:
    static constexpr int max_side = 16'384;               ///< in tiles
    static constexpr int max_cells = 1 << 24;             ///< of all layers together
    static constexpr int max_tile_side = max_image_side;  ///< in pixels
    static constexpr int max_tiles = 65'535;              ///< different ones in use
    static constexpr int max_layers = 1024;               ///< groups included
    static constexpr int max_objects = 200'000;           ///< in a layer
    static constexpr int max_pixels = 1 << 26;            ///< of `image()`
    static constexpr int max_bytes = 160 << 20;           ///< of everything, unpacked
    static constexpr float max_position = 0x1p28f;

    struct Parts {
        Size size;  ///< in tiles; for an infinite map, of the part in use
        Size tile_size;
        Cell origin;  ///< for an infinite map, what Tiled calls our top-left cell
        Color background = colors::clear;
        Vec2 parallax_origin;
        bool right_to_left = false;  ///< the order of drawing, which shows where tiles overlap
        bool bottom_to_top = false;
        Properties properties;
        std::vector<MapTile> tiles{MapTile{}};
        std::vector<MapLayer> layers;  ///< from back to front
        MapLayout layout;
        std::string type;  ///< "Class" in Tiled
        std::vector<MapTileset> tilesets;
        /// Makes each solid tile a whole square, whatever its shapes and its layer's offset, and no object solid.
        /// Version 1 of the data means that.
        bool square_walls = false;
    };

    /// Throws Error if the parts do not fit together.
    explicit TileMap(Parts parts);

    /// Whether the bytes start as those of `encode` do.
    [[nodiscard]] static bool recognises(std::string_view bytes);
    /// Throws Error if the data is damaged, or comes from a later release.
    [[nodiscard]] static TileMap decode(File file);
    [[nodiscard]] std::string encode() const;

    [[nodiscard]] const Parts& parts() const { return *parts_; }
    [[nodiscard]] Size size() const { return parts_->size; }
    [[nodiscard]] Size tile_size() const { return parts_->tile_size; }
    [[nodiscard]] Size pixel_size() const { return grid_.pixel_size(); }
    /// Converts between cells and pixels.
    [[nodiscard]] const MapGrid& grid() const { return grid_; }
    [[nodiscard]] const Properties& properties() const { return parts_->properties; }
    [[nodiscard]] const std::vector<MapTile>& tiles() const { return parts_->tiles; }
    [[nodiscard]] const std::vector<MapLayer>& layers() const { return parts_->layers; }

    /// The first layer of that name. Throws Error, with the names there are, if there is none.
    [[nodiscard]] const MapLayer& layer(std::string_view name) const;
    /// Likewise for an object.
    [[nodiscard]] const MapObject& object(std::string_view name) const;
    /// The object with that id, which is what a property of the type "object" holds. It is null if there is none.
    [[nodiscard]] const MapObject* find_object(int id) const;
    [[nodiscard]] std::vector<const MapObject*> objects_of_type(std::string_view type) const;

    /// 1 in each cell that holds a solid tile, or that a solid object reaches into. `solid_tiles` says which are solid.
    [[nodiscard]] Grid<std::uint8_t> solid() const;
    /// 1 wherever that layer has a tile or an object.
    [[nodiscard]] Grid<std::uint8_t> solid(std::string_view layer_name) const;

    /// Draws the visible layers, but not the background colour, with the map's corner at (0, 0).
    void draw(Canvas& canvas, const MapDrawing& options = {}) const;
    /// The visible tile layers on a clear ground, pixel for pixel as Tiled draws them.
    [[nodiscard]] Image image() const;

private:
    std::shared_ptr<const Parts> parts_;
    MapGrid grid_;
    Rect reach_;  ///< holds the picture of any tile of a tile layer, measured from its foot
};

}  // namespace upright
