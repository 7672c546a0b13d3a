#include "box2d3_tree.hpp"
#include "indexes.hpp"

#ifdef HAVE_BOX2D3

namespace upright::bench::box2d3 {
namespace {

struct Cast {
    const Narrow& narrow;
    Vec2 motion;
    float time = 1;

    template <class Input>
    static float meet(const Input* /*input*/, int /*proxy*/, std::uint64_t body, void* context) {
        Cast& cast = *static_cast<Cast*>(context);
        const Hit hit = sweep(cast.narrow.asker, cast.motion, cast.narrow.bodies[static_cast<int>(body)]);
        cast.time = std::min(cast.time, hit.time);
        return cast.time;
    }
};

}  // namespace
}  // namespace upright::bench::box2d3

void upright::bench::add_box2d3(ShapeList bodies, std::vector<IndexPeer>& peers) {
    using namespace box2d3;
    const auto tree = std::make_shared<Tree>();
    for (int i = 0; i < bodies.size(); ++i) tree->add(bounds(bodies[i]));
    b2DynamicTree_Rebuild(&tree->tree, true);
    const auto overlapping = [tree](const Narrow& narrow, std::vector<int>& found) {
        tree->query(box_of(bounds(narrow.asker)), [&](int body) {
            if (narrow.overlaps(body)) found.push_back(body);
        });
    };
    const auto ray = [tree](const Narrow& narrow, Vec2 motion) {
        Cast cast{narrow, motion};
        const b2RayCastInput input{b2(*narrow.asker.as<Vec2>()), b2(motion), 1};
        b2DynamicTree_RayCast(&tree->tree, &input, 1, Cast::meet, &cast);
        return cast.time;
    };
    const auto sweep = [tree](const Narrow& narrow, Vec2 motion) {
        Cast cast{narrow, motion};
        // The tree uses only the bounds of the shape.
        const b2AABB box = box_of(bounds(narrow.asker));
        const b2ShapeCastInput input{{{box.lowerBound, box.upperBound}, 2, 0}, b2(motion), 1};
        b2DynamicTree_ShapeCast(&tree->tree, &input, 1, Cast::meet, &cast);
        return cast.time;
    };
    peers.push_back({"Box2D3", overlapping, ray, sweep});
}

void upright::bench::add_box2d3(std::vector<UpdatePeer>& peers) {
    peers.push_back({"Box2D3", [tree = std::make_shared<box2d3::Tree>()](ShapeList bodies) {
                         for (int i = 0; i < bodies.size(); ++i) tree->place(i, bounds(bodies[i]));
                         b2DynamicTree_Rebuild(&tree->tree, false);
                     }});
}

#else

void upright::bench::add_box2d3(ShapeList /*bodies*/, std::vector<IndexPeer>& /*peers*/) {}
void upright::bench::add_box2d3(std::vector<UpdatePeer>& /*peers*/) {}

#endif
