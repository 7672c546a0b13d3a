#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <optional>
#include <set>
#include <upright/data/bytes.hpp>
#include <upright/draw/art.hpp>

#include "draw/art_file.hpp"
#include "draw/aseprite.hpp"
#include "draw/font/bmfont.hpp"
#include "draw/font/game_font.hpp"
#include "draw/font/truetype.hpp"

namespace upright {
namespace {

Sheet to_sheet(const TypedSheet& typed) {
    return Sheet(std::vector<Sprite>(typed.frames.begin(), typed.frames.end()), typed.durations);
}

/// From "16x8".
std::optional<Size> frame_size(std::string_view text) {
    Size size;
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.w).ptr;
    if (cross == text.data() || end - cross < 2 || (*cross != 'x' && *cross != 'X')) return std::nullopt;
    return std::from_chars(cross + 1, end, size.h).ptr == end ? std::optional(size) : std::nullopt;
}

std::string_view without_ending(std::string_view name) { return name.substr(0, name.rfind('.')); }

void add_png(Art& art, File file) {
    const Image image = decode_png(file);
    const std::string_view stem = without_ending(file.name);
    const std::string_view name = without_ending(stem);
    const std::optional<Size> frame = name == stem ? std::nullopt : frame_size(stem.substr(name.size() + 1));
    try {
        art.add(frame ? name : stem, Sheet(image, frame.value_or(image.size())));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.name, error.what()));
    }
}

void add_typed(Art& art, const std::vector<TypedSheet>& sheets) {
    for (const TypedSheet& typed : sheets) {
        try {
            art.add(typed.name.text, to_sheet(typed));
        } catch (const Error& error) {
            typed.name.fail(error.what());
        }
    }
}

const File* find_file(Files files, std::string_view name) {
    const auto found = std::ranges::find(files, lowercase(name), [](File file) { return lowercase(file.name); });
    return found == files.end() ? nullptr : &*found;
}

/// Gives the name of its PNG.
std::string_view add_aseprite(Art& art, File file, Files files) {
    const Json json = Json::parse(file);
    const std::vector<std::string> wanted = aseprite::image_names(file.name, json);
    const auto png = std::ranges::find_if(wanted, [&](const std::string& name) { return find_file(files, name); });
    if (png == wanted.end()) throw Error(fmt::format("{}: its image is missing: {}", file.name, wanted.back()));
    const File image = *find_file(files, *png);

    std::string_view name = without_ending(file.name);
    if (name.ends_with(".aseprite") || name.ends_with(".ase")) name = without_ending(name);
    for (const aseprite::Tag& tag : aseprite::read(json, decode_png(image))) {
        const std::string whole_name = fmt::format("{}{}{}", name, tag.name.empty() ? "" : "/", tag.name);
        if (art.find(whole_name)) json.fail(fmt::format("there is a sheet named {} already", in_quotes(whole_name)));
        art.add(whole_name, tag.sheet);
    }
    return image.name;
}

template <class Map>
std::vector<std::string_view> sorted_keys(const Map& map) {
    std::vector<std::string_view> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) keys.emplace_back(entry.first);
    std::ranges::sort(keys);
    return keys;
}

/// Where two fonts would have one name, the earlier kind gets it.
constexpr std::array<std::string_view, 6> font_endings{".fnt", ".ttf", ".otf", ".ttc", ".woff", ".woff2"};

/// A fault is kept for whoever uses the font, since the game may not use it at all.
std::shared_ptr<detail::GameFont> read_font(File file, Files files) {
    try {
        const bool is_bitmap = lowercase(file.name).ends_with(".fnt");
        return std::make_shared<detail::GameFont>(is_bitmap ? read_bmfont(file, files) : read_truetype(file));
    } catch (const Error& error) {
        return std::make_shared<detail::GameFont>(error);
    }
}

}  // namespace

void AssetName::refuse(std::string_view name) {
    throw Error(fmt::format("the name {} is too long for a font or a burst: the limit is {} bytes", in_quotes(name),
                            max_bytes));
}

Sheet pixel_art(std::string_view rows) {
    const auto [sheets, frame_names, fonts] = read_art({"pixel_art", rows}, Heading::optional);
    if (!frame_names.empty()) frame_names[0].sheet.fail("frames can be named only in an .art file");
    if (!fonts.empty()) fonts[0].name().fail("a font can be made only in an .art file");
    if (sheets.empty()) throw Error("pixel_art: there are no rows");
    if (sheets.size() > 1) sheets[1].name.fail("there is room for one sheet only");
    return to_sheet(sheets.front());
}

Art::Art(Files files) {
    std::set<std::string_view> used;
    for (const File& file : files) {
        if (aseprite::is_export(file)) used.insert(add_aseprite(*this, file, files));
    }
    std::vector<FrameNames> frame_names;
    std::vector<GridFont> grid_fonts;
    for (const File& file : files) {
        const std::string name = lowercase(file.name);
        if (name.ends_with(".art")) {
            const ArtFile read = read_art(file);
            add_typed(*this, read.sheets);
            frame_names.insert(frame_names.end(), read.frame_names.begin(), read.frame_names.end());
            grid_fonts.insert(grid_fonts.end(), read.fonts.begin(), read.fonts.end());
        }
        if (name.ends_with(".png") && !used.contains(file.name)) add_png(*this, file);
    }
    // These go last, because they may name the frames of a sheet from any file.
    for (const FrameNames& names : frame_names) names.add_to(*this);

    for (const GridFont& font : grid_fonts) {
        if (fonts_.emplace(font.name().text, std::make_shared<detail::GameFont>(font.cut_from(*this))).second) continue;
        font.name().fail(fmt::format("there is a font named {} already", in_quotes(font.name().text)));
    }
    for (const std::string_view ending : font_endings) {
        for (const File& file : files) {
            if (!lowercase(file.name).ends_with(ending)) continue;
            const std::string_view name = without_ending(file.name);
            fonts_.emplace(fonts_.contains(name) ? file.name : name, read_font(file, files));
        }
    }
}

std::size_t Art::NameHash::operator()(std::string_view name) const { return hash_bytes(name); }

void Art::add(std::string_view name, Sheet sheet) {
    if (!sheets_.emplace(name, std::move(sheet)).second) {
        throw Error(fmt::format("there is a sheet named {} already", in_quotes(name)));
    }
}

const Sheet& Art::operator[](std::string_view name) const {
    const Sheet* sheet = find(name);
    if (sheet == nullptr) throw Error(unknown_name("sheet", name, names()));
    return *sheet;
}

const Sheet* Art::find(std::string_view name) const {
    const auto found = sheets_.find(name);
    return found == sheets_.end() ? nullptr : &found->second;
}

std::vector<std::string_view> Art::names() const { return sorted_keys(sheets_); }
std::vector<std::string_view> Art::font_names() const { return sorted_keys(fonts_); }

std::vector<std::string_view> Art::font_faults() const {
    std::vector<std::string_view> faults;
    for (const std::string_view name : font_names()) {
        const std::string_view fault = fonts_.find(name)->second->fault();
        if (!fault.empty()) faults.push_back(fault);
    }
    return faults;
}

}  // namespace upright
