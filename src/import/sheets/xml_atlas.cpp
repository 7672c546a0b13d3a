// Atlases in XML: Starling's and Sparrow's, which Kenney's packs use too, and TexturePacker's generic one.
#include <fmt/core.h>

#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "data/decimal.hpp"
#include "draw/sheets/atlas.hpp"
#include "import/sheets/sheets.hpp"
#include "import/xml.hpp"

namespace upright {
namespace {

using sheets::AtlasFrame;

constexpr std::size_t max_bytes = 16 << 20;

class Reader {
public:
    Reader(File file, std::vector<std::string>& notes) : file_(file.name), xml_(file), notes_(notes) {}

    sheets::Atlas read() {
        const pugi::xml_node root = xml_.root();
        if (std::string_view(root.name()) != "TextureAtlas") xml_.fail(root, "expected <TextureAtlas>");
        note_others(root, {"imagePath", "width", "height"});
        // The PNG of the same name comes first, because many of Kenney's atlases give the same wrong imagePath.
        const std::string own = fmt::format("{}.png", file_stem(file_));
        sheets::Source source{sheets::png_paths(root.attribute("imagePath").value()),
                              size_of(root, "width", "height", {})};
        source.paths.insert(source.paths.begin(), own);
        source.paths.push_back(own);

        sheets::Atlas atlas{{source}};
        for (const pugi::xml_node node : root.children()) {
            const std::string_view kind = node.name();
            if (kind == "SubTexture" || kind == "sprite") {
                atlas.frames.push_back(kind == "sprite" ? generic_frame(node) : starling_frame(node));
                atlas.frames.back().piece.place = fmt::format(":{}", xml_.line_of(node));
            } else if (node.type() == pugi::node_element) {
                note(node, fmt::format("<{}>", kind));
            }
            if (atlas.frames.size() > Sheet::max_frames) break;
        }
        atlas.own_frames = atlas.frames.size();
        return atlas;
    }

private:
    AtlasFrame starling_frame(pugi::xml_node node) {
        note_others(node, {"name", "x", "y", "width", "height", "rotated", "frameX", "frameY", "frameWidth",
                           "frameHeight", "pivotX", "pivotY"});
        AtlasFrame frame = packed_frame(node, "name", "width", "height", "rotated");
        const Size untrimmed = size_of(node, "frameWidth", "frameHeight", {});
        if (untrimmed.area() > 0) {
            frame.size = untrimmed;
            frame.piece.offset = -offset_of(node, "frameX", "frameY");
        }
        if (node.attribute("pivotX") || node.attribute("pivotY")) {
            frame.pivot = Vec2{number(node, "pivotX", -max_image_side, 0), number(node, "pivotY", -max_image_side, 0)};
        }
        return frame;
    }

    AtlasFrame generic_frame(pugi::xml_node node) {
        note_others(node, {"n", "x", "y", "w", "h", "r", "oX", "oY", "oW", "oH", "pX", "pY"});
        AtlasFrame frame = packed_frame(node, "n", "w", "h", "r");
        frame.size = size_of(node, "oW", "oH", frame.size);
        frame.piece.offset = offset_of(node, "oX", "oY");
        if (node.attribute("pX") || node.attribute("pY")) {
            const auto part = [&](const char* name) { return std::min(number(node, name, -100, 0), 100.0f); };
            frame.pivot = Vec2{part("pX") * frame.size.w, part("pY") * frame.size.h};
        }
        if (node.child("triangles")) frame.piece.triangles = polygon_of(node);
        return frame;
    }

    /// Unlike JSON, these give the size of a rotated frame as it lies in the picture.
    AtlasFrame packed_frame(pugi::xml_node node, const char* name, const char* w, const char* h, const char* rotated) {
        for (const char* needed : {name, "x", "y", w, h}) {
            if (!node.attribute(needed)) xml_.fail(node, fmt::format("<{}> lacks {}", node.name(), needed));
        }
        sheets::Piece piece{.corner = {pixels(node, "x", 0, 0), pixels(node, "y", 0, 0)},
                            .size = size_of(node, w, h, {})};
        piece.rotated = flag(node, rotated);
        if (piece.rotated) std::swap(piece.size.w, piece.size.h);
        return {node.attribute(name).value(), piece.size, piece};
    }

    std::vector<sheets::Triangle> polygon_of(pugi::xml_node node) const {
        const std::vector<int> numbers = numbers_in(node.child("verticesUV"));
        std::vector<Cell> corners;
        for (std::size_t i = 0; i + 1 < numbers.size(); i += 2) corners.push_back({numbers[i], numbers[i + 1]});
        auto triangles = sheets::triangles_of(corners, numbers_in(node.child("triangles")));
        if (!triangles) xml_.fail(node, "its <triangles> do not fit its <verticesUV>");
        return std::move(*triangles);
    }

    [[nodiscard]] std::vector<int> numbers_in(pugi::xml_node node) const {
        std::string text = node.child_value();
        std::ranges::replace_if(
            text, [](char letter) { return letter == '\n' || letter == ','; }, ' ');
        std::vector<int> numbers;
        for (const SourceText& word : SourceText{text, file_, xml_.line_of(node)}.words()) {
            numbers.push_back(word.integer(-SliceTrack::reach, SliceTrack::reach));
        }
        return numbers;
    }

    [[nodiscard]] static std::string_view value_of(pugi::xml_attribute attribute) {
        std::string_view text = attribute.value();
        text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
        return text.substr(0, text.find_last_not_of(' ') + 1);
    }

    [[nodiscard]] bool flag(pugi::xml_node node, const char* name) const {
        constexpr std::array<std::string_view, 9> words{"true", "y", "yes", "1", "false", "n", "no", "0", ""};
        const std::string_view text = value_of(node.attribute(name));
        const int word = find_name(text, words);
        if (word < 0) xml_.fail(node, fmt::format("{}: {} is neither true nor false", name, in_quotes(text)));
        return word < 4;
    }

    [[nodiscard]] float number(pugi::xml_node node, const char* name, int least, int fallback) const {
        if (!node.attribute(name)) return fallback;
        const std::string_view text = value_of(node.attribute(name));
        const std::optional<float> value = parse_float(text);
        if (value && *value >= least && *value <= max_image_side) return *value;
        xml_.fail(node,
                  fmt::format("{}: {} is not a number from {} to {}", name, in_quotes(text), least, max_image_side));
    }

    [[nodiscard]] int pixels(pugi::xml_node node, const char* name, int least, int fallback) const {
        return static_cast<int>(std::lround(number(node, name, least, fallback)));
    }

    [[nodiscard]] Size size_of(pugi::xml_node node, const char* w, const char* h, Size fallback) const {
        return {pixels(node, w, 0, fallback.w), pixels(node, h, 0, fallback.h)};
    }

    [[nodiscard]] Cell offset_of(pugi::xml_node node, const char* x, const char* y) const {
        return {pixels(node, x, -max_image_side, 0), pixels(node, y, -max_image_side, 0)};
    }

    void note(pugi::xml_node node, const std::string& what) {
        if (!noted_.insert(what).second) return;
        notes_.push_back(fmt::format("{}:{}: {} is not used", file_, xml_.line_of(node), what));
    }

    void note_others(pugi::xml_node node, std::initializer_list<std::string_view> known) {
        for (const pugi::xml_attribute attribute : node.attributes()) {
            const std::string_view name = attribute.name();
            if (std::ranges::count(known, name) == 0) note(node, "the attribute " + in_quotes(name));
        }
    }

    std::string_view file_;
    XmlFile xml_;
    std::vector<std::string>& notes_;
    std::set<std::string> noted_;
};

}  // namespace

sheets::Plan plan_xml_atlas(File file, sheets::Notes& notes) {
    if (file.bytes.size() > max_bytes) throw Error(fmt::format("{}: larger than {} MB", file.name, max_bytes >> 20));
    return sheets::plan_atlas(Reader(file, notes).read(), file.name, notes);
}

}  // namespace upright
