// A Tiled map for an editor: its XML or JSON text, changed in place. Whatever is not changed keeps its bytes, and a
// changed layer keeps its encoding. It reads no images, and so works in a browser too. Games read maps as TileMap.
#pragma once

#include <map>
#include <memory>
#include <upright/data/file_loader.hpp>
#include <upright/data/markup.hpp>
#include <upright/math/grid.hpp>

namespace upright {

class TiledFile {
public:
    /// Of a map, and of its tilesets and templates together.
    static constexpr std::size_t max_bytes = std::size_t{4} << 20;
    /// In tiles, of a map and of a chunk.
    static constexpr int max_side = 128;
    /// Of all layers together.
    static constexpr int max_cells = 1 << 20;
    /// Stands for a cell that a layer has no place for, such as one between the chunks of an infinite map.
    static constexpr std::uint32_t no_cell = 0xffff'ffff;

    /// The members of a class property are named "outer.inner".
    struct Property {
        std::string name;
        std::string value;
    };
    struct Object {
        /// Its class, or that of its template or its tile.
        std::string type;
        /// Of its bounds, in pixels from the map's corner.
        Vec2 corner;
        bool visible = true;
        int id = 0;
        std::string name;
        /// Its own, without those of its template or its tile.
        std::vector<Property> properties;
    };
    /// A tile layer or an object layer, with the visibility of its groups worked in.
    struct Layer {
        bool visible = true;
        /// Tiled's global tile ids, with their flip bits. It is empty in an object layer.
        Grid<std::uint32_t> gids;
        std::vector<Object> objects;
        std::string name;
        std::string type;
        /// In pixels. The corners of objects include it already.
        Vec2 offset;
        /// Its own, without those of its groups.
        std::vector<Property> properties;
    };

    /// By its first character and its words, so that a damaged map is still reported as one.
    [[nodiscard]] static bool recognises(std::string_view bytes);

    /// Throws Error, naming the place, for a map that is faulty, is not orthogonal or has more tiles than `largest`.
    /// The loader reads tilesets and templates.
    TiledFile(File file, FileLoader loader, Size largest = {max_side, max_side});
    TiledFile(const TiledFile&) = delete;
    TiledFile& operator=(const TiledFile&) = delete;
    ~TiledFile();

    [[nodiscard]] const std::string& text() const { return text_; }
    /// In tiles. An infinite map has the size of its part in use, as in TileMap.
    [[nodiscard]] Size size() const { return size_; }
    /// What Tiled calls the top-left cell.
    [[nodiscard]] Cell origin() const { return origin_; }
    [[nodiscard]] Size tile_size() const { return tile_size_; }
    /// The map's own class. Its defaults are in a project's file, which is not read.
    [[nodiscard]] std::string_view type() const;
    [[nodiscard]] const std::vector<Property>& properties() const { return properties_; }
    /// From back to front.
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
    /// The names of the visible image layers.
    [[nodiscard]] const std::vector<std::string>& image_layers() const { return image_layers_; }
    /// Empty for a tile without one.
    [[nodiscard]] std::string_view class_of(std::uint32_t gid) const;
    /// The first tile of a class, in any letter case, or 0.
    [[nodiscard]] std::uint32_t tile_of(std::string_view type) const;

    // After a change, references to properties, layers and objects are no longer valid. After one that throws Error,
    // nothing more may be asked of the file.

    /// Changes the property of that name, in any letter case, or adds it.
    void set_property(std::string_view name, std::string_view value);
    /// Cells that are `no_cell` must stay so.
    void set_tiles(int layer, const Grid<std::uint32_t>& gids);
    void move_object(int layer, int object, Vec2 shift);
    void remove_object(int layer, int object);
    void add_object(int layer, std::string_view type, Vec2 corner, Vec2 size);

private:
    struct Reading;

    void parse(std::string text);
    void check_size(Size size) const;

    std::string name_;
    FileLoader loader_;
    Size largest_;
    /// Tilesets and templates, by their paths.
    std::map<std::string, std::string> linked_texts_;

    std::string text_;
    std::unique_ptr<Reading> reading_;
    Size size_;
    Cell origin_;
    Size tile_size_;
    std::vector<Property> properties_;
    std::vector<Layer> layers_;
    std::vector<std::string> image_layers_;
    /// By global tile id.
    std::map<std::uint32_t, std::string> classes_;
};

}  // namespace upright
