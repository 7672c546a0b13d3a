#include "draw/aseprite.hpp"

#include <fmt/core.h>

#include <array>
#include <set>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

namespace upright::aseprite {
namespace {

constexpr int max_tags = 1024;

struct Area {
    Cell corner;
    Size size;
};

Size size_of(const Json& json) { return {json["w"].integer(1, max_image_side), json["h"].integer(1, max_image_side)}; }

/// It must lie inside `bounds`.
Area area_of(const Json& json, Size bounds, std::string_view of_what) {
    const Area area{{json["x"].integer(0, max_image_side), json["y"].integer(0, max_image_side)}, size_of(json)};
    if (area.corner.x + area.size.w > bounds.w || area.corner.y + area.size.h > bounds.h) {
        json.fail(fmt::format("reaches outside {}, which is {} x {}", of_what, bounds.w, bounds.h));
    }
    return area;
}

/// With what was trimmed put back, so that all frames line up.
Image frame_image(const Json& frame, const Image& sheet) {
    if (frame.flag_or("rotated", false)) frame.fail("is rotated; export without rotation");
    const Area packed = area_of(frame["frame"], sheet.size(), "the image");
    const Size whole = size_of(frame["sourceSize"]);
    const Area kept = area_of(frame["spriteSourceSize"], whole, "its sourceSize");
    // "Inner padding" makes the packed frame larger on every side.
    const Cell padding{(packed.size.w - kept.size.w) / 2, (packed.size.h - kept.size.h) / 2};
    return cropped(cropped(sheet, packed.corner + padding, kept.size), Cell{} - kept.corner, whole);
}

Sheet all_frames(const Json& list, const Image& image) {
    const std::vector<Json> frames = list.is_list() ? list.items() : list.members();
    if (frames.empty() || frames.size() > Sheet::max_frames) {
        list.fail(fmt::format("there must be from 1 to {}", Sheet::max_frames));
    }
    std::int64_t pixels = 0;
    for (const Json& frame : frames) {
        const Size size = size_of(frame["sourceSize"]);
        pixels += std::int64_t{size.w} * size.h;
    }
    if (pixels > max_pixels) list.fail(fmt::format("they have more than {} pixels together", max_pixels));

    std::vector<Sprite> sprites;
    std::vector<int> durations;
    for (const Json& frame : frames) {
        sprites.emplace_back(frame_image(frame, image));
        durations.push_back(frame.integer_or("duration", 100, 0, 65'535));
    }
    return Sheet(std::move(sprites), std::move(durations));
}

/// 0 is for ever. Aseprite writes it as text.
int passes_of(const Json& tag) {
    const std::optional<Json> repeat = tag.find("repeat");
    if (!repeat) return 0;
    return (repeat->is_text() ? Json::parse({"repeat", repeat->text()}) : *repeat).integer(0, Sheet::max_frames);
}

/// The frames in the order in which they show. Going there and back is two passes, which share the frame at the turn.
std::vector<int> frame_order(const Json& tag, int count, int passes) {
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    const int direction = tag.find("direction") ? tag["direction"].choice(directions) : 0;
    const int from = tag["from"].integer(0, count - 1);
    const int to = tag["to"].integer(from, count - 1);
    const int length = to - from + 1;
    const bool turns = direction >= 2 && length > 1;
    const int lap = turns ? 2 * (length - 1) : length;
    const std::int64_t steps = passes == 0 ? lap : std::int64_t{passes} * (length - turns) + turns;
    if (steps > Sheet::max_frames) tag.fail(fmt::format("shows more than {} frames", Sheet::max_frames));

    std::vector<int> order;
    for (int step = 0; step < steps; ++step) {
        const int place = step % lap < length ? step % lap : lap - step % lap;
        order.push_back(direction % 2 == 1 ? to - place : from + place);
    }
    return order;
}

Sheet tagged_frames(const Json& tag, const Sheet& all) {
    int passes = 0;
    try {
        passes = passes_of(tag);
    } catch (const Error&) {
        tag["repeat"].fail(fmt::format("is not a whole number from 0 to {}", Sheet::max_frames));
    }
    std::vector<Sprite> sprites;
    std::vector<int> durations;
    for (const int frame : frame_order(tag, all.count(), passes)) {
        sprites.push_back(all[frame]);
        durations.push_back(all.duration(frame));
    }
    return Sheet(std::move(sprites), std::move(durations), passes == 0 ? Playback::loop : Playback::once);
}

}  // namespace

bool is_export(File file) {
    return lowercase(file.name).ends_with(".json") && file.bytes.find("\"spriteSourceSize\"") != std::string_view::npos;
}

std::vector<std::string> image_names(std::string_view export_name, const Json& json) {
    const std::string folder(file_folder(export_name));
    std::vector<std::string> names;
    // Often a path on the artist's own computer, of which only the end is of use.
    if (const std::string given = json["meta"].text_or("image", ""); !given.empty()) {
        names = {folder + given, folder + std::string(file_name(given))};
    }
    names.push_back(fmt::format("{}{}.png", folder, file_stem(export_name)));
    return names;
}

std::vector<Tag> read(const Json& json, const Image& image) {
    const Sheet all = all_frames(json["frames"], image);
    std::vector<Tag> tags{{"", all}};
    const std::optional<Json> list = json["meta"].find("frameTags");
    if (!list) return tags;
    std::set<std::string> names{""};
    int frames = 0;
    for (const Json& tag : list->items(0, max_tags)) {
        const std::string& name = tag["name"].text();
        if (!names.insert(name).second) tag["name"].fail("each tag needs a name of its own");
        tags.push_back({name, tagged_frames(tag, all)});
        frames += tags.back().sheet.count();
        if (frames > 16 * Sheet::max_frames)
            list->fail(fmt::format("they show more than {} frames", 16 * Sheet::max_frames));
    }
    return tags;
}

}  // namespace upright::aseprite
