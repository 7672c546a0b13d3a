#include "import/sheets/aseprite_file.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>
#include <utility>

namespace upright::aseprite {
namespace {

constexpr int max_cels = 1 << 20;
constexpr int max_group_depth = 32;

/// Little-endian numbers from a part of the file.
class Cursor {
public:
    explicit Cursor(File file) : file_(file), rest_(file.bytes) {}

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("{}: byte {}: {}", file_.name, rest_.data() - file_.bytes.data(), cause));
    }

    std::string_view take(std::size_t count) {
        if (count > rest_.size()) fail("the file is damaged or cut short");
        const std::string_view taken = rest_.substr(0, count);
        rest_.remove_prefix(count);
        return taken;
    }

    /// The frame or chunk that starts here with its own length.
    Cursor block() {
        const std::uint32_t length = dword();
        Cursor inside = *this;
        inside.rest_ = take(length - 4);
        return inside;
    }

    std::string_view rest() { return take(rest_.size()); }
    std::uint8_t byte() { return static_cast<std::uint8_t>(take(1)[0]); }
    int word() {
        const int low = byte();
        return low | byte() << 8;
    }
    int signed_word() { return static_cast<std::int16_t>(word()); }
    std::uint32_t dword() {
        const std::uint32_t low = word();
        return low | static_cast<std::uint32_t>(word()) << 16;
    }
    std::string text() { return std::string(take(word())); }
    Size size() { return {word(), word()}; }
    Vec2 point() { return {coordinate(), coordinate()}; }
    Rect rect() { return {point(), point()}; }

private:
    int coordinate() { return std::clamp(static_cast<std::int32_t>(dword()), -SliceTrack::reach, SliceTrack::reach); }

    File file_;
    std::string_view rest_;
};

enum class Chunk : std::uint16_t {
    old_palette = 0x0004,
    oldest_palette = 0x0011,
    layer = 0x2004,
    cel = 0x2005,
    cel_extra = 0x2006,
    color_profile = 0x2007,
    external_files = 0x2008,
    mask = 0x2016,
    path = 0x2017,
    tags = 0x2018,
    palette = 0x2019,
    user_data = 0x2020,
    old_slices = 0x2021,
    slice = 0x2022,
    tileset = 0x2023
};

class Reader {
public:
    Reader(std::string_view file, sheets::Notes& notes) : file_(file), notes_(notes) {}

    Document read(Cursor in) && {
        const int frames = read_header(in);
        for (int frame = 0; frame < frames; ++frame) read_frame(in.block());
        fit_tags();
        sheets::tidy_tracks(document_.tracks, file_, notes_);
        return std::move(document_);
    }

private:
    /// Each is given once, however often its cause comes up.
    void note(const std::string& text) {
        if (noted_.insert(text).second) notes_.push_back(fmt::format("{}: {}", file_, text));
    }

    /// Gives the number of frames.
    int read_header(Cursor& in) {
        in.take(4);
        if (in.word() != 0xa5e0) in.fail("this is not an Aseprite file");
        const int frames = in.word();
        if (frames == 0) in.fail("there are no frames");
        const Size size = document_.size = in.size();
        if (std::min(size.w, size.h) < 1 || std::max(size.w, size.h) > max_image_side) {
            in.fail(
                fmt::format("the sprite is {} x {}, but a side must be from 1 to {}", size.w, size.h, max_image_side));
        }
        const int depth = in.word();
        if (depth != 8 && depth != 16 && depth != 32) in.fail(fmt::format("unknown colour depth {}", depth));
        document_.mode = static_cast<ColorMode>(depth / 8);
        const std::uint32_t flags = in.dword();
        has_opacity_ = (flags & 1) != 0;
        document_.composes_groups = (flags & 2) != 0;
        usual_duration_ = in.word();
        in.take(8);
        document_.clear_index = in.byte();
        in.take(5);
        const Size pixel{in.byte(), in.byte()};
        if (pixel.area() > 0 && pixel.w != pixel.h) {
            note(fmt::format("its pixels are {}:{}, but are drawn square; draw it with a scale", pixel.w, pixel.h));
        }
        in.take(92);
        document_.palettes.emplace_back().fill(colors::clear);
        return frames;
    }

    void read_frame(Cursor in) {
        if (in.word() != 0xf1fa) in.fail("a frame should start here");
        const int old_count = in.word();
        const int duration = in.word();
        in.take(2);
        const std::uint32_t count = in.dword();
        document_.frames.push_back({duration > 0 ? duration : usual_duration_});
        const Palette before = palette_ = document_.palettes.back();
        for (std::uint32_t left = count > 0 ? count : old_count; left > 0; --left) read_chunk(in.block());
        if (document_.mode == ColorMode::indexed && palette_ != before) document_.palettes.push_back(palette_);
        document_.frames.back().palette = static_cast<int>(document_.palettes.size()) - 1;
    }

    void read_chunk(Cursor in) {
        const auto chunk = static_cast<Chunk>(in.word());
        switch (chunk) {
        case Chunk::old_palette: read_old_palette(in, false); break;
        case Chunk::oldest_palette: read_old_palette(in, true); break;
        case Chunk::palette: read_palette(in); break;
        case Chunk::layer: read_layer(in); break;
        case Chunk::cel: read_cel(in); break;
        case Chunk::tileset: read_tileset(in); break;
        case Chunk::tags: read_tags(in); break;
        case Chunk::slice: read_slice(in); break;
        case Chunk::old_slices: read_old_slices(in); break;
        case Chunk::user_data: read_user_data(in); break;
        case Chunk::color_profile: read_color_profile(in); break;
        // These serve only reference layers, selections and extensions. A tileset in another file gets its own note.
        case Chunk::cel_extra:
        case Chunk::external_files:
        case Chunk::mask:
        case Chunk::path: break;
        default: note(fmt::format("a chunk of the unknown type {:#06x} is not used", static_cast<int>(chunk)));
        }
        last_chunk_ = chunk;
    }

    void read_old_palette(Cursor in, bool has_six_bits) {
        if (has_new_palette_) return;
        const auto level = [&] {
            const int stored = in.byte();
            return static_cast<std::uint8_t>(has_six_bits ? stored << 2 | stored >> 4 : stored);
        };
        std::size_t start = 0;
        for (int packets = in.word(); packets > 0; --packets) {
            // Aseprite counts each skip from the start of the packet before.
            start += in.byte();
            const int count = in.byte();
            for (std::size_t index = start; index < start + (count == 0 ? 256 : count); ++index) {
                const Color color{level(), level(), level()};
                if (index < palette_.size()) palette_[index] = color;
            }
        }
    }

    void read_palette(Cursor in) {
        has_new_palette_ = true;
        const std::size_t size = std::min<std::size_t>(in.dword(), palette_.size());
        std::fill(palette_.begin() + size, palette_.end(), colors::clear);
        const std::uint64_t first = in.dword();
        const std::uint64_t last = in.dword();
        in.take(8);
        for (std::uint64_t index = first; index <= last && index < size; ++index) {
            const bool has_name = (in.word() & 1) != 0;
            palette_[index] = {in.byte(), in.byte(), in.byte(), in.byte()};
            if (has_name) in.text();
        }
    }

    void read_layer(Cursor in) {
        std::vector<Layer>& layers = document_.layers;
        if (layers.size() == sheets::max_layers) in.fail(fmt::format("more than {} layers", sheets::max_layers));
        const int flags = in.word();
        const int type = in.word();
        const std::size_t depth = in.word();
        if (depth > max_group_depth) in.fail(fmt::format("groups lie more than {} deep", max_group_depth));
        in.take(4);
        const std::size_t blend = in.word();
        const int opacity = in.byte();
        in.take(3);
        Layer layer{in.text(), type == 1, (flags & 8) != 0, (flags & 1) != 0 && (flags & 64) == 0};
        if (type == 2) layer.tileset = in.dword();
        if (type > 2) {
            note(fmt::format("layer {}: is of the unknown type {}, and is left out", in_quotes(layer.name), type));
            layer.is_shown = false;
        }
        if (blend >= sheets::layer_blend_names.size()) {
            note(fmt::format("layer {}: its blend mode {} is unknown, and counts as Normal", in_quotes(layer.name),
                             blend));
        } else if (!layer.is_background) {
            layer.blend = static_cast<sheets::LayerBlend>(blend);
        }
        if (has_opacity_ && !layer.is_background) layer.opacity = opacity;

        open_groups_.resize(std::min(depth, open_groups_.size()));
        if (!open_groups_.empty()) {
            layer.group = open_groups_.back();
            layer.is_shown &= layers[layer.group].is_shown;
        }
        if (layer.is_group) open_groups_.push_back(static_cast<int>(layers.size()));
        layers.push_back(std::move(layer));
    }

    void read_cel(Cursor in) {
        if (++cels_ > max_cels) in.fail(fmt::format("more than {} cels", max_cels));
        Cel cel{.layer = in.word(), .corner = {in.signed_word(), in.signed_word()}, .opacity = in.byte()};
        const int type = in.word();
        cel.z_index = in.signed_word();
        in.take(5);
        if (cel.layer >= std::ssize(document_.layers) || document_.layers[cel.layer].is_group) {
            note("a cel that belongs to no layer is left out");
            return;
        }
        if (type == 1) {
            if (!link(cel, in.word())) return;
        } else if (type <= 3) {
            cel.size = in.size();
            if (type == 3) cel.tiles = read_tile_format(in);
            cel.data = {in.rest(), type != 0};
        } else {
            note(fmt::format("a cel of the unknown type {} is left out", type));
            return;
        }
        document_.frames.back().cels[cel.layer] = cel;
    }

    bool link(Cel& cel, int frame) {
        if (frame >= std::ssize(document_.frames) || !document_.frames[frame].cels.contains(cel.layer)) {
            note(fmt::format("layer {}: a cel is linked to one that is missing, and is left out",
                             in_quotes(document_.layers[cel.layer].name)));
            return false;
        }
        const Cel& original = document_.frames[frame].cels[cel.layer];
        cel.size = original.size;
        cel.data = original.data;
        cel.tiles = original.tiles;
        return true;
    }

    static TileFormat read_tile_format(Cursor& in) {
        const int bits = in.word();
        if (bits != 8 && bits != 16 && bits != 32) in.fail(fmt::format("a tile cannot have {} bits", bits));
        const TileFormat format{bits / 8, in.dword(), in.dword(), in.dword(), in.dword()};
        in.take(10);
        return format;
    }

    void read_tileset(Cursor in) {
        const std::uint32_t id = in.dword();
        const std::uint32_t flags = in.dword();
        const std::uint32_t count = in.dword();
        if (count > sheets::max_pixels) in.fail("a tileset has too many tiles");
        Tileset tileset{static_cast<int>(count), in.size()};
        if (tileset.tile.w == 0 || tileset.tile.h == 0) in.fail("a tileset's tiles have no size");
        tileset.first_is_empty = (flags & 4) != 0;
        in.take(16);
        const std::string name = in.text();
        if ((flags & 1) != 0) in.take(8);
        if ((flags & 2) != 0 && count > 0) {
            tileset.pixels = {in.take(in.dword())};
        } else if (count > 0) {
            note(fmt::format("tileset {}: its tiles are in another file, and are left out", in_quotes(name)));
        }
        document_.tilesets[id] = tileset;
    }

    void read_tags(Cursor in) {
        const std::size_t count = in.word();
        if (document_.tags.size() + count > sheets::max_tags)
            in.fail(fmt::format("more than {} tags", sheets::max_tags));
        in.take(8);
        for (std::size_t i = 0; i < count; ++i) {
            sheets::Tag tag{.from = in.word(), .to = in.word()};
            const int direction = in.byte();
            tag.passes = in.word();
            in.take(10);
            tag.name = in.text();
            if (direction <= static_cast<int>(sheets::Tag::Direction::ping_pong_reverse)) {
                tag.direction = static_cast<sheets::Tag::Direction>(direction);
            } else {
                note(fmt::format("tag {}: its direction is unknown, and counts as Forward", in_quotes(tag.name)));
            }
            document_.tags.push_back(std::move(tag));
        }
    }

    /// Aseprite opens a file whose tags outlast its frames.
    void fit_tags() {
        const int last = static_cast<int>(document_.frames.size()) - 1;
        for (sheets::Tag& tag : document_.tags) {
            if (tag.from <= tag.to && tag.to <= last) continue;
            tag.from = std::min(tag.from, last);
            tag.to = std::clamp(tag.to, tag.from, last);
            note(fmt::format("tag {}: reaches outside the timeline, so it has frames {} to {}", in_quotes(tag.name),
                             tag.from + 1, tag.to + 1));
        }
    }

    void read_slice(Cursor& in) {
        if (document_.tracks.size() == SliceTrack::max_tracks) {
            in.fail(fmt::format("more than {} slices", SliceTrack::max_tracks));
        }
        const std::uint32_t keys = in.dword();
        if (keys > Sheet::max_frames) in.fail(fmt::format("a slice has more than {} keys", Sheet::max_frames));
        const std::uint32_t flags = in.dword();
        in.take(4);
        SliceTrack& track = document_.tracks.emplace_back(SliceTrack{in.text()});
        for (std::uint32_t i = 0; i < keys; ++i) {
            const auto position = static_cast<int>(std::min<std::uint32_t>(in.dword(), Sheet::max_frames));
            const Rect bounds = in.rect();
            std::optional<Rect> center;
            std::optional<Vec2> pivot;
            if ((flags & 1) != 0) center = in.rect();
            if ((flags & 2) != 0) pivot = in.point();
            // A key without a pivot, in a slice that has one elsewhere, stores the least number there is.
            if (pivot && pivot->x == -SliceTrack::reach) pivot.reset();
            track.keys.push_back({position, sheets::aseprite_slice(bounds, center, pivot)});
        }
    }

    void read_old_slices(Cursor in) {
        const std::uint32_t count = in.dword();
        in.take(8);
        for (std::uint32_t i = 0; i < count; ++i) read_slice(in);
    }

    /// It belongs to the chunk before it. Its colour only marks things in the editor.
    void read_user_data(Cursor in) {
        const std::uint32_t flags = in.dword();
        std::string text = (flags & 1) != 0 ? in.text() : "";
        if (last_chunk_ == Chunk::slice) document_.tracks.back().user_data = std::exchange(text, "");
        if (!text.empty() || (flags & 4) != 0) note("user data is not used, except for the text of a slice");
    }

    void read_color_profile(Cursor in) {
        const bool is_icc = in.word() == 2;
        const bool has_own_gamma = (in.word() & 1) != 0;
        // Most embedded profiles are only sRGB again, and say so in their description.
        const bool is_srgb = !is_icc || in.rest().find("sRGB") != std::string_view::npos;
        if (!is_srgb || has_own_gamma) note("its colour profile is not used: the colours are taken to be sRGB");
    }

    std::string_view file_;
    sheets::Notes& notes_;
    std::set<std::string> noted_;
    Document document_;
    Palette palette_;
    std::vector<int> open_groups_;
    Chunk last_chunk_ = Chunk::path;
    int usual_duration_ = 0;
    int cels_ = 0;
    bool has_opacity_ = false;
    bool has_new_palette_ = false;
};

}  // namespace

Document read_document(File file, sheets::Notes& notes) { return Reader(file.name, notes).read(Cursor(file)); }

}  // namespace upright::aseprite
