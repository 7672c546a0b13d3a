// Box2D 2.4's dynamic tree.
#pragma once

#include <box2d/box2d.h>

#include <upright/math/rect.hpp>

namespace upright::bench {

/// Box2D's margins are made for metres. A power of two changes no answer.
inline constexpr float metres = 1.f / 32;

inline b2AABB box_of(Rect rect, float scale = metres) {
    return {{rect.x * scale, rect.y * scale}, {rect.right() * scale, rect.bottom() * scale}};
}

template <class Visit>
void query(const b2DynamicTree& tree, const b2AABB& box, Visit visit) {
    struct Callback {
        Visit& visit;
        bool QueryCallback(int proxy) {
            visit(proxy);
            return true;
        }
    } callback{visit};
    tree.Query(&callback, box);
}

}  // namespace upright::bench
