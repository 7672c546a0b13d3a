#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <set>
#include <upright/data/bytes.hpp>
#include <upright/draw/art.hpp>

#include "draw/art_file.hpp"
#include "draw/font/bmfont.hpp"
#include "draw/font/game_font.hpp"
#include "draw/font/truetype.hpp"
#include "draw/sheets/folder.hpp"
#include "draw/sheets/names.hpp"

namespace upright {
namespace {

Sheet to_sheet(const TypedSheet& typed) {
    return Sheet(std::vector<Sprite>(typed.frames.begin(), typed.frames.end()), typed.durations);
}

std::string_view without_ending(std::string_view name) { return name.substr(0, name.rfind('.')); }

void add_png(Art& art, File file) {
    const Image image = decode_png(file);
    const auto [name, frame] = sheets::png_sheet(file.name);
    try {
        art.add(name, Sheet(image, frame.value_or(image.size())));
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
    detail::SheetFolder folder(*this, files);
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
        if (name.ends_with(".png") && !folder.uses(file.name)) add_png(*this, file);
    }
    std::set<std::string> reserved;
    for (const FrameNames& names : frame_names) {
        for (const FrameNames::Run& run : names.runs) reserved.insert(names.name_of(run));
    }
    folder.finish(reserved);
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
    if (late_sheets_.contains(name) || !sheets_.emplace(name, std::move(sheet)).second) {
        throw Error(fmt::format("there is a sheet named {} already", in_quotes(name)));
    }
}

const Sheet& Art::operator[](std::string_view name) const {
    const Sheet* sheet = find(name);
    if (sheet != nullptr) return *sheet;
    // The tags and slices of a faulty file are unknown, so any name below its own gets its message.
    for (std::size_t end = name.size(); end != std::string_view::npos && end > 0;
         end = name.find_last_of("/#", end - 1)) {
        if (const auto fault = faults_.find(name.substr(0, end)); fault != faults_.end()) throw Error(fault->second);
    }
    throw Error(unknown_name("sheet", name, names()));
}

const Sheet* Art::find(std::string_view name) const {
    if (const auto found = sheets_.find(name); found != sheets_.end()) return &found->second;
    const auto late = late_sheets_.find(name);
    return late == late_sheets_.end() ? nullptr : &late->second->get();
}

std::vector<std::string_view> Art::names() const {
    std::vector<std::string_view> names;
    std::ranges::merge(sorted_keys(sheets_), sorted_keys(late_sheets_), std::back_inserter(names));
    return names;
}

std::vector<std::string_view> Art::sheet_faults() const {
    // A tag that was not exported has a note, and is no fault of its file.
    const std::set<std::string_view> noted(notes_.begin(), notes_.end());
    std::vector<std::string_view> faults;
    for (const auto& [name, fault] : faults_) {
        if (!noted.contains(fault)) faults.emplace_back(fault);
    }
    std::ranges::sort(faults);
    return faults;
}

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
