// The kernels that build a tree.
#include "collide/tree_kernels.hpp"

#include <bit>

#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/tree_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "collide/box_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE::broad {
namespace {

constexpr Bounds inside_out{infinity, infinity, -infinity, -infinity};
/// The place of a float's exponent among its bits.
constexpr int exponent_shift = 23;

HWY_INLINE Boxes only(Choice chosen, const Boxes& boxes) {
    const Boxes none = in_every_lane(inside_out);
    return {IfThenElse(chosen, boxes.left, none.left), IfThenElse(chosen, boxes.top, none.top),
            IfThenElse(chosen, boxes.right, none.right), IfThenElse(chosen, boxes.bottom, none.bottom)};
}

HWY_INLINE Boxes united(const Boxes& a, const Boxes& b) {
    return {Min(a.left, b.left), Min(a.top, b.top), Max(a.right, b.right), Max(a.bottom, b.bottom)};
}

HWY_INLINE Bounds around_lanes(const Boxes& boxes) {
    return {least_of(boxes.left), least_of(boxes.top), most_of(boxes.right), most_of(boxes.bottom)};
}

/// Boxes' centres and longer sides. All is at a quarter of its size, so that no sum or difference can overflow.
struct Places {
    Choice valid;
    Floats x;
    Floats y;
    Floats size;

    HWY_INLINE explicit Places(const Boxes& boxes) : valid(Le(boxes.left, boxes.right)) {
        const auto eighth = [](Floats side) HWY_ATTR { return Mul(side, Set(floats, 0.125f)); };
        x = Add(eighth(boxes.left), eighth(boxes.right));
        y = Add(eighth(boxes.top), eighth(boxes.bottom));
        size = Max(Sub(eighth(boxes.right), eighth(boxes.left)), Sub(eighth(boxes.bottom), eighth(boxes.top)));
        size = Add(size, size);
    }
};

Spread measure(Bodies bodies) {
    Boxes centers = in_every_lane(inside_out);
    Floats exponents = Zero(floats);
    int count = 0;
    for (int place = 0; place < bodies.count; place += lanes) {
        const Places places(load(bodies.bounds + place));
        const Choice valid = And(places.valid, first_lanes(bodies.count - place));
        centers = united(centers, only(valid, {places.x, places.y, places.x, places.y}));
        const Integers exponent = ShiftRight<exponent_shift>(BitCast(integers, Abs(places.size)));
        exponents = Add(exponents, IfThenElseZero(valid, ConvertTo(floats, exponent)));
        count += static_cast<int>(CountTrue(floats, valid));
    }
    if (count == 0) return {};
    const auto exponent = static_cast<int>(GetLane(SumOfLanes(floats, exponents)) / static_cast<float>(count));
    return {around_lanes(centers), std::bit_cast<float>(std::min(exponent, 254) << exponent_shift)};
}

/// Goes down through the quarters that hold a cell, turning and mirroring the rest as the curve does in each.
HWY_INLINE Integers hilbert_key(Integers x, Integers y, int bits) {
    Integers key = Zero(integers);
    for (int bit = bits - 1; bit >= 0; --bit) {
        const auto right = TestBit(x, Set(integers, 1 << bit));
        const auto low = TestBit(y, Set(integers, 1 << bit));
        const Integers quarter = Xor(IfThenElseZero(right, Set(integers, 3)), IfThenElseZero(low, Set(integers, 1)));
        key = Or(ShiftLeft<2>(key), quarter);
        const Integers change = IfThenZeroElse(low, Xor(Xor(x, y), VecFromMask(integers, right)));
        x = Xor(x, change);
        y = Xor(y, change);
    }
    return key;
}

void find_keys(const CurveGrid& given, Bodies bodies, int* keys) {
    const CurveGrid grid = given;
    const Floats last = Set(floats, static_cast<float>((1 << grid.bits) - 1));
    for (int place = 0; place < bodies.count; place += lanes) {
        const Places places(load(bodies.bounds + place));
        const Choice valid = And(places.valid, first_lanes(bodies.count - place));
        const auto cell = [&](Floats center, float start) HWY_ATTR {
            const Floats scaled = Mul(Sub(center, Set(floats, start)), Set(floats, grid.scale));
            return ConvertTo(integers, Min(IfThenElseZero(valid, scaled), last));
        };
        Integers key = hilbert_key(cell(places.x, grid.corner.x), cell(places.y, grid.corner.y), grid.bits);
        const Choice large = Gt(places.size, Set(floats, grid.largest));
        key = IfThenElse(RebindMask(integers, large), Set(integers, grid.cells()), key);
        StoreU(IfThenElse(RebindMask(integers, valid), key, Set(integers, grid.cells() + 1)), integers, keys + place);
    }
}

void pack(Bodies children, TreeNode* nodes, Bounds* around) {
    for (int first = 0; first < children.count; first += TreeNode::width) {
        TreeNode& node = nodes[first / TreeNode::width];
        Boxes all = in_every_lane(inside_out);
        for (int lane = 0; lane < TreeNode::width; lane += lanes) {
            const int place = first + lane;
            const Boxes boxes = only(first_lanes(children.count - place), load(children.bounds + place));
            Store(boxes.left, floats, &node.sides[0][lane]);
            Store(boxes.top, floats, &node.sides[1][lane]);
            Store(boxes.right, floats, &node.sides[2][lane]);
            Store(boxes.bottom, floats, &node.sides[3][lane]);
            Store(LoadU(integers, children.ids + place), integers, &node.children[lane]);
            all = united(all, boxes);
        }
        around[first / TreeNode::width] = around_lanes(all);
    }
}

const TreeKernels* tree_table() {
    static constexpr TreeKernels table{measure, find_keys, pack};
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE::broad

namespace upright::detail::HWY_NAMESPACE {
using broad::tree_table;
}
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {

HWY_EXPORT(tree_table);

const TreeKernels& tree_kernels() { return *HWY_DYNAMIC_DISPATCH(tree_table)(); }

}  // namespace upright::detail
#endif
