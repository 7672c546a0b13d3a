// Goes through a list of shapes one kind at a time. Asking each shape of a mixed list for its kind in turn costs a
// mispredicted branch for each, which is more than most work on it.
#pragma once

#include <cstdint>
#include <upright/collide/shape.hpp>

namespace upright::detail {

inline constexpr int kind_count = ShapeKinds::count;

/// Calls `visit(index, shape)` for every shape, as its own kind, in no fixed order.
template <class Visit>
void for_each_by_kind(ShapeList shapes, Visit visit) {
    if (shapes.size() == 0) return;
    if (!shapes.holds<Shape>()) {
        shapes[0].visit([&]<class Kind>(const Kind& /*first*/) {
            for (int i = 0; i < shapes.size(); ++i) visit(i, shapes.get<Kind>(i));
        });
        return;
    }
    // A block stays in the nearest cache while its kinds take their turns.
    constexpr int block = 256;
    std::array<std::array<std::uint8_t, block>, kind_count> places;
    for (int first = 0; first < shapes.size(); first += block) {
        std::array<int, kind_count> counts{};
        for (int i = 0, size = std::min(block, shapes.size() - first); i < size; ++i) {
            const std::size_t kind = shapes.get<Shape>(first + i).index();
            places[kind][counts[kind]] = static_cast<std::uint8_t>(i);
            ++counts[kind];
        }
        for (int kind = 0; kind < kind_count; ++kind) {
            if (counts[kind] == 0) continue;
            shapes[first + places[kind][0]].visit([&]<class Kind>(const Kind& /*first*/) {
                for (const int place : std::span(places[kind]).first(counts[kind])) {
                    visit(first + place, *std::get_if<Kind>(&shapes.get<Shape>(first + place)));
                }
            });
        }
    }
}

}  // namespace upright::detail
