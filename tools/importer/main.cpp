// The build's way into the import layer: see upright_embed_assets. It imports one pack of assets.
#include <fmt/core.h>

#include <set>
#include <upright/import.hpp>

#include "importer/imported_files.hpp"

namespace {

namespace fs = std::filesystem;

/// As a depfile writes it.
std::string escaped(const fs::path& path) {
    std::string text;
    for (const char letter : fs::absolute(path).generic_string()) {
        if (letter == ' ' || letter == '#') text += '\\';
        if (letter == '$') text += '$';
        text += letter;
    }
    return text;
}

/// Reads the paths in PACK.list. Writes those of the data to embed to PACK.imported, and all that was read to PACK.d.
void import_pack(const std::string& pack, upright::ImportedFiles& imported) {
    std::string results;
    // Ninja takes a depfile without sources for a missing one, and would run this step in every build.
    std::set<fs::path> sources{pack + ".list"};
    for (const fs::path& path : upright::split_paths(upright::read_file(pack + ".list"), ';')) {
        results += (results.empty() ? "" : ";") + imported.update(path, sources).generic_string();
    }
    std::string rule = escaped(pack + ".cpp") + ":";
    for (const fs::path& source : sources) rule += " " + escaped(source);
    upright::write_whole(pack + ".imported", results);
    upright::write_whole(pack + ".d", rule + "\n");
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 4) {
        std::fputs("Usage: upright_importer PACK FOLDER TABLE\n", stderr);
        return 2;
    }
    try {
        upright::ImportedFiles imported(argv[2], argv[0], argv[3]);
        import_pack(argv[1], imported);
        return 0;
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return 1;
    }
}
