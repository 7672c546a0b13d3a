#include <fmt/core.h>

#include <upright/import.hpp>
#include <upright/text/catalogue.hpp>

#include "import/asset_kind.hpp"
#include "import/picture.hpp"
#include "import/sheets/sheets.hpp"
#include "import/sound/recording.hpp"
#include "import/tiled/map.hpp"
#include "import/tiled/map_files.hpp"

namespace upright {

std::string import_file(const std::filesystem::path& path, ImportReport& report) {
    report = {};
    std::string bytes = read_file(path);
    const std::string name = path.string();
    const File file{name, bytes};
    const auto [kind, advice] = recognise(file);
    if (!advice.empty()) {
        report.notes.push_back(advice);
        return bytes;
    }
    switch (kind) {
    case AssetKind::map: return tiled::import_map(file, report).encode();
    case AssetKind::pattern: return compile_bulletml(file).encode();
    case AssetKind::other_picture: return encode_png(decode_picture(file));
    case AssetKind::aseprite:
    case AssetKind::xml_atlas:
    case AssetKind::json_sheet: return import_sheet_asset(file, kind, report.notes);
    case AssetKind::recording: return import_recording_asset(file, report.notes);
    case AssetKind::catalogue: report.notes = catalogue_notes(file); return bytes;
    default: return bytes;
    }
}

std::string import_file(const std::filesystem::path& path, std::vector<std::filesystem::path>* sources) {
    ImportReport report;
    std::string bytes = import_file(path, report);
    for (const std::string& note : report.notes) fmt::print(stderr, "{}\n", note);
    if (sources != nullptr) *sources = std::move(report.sources);
    return bytes;
}

FileLoader file_loader(const std::filesystem::path& path) {
    const auto read = [path](std::string_view name) { return read_file(tiled::path_beside(path, name)); };
    return {path.empty() ? nullptr : decltype(FileLoader::read)(read), unpack_zstd};
}

}  // namespace upright
