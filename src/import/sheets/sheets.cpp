#include "import/sheets/sheets.hpp"

#include <fmt/core.h>

#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

#include "draw/sheets/json_sheet.hpp"
#include "draw/sheets/names.hpp"
#include "import/sheets/beside.hpp"

namespace upright {

bool is_json_sheet(File file) { return sheets::is_json_sheet(file); }

std::string import_json_sheet(File file, std::vector<std::string>& notes) {
    FilesBeside beside;
    const sheets::FindFile find = [&](const std::string& path) { return beside.find(path); };
    static_cast<void>(sheets::plan_json_sheet(file, find, notes));
    return std::string(file.bytes);
}

std::string faulty_sheet(std::string_view message) { return sheets::encode_fault(message); }

void note_export_beside(const std::filesystem::path& path, std::vector<std::string>& notes) {
    const std::string stem = path.stem().string();
    FilesBeside beside;
    for (const std::filesystem::path& other : files_beside(path)) {
        const std::string name = other.filename().string();
        const std::string ending = lowercase(file_ending(name));
        const bool is_png = ending == ".png";
        if (is_png ? sheets::png_sheet(name).name != stem : sheets::sheet_name(name) != stem) continue;
        if (!is_png && ending != ".json" && ending != ".xml") continue;
        const std::optional<File> file = is_png ? std::nullopt : beside.find(other);
        if (file && !is_json_sheet(*file) && !is_xml_atlas(*file)) continue;
        notes.push_back(fmt::format(
            "{}: the sheet {} comes from {}, so saving this file does not change it; remove the export, or draw {}",
            path.string(), in_quotes(stem), name, in_quotes(path.filename().string())));
        return;
    }
}

}  // namespace upright
