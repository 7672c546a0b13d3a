// Turns an .aseprite file into finished frames, each trimmed and stored once.
#include <fmt/core.h>

#include <unordered_map>

#include "import/sheets/aseprite_painter.hpp"
#include "import/sheets/sheets.hpp"

namespace upright {
namespace {

/// The corner and size of the smallest rectangle that holds all that is not clear.
std::pair<Cell, Size> drawn_part(const Image& image) {
    const Rect bounds = Sprite(image).tight_bounds();
    return {{static_cast<int>(bounds.x), static_cast<int>(bounds.y)},
            {static_cast<int>(bounds.w), static_cast<int>(bounds.h)}};
}

void add_frames(sheets::Plan& plan, const aseprite::Document& document, aseprite::Painter painter) {
    std::string pixels;
    std::vector<std::size_t> starts;
    std::unordered_map<std::uint64_t, int> sources_by_hash;
    for (int frame = 0; frame < std::ssize(document.frames); ++frame) {
        const Image whole = painter.paint(frame);
        const auto [corner, size] = drawn_part(whole);
        plan.frames.push_back({document.size});
        if (size.area() == 0) continue;

        const Image part = cropped(whole, corner, size);
        const std::string_view bytes(reinterpret_cast<const char*>(part.data()), size.area() * sizeof(Color));
        const auto [known, is_new] = sources_by_hash.emplace(hash_bytes(bytes, size.w), plan.sources.size());
        int& source = known->second;
        if (is_new || plan.sources[source].size != size || pixels.compare(starts[source], bytes.size(), bytes) != 0) {
            source = static_cast<int>(plan.sources.size());
            plan.sources.push_back({{}, size});
            starts.push_back(pixels.size());
            pixels += bytes;
        }
        plan.frames.back().pieces.push_back({.source = source, .size = size, .offset = corner});
    }
    plan.pixels = deflate(pixels);
}

}  // namespace

bool is_aseprite(File file) {
    // A frame's own mark follows the header, unless the file has been cut short.
    constexpr std::size_t frame_mark = 132;
    if (file.bytes.size() < 6 || file.bytes.substr(4, 2) != "\xe0\xa5") return false;
    return file.bytes.size() < frame_mark + 2 || file.bytes.substr(frame_mark, 2) == "\xfa\xf1";
}

Image aseprite_picture(File file) {
    sheets::Notes unused;
    const aseprite::Document document = aseprite::read_document(file, unused);
    return aseprite::Painter(document, file.name, unused).paint(0);
}

sheets::Plan plan_aseprite(File file, sheets::Notes& notes) {
    const aseprite::Document document = aseprite::read_document(file, notes);
    const int frames = static_cast<int>(document.frames.size());
    if (std::int64_t{frames} * document.size.area() > sheets::max_pixels) {
        throw Error(fmt::format("{}: its {} frames of {} x {} have more than {} pixels together", file.name, frames,
                                document.size.w, document.size.h, sheets::max_pixels));
    }
    const std::vector<std::string> suffixes = sheets::tag_suffixes(document.tags, 1, file.name, notes);
    const auto step_at = [&](int frame) { return sheets::Step{frame, document.frames[frame].duration, frame}; };

    sheets::Plan plan{.parts = std::vector<sheets::Part>(1), .tracks = document.tracks};
    for (int frame = 0; frame < frames; ++frame) plan.parts[0].steps.push_back(step_at(frame));
    for (std::size_t i = 0; i < suffixes.size(); ++i) plan.parts.push_back(document.tags[i].part(suffixes[i], step_at));
    add_frames(plan, document, {document, file.name, notes});
    return plan;
}

}  // namespace upright
