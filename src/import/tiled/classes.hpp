// Custom properties, with the defaults that Tiled keeps for each class in a project or in a file of object types.
#pragma once

#include <optional>
#include <set>
#include <upright/map/tile_map.hpp>

#include "import/tiled/map_files.hpp"
#include "import/tiled/notes.hpp"

namespace upright::tiled {

class Classes {
public:
    /// The project is looked for only once a class is met.
    Classes(Element map, MapFiles& files, Notes& notes) : map_(map), files_(files), notes_(notes) {}

    /// The defaults of a class, if the project allows it for that use: "map", "layer", "tileset", "tile" or "object".
    [[nodiscard]] const Properties& defaults(std::string_view type, std::string_view use);
    /// The element's own, on top of those that it inherits.
    [[nodiscard]] Properties properties(Element element, const Properties& inherited = {});

private:
    struct Class {
        /// It holds the `property` elements.
        Element members;
        std::size_t member_count = 0;
        std::optional<Properties> defaults;
    };

    void load();
    Element find_project();
    Element choose_project(const std::filesystem::path& folder, const std::filesystem::path& map_folder);
    void add_object_types(Element types);
    Class* find(std::string_view type, std::string_view use);
    void note_misspelling(std::string_view type);
    Properties read(Element holder, const Properties& inherited);

    Element map_;
    MapFiles& files_;
    Notes& notes_;
    /// Each is noted only once.
    std::set<std::string> missing_;
    bool loaded_ = false;
    /// By use and name.
    std::map<std::pair<std::string_view, std::string_view>, Class> classes_;
    /// The name of each class, by its plain form.
    std::map<std::string, std::string_view> spellings_;
    std::size_t members_used_ = 0;
};

/// `over` wins where both have a property.
[[nodiscard]] Properties merged(const Properties& under, const Properties& over);

}  // namespace upright::tiled
