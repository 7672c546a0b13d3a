#include "import/tiled/map_files.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <upright/data/file_name.hpp>
#include <upright/data/markup.hpp>
#include <upright/data/text.hpp>
#include <upright/platform/os/read_file.hpp>

#include "data/tiled/json_document.hpp"
#include "import/tiled/unknown_parts.hpp"
#include "import/tiled/xml_document.hpp"

namespace upright::tiled {

std::unique_ptr<Document> parse_document(File file, const char* kind) {
    const char first = first_character(file.bytes);
    // A file that starts as neither does is reported as what its name says.
    constexpr auto json_endings = std::to_array<std::string_view>({".json", ".tmj", ".tsj", ".tj", ".tiled-project"});
    const bool is_json = first == '{' || first == '[' ||
                         (file.bytes.substr(0, 8).find('<') == std::string_view::npos && first != '<' &&
                          find_name(file_ending(file.name), json_endings) >= 0);
    if (is_json) return std::make_unique<JsonDocument>(file, kind);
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

std::string read_for(Element user, const std::filesystem::path& path, std::string_view kind) {
    try {
        return read_file(path);
    } catch (const Error& fault) {
        user.fail(fmt::format("cannot read the {} {}", kind, fault.what()));
    }
}

Element MapFiles::open(Element user, const char* attribute, const char* kind) {
    const std::string_view name = user.text(attribute);
    if (std::string_view(kind) != "tileset" || !(name.starts_with(":/") || name.starts_with("qrc:/"))) {
        return open(user, named_path(user, attribute), kind);
    }
    notes_.add(user, fmt::format(
                         "the tileset {} is a part of Tiled, for automapping rules, so its tiles have no pictures here",
                         in_quotes(name)));
    constexpr std::string_view marks =
        R"(<tileset name="AutoMap Rules"><tile id="0"/><tile id="1"/><tile id="2"/><tile id="3"/><tile id="4"/></tileset>)";
    if (!built_in_) built_in_ = parse_document({name, marks}, kind);
    return built_in_->root();
}

Element MapFiles::open(Element user, const std::filesystem::path& path, const char* kind) {
    std::unique_ptr<Document>& document = documents_[{path, kind}];
    if (!document) {
        const std::string bytes = read_for(user, path, kind);
        budget_.charge(user, bytes.size());
        document = parse_document({path.string(), bytes}, kind);
        note_unknown_parts(document->root(), notes_);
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
