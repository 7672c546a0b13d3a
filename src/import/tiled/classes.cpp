#include "import/tiled/classes.hpp"

#include <algorithm>
#include <upright/data/text.hpp>

#include "map/solidity.hpp"

namespace upright::tiled {
namespace {

namespace fs = std::filesystem;
using Values = std::map<std::string, std::string>;

/// Classes may hold each other, so a small project can stand for very many values.
constexpr std::size_t max_members_used = 10'000'000;

Values values_of(const Properties& properties) {
    Values values;
    for (const auto& [name, value] : properties.entries()) values.emplace_hint(values.end(), name, value);
    return values;
}

Properties to_properties(Values&& values) {
    std::vector<Properties::Entry> entries;
    entries.reserve(values.size());
    for (auto& [name, value] : values) entries.push_back({name, std::move(value)});
    return Properties(std::move(entries));
}

void erase_items(Values& values, const std::string& list) {
    values.erase(values.lower_bound(list + '['), values.lower_bound(list + char{'[' + 1}));
}

std::string joined_items(const Values& values, const std::string& list) {
    std::string text;
    for (int index = 0;; ++index) {
        const auto item = values.find(fmt::format("{}[{}]", list, index));
        if (item == values.end()) return text;
        text += (index > 0 ? "," : "") + item->second;
    }
}

/// A list replaces the one that it inherits, so its items start from their own class's defaults.
bool inherits_members(const Values& values, const std::string& name) {
    const auto member = values.lower_bound(name + '.');
    return name.find('[') == std::string::npos && member != values.end() && member->first.starts_with(name + '.');
}

fs::path folder_of(Element element) { return fs::absolute(element.file()).lexically_normal().parent_path(); }

/// A project that lists no folders is taken to be for all that lies below it.
bool shows(Element project, const fs::path& map_folder) {
    const std::vector<Element> folders = project.children("folders");
    return folders.empty() || std::ranges::any_of(folders, [&](Element folder) {
               const fs::path way =
                   map_folder.lexically_relative((folder_of(project) / folder.content()).lexically_normal());
               return !way.empty() && *way.begin() != "..";
           });
}

/// The folder, and then each one above it.
std::vector<fs::path> folders_from(fs::path folder) {
    std::vector<fs::path> folders{folder};
    while (folder.has_relative_path()) {
        folder = folder.parent_path();
        folders.push_back(folder);
    }
    return folders;
}

}  // namespace

Properties merged(const Properties& under, const Properties& over) {
    if (under.entries().empty()) return over;
    if (over.entries().empty()) return under;
    Values values = values_of(under);
    // A list sorts before its items.
    for (const auto& [name, value] : over.entries()) {
        erase_items(values, name);
        values[name] = value;
    }
    return to_properties(std::move(values));
}

Element Classes::choose_project(const fs::path& folder, const fs::path& map_folder) {
    std::vector<fs::path> paths;
    std::error_code fault;
    for (auto at = fs::directory_iterator(folder, fault); !fault && at != end(at); at.increment(fault)) {
        if (lowercase(at->path().extension().string()) == ".tiled-project") paths.push_back(at->path());
    }
    std::ranges::sort(paths);
    std::vector<Element> projects;
    projects.reserve(paths.size());
    for (const fs::path& path : paths) projects.push_back(files_.open(map_, path, "project"));
    const auto others = std::stable_partition(projects.begin(), projects.end(),
                                              [&](Element project) { return shows(project, map_folder); });
    const auto fitting = others - projects.begin();
    if (fitting > 1) {
        notes_.add(map_, fmt::format("the classes of {} are used, and not those of {}", projects[0].file(),
                                     projects[1].file()));
    }
    // Tiled uses the open project's classes for any map, so one that lists other folders is still better than none.
    return projects.empty() ? Element{} : projects.front();
}

Element Classes::find_project() {
    const fs::path map_folder = folder_of(map_);
    for (const fs::path& folder : folders_from(map_folder)) {
        if (const Element project = choose_project(folder, map_folder)) return project;
    }
    return {};
}

void Classes::add_object_types(Element types) {
    for (const Element type : types.children("objecttype")) {
        const Element members = type.child("properties") ? type.child("properties") : type;
        for (const std::string_view use : {"object", "tile"}) classes_.insert({{use, type.text("name")}, {members}});
    }
}

void Classes::load() {
    loaded_ = true;
    const Element project = find_project();
    for (const Element type : project.children("propertytype")) {
        if (type.text("type") != "class") continue;
        const Class entry{type.child("properties")};
        // Any class can be the type of a property that a file names.
        classes_.insert({{"property", type.text("name")}, entry});
        for (const Element use : type.children("useAs")) classes_.insert({{use.content(), type.text("name")}, entry});
    }
    // Before Tiled 1.9, objects and tiles had their classes in a file of their own.
    std::error_code ignored;
    if (!project.text("objectTypesFile").empty() && fs::exists(named_path(project, "objectTypesFile"), ignored)) {
        add_object_types(files_.open(project, "objectTypesFile", "objecttypes"));
        return;
    }
    for (const fs::path& folder : folders_from(folder_of(map_))) {
        for (const char* name : {"objecttypes.xml", "objecttypes.json"}) {
            if (!fs::exists(folder / name, ignored)) continue;
            add_object_types(files_.open(map_, folder / name, "objecttypes"));
            return;
        }
    }
}

Classes::Class* Classes::find(std::string_view type, std::string_view use) {
    if (type.empty()) return nullptr;
    if (!loaded_) load();
    const auto found = classes_.find({use, type});
    return found == classes_.end() ? nullptr : &found->second;
}

Properties Classes::read(Element holder, const Properties& inherited) {
    if (!holder) return inherited;
    Values values = values_of(inherited);
    std::vector<Property> found = properties_in(holder, [&](Element property, const std::string& name) {
        if (inherits_members(values, name)) return Element{};
        Class* type = find(property.text("propertytype"), "property");
        if (type == nullptr) {
            if (!property.has("propertytype") || !missing_.emplace(property.text("propertytype")).second)
                return Element{};
            notes_.add(
                property,
                fmt::format("no .tiled-project in this folder or above has the class {}, so its defaults are missing",
                            in_quotes(property.text("propertytype"))));
            return Element{};
        }
        if (type->member_count == 0) type->member_count = 1 + properties_in(type->members).size();
        members_used_ += type->member_count + type->members.children().size();
        if (members_used_ > max_members_used) {
            property.fail(fmt::format("the map's class properties have more than {} members", max_members_used));
        }
        return type->members;
    });
    for (const Property& property : found) {
        erase_items(values, property.name);
        values[property.name] = property.value;
    }
    // From the last, so that an inner list has its text before the one that holds it.
    std::ranges::reverse(found);
    for (const Property& property : found) {
        const auto list = property.is_list ? values.find(property.name) : values.end();
        if (list != values.end() && list->second.empty()) list->second = joined_items(values, property.name);
    }
    return to_properties(std::move(values));
}

/// Games use many classes that no project has, so only a near miss is worth a message.
void Classes::note_misspelling(std::string_view type) {
    if (spellings_.empty()) {
        for (const auto& [key, entry] : classes_) spellings_.emplace(plain_name(key.second), key.second);
    }
    const auto near = spellings_.find(plain_name(type));
    if (near == spellings_.end() || near->second == type || classes_.contains({"property", type})) return;
    notes_.add(map_, fmt::format("the class {} does not get the defaults of {}, which is spelt otherwise",
                                 in_quotes(type), in_quotes(near->second)));
}

const Properties& Classes::defaults(std::string_view type, std::string_view use) {
    static const Properties none;
    Class* found = find(type, use);
    if (found == nullptr) {
        note_misspelling(type);
        return none;
    }
    if (!found->defaults) found->defaults = read(found->members, {});
    return *found->defaults;
}

Properties Classes::properties(Element element, const Properties& inherited) {
    return read(element.child("properties"), inherited);
}

}  // namespace upright::tiled
