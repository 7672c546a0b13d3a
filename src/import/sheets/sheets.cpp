#include "import/sheets/sheets.hpp"

#include <fmt/core.h>

#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "draw/sheets/json_sheet.hpp"
#include "draw/sheets/names.hpp"

namespace upright {
namespace {

bool gives_sheet(const std::filesystem::path& path, std::string_view sheet, FilesBeside& beside) {
    const std::string name = path.filename().string();
    const std::string ending = lowercase(file_ending(name));
    if (ending == ".png") return sheets::png_sheet(name).name == sheet;
    if ((ending != ".json" && ending != ".xml") || sheets::sheet_name(name) != sheet) return false;
    const std::optional<File> file = beside.find(path);
    const AssetKind kind = file ? recognise(*file).kind : AssetKind::other;
    return kind == AssetKind::json_sheet || kind == AssetKind::xml_atlas;
}

/// An export or PNG beside an .aseprite file takes its sheet's name in a game.
void note_export_beside(File file, FilesBeside& beside, sheets::Notes& notes) {
    const std::string_view stem = file_stem(file.name);
    for (const std::filesystem::path& other : files_beside(file.name)) {
        if (!gives_sheet(other, stem, beside)) continue;
        notes.push_back(fmt::format(
            "{}: the sheet {} comes from {}, so saving this file does not change it; remove the export, or draw {}",
            file.name, in_quotes(stem), other.filename().string(), in_quotes(file_name(file.name))));
        return;
    }
}

}  // namespace

sheets::Plan plan_sheet(File file, AssetKind kind, FilesBeside& beside, sheets::Notes& notes) {
    if (kind == AssetKind::aseprite) return plan_aseprite(file, notes);
    if (kind == AssetKind::xml_atlas) return plan_xml_atlas(file, notes);
    return sheets::plan_json_sheet(file, beside.finder(), notes);
}

std::string import_sheet_asset(File file, AssetKind kind, sheets::Notes& notes) {
    const bool is_kept = kind == AssetKind::json_sheet;
    FilesBeside beside;
    std::string data;
    try {
        const sheets::Plan plan = plan_sheet(file, kind, beside, notes);
        data = is_kept ? std::string(file.bytes) : plan.encode();
        static_cast<void>(sheets::find_pngs(plan, file.name, beside.finder(), notes));
        if (kind == AssetKind::aseprite) note_export_beside(file, beside, notes);
    } catch (const Error& error) {
        notes.emplace_back(error.what());
        // An atlas whose PNG is saved later needs no second import.
        if (!data.empty()) return data;
        // The path on the maker's disk stays out of the program.
        std::string_view message = error.what();
        if (message.starts_with(file.name)) message.remove_prefix(file_folder(file.name).size());
        return is_kept ? std::string(file.bytes) : sheets::encode_fault(message);
    }
    return data;
}

}  // namespace upright
