// The files around a map on the disk. Each tileset and template is read once, and only if it is needed.
#pragma once

#include <filesystem>
#include <map>
#include <memory>

#include "import/tiled/budget.hpp"

namespace upright::tiled {

/// Parses XML or JSON. Throws Error unless it is a Tiled file of that kind: "map", "tileset" or "template".
[[nodiscard]] std::unique_ptr<Document> parse_document(File file, const char* kind);

/// A path that `file` names from its own folder, with slashes of either kind.
[[nodiscard]] std::filesystem::path path_beside(const std::filesystem::path& file, std::string_view name);
/// The file that an attribute names.
[[nodiscard]] std::filesystem::path named_path(Element user, const char* attribute);
/// That file's bytes. `kind` names it in a message.
[[nodiscard]] std::string read_named(Element user, const char* attribute, std::string_view kind);

class MapFiles {
public:
    explicit MapFiles(Budget& budget) : budget_(budget) {}

    /// The root of the tileset or template that an attribute names.
    Element open(Element user, const char* attribute, const char* kind);
    [[nodiscard]] std::vector<std::filesystem::path> paths() const;

private:
    Budget& budget_;
    /// By path and kind.
    std::map<std::pair<std::filesystem::path, std::string_view>, std::unique_ptr<Document>> documents_;
};

}  // namespace upright::tiled
