#include "tanks/rules/stage_notes.hpp"

#include <fmt/format.h>

namespace upright::tanks {
namespace {

constexpr std::size_t most_notes = 50;
constexpr auto mark_names = std::span(tile_names).subspan(static_cast<std::size_t>(Tile::base));

}  // namespace

std::string cell_text(Cell cell) { return fmt::format("cell ({}, {})", cell.x, cell.y); }

void StageNotes::add(std::string_view place, const std::string& cause) {
    if (notes_.size() > most_notes || !causes_.insert(cause).second) return;
    const bool is_full = notes_.size() == most_notes;
    notes_.push_back(is_full ? fmt::format("{}: has more that Tanks does not use", file_)
                             : fmt::format("{}: {}: {}", file_, place, cause));
}

std::vector<std::string> StageNotes::all() const {
    std::vector<std::string> sorted = notes_;
    std::stable_partition(sorted.begin(), sorted.end(),
                          [](const std::string& note) { return note.find("did you mean") != std::string::npos; });
    return sorted;
}

void StageNotes::unknown_map_property(std::string_view name) {
    add("the map", "not used: " + unknown_name("property", name, property_names));
}

void StageNotes::misplaced_property(std::string_view place, std::string_view name) {
    const bool belongs_on_map = find_name(name, property_names) >= 0;
    add(place, fmt::format("the property {} is not used{}", in_quotes(name),
                           belongs_on_map ? " here; give it to the map itself" : ""));
}

void StageNotes::plain_tile(std::string_view place, std::string_view type) {
    add(place, type.empty() ? "played as ground: a tile without a class"
                            : "played as ground: " + unknown_name("class", type, tile_names));
}

void StageNotes::plain_object(std::string_view place, std::string_view type) {
    const int index = find_name(type, tile_names);
    if (type.empty()) {
        add(place, fmt::format("not used: an object needs one of the classes {}", fmt::join(mark_names, ", ")));
    } else if (index < 0) {
        add(place, "not used: " + unknown_name("class", type, mark_names));
    } else if (static_cast<Tile>(index) < Tile::base) {
        add(place, fmt::format("not used: {} must be painted on a tile layer", tile_names[index]));
    } else {
        add(place, fmt::format("not used: this {} is outside the map", tile_names[index]));
    }
}

}  // namespace upright::tanks
