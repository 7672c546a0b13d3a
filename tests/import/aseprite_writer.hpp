// Writes .aseprite files for tests.
#pragma once

#include <optional>
#include <upright/data/bytes.hpp>
#include <upright/draw/image.hpp>
#include <vector>

namespace upright::testing {

inline std::string little_endian(int bytes, std::initializer_list<std::int64_t> numbers) {
    std::string text;
    for (const std::int64_t number : numbers) {
        for (int i = 0; i < bytes; ++i) text += static_cast<char>(number >> (8 * i));
    }
    return text;
}

inline std::string rgba(std::initializer_list<Color> colors) {
    std::string bytes;
    for (const Color color : colors) bytes += little_endian(1, {color.r, color.g, color.b, color.a});
    return bytes;
}

class AsepriteWriter {
public:
    struct Layer {
        /// 1 is visible, 8 the background, and 64 a reference.
        int flags = 1;
        /// 1 is a group, and 2 a tilemap.
        int type = 0;
        int depth = 0;
        int blend = 0;
        int opacity = 255;
    };
    struct Cel {
        int layer = 0;
        Cell corner;
        int opacity = 255;
        int z_index = 0;
    };
    struct Key {
        int frame = 0;
        Cell corner;
        Size size;
        Cell pivot;
    };

    /// With flags of 3, groups are drawn by themselves.
    explicit AsepriteWriter(Size size, int depth = 32, int flags = 1, int clear_index = 0)
        : header_(words({size.w, size.h, depth}) + dwords({flags}) + words({100}) + zeros(8) + bytes({clear_index}) +
                  zeros(99)) {
        frame();
    }

    AsepriteWriter& frame(int duration = 100) {
        frames_.push_back({duration});
        return *this;
    }

    AsepriteWriter& chunk(int type, const std::string& data) {
        frames_.back().chunks += dwords({std::ssize(data) + 6}) + words({type}) + data;
        ++frames_.back().count;
        return *this;
    }

    AsepriteWriter& layer() { return layer(Layer()); }
    AsepriteWriter& layer(Layer layer) {
        return chunk(0x2004, words({layer.flags, layer.type, layer.depth, 0, 0, layer.blend}) +
                                 dwords({layer.opacity}) + text("Layer") + (layer.type == 2 ? dwords({0}) : ""));
    }

    AsepriteWriter& cel(Cel cel, Size size, const std::string& pixels, bool compressed = true) {
        return add_cel(cel, compressed ? 2 : 0, words({size.w, size.h}) + (compressed ? deflate(pixels) : pixels));
    }
    AsepriteWriter& dot(Cel at, Color color) { return cel(at, {1, 1}, rgba({color})); }
    AsepriteWriter& link(Cel cel, int frame) { return add_cel(cel, 1, words({frame})); }

    static constexpr std::int64_t flip_x = 0x8000'0000;
    static constexpr std::int64_t flip_y = 0x4000'0000;
    static constexpr std::int64_t flip_diagonal = 0x2000'0000;

    AsepriteWriter& tiles(Cel cel, Size size, std::initializer_list<std::int64_t> tiles) {
        const std::string format = words({32}) + dwords({0x1fff'ffff, flip_x, flip_y, flip_diagonal}) + zeros(10);
        return add_cel(cel, 3, words({size.w, size.h}) + format + deflate(dwords(tiles)));
    }

    AsepriteWriter& tileset(Size tile, int count, const std::string& pixels) {
        const std::string packed = deflate(pixels);
        return chunk(0x2023, dwords({0, 6, count}) + words({tile.w, tile.h}) + zeros(16) + text("Tiles") +
                                 dwords({std::ssize(packed)}) + packed);
    }

    AsepriteWriter& palette(std::initializer_list<Color> colors) {
        std::string data = dwords({std::ssize(colors), 0, std::ssize(colors) - 1}) + zeros(8);
        for (const Color color : colors) data += words({0}) + rgba({color});
        return chunk(0x2019, data);
    }

    AsepriteWriter& tag(std::string_view name, int from, int to, int direction = 0, int repeat = 0) {
        return chunk(0x2018, words({1}) + zeros(8) + words({from, to}) + bytes({direction}) + words({repeat}) +
                                 zeros(10) + text(name));
    }

    /// Its nine-slice centre, if it has one, leaves that margin on the left and top, and 1 on the other sides.
    AsepriteWriter& slice(std::string_view name, std::initializer_list<Key> keys, bool has_pivot = false,
                          std::optional<int> margin = {}) {
        std::string data = dwords({std::ssize(keys), (has_pivot ? 2 : 0) + (margin ? 1 : 0), 0}) + text(name);
        for (const Key& key : keys) {
            data += dwords({key.frame, key.corner.x, key.corner.y, key.size.w, key.size.h});
            if (margin) data += dwords({*margin, *margin, key.size.w - *margin - 1, key.size.h - *margin - 1});
            if (has_pivot) data += dwords({key.pivot.x, key.pivot.y});
        }
        return chunk(0x2022, data);
    }

    AsepriteWriter& user_data(std::string_view data) { return chunk(0x2020, dwords({1}) + text(data)); }

    [[nodiscard]] std::string file() const {
        std::string rest = words({0xa5e0, std::ssize(frames_)}) + header_;
        for (const auto& [duration, count, chunks] : frames_) {
            rest += dwords({std::ssize(chunks) + 16}) + words({0xf1fa, count, duration, 0}) + dwords({count}) + chunks;
        }
        return dwords({std::ssize(rest) + 4}) + rest;
    }

private:
    struct Frame {
        int duration;
        int count = 0;
        std::string chunks;
    };

    static std::string bytes(std::initializer_list<std::int64_t> numbers) { return little_endian(1, numbers); }
    static std::string words(std::initializer_list<std::int64_t> numbers) { return little_endian(2, numbers); }
    static std::string dwords(std::initializer_list<std::int64_t> numbers) { return little_endian(4, numbers); }
    static std::string zeros(std::size_t count) { return std::string(count, '\0'); }
    static std::string text(std::string_view letters) { return words({std::ssize(letters)}) + std::string(letters); }

    AsepriteWriter& add_cel(Cel cel, int type, const std::string& data) {
        return chunk(0x2005, words({cel.layer, cel.corner.x, cel.corner.y}) + bytes({cel.opacity}) +
                                 words({type, cel.z_index}) + zeros(5) + data);
    }

    std::string header_;
    std::vector<Frame> frames_;
};

/// Files that between them have every kind of chunk and cel.
inline std::vector<std::string> aseprite_samples() {
    const std::string four = rgba({colors::red, colors::green, colors::blue, colors::clear});
    AsepriteWriter layered({4, 4}, 32, 3);
    layered.layer().layer({.type = 1, .opacity = 99}).layer({.depth = 1, .blend = 12}).layer({.type = 2});
    layered.tileset({2, 2}, 2, four + four).tag("run", 0, 1, 2, 3).slice("hit", {{0, {1, 1}, {3, 3}}}, true, 1);
    layered.user_data("3").cel({0}, {2, 2}, four, false).cel({2, {1, 0}, 200, -1}, {2, 2}, four);
    layered.tiles({3}, {2, 1}, {1, 1 | AsepriteWriter::flip_diagonal}).frame().link({0}, 0);
    AsepriteWriter indexed({2, 2}, 8);
    indexed.chunk(4, little_endian(1, {1, 0, 0, 1, 9, 9, 9})).palette({colors::red, colors::blue});
    indexed.layer({.flags = 9}).cel({}, {2, 1}, little_endian(1, {0, 1}), false);
    return {layered.file(), indexed.file()};
}

}  // namespace upright::testing
