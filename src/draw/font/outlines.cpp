// stb_truetype is compiled here, rather than taken from the system's library. So its sums are rounded the same way on
// every machine, and a damaged font gives a message where the library would abort.
#include "draw/font/outlines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <upright/error.hpp>

namespace upright::sfnt {
namespace {

/// While it lasts, it owns this thread's memory for stb and answers its assertions, so that one may throw.
class Guard {
public:
    explicit Guard(const Table& table) : table_(table) { current = this; }
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard() { current = nullptr; }

    /// The assertions of the rasteriser also fail for harmless rounding.
    void stop_checking() { checking_ = false; }

    /// Counting the assertions also ends subroutines that call each other for ever.
    static void require(bool holds) {
        if (current->checking_ && (!holds || ++current->checks_ > most_checks)) current->table_.fail();
    }

    static void* allocate(std::size_t size) {
        current->bytes_ += size;
        if (current->bytes_ > most_bytes) current->table_.fail();
        // stb reads one point too far where an outline ends in a lone control point.
        constexpr std::size_t spare = 32;
        return current->blocks_.emplace_back(size + spare).data();
    }

private:
    static constexpr int most_checks = 1'000'000;
    static constexpr std::size_t most_bytes = std::size_t{8} << 20;
    static inline thread_local Guard* current = nullptr;

    const Table& table_;
    bool checking_ = true;
    int checks_ = 0;
    std::size_t bytes_ = 0;
    std::vector<std::vector<std::byte>> blocks_;
};

}  // namespace
}  // namespace upright::sfnt

#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#define STBTT_assert(condition) upright::sfnt::Guard::require(condition)
#define STBTT_malloc(size, user) upright::sfnt::Guard::allocate(size)
#define STBTT_free(block, user) static_cast<void>(block)
#include <stb_truetype.h>

namespace upright::sfnt {
namespace {

constexpr int most_parts = 200;
/// Curves are cut into lines that stray from them by no more than this many pixels.
constexpr float flatness = 0.1f;

/// stb takes pointers that it could write through, but never does.
unsigned char* data_of(std::string_view bytes) {
    return reinterpret_cast<unsigned char*>(const_cast<char*>(bytes.data()));
}

/// stbtt_InitFont would take the table to be 512 MB long. With its true length, stb checks every read in it.
void open_cff(stbtt_fontinfo& info, const Table& table) {
    enum Key : std::uint16_t { char_strings = 17, font_dicts = 0x100 | 36, dict_selector = 0x100 | 37 };
    const Guard guard(table);
    info.cff = stbtt__new_buf(data_of(table.bytes), table.bytes.size());
    stbtt__buf reader = info.cff;
    stbtt__buf_seek(&reader, table.u8(2));
    // The indices of names, of top dictionaries, of strings and of subroutines follow each other.
    stbtt__cff_get_index(&reader);
    stbtt__buf top = stbtt__cff_index_get(stbtt__cff_get_index(&reader), 0);
    stbtt__cff_get_index(&reader);
    info.gsubrs = stbtt__cff_get_index(&reader);
    info.subrs = stbtt__get_subrs(info.cff, top);

    const auto part = [&](Key key) {
        stbtt_uint32 offset = 0;
        stbtt__dict_get_ints(&top, key, 1, &offset);
        const std::string_view bytes = offset == 0 ? std::string_view() : table.from(offset).bytes;
        return stbtt__new_buf(data_of(bytes), bytes.size());
    };
    info.charstrings = part(char_strings);
    info.fontdicts = part(font_dicts);
    info.fdselect = part(dict_selector);
    if (info.charstrings.size == 0) table.fail();
}

/// Fails unless the points of a glyph without parts lie inside it.
void check_points(const Table& glyph, int contours) {
    enum Flag : std::uint8_t { short_x = 2, short_y = 4, repeats = 8, same_x = 16, same_y = 32 };
    int points = 0;
    for (int i = 0; i < contours; ++i) {
        if (glyph.u16(10 + 2 * i) < points) glyph.fail();
        points = glyph.u16(10 + 2 * i) + 1;
    }
    int place = 12 + 2 * contours + glyph.u16(10 + 2 * contours);
    int coordinate_bytes = 0;
    while (points > 0) {
        const int flags = glyph.u8(place++);
        const int run = std::min(points, (flags & repeats) != 0 ? 1 + glyph.u8(place++) : 1);
        const auto bytes = [flags](Flag is_short, Flag is_same) {
            if ((flags & is_short) != 0) return 1;
            return (flags & is_same) != 0 ? 0 : 2;
        };
        coordinate_bytes += run * (bytes(short_x, same_x) + bytes(short_y, same_y));
        points -= run;
    }
    if (place + coordinate_bytes > std::ssize(glyph.bytes)) glyph.fail();
}

}  // namespace

/// One glyph's outline, which is valid while this lasts.
class Outlines::Path {
public:
    Path(const Outlines& outlines, int glyph) : guard(outlines.outlines_) {
        int parts = 0;
        if (!outlines.locations_.empty()) outlines.check(glyph, parts);
        stbtt_vertex* first = nullptr;
        const int count = stbtt_GetGlyphShape(outlines.info_.get(), glyph, &first);
        vertices = {first, static_cast<std::size_t>(count)};
        if (count > 0 && first->type != STBTT_vmove) outlines.outlines_.fail();
    }

    /// The least and the greatest x and y of its points and control points.
    [[nodiscard]] std::pair<Cell, Cell> bounds() const {
        Cell low{vertices.front().x, vertices.front().y};
        Cell high = low;
        const auto include = [&](int x, int y) {
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x), std::max(high.y, y)};
        };
        for (const stbtt_vertex& vertex : vertices) {
            include(vertex.x, vertex.y);
            if (vertex.type >= STBTT_vcurve) include(vertex.cx, vertex.cy);
            if (vertex.type == STBTT_vcubic) include(vertex.cx1, vertex.cy1);
        }
        return {low, high};
    }

    Guard guard;
    std::span<stbtt_vertex> vertices;
};

Outlines::Outlines(const Directory& directory)
    : outlines_(directory.find("glyf")), info_(std::make_unique<stbtt_fontinfo>()) {
    const File file = directory.file();
    info_->data = data_of(file.bytes);
    info_->numGlyphs = directory["maxp"].u16(4);
    if (outlines_.empty()) {
        outlines_ = directory.find("CFF ");
        if (outlines_.empty()) {
            throw Error(fmt::format("{}: the font has no TrueType or CFF outlines; bitmaps and CFF2 cannot be read",
                                    file.name));
        }
        open_cff(*info_, outlines_);
        return;
    }
    locations_ = directory["loca"];
    info_->glyf = static_cast<int>(outlines_.bytes.data() - file.bytes.data());
    info_->loca = static_cast<int>(locations_.bytes.data() - file.bytes.data());
    info_->indexToLocFormat = directory["head"].u16(50) == 0 ? 0 : 1;
}

Outlines::~Outlines() = default;

int Outlines::count() const { return info_->numGlyphs; }

void Outlines::check(int glyph, int& parts) const {
    if (++parts > most_parts) outlines_.fail();
    const auto location = [&](int i) -> std::uint64_t {
        return info_->indexToLocFormat == 0 ? 2 * locations_.u16(2 * i) : locations_.u32(4 * i);
    };
    if (location(glyph) == location(glyph + 1)) return;
    const Table data = outlines_.from(location(glyph));
    const int contours = data.i16(0);
    if (contours > 0) check_points(data, contours);
    if (contours >= 0) return;

    enum Flag : std::uint8_t { wide_offsets = 1, one_scale = 8, more = 32, two_scales = 64, matrix = 128 };
    for (int place = 10, flags = more; (flags & more) != 0;) {
        flags = data.u16(place);
        check(data.u16(place + 2), parts);
        place += (flags & wide_offsets) != 0 ? 8 : 6;
        for (const auto& [flag, bytes] : {std::pair{one_scale, 2}, {two_scales, 4}, {matrix, 8}}) {
            if ((flags & flag) == 0) continue;
            place += bytes;
            break;
        }
        if (place > std::ssize(data.bytes)) data.fail();
    }
}

Outlines::Shape Outlines::shape(int glyph) const {
    const Path path(*this, glyph);
    if (path.vertices.empty()) return {};
    Shape shape{.top = path.bounds().second.y};
    Cell pen;
    for (const stbtt_vertex& vertex : path.vertices) {
        const bool is_upright = vertex.type == STBTT_vline && (vertex.x == pen.x || vertex.y == pen.y);
        pen = {vertex.x, vertex.y};
        shape.grid = is_upright || vertex.type == STBTT_vmove ? std::gcd(shape.grid, std::gcd(pen.x, pen.y)) : 1;
    }
    return shape;
}

GlyphImage Outlines::fill(int glyph, Vec2 scale) const {
    Path path(*this, glyph);
    if (path.vertices.empty()) return {};
    const auto [low, high] = path.bounds();
    const auto below = [](float value) { return static_cast<int>(std::floor(value)); };
    // A font's y points up.
    const Cell start{below(low.x * scale.x), below(-high.y * scale.y)};
    const Size size{below(high.x * scale.x) + 1 - start.x, below(-low.y * scale.y) + 1 - start.y};
    if (std::max(size.w, size.h) > longest_glyph_side) {
        throw Error(fmt::format("{}: a glyph would be {} x {}, but the limit is {} a side", outlines_.file, size.w,
                                size.h, longest_glyph_side));
    }
    Grid<unsigned char> cover(size);
    stbtt__bitmap bitmap{size.w, size.h, size.w, cover.data()};
    path.guard.stop_checking();
    stbtt_Rasterize(&bitmap, flatness, path.vertices.data(), static_cast<int>(path.vertices.size()), scale.x, scale.y,
                    0, 0, start.x, start.y, 1, nullptr);
    GlyphImage result{Image(size), start};
    std::ranges::transform(cover, result.image.begin(), [](unsigned char level) {
        return Color{255, 255, 255, level};
    });
    return result;
}

}  // namespace upright::sfnt
