// The files around a map on the disk. Each tileset and template is read once, and only if it is needed.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "import/tiled/budget.hpp"
#include "import/tiled/notes.hpp"

namespace upright::tiled {

/// Parses XML or JSON. Throws Error unless it is a Tiled file of that kind: "map", "tileset", "template",
/// "project" or "objecttypes".
[[nodiscard]] std::unique_ptr<Document> parse_document(File file, const char* kind);

/// A path that `file` names from its own folder, with slashes of either kind.
[[nodiscard]] std::filesystem::path path_beside(const std::filesystem::path& file, std::string_view name);
/// The file that an attribute names.
[[nodiscard]] std::filesystem::path named_path(Element user, const char* attribute);
/// A file's bytes. If there are none, it fails at `user`, and `kind` names the file in the message.
[[nodiscard]] std::string read_for(Element user, const std::filesystem::path& path, std::string_view kind);

class MapFiles {
public:
    MapFiles(Budget& budget, Notes& notes) : budget_(budget), notes_(notes) {}

    /// The root of the tileset or template that an attribute names.
    Element open(Element user, const char* attribute, const char* kind);
    /// The same for a file that nothing names. `user` is the element that a message names.
    Element open(Element user, const std::filesystem::path& path, const char* kind);
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

private:
    Budget& budget_;
    Notes& notes_;
    std::unique_ptr<Document> built_in_;
    /// By path and kind.
    std::map<std::pair<std::filesystem::path, std::string_view>, std::unique_ptr<Document>> documents_;
};

}  // namespace upright::tiled
