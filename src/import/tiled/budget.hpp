// Counts the memory that an imported map takes. The size of its file is no bound, since one template or picture may be
// used many times over.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <upright/map/tile_map.hpp>

#include "data/tiled/element.hpp"

namespace upright::tiled {

class Budget {
public:
    /// Fails at `user` once the limit is passed.
    void charge(Element user, std::size_t bytes) {
        used_ += bytes;
        if (used_ > TileMap::max_bytes) {
            user.fail(fmt::format("the map and its files need more than the limit of {} MB", TileMap::max_bytes >> 20));
        }
    }

    void charge(Element user, const Properties& properties) {
        for (const auto& entry : properties.entries()) {
            charge(user, sizeof entry + entry.name.size() + entry.value.size());
        }
    }

    void charge(Element user, const MapObject& object) {
        charge(user, object.properties);
        charge(user, object.text_format);
        charge(user, sizeof object + object.name.size() + object.type.size() + object.text.size() +
                         object.points.size() * sizeof(Vec2));
        // A slanting map can stretch a position that was within the limit.
        const Rect& bounds = object.bounds;
        if (std::max({std::abs(bounds.x), std::abs(bounds.y), bounds.w, bounds.h}) > TileMap::max_position * 0.75f) {
            user.fail("the object lies too far from the map");
        }
    }

private:
    std::size_t used_ = 0;
};

}  // namespace upright::tiled
