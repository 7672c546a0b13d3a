// The parameter type for what a body moves among. Pass your own shapes and vectors, and they convert by themselves:
//
//     mover.move(hero, tiles, crates, one_way(ledges), {lifts, &Lift::body, &Lift::velocity});
#pragma once

#include <upright/collide/shape.hpp>

namespace upright {

class SolidList {
public:
    SolidList() = default;

    /// A shape, a vector, array or span of shapes, or a ShapeList.
    template <class Shapes>
    requires std::is_constructible_v<ShapeList, const Shapes&> SolidList(const Shapes& shapes) : shapes_(shapes) {}

    /// One member of each of your own structs: `{crates, &Crate::body}`.
    template <class Items, class Item, AnyShape Kind>
    SolidList(const Items& items, Kind Item::*shape) : shapes_(items, shape) {}

    /// Solids that have just moved, each by its own `motion`: `{lifts, &Lift::body, &Lift::velocity}`.
    template <class Items, class Item, AnyShape Kind, class Base>
    SolidList(const Items& items, Kind Item::*shape, Vec2 Base::*motion)
        : shapes_(items, shape), motions_(items, motion) {}

    /// Solids that have all just moved by the same amount: `{lift, velocity}`.
    SolidList(ShapeList shapes, Vec2 motion) : shapes_(shapes), shared_motion_(motion) {}

    [[nodiscard]] const ShapeList& shapes() const { return shapes_; }
    /// How far a solid has just moved. A NaN or infinite motion counts as none.
    [[nodiscard]] Vec2 motion(int index) const {
        const Vec2 motion = motions_.size() > 0 ? motions_.get<Vec2>(index) : shared_motion_;
        return is_empty(motion) ? Vec2{} : motion;
    }
    [[nodiscard]] bool moves() const { return motions_.size() > 0 || shared_motion_ != Vec2{}; }
    [[nodiscard]] bool is_one_way() const { return one_way_; }

private:
    friend SolidList one_way(SolidList solids);

    ShapeList shapes_;
    ShapeList motions_;
    Vec2 shared_motion_;
    bool one_way_ = false;
};

/// Makes platforms of solids: they stop only a body that comes down on them.
[[nodiscard]] inline SolidList one_way(SolidList solids) {
    solids.one_way_ = true;
    return solids;
}

}  // namespace upright
