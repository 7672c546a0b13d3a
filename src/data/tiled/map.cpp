#include "data/tiled/map.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>

namespace upright::tiled {
namespace {

constexpr int max_group_depth = 32;
constexpr int max_chunk_place = 1 << 20;

bool mentions(std::string_view bytes, std::string_view word) { return bytes.find(word) != std::string_view::npos; }

std::optional<Layer::Kind> kind_of(std::string_view tag) {
    if (tag == "layer") return Layer::Kind::tiles;
    if (tag == "objectgroup") return Layer::Kind::objects;
    if (tag == "imagelayer") return Layer::Kind::image;
    if (tag == "group") return Layer::Kind::group;
    return std::nullopt;
}

Size size_of(Element element, int max_side) {
    return {element.integer("width", 1, max_side), element.integer("height", 1, max_side)};
}

class LayerReader {
public:
    LayerReader(Map& map, const Limits& limits, const ZstdUnpacker& unpack_zstd)
        : map_(map), limits_(limits), unpack_zstd_(unpack_zstd) {}

    void read_layers(Element parent, std::optional<std::size_t> group, int depth) {
        if (depth > max_group_depth) parent.fail(fmt::format("groups nest more than {} deep", max_group_depth));
        const bool visible = !group || map_.layers[*group].visible;
        const Vec2 offset = group ? map_.layers[*group].offset : Vec2{};
        for (const Element element : parent.children()) {
            const std::optional<Layer::Kind> kind = kind_of(element.tag());
            if (!kind) continue;
            if (std::ssize(map_.layers) == limits_.layers) {
                element.fail(fmt::format("the map has more than {} layers", limits_.layers));
            }
            map_.layers.push_back({.element = element,
                                   .kind = *kind,
                                   .group = group,
                                   .visible = visible && element.flag("visible", true),
                                   .offset = offset + element.point("offsetx", "offsety")});
            if (kind == Layer::Kind::tiles) read_patches(map_.layers.back());
            if (kind == Layer::Kind::group) read_layers(element, map_.layers.size() - 1, depth + 1);
        }
    }

private:
    void read_patches(Layer& layer) {
        const Element data = layer.element.child("data");
        for (const Element chunk : data.children("chunk")) {
            const Cell corner{chunk.integer("x", -max_chunk_place, max_chunk_place),
                              chunk.integer("y", -max_chunk_place, max_chunk_place)};
            add_patch(layer, {.format = data, .holder = chunk}, corner, chunk);
        }
        if (!data.content().empty() || data.child("tile")) {
            add_patch(layer, {.format = data, .holder = data}, {},
                      layer.element.has("width") ? layer.element : map_.element);
        }
    }

    void add_patch(Layer& layer, TileData data, Cell corner, Element sized) {
        const Size size = size_of(sized, limits_.side);
        cells_read_ += size.area();
        check_cells(data.holder, cells_read_, limits_);
        layer.patches.push_back({data, corner, data.read(size, unpack_zstd_)});
    }

    Map& map_;
    const Limits& limits_;
    const ZstdUnpacker& unpack_zstd_;
    std::int64_t cells_read_ = 0;
};

/// The painted part of an infinite map. Tiled measures it in squares of 16 cells, whatever size of chunk it saves.
class PaintedArea {
public:
    void add(const Patch& patch) {
        for (const Cell cell : Cells(patch.gids.size())) {
            if ((patch.gids[cell] & number_bits) == 0) continue;
            Cell square = patch.corner + cell;
            square -= {wrap(square.x, square_side), wrap(square.y, square_side)};
            if (!least_) {
                least_ = square;
                most_ = square;
            }
            least_ = {std::min(least_->x, square.x), std::min(least_->y, square.y)};
            most_ = {std::max(most_.x, square.x), std::max(most_.y, square.y)};
        }
    }

    [[nodiscard]] Cell origin() const { return least_.value_or(Cell{}); }
    /// It is one cell if nothing is painted.
    [[nodiscard]] Size size() const {
        return least_ ? Size{most_.x - least_->x + square_side, most_.y - least_->y + square_side} : Size{1, 1};
    }

private:
    static constexpr int square_side = 16;

    /// The corners of the first and last squares.
    std::optional<Cell> least_;
    Cell most_;
};

void fit_to_painted_area(Map& map) {
    PaintedArea painted;
    for (const Layer& layer : map.layers) {
        for (const Patch& patch : layer.patches) painted.add(patch);
    }
    map.origin = painted.origin();
    map.size = painted.size();
    for (Layer& layer : map.layers) {
        for (Patch& patch : layer.patches) patch.corner -= map.origin;
    }
}

}  // namespace

Vec2 Map::corner() const { return {Vec2(origin).x * tile_size.w, Vec2(origin).y * tile_size.h}; }

Map read_map(Element map, const Limits& limits, Library& library, const ZstdUnpacker& unpack_zstd) {
    const std::string_view orientation = map.text("orientation", "orthogonal");
    if (orientation != "orthogonal" && !limits.any_orientation) {
        map.fail(fmt::format("the map's orientation is {}, but it must be orthogonal here", in_quotes(orientation)));
    }
    const Size tile_size{map.integer("tilewidth", 1, limits.tile_side), map.integer("tileheight", 1, limits.tile_side)};
    const std::optional<Size> size = stated_size(map, limits.side);
    Map result{.element = map,
               .size = size.value_or(Size{}),
               .tile_size = tile_size,
               .infinite = !size,
               .tilesets = library.tilesets_of(map)};
    LayerReader(result, limits, unpack_zstd).read_layers(map, std::nullopt, 0);
    if (result.infinite) fit_to_painted_area(result);
    return result;
}

std::optional<Size> stated_size(Element map, int max_side) {
    if (map.flag("infinite", false)) return std::nullopt;
    return size_of(map, max_side);
}

void check_cells(Element place, std::int64_t cells, const Limits& limits) {
    if (cells > limits.cells) {
        place.fail(fmt::format("the map is too large: its layers may have {} cells in all", limits.cells));
    }
}

bool has_words_of_xml_map(std::string_view bytes) { return mentions(bytes, "<map") && mentions(bytes, "tilewidth"); }

bool has_words_of_json_map(std::string_view bytes, std::string_view sure_word) {
    return (mentions(bytes, "\"orientation\"") || mentions(bytes, "\"tilesets\"")) && mentions(bytes, sure_word);
}

}  // namespace upright::tiled
