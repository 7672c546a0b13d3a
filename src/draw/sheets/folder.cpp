#include "draw/sheets/folder.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

#include "draw/sheets/json_sheet.hpp"
#include "draw/sheets/names.hpp"

namespace upright::detail {
namespace {

using sheets::has_aseprite_ending;
using sheets::Part;
using sheets::Plan;

bool is_claimed_first(const Part& part) { return part.kind == Part::Kind::whole || part.kind == Part::Kind::tag; }

std::string name_clash(std::string_view file, std::string_view name, std::string_view other) {
    return fmt::format("{}: another file gives the sheet {}, so this one is {}", file, in_quotes(name),
                       in_quotes(other));
}

}  // namespace

SheetFolder::SheetFolder(Art& art, Files files) : art_(art) {
    for (const File& file : files) files_.emplace(lowercase(file.name), file);
    for (const File& file : files) {
        if (!sheets::is_encoded(file) && !sheets::is_json_sheet(file) && !has_aseprite_ending(file.name)) continue;
        Read& next = reads_.emplace_back(Read{file, std::string(sheets::sheet_name(file.name))});
        if (!sheets::is_encoded(file) && sheets::is_surely_json_sheet(file)) {
            read(next);
            claim(next);
            continue;
        }
        // A folder may hold a source that the game never draws, so its fault is kept for whoever asks for it.
        try {
            read(next);
        } catch (const Error& error) {
            next.fault = error.what();
        }
    }
    // An atlas takes the name of its PNG, which an .aseprite file beside them must not get first.
    std::stable_partition(reads_.begin(), reads_.end(),
                          [](const Read& read) { return !has_aseprite_ending(read.file.name); });
}

std::optional<File> SheetFolder::find(const std::string& path) const {
    const auto found = files_.find(lowercase(path));
    return found == files_.end() ? std::nullopt : std::optional(found->second);
}

void SheetFolder::read(Read& read) {
    const File file = read.file;
    if (has_aseprite_ending(file.name) && !sheets::is_encoded(file)) {
        throw Error(fmt::format("{}: has not been imported; put it in the game's assets folder", file.name));
    }
    const sheets::FindFile finder = [this](const std::string& path) { return find(path); };
    read.plan = std::make_shared<const Plan>(
        sheets::is_encoded(file) ? Plan::decode(file) : sheets::plan_json_sheet(file, finder, art_.notes_));
    const std::vector<File> pngs = sheets::find_pngs(*read.plan, file.name, finder, art_.notes_);
    std::function<std::vector<Sheet>()> make = [plan = read.plan, name = std::string(file.name)] {
        sheets::Notes none;
        return sheets::cut(*plan, name, {}, none);
    };
    // The Art may outlive the PNGs' bytes, so only a file that holds its own pictures can wait to be cut.
    if (!pngs.empty()) make = [made = sheets::cut(*read.plan, file.name, pngs, art_.notes_)] { return made; };
    read.sheets = std::make_shared<Late<std::vector<Sheet>>>(std::move(make));
    for (const File& png : pngs) used_.insert(png.name);
}

void SheetFolder::claim(Read& read) {
    for (std::size_t i = 0; i < read.plan->parts.size(); ++i) {
        if (!is_claimed_first(read.plan->parts[i])) continue;
        try {
            art_.add(read.name + read.plan->parts[i].suffix, read.sheets->get()[i]);
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", read.file.name, error.what()));
        }
    }
    read.has_claimed = true;
}

bool SheetFolder::is_taken(const std::string& name) const {
    return art_.sheets_.contains(name) || art_.late_sheets_.contains(name);
}

void SheetFolder::finish(const std::set<std::string>& reserved) {
    for (Read& read : reads_) {
        // The PNG of a faulty atlas has become a sheet of its name, but asking for a frame should give the fault.
        const bool keeps_name = read.has_claimed || (!read.fault.empty() && !has_aseprite_ending(read.file.name));
        if (!keeps_name && is_taken(read.name)) {
            art_.notes_.push_back(name_clash(read.file.name, read.name, read.file.name));
            read.name = read.file.name;
        }
        if (read.fault.empty()) {
            add_rest(read, reserved);
        } else {
            art_.faults_.emplace(read.name, read.fault);
        }
    }
}

void SheetFolder::add_rest(const Read& read, const std::set<std::string>& reserved) {
    const auto add = [&](const std::string& suffix, std::function<Sheet()> make) {
        std::string name = read.name + suffix;
        if (is_taken(name) || reserved.contains(name)) {
            const std::string other = std::string(read.file.name) + suffix;
            art_.notes_.push_back(name_clash(read.file.name, name, other));
            name = other;
        }
        art_.late_sheets_.emplace(name, std::make_shared<LateSheet>(std::move(make)));
    };
    const std::vector<Part>& parts = read.plan->parts;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (read.has_claimed && is_claimed_first(parts[i])) continue;
        add(parts[i].suffix, [sheets = read.sheets, i] { return sheets->get()[i]; });
    }
    for (const auto& [suffix, message] : read.plan->absent) art_.faults_.emplace(read.name + suffix, message);
    if (parts.back().kind == Part::Kind::frame) return;
    for (const SliceTrack& track : read.plan->tracks) {
        add("#" + track.name,
            [sheets = read.sheets, name = track.name] { return sheets::cut_slice(sheets->get()[0], name); });
    }
}

}  // namespace upright::detail
