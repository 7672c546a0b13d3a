#include "draw/sheets/json_sheet.hpp"

#include <fmt/core.h>

#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

namespace upright::sheets {
namespace {

constexpr float reach = SliceTrack::reach;

using Words = std::initializer_list<std::string_view>;

/// Packers that scale their pictures write fractions.
int pixels_of(const Json& json, int least) { return static_cast<int>(std::lround(json.number(least, max_image_side))); }
Cell cell_of(const Json& json, int least) { return {pixels_of(json["x"], least), pixels_of(json["y"], least)}; }
Size size_of(const Json& json) { return {pixels_of(json["w"], 0), pixels_of(json["h"], 0)}; }

std::vector<Json> entries_of(const Json& list) { return list.is_list() ? list.items() : list.members(); }

bool is_from_aseprite(const Json& json) {
    const std::optional<Json> meta = json.find("meta");
    if (!meta || json.find("textures") || json.find("animations")) return false;
    const std::string app = lowercase(meta->text_or("app", ""));
    if (meta->find("frameTags") || meta->find("slices") || app.find("aseprite") != std::string::npos) return true;
    const std::vector<Json> frames = entries_of(json["frames"]);
    return !frames.empty() && frames[0].find("duration");
}

std::vector<Triangle> polygon_of(const Json& frame) {
    const std::optional<Json> listed = frame.find("triangles");
    if (!listed) return {};
    std::vector<Cell> corners;
    for (const Json& corner : frame["verticesUV"].items()) {
        const Vec2 point = corner.point(-reach, reach);
        corners.push_back({static_cast<int>(point.x), static_cast<int>(point.y)});
    }
    std::vector<int> indexes;
    for (const Json& triangle : listed->items()) {
        for (const Json& index : triangle.items(3, 3)) indexes.push_back(index.integer(0, Json::max_values));
    }
    std::optional<std::vector<Triangle>> triangles = triangles_of(corners, indexes);
    if (!triangles) listed->fail("names a corner that verticesUV lacks");
    return std::move(*triangles);
}

/// Phaser's form is the rectangle, and Pixi's the margins round it.
std::optional<Rect> center_of(const Json& frame, Size size) {
    if (const std::optional<Json> center = frame.find("scale9Borders")) return rect_of(*center);
    const std::optional<Json> borders = frame.find("borders");
    if (!borders) return std::nullopt;
    const auto margin = [&](std::string_view side) { return pixels_of((*borders)[side], 0); };
    const Cell corner{margin("left"), margin("top")};
    return Rect{corner.x, corner.y, size.w - corner.x - margin("right"), size.h - corner.y - margin("bottom")};
}

class Reader {
public:
    Reader(std::string_view file, Notes& notes) : file_(file), notes_(notes) {}

    /// `stem` is that of the file, whose PNG is likely to have it too.
    void read(const Json& json, std::string_view stem, bool has_inner_padding) {
        note_others(json, "", {"frames", "meta", "textures", "animations"});
        const std::optional<Json> meta = json.find("meta");
        if (meta) {
            note_others(*meta, "meta.",
                        {"app", "version", "image", "format", "size", "scale", "smartupdate", "frameTags", "layers",
                         "slices", "related_multi_packs", "target"});
        }
        if (const std::optional<Json> textures = json.find("textures")) {
            const std::vector<Json> pages = textures->items(1, max_pictures);
            for (int page = 0; const Json& texture : pages) {
                const std::string place = fmt::format("textures[{}].", page++);
                note_others(texture, place, {"image", "format", "size", "scale", "frames"});
                add_source(texture, place, pages.size() == 1 ? stem : "");
                add_frames(texture["frames"], place, false);
            }
        } else {
            add_source(meta.value_or(json), "meta.", stem);
            add_frames(json["frames"], "", has_inner_padding);
        }
        if (const std::optional<Json> animations = json.find("animations")) add_animations(*animations);
    }

    Atlas atlas;

private:
    void note_others(const Json& object, std::string_view place, Words known) {
        for (const Json& member : object.members()) {
            if (std::ranges::count(known, member.key()) > 0 || !noted_.insert(member.key()).second) continue;
            notes_.push_back(fmt::format("{}: {}{}: is not used", file_, place, member.key()));
        }
    }

    void add_source(const Json& about, std::string_view place, std::string_view stem) {
        Source source{png_paths(stem.empty() ? about["image"].text() : about.text_or("image", ""))};
        if (!stem.empty()) source.paths.push_back(fmt::format("{}.png", stem));
        if (source.paths.empty()) about["image"].fail("is empty");
        if (atlas.sources.size() == max_pictures) about.fail(fmt::format("more than {} pictures", max_pictures));
        if (const std::optional<Json> size = about.find("size")) {
            source.size = {size->integer_or("w", 0, 0, max_image_side), size->integer_or("h", 0, 0, max_image_side)};
        }
        atlas.sources.push_back(std::move(source));
        const std::optional<Json> scale = about.find("scale");
        if (!scale) return;
        const std::string factor = scale->is_text() ? scale->text() : JsonWriter().value(*scale).text();
        if (factor == "1" || factor == "1.0") return;
        notes_.push_back(fmt::format("{}: {}scale: is {}, but the frames keep the size that they have in the image",
                                     file_, place, in_quotes(factor)));
    }

    void add_frames(const Json& list, std::string_view place, bool has_inner_padding) {
        const std::vector<Json> frames = entries_of(list);
        if (frames.empty() || atlas.frames.size() + frames.size() > Sheet::max_frames) {
            list.fail(fmt::format("there must be from 1 to {}", Sheet::max_frames));
        }
        for (int index = 0; const Json& json : frames) {
            const std::string own = list.is_list() ? fmt::format("{}frames[{}].", place, index++)
                                                   : fmt::format("{}frames.{}.", place, json.key());
            note_others(json, own,
                        {"filename", "frame", "rotated", "trimmed", "spriteSourceSize", "sourceSize", "duration",
                         "pivot", "anchor", "scale9Borders", "borders", "vertices", "verticesUV", "triangles"});
            AtlasFrame& frame = atlas.frames.emplace_back(frame_of(json, has_inner_padding));
            frame.piece.source = static_cast<int>(atlas.sources.size()) - 1;
            frame.piece.place = fmt::format(": {}frame", own);
        }
    }

    static AtlasFrame frame_of(const Json& json, bool has_inner_padding) {
        Piece piece{.corner = cell_of(json["frame"], 0), .size = size_of(json["frame"])};
        piece.rotated = json.flag_or("rotated", false);
        piece.triangles = polygon_of(json);
        const std::optional<Json> kept = json.find("spriteSourceSize");
        if (kept) piece.offset = cell_of(*kept, -max_image_side);
        if (kept && has_inner_padding && !piece.rotated) {
            const Size inner = size_of(*kept);
            piece.corner += Cell{(piece.size.w - inner.w) / 2, (piece.size.h - inner.h) / 2};
            piece.size = inner;
        }
        const std::optional<Json> untrimmed = json.find("sourceSize");
        const Size size = untrimmed ? size_of(*untrimmed) : piece.size;
        const std::optional<Json> name = json.find("filename");
        AtlasFrame frame{name && name->is_text() ? name->text() : json.key(), size, std::move(piece)};
        frame.duration = json.integer_or("duration", default_duration, 0, 65'535);
        frame.center = center_of(json, size);
        for (const std::string_view key : {"anchor", "pivot"}) {
            const std::optional<Json> pivot = json.find(key);
            if (!pivot) continue;
            frame.pivot = Vec2{(*pivot)["x"].number(-100, 100) * size.w, (*pivot)["y"].number(-100, 100) * size.h};
        }
        return frame;
    }

    void add_animations(const Json& animations) {
        for (const Json& animation : animations.members()) {
            std::vector<std::string> frames;
            for (const Json& frame : animation.items(0, Sheet::max_frames)) frames.push_back(frame.text());
            atlas.animations.emplace_back(animation.key(), std::move(frames));
        }
    }

    std::string_view file_;
    Notes& notes_;
    std::set<std::string> noted_;
};

/// Pixi's multipack is several files that name each other. The first in alphabetical order gives the frames of all.
void read_related_packs(Reader& reader, const Json& json, std::string_view file, const FindFile& find) {
    const std::optional<Json> meta = json.find("meta");
    const std::optional<Json> list = meta ? meta->find("related_multi_packs") : std::nullopt;
    if (!list) return;
    const std::vector<Json> packs = list->items(0, max_pictures);
    if (std::ranges::any_of(packs, [&](const Json& pack) { return file_name(pack.text()) < file_name(file); })) return;
    std::set<std::string_view> read{file_name(file)};
    for (const Json& pack : packs) {
        if (!read.insert(file_name(pack.text())).second) continue;
        const std::optional<File> other = find(fmt::format("{}{}", file_folder(file), file_name(pack.text())));
        if (other) reader.read(Json::parse(*other), file_stem(other->name), false);
    }
}

bool has_word(File file, std::string_view word) { return file.bytes.find(word) != std::string_view::npos; }

}  // namespace

Vec2 point_of(const Json& json) { return {json["x"].number(-reach, reach), json["y"].number(-reach, reach)}; }
Rect rect_of(const Json& json) { return {point_of(json), {json["w"].number(0, reach), json["h"].number(0, reach)}}; }

bool is_surely_json_sheet(File file) {
    return lowercase(file.name).ends_with(".json") && has_word(file, "\"spriteSourceSize\"");
}

bool is_json_sheet(File file) {
    if (is_surely_json_sheet(file)) return true;
    const auto has = [&](std::string_view word) { return has_word(file, word); };
    if (!lowercase(file.name).ends_with(".json") || !has("\"frames\"") || !has("\"frame\"") || !has("\"image\"")) {
        return false;
    }
    try {
        const Json json = Json::parse(file);
        const Json page = json.find("textures") ? json["textures"].items(1)[0] : json;
        const std::vector<Json> frames = entries_of(page["frames"]);
        return !frames.empty() && frames[0]["frame"].find("w");
    } catch (const Error&) {
        return false;
    }
}

Plan plan_json_sheet(File file, const FindFile& find, Notes& notes) {
    const Json json = Json::parse(file);
    const bool is_export = is_from_aseprite(json);
    Reader reader(file.name, notes);
    reader.read(json, file_stem(file.name), is_export);
    reader.atlas.own_frames = reader.atlas.frames.size();
    if (is_export) return plan_export(json["meta"], reader.atlas, file.name, notes);
    read_related_packs(reader, json, file.name, find);
    return plan_atlas(reader.atlas, file.name, notes);
}

}  // namespace upright::sheets
