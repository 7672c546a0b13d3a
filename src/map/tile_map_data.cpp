// A map as bytes: a signature, the format's version, the unpacked size, and a zlib stream of the parts.
// Each `transfer` lists a part's fields once, with their limits, for both writing and reading.
#include <fmt/core.h>

#include <limits>
#include <upright/data/bytes.hpp>
#include <upright/error.hpp>
#include <upright/map/tile_map.hpp>

namespace upright {
namespace {

constexpr std::string_view signature = "\x89UPMAP";
constexpr int version = 2;
constexpr int any = std::numeric_limits<int>::max();
constexpr int far = static_cast<int>(TileMap::max_position);
constexpr std::size_t best_zlib_ratio = 1032;

class Packer {
public:
    template <class T>
    void whole(T value, int, int) {
        out.integer(static_cast<int>(value));
    }
    void real(float value, float, float) { out.number(value); }
    void text(std::string_view value) { out.text(value); }

    void properties(const Properties& properties) {
        list(properties.entries(), any, [&](const Properties::Entry& entry) {
            text(entry.name);
            text(entry.value);
        });
    }

    void cells(const Grid<TileIndex>& grid, Size) {
        for (const TileIndex tile : grid) out.count(tile);
    }

    void frames(const std::vector<MapTile::Frame>& frames) {
        list(frames, any, [&](const MapTile::Frame& frame) {
            const Image image = frame.sprite.image();
            out.integer(frame.milliseconds);
            out.integer(image.size().w);
            out.integer(image.size().h);
            out.raw({reinterpret_cast<const char*>(image.data()), image.size().area() * sizeof(Color)});
        });
    }

    template <class T, class Each>
    void list(const std::vector<T>& items, int, Each each) {
        out.count(items.size());
        for (const T& item : items) each(item);
    }

    static constexpr int format = version;
    ByteWriter out;
};

class Unpacker {
public:
    Unpacker(File file, int format) : in(file), format(format) {}

    template <class T>
    void whole(T& value, int least, int most) {
        value = static_cast<T>(in.integer(least, most));
    }
    void real(float& value, float least, float most) { value = in.number(least, most); }
    void text(std::string& value) { value = in.text(); }

    void properties(Properties& properties) {
        std::vector<Properties::Entry> entries;
        list(entries, any, [&](Properties::Entry& entry) {
            text(entry.name);
            text(entry.value);
        });
        properties = Properties(std::move(entries));
    }

    void cells(Grid<TileIndex>& grid, Size size) {
        if (size.area() > cells_left_) in.fail("the map has too many cells");
        cells_left_ -= size.area();
        grid = Grid<TileIndex>(size);
        for (TileIndex& tile : grid) tile = static_cast<TileIndex>(in.unsigned_number());
    }

    void frames(std::vector<MapTile::Frame>& frames) {
        for (int left = count<Image>(any); left > 0; --left) {
            const int milliseconds = in.integer(0, any);
            const int width = in.integer(1, TileMap::max_tile_side);
            const Size size{width, in.integer(1, TileMap::max_tile_side)};
            const std::string_view pixels = in.raw(size.area() * sizeof(Color));
            Image image(size);
            pixels.copy(reinterpret_cast<char*>(image.data()), pixels.size());
            frames.push_back({Sprite(image), milliseconds});
        }
    }

    template <class T, class Each>
    void list(std::vector<T>& items, int most, Each each) {
        items.assign(count<T>(most), T{});
        for (T& item : items) each(item);
    }

    ByteReader in;
    int format;

private:
    /// An item takes far more room in memory than in the file, so the file's size alone is too loose a bound.
    template <class T>
    int count(int most) {
        const int items = in.count(most);
        if (static_cast<std::size_t>(items) > room_left_ / sizeof(T)) in.fail("the map is too large");
        room_left_ -= items * sizeof(T);
        return items;
    }

    int cells_left_ = TileMap::max_cells;
    std::size_t room_left_ = TileMap::max_bytes;
};

void transfer_point(auto& io, auto& point) {
    io.real(point.x, -TileMap::max_position, TileMap::max_position);
    io.real(point.y, -TileMap::max_position, TileMap::max_position);
}

void transfer_color(auto& io, auto& color) {
    for (auto* channel : {&color.r, &color.g, &color.b, &color.a}) io.whole(*channel, 0, 255);
}

void transfer_object(auto& io, auto& object) {
    io.whole(object.id, 0, any);
    io.text(object.name);
    io.text(object.type);
    io.whole(object.shape, 0, static_cast<int>(MapObject::Shape::capsule));
    transfer_point(io, object.bounds);
    io.real(object.bounds.w, 0, TileMap::max_position);
    io.real(object.bounds.h, 0, TileMap::max_position);
    io.real(object.rotation.degrees, -TileMap::max_position, TileMap::max_position);
    io.list(object.points, any, [&](auto& point) { transfer_point(io, point); });
    io.text(object.text);
    io.whole(object.tile, 0, TileMap::max_tiles);
    io.whole(object.visible, 0, 1);
    io.properties(object.properties);
    if (io.format < 2) return;
    io.real(object.opacity, 0, 1);
    io.properties(object.text_format);
}

void transfer_tile(auto& io, auto& tile) {
    io.text(tile.tileset);
    io.whole(tile.id, 0, any);
    io.text(tile.type);
    io.properties(tile.properties);
    io.whole(tile.has_collision, 0, 1);
    io.whole(tile.offset.x, -far, far);
    io.whole(tile.offset.y, -far, far);
    io.frames(tile.frames);
    if (io.format < 2) return;
    io.list(tile.shapes, TileMap::max_objects, [&](auto& shape) { transfer_object(io, shape); });
    io.whole(tile.keeps_proportions, 0, 1);
}

void transfer_layer(auto& io, auto& layer, Size size) {
    io.whole(layer.kind, 0, static_cast<int>(MapLayer::Kind::image));
    for (auto* text : {&layer.name, &layer.group, &layer.type}) io.text(*text);
    for (auto* flag : {&layer.visible, &layer.repeat_x, &layer.repeat_y}) io.whole(*flag, 0, 1);
    io.real(layer.opacity, 0, 1);
    transfer_color(io, layer.tint);
    transfer_point(io, layer.offset);
    transfer_point(io, layer.parallax);
    io.properties(layer.properties);
    if (layer.kind == MapLayer::Kind::tiles) io.cells(layer.cells, size);
    io.list(layer.objects, TileMap::max_objects, [&](auto& object) { transfer_object(io, object); });
    io.whole(layer.image, 0, TileMap::max_tiles);
    if (io.format >= 2) io.whole(layer.blend, 0, static_cast<int>(BlendMode::exclusion));
}

void transfer_layout(auto& io, auto& layout) {
    io.whole(layout.orientation, 0, static_cast<int>(MapLayout::Orientation::oblique));
    for (auto* flag : {&layout.staggers_columns, &layout.staggers_even}) io.whole(*flag, 0, 1);
    io.whole(layout.side_length, 0, TileMap::max_tile_side);
    for (auto* skew : {&layout.skew.x, &layout.skew.y})
        io.whole(*skew, -TileMap::max_tile_side, TileMap::max_tile_side);
}

void transfer_map(auto& io, auto& map) {
    for (auto* side : {&map.size.w, &map.size.h}) io.whole(*side, 1, TileMap::max_side);
    for (auto* side : {&map.tile_size.w, &map.tile_size.h}) io.whole(*side, 1, TileMap::max_tile_side);
    for (auto* place : {&map.origin.x, &map.origin.y}) io.whole(*place, -far, far);
    for (auto* flag : {&map.right_to_left, &map.bottom_to_top}) io.whole(*flag, 0, 1);
    transfer_color(io, map.background);
    transfer_point(io, map.parallax_origin);
    io.properties(map.properties);
    io.list(map.tiles, TileMap::max_tiles + 1, [&](auto& tile) { transfer_tile(io, tile); });
    io.list(map.layers, TileMap::max_layers, [&](auto& layer) { transfer_layer(io, layer, map.size); });
    if (io.format < 2) return;
    transfer_layout(io, map.layout);
    io.text(map.type);
    io.list(map.tilesets, any, [&](auto& tileset) {
        io.text(tileset.name);
        io.text(tileset.type);
        io.properties(tileset.properties);
    });
    io.whole(map.square_walls, 0, 1);
}

}  // namespace

bool TileMap::recognises(std::string_view bytes) { return bytes.starts_with(signature); }

std::string TileMap::encode() const {
    Packer packer;
    transfer_map(packer, *parts_);
    ByteWriter out;
    out.raw(signature);
    out.integer(version);
    out.integer(static_cast<int>(packer.out.bytes().size()));
    out.text(deflate(packer.out.bytes()));
    return out.bytes();
}

TileMap TileMap::decode(File file) {
    if (!recognises(file.bytes)) throw Error(fmt::format("{}: not an imported Tiled map", file.name));
    ByteReader in(file);
    in.raw(signature.size());
    const int format = in.integer(1, any);
    if (format > version) in.fail("this map needs a later release of Upright");
    const auto size = static_cast<std::size_t>(in.integer(1, max_bytes));
    const std::string_view packed = in.text();
    if (size / best_zlib_ratio > packed.size()) in.fail("the data is cut short");

    const std::string bytes = inflate({file.name, packed}, size);
    Unpacker unpacker({file.name, bytes}, format);
    // Replays hold maps of version 1, and must meet the walls that they were played with.
    Parts parts{.square_walls = true};
    transfer_map(unpacker, parts);
    try {
        return TileMap(std::move(parts));
    } catch (const Error& fault) {
        throw Error(fmt::format("{}: {}", file.name, fault.what()));
    }
}

}  // namespace upright
