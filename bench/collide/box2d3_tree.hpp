// Box2D 3's dynamic tree, in pixels.
#pragma once

#include "box2d3.hpp"

#ifdef HAVE_BOX2D3

#include <upright/collide.hpp>
#include <vector>

namespace upright::bench::box2d3 {

inline b2AABB box_of(Rect rect) { return {{rect.x, rect.y}, {rect.right(), rect.bottom()}}; }

class Tree {
public:
    b2DynamicTree tree = b2DynamicTree_Create();
    std::vector<int> proxies;
    float margin = 8;

    Tree() = default;
    Tree(const Tree&) = delete;
    Tree& operator=(const Tree&) = delete;
    ~Tree() { b2DynamicTree_Destroy(&tree); }

    void add(Rect box) { proxies.push_back(b2DynamicTree_CreateProxy(&tree, box_of(box), 1, proxies.size())); }

    /// As b2World does it: a body has a fat box, which is replaced when the body leaves it. Gives whether it was. The
    /// tree then needs a partial rebuild.
    bool place(int body, Rect box) {
        if (body == std::ssize(proxies)) {
            add(box.grown(margin));
            return true;
        }
        if (b2AABB_Contains(b2DynamicTree_GetAABB(&tree, proxies[body]), box_of(box))) return false;
        b2DynamicTree_EnlargeProxy(&tree, proxies[body], box_of(box.grown(margin)));
        return true;
    }

    template <class Visit>
    void query(b2AABB box, Visit visit) const {
        const auto meet = [](int /*proxy*/, std::uint64_t body, void* context) {
            (*static_cast<Visit*>(context))(static_cast<int>(body));
            return true;
        };
        b2DynamicTree_Query(&tree, box, 1, meet, &visit);
    }
};

}  // namespace upright::bench::box2d3

#endif
