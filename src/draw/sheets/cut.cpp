// Carries out a plan.
#include <fmt/core.h>

#include <cstring>
#include <tuple>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "draw/sheets/plan.hpp"

namespace upright::sheets {
namespace {

/// Resolves each "../" at the start of `path`.
std::string joined(std::string_view folder, std::string_view path) {
    while (path.starts_with("../") && !folder.empty() && !folder.ends_with("./")) {
        path.remove_prefix(3);
        folder = file_folder(folder.substr(0, folder.size() - 1));
    }
    return fmt::format("{}{}", folder, path);
}

void check_total(std::int64_t pixels, int most, std::string_view file, std::string_view what) {
    if (pixels > most) throw Error(fmt::format("{}: its {} have more than {} pixels together", file, what, most));
}

std::vector<Image> own_pictures(const Plan& plan, std::string_view file) {
    std::int64_t pixels = 0;
    for (const Source& source : plan.sources) pixels += source.size.area();
    check_total(pixels, max_pixels, file, "pictures");
    const std::string bytes = inflate({file, plan.pixels}, pixels * sizeof(Color));
    std::vector<Image> pictures;
    std::size_t start = 0;
    for (const Source& source : plan.sources) {
        const std::size_t length = source.size.area() * sizeof(Color);
        std::copy_n(bytes.data() + start, length, reinterpret_cast<char*>(pictures.emplace_back(source.size).data()));
        start += length;
    }
    return pictures;
}

std::vector<Image> png_pictures(const Plan& plan, std::string_view file, Files pngs, Notes& notes) {
    std::vector<Image> pictures;
    std::int64_t pixels = 0;
    for (const File& png : pngs) {
        const Size said = plan.sources[pictures.size()].size;
        const Size size = pictures.emplace_back(decode_png(png)).size();
        check_total(pixels += size.area(), max_pixels, file, "pictures");
        if (said.area() == 0 || said == size) continue;
        notes.push_back(fmt::format("{}: its image should be {} x {}, but {} is {} x {}; export both again", file,
                                    said.w, said.h, png.name, size.w, size.h));
    }
    return pictures;
}

Size lying_size(const Piece& piece) { return piece.rotated ? Size{piece.size.h, piece.size.w} : piece.size; }

/// The part of a piece that a triangle may cover, as its first cell and its size.
std::pair<Cell, Size> bounds_of(const Triangle& triangle, const Piece& piece) {
    const auto [left, right] = std::minmax({triangle[0].x, triangle[1].x, triangle[2].x});
    const auto [top, bottom] = std::minmax({triangle[0].y, triangle[1].y, triangle[2].y});
    const Size size = lying_size(piece);
    const Cell start{std::max(left, piece.corner.x), std::max(top, piece.corner.y)};
    const Cell end{std::min(right, piece.corner.x + size.w), std::min(bottom, piece.corner.y + size.h)};
    return {start, {std::max(end.x - start.x, 0), std::max(end.y - start.y, 0)}};
}

bool holds_middle_of(const Triangle& triangle, Cell pixel) {
    bool left = false;
    bool right = false;
    for (int i = 0; i < 3; ++i) {
        const Cell edge = triangle[(i + 1) % 3] - triangle[i];
        const Cell to_middle = (pixel - triangle[i]) * 2 + Cell{1, 1};
        const std::int64_t side = std::int64_t{edge.x} * to_middle.y - std::int64_t{edge.y} * to_middle.x;
        left |= side < 0;
        right |= side > 0;
    }
    return !(left && right);
}

/// As it lies in the picture. Where sprites are packed as polygons, their neighbours reach into their rectangles.
Image own_pixels(const Piece& piece, const Image& picture) {
    if (piece.triangles.empty()) return cropped(picture, piece.corner, lying_size(piece));
    Image own(lying_size(piece), colors::clear);
    for (const Triangle& triangle : piece.triangles) {
        const auto [start, size] = bounds_of(triangle, piece);
        for (const Cell cell : Cells(size)) {
            if (holds_middle_of(triangle, start + cell)) own[start + cell - piece.corner] = picture[start + cell];
        }
    }
    return own;
}

Image image_of(const Frame& frame, const std::vector<Image>& pictures) {
    Image image(frame.size, colors::clear);
    for (const Piece& piece : frame.pieces) {
        const Image own = own_pixels(piece, pictures[piece.source]);
        for (const Cell cell : Cells(piece.size)) {
            if (!image.contains(piece.offset + cell)) continue;
            Color& pixel = image[piece.offset + cell];
            pixel = blended(pixel, own[piece.rotated ? Cell{piece.size.h - 1 - cell.y, cell.x} : cell], piece.blend);
        }
    }
    return image;
}

/// For each frame, the first one that looks the same, whose pixels it can share.
std::vector<int> first_of_each(const std::vector<Frame>& frames) {
    std::map<std::vector<int>, int> known;
    std::vector<int> firsts;
    for (const Frame& frame : frames) {
        std::vector<int> key{frame.size.w, frame.size.h};
        for (const Piece& piece : frame.pieces) {
            key.insert(key.end(), {piece.source, piece.corner.x, piece.corner.y, piece.size.w, piece.size.h,
                                   piece.rotated, piece.offset.x, piece.offset.y, static_cast<int>(piece.blend)});
            for (const Triangle& triangle : piece.triangles) {
                for (const Cell corner : triangle) key.insert(key.end(), {corner.x, corner.y});
            }
        }
        firsts.push_back(known.emplace(std::move(key), firsts.size()).first->second);
    }
    return firsts;
}

void check_work(const Plan& plan, const std::vector<int>& firsts, std::string_view file) {
    std::int64_t pixels = 0;
    std::int64_t drawn = 0;
    for (int i = 0; i < std::ssize(firsts); ++i) {
        if (firsts[i] != i) continue;
        pixels += plan.frames[i].size.area();
        for (const Piece& piece : plan.frames[i].pieces) {
            drawn += piece.size.area();
            for (const Triangle& triangle : piece.triangles) drawn += bounds_of(triangle, piece).second.area();
        }
    }
    check_total(pixels, max_pixels, file, "frames");
    check_total(drawn, max_pixels_drawn, file, "layers");
}

void check_pieces(const Plan& plan, const std::vector<Image>& pictures, std::string_view file, Files pngs) {
    for (const Frame& frame : plan.frames) {
        for (const Piece& piece : frame.pieces) {
            const Size room = pictures[piece.source].size();
            const Size size = lying_size(piece);
            const auto [x, y] = piece.corner;
            if (x >= 0 && y >= 0 && x + size.w <= room.w && y + size.h <= room.h) continue;
            throw Error(fmt::format("{}{}: reaches outside the image, which is {} x {} ({})", file, piece.place, room.w,
                                    room.h, pngs.empty() ? file : pngs[piece.source].name));
        }
    }
}

}  // namespace

std::vector<File> find_pngs(const Plan& plan, std::string_view file, const FindFile& find, Notes& notes) {
    std::vector<File> pngs;
    for (const Source& source : plan.sources) {
        std::vector<File> found;
        for (const std::string& path : source.paths) {
            if (const std::optional<File> png = find(joined(file_folder(file), path))) found.push_back(*png);
        }
        if (source.paths.empty()) continue;
        if (found.empty()) {
            throw Error(
                fmt::format("{}: its image is missing: {}", file, joined(file_folder(file), source.paths.back())));
        }
        if (!lowercase(found[0].name).ends_with(".png") && !found[0].bytes.starts_with("\x89PNG")) {
            throw Error(fmt::format("{}: its image {} is not a PNG; export it as one", file, found[0].name));
        }
        const auto is_rival = [&](File png) { return png.name != found[0].name && png.bytes.starts_with("\x89PNG"); };
        if (const auto rival = std::ranges::find_if(found, is_rival); rival != found.end()) {
            notes.push_back(
                fmt::format("{}: its image is taken to be {}, and not {}", file, found[0].name, rival->name));
        }
        pngs.push_back(found[0]);
    }
    return pngs;
}

std::vector<Sheet> cut(const Plan& plan, std::string_view file, Files pngs, Notes& notes) {
    const std::vector<int> firsts = first_of_each(plan.frames);
    check_work(plan, firsts, file);
    const std::vector<Image> pictures =
        plan.is_self_contained() ? own_pictures(plan, file) : png_pictures(plan, file, pngs, notes);
    check_pieces(plan, pictures, file, pngs);

    std::vector<Sprite> sprites;
    sprites.reserve(firsts.size());
    for (const int first : firsts) {
        sprites.push_back(first < std::ssize(sprites) ? sprites[first]
                                                      : Sprite(image_of(plan.frames[first], pictures)));
    }
    const auto tracks = std::make_shared<const std::vector<SliceTrack>>(plan.tracks);
    std::vector<Sheet> sheets;
    for (const Part& part : plan.parts) {
        detail::SliceData data{tracks, part.playback};
        std::vector<Sprite> shown;
        for (const Step& step : part.steps) {
            shown.push_back(sprites[step.frame]);
            data.add_frame(shown.back().size(), step.duration, step.position);
        }
        sheets.push_back(std::move(data).sheet_of(std::move(shown)));
    }
    return sheets;
}

Sheet cut_slice(const Sheet& whole, std::string_view name) {
    const detail::SliceData& all = detail::SliceData::of(whole);
    const SliceTrack& track = all.track(name);
    SliceTrack moved{track.name, track.user_data};
    detail::SliceData data;
    std::vector<Sprite> sprites;
    std::int64_t pixels = 0;
    for (int frame = 0; frame < whole.count(); ++frame) {
        std::optional<Slice> slice = track.at(all.frames[frame].position);
        if (!slice) continue;
        // A slice may overhang its frame, but not so far that a tiny file fills the memory with clear pixels.
        const Vec2 most = Vec2(whole[frame].size()) * 3;
        if (slice->bounds.w > most.x || slice->bounds.h > most.y) {
            throw Error(
                fmt::format("the slice {} is more than three times as wide or high as its frame, so it is no sheet",
                            in_quotes(name)));
        }
        const Vec2 corner = slice->bounds.corner();
        const auto side = [](float length) { return std::clamp(static_cast<int>(length), 1, max_image_side); };
        const Size size{side(slice->bounds.w), side(slice->bounds.h)};
        pixels += std::max(size.area(), whole[frame].size().area());
        check_total(pixels, max_pixels, "slice " + in_quotes(name), "frames");
        sprites.emplace_back(
            cropped(whole[frame].image(), {static_cast<int>(corner.x), static_cast<int>(corner.y)}, size));
        slice->bounds += -corner;
        if (slice->pivot) *slice->pivot -= corner;
        if (slice->center) *slice->center += -corner;
        moved.keys.push_back({frame, *slice});
        data.add_frame(size, all.frames[frame].duration, frame);
    }
    if (sprites.empty()) throw Error(fmt::format("the slice {} is on none of the frames", in_quotes(name)));
    data.tracks = std::make_shared<const std::vector<SliceTrack>>(1, std::move(moved));
    return std::move(data).sheet_of(std::move(sprites));
}

}  // namespace upright::sheets
