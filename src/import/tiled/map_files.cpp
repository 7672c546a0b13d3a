#include "import/tiled/map_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/markup.hpp>
#include <upright/platform/os/read_file.hpp>

#include "data/tiled/json_document.hpp"
#include "import/tiled/xml_document.hpp"

namespace upright::tiled {

std::unique_ptr<Document> parse_document(File file, const char* kind) {
    if (first_character(file.bytes) == '{') return std::make_unique<JsonDocument>(file, kind);
    return std::make_unique<XmlDocument>(file, kind);
}

std::filesystem::path named_path(Element user, const char* attribute) {
    return path_beside(user.file(), user.text(attribute));
}

std::filesystem::path path_beside(const std::filesystem::path& file, std::string_view name) {
    std::string relative(name);
    std::ranges::replace(relative, '\\', '/');
    return (file.parent_path() / relative).lexically_normal();
}

std::string read_named(Element user, const char* attribute, std::string_view kind) {
    try {
        return read_file(named_path(user, attribute));
    } catch (const Error& fault) {
        user.fail(fmt::format("cannot read the {} {}", kind, fault.what()));
    }
}

Element MapFiles::open(Element user, const char* attribute, const char* kind) {
    const std::filesystem::path path = named_path(user, attribute);
    std::unique_ptr<Document>& document = documents_[{path, kind}];
    if (!document) {
        const std::string bytes = read_named(user, attribute, kind);
        budget_.charge(user, bytes.size());
        document = parse_document({path.string(), bytes}, kind);
    }
    return document->root();
}

std::vector<std::filesystem::path> MapFiles::paths() const {
    std::vector<std::filesystem::path> all;
    all.reserve(documents_.size());
    for (const auto& document : documents_) all.push_back(document.first.first);
    return all;
}

}  // namespace upright::tiled
