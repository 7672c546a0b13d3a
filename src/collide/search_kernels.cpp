// The kernels that search a tree. They go through it level by level, with a list of nodes for each: the nodes of a list
// do not wait for each other, and there are few branches to mispredict.
#include "collide/tree_kernels.hpp"
#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/search_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "collide/box_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE::broad {
namespace {

/// The nodes of a tree, as seen by a query on some layers.
class Nodes {
public:
    HWY_INLINE Nodes(const BoxTree& tree, std::uint32_t layers)
        : nodes_(tree.nodes.data()),
          masks_(layers != Filter::all && tree.layers.size() > 0 ? tree.layers.data() : nullptr),
          layers_(layers) {}

    /// Calls `visit(node, lane, wanted)` for each vector of these nodes' lanes.
    template <class Visit>
    HWY_INLINE void for_each_vector(const int* indexes, int count, Visit visit) const {
        for (int i = 0; i < count; ++i) {
            const int index = indexes[i];
            for (int lane = 0; lane < TreeNode::width; lane += lanes) {
                Choice wanted = first_lanes(lanes);
                if (HWY_UNLIKELY(masks_ != nullptr)) {
                    const Words shared =
                        And(LoadU(words, masks_ + index * TreeNode::width + lane), Set(words, layers_));
                    wanted = Not(RebindMask(floats, Eq(shared, Zero(words))));
                }
                visit(nodes_[index], lane, wanted);
            }
        }
    }

private:
    const TreeNode* nodes_;
    const std::uint32_t* masks_;
    std::uint32_t layers_;
};

HWY_INLINE Floats side_of(const TreeNode& node, int side, int lane) { return Load(floats, &node.sides[side][lane]); }
HWY_INLINE Integers children_of(const TreeNode& node, int lane) { return Load(integers, &node.children[lane]); }
HWY_INLINE Boxes boxes_of(const TreeNode& node, int lane) {
    return {side_of(node, 0, lane), side_of(node, 1, lane), side_of(node, 2, lane), side_of(node, 3, lane)};
}

HWY_INLINE Choice within(const Boxes& a, const Boxes& b) {
    return And(And(Gt(a.left, b.left), Lt(a.right, b.right)), And(Gt(a.top, b.top), Lt(a.bottom, b.bottom)));
}

struct Verdict {
    Choice near;
    Choice inside;
};

/// Judges each box by the rectangle around it that is turned as the area is.
HWY_INLINE Verdict judge_rounded(const SearchArea& area, const Boxes& bounds, const Boxes& whole) {
    const RoundedBox& shape = area.rounded;
    const auto all = [](float value) HWY_ATTR { return Set(floats, value); };
    // Clipping keeps a vast body's rounding within the margin.
    const Boxes box{Max(whole.left, bounds.left), Max(whole.top, bounds.top), Min(whole.right, bounds.right),
                    Min(whole.bottom, bounds.bottom)};
    const Floats half_x = Mul(Sub(box.right, box.left), all(0.5f));
    const Floats half_y = Mul(Sub(box.bottom, box.top), all(0.5f));
    const Floats x = Add(Sub(box.left, all(shape.center.x)), half_x);
    const Floats y = Add(Sub(box.top, all(shape.center.y)), half_y);

    const Floats cosine = all(shape.axis.x);
    const Floats sine = all(shape.axis.y);
    const Floats along = Sub(Abs(Add(Mul(x, cosine), Mul(y, sine))), all(shape.half_size.x));
    const Floats aside = Sub(Abs(Sub(Mul(y, cosine), Mul(x, sine))), all(shape.half_size.y));
    const Floats half_along = Add(Mul(half_x, Abs(cosine)), Mul(half_y, Abs(sine)));
    const Floats half_aside = Add(Mul(half_y, Abs(cosine)), Mul(half_x, Abs(sine)));

    const float reach = shape.radius + area.margin;
    const auto reaches = [reach](Floats a, Floats b) HWY_ATTR {
        a = Max(a, Zero(floats));
        b = Max(b, Zero(floats));
        return Lt(Add(Mul(a, a), Mul(b, b)), Set(floats, reach * reach));
    };
    const Floats spare = all(2 * area.margin);
    return {reaches(Sub(along, half_along), Sub(aside, half_aside)),
            reaches(Add(Add(along, spare), half_along), Add(Add(aside, spare), half_aside))};
}

void find_in(const BoxTree& tree, const SearchArea& area, std::uint32_t layers, SearchLists& lists, Finds& finds) {
    const Nodes nodes(tree, layers);
    const Boxes bounds = in_every_lane(area.bounds);
    const int* list = tree.tops.data();
    int count = tree.tops.size();
    int* next = lists.ids.data();
    for (int level = tree.depth - 1; level > 0; --level) {
        int found = 0;
        nodes.for_each_vector(list, count, [&](const TreeNode& node, int lane, Choice wanted) HWY_ATTR {
            found += append(children_of(node, lane), And(wanted, overlap(boxes_of(node, lane), bounds)), next + found);
        });
        list = next;
        count = found;
        next += found;
    }

    int* const inside = finds.inside;
    int* const doubtful = finds.doubtful;
    int inside_count = 0;
    int doubtful_count = 0;
    nodes.for_each_vector(list, count, [&](const TreeNode& node, int lane, Choice wanted) HWY_ATTR {
        const Boxes boxes = boxes_of(node, lane);
        Verdict verdict{wanted, first_lanes(0)};
        if (area.form == SearchArea::Form::rect) verdict.inside = within(boxes, bounds);
        if (area.form == SearchArea::Form::rounded) verdict = judge_rounded(area, bounds, boxes);
        const Choice near = And(And(verdict.near, wanted), overlap(boxes, bounds));
        inside_count += append(children_of(node, lane), And(verdict.inside, near), inside + inside_count);
        doubtful_count += append(children_of(node, lane), AndNot(verdict.inside, near), doubtful + doubtful_count);
    });
    finds.inside_count = inside_count;
    finds.doubtful_count = doubtful_count;
}

/// When a moving box meets the sides of other boxes, along one axis.
struct Slab {
    int near_side;
    int far_side;
    float front;
    float back;
    float per_pixel;

    HWY_INLINE Slab(int axis, const MovingBox& path, float motion)
        : near_side(axis + (std::signbit(motion) ? 2 : 0)),
          far_side(near_side ^ 2),
          front(path.sides[far_side]),
          back(path.sides[near_side]) {
        // A box that stands still creeps, so that no time is 0 / 0.
        constexpr float slowest = 1e-30f;
        per_pixel = std::copysign(1 / (std::abs(motion) + slowest), motion);
    }

    [[nodiscard]] HWY_INLINE Floats enters(const TreeNode& node, int lane) const {
        return Mul(Sub(side_of(node, near_side, lane), Set(floats, front)), Set(floats, per_pixel));
    }
    [[nodiscard]] HWY_INLINE Floats leaves(const TreeNode& node, int lane) const {
        return Mul(Sub(side_of(node, far_side, lane), Set(floats, back)), Set(floats, per_pixel));
    }
};

/// Nodes or bodies, each with the time at which the path enters its box.
struct Waiting {
    int* ids;
    float* times;
    int count = 0;

    HWY_INLINE void add(Integers more, Floats when, Choice chosen) {
        StoreU(compressed(when, chosen), floats, times + count);
        count += append(more, chosen, ids + count);
    }

    /// The time by which about so many have been entered, were they evenly spread.
    [[nodiscard]] HWY_INLINE float time_of(int wanted) const {
        Floats least = Inf(floats);
        Floats most = Zero(floats);
        for (int place = 0; place < count; place += lanes) {
            const Choice used = first_lanes(count - place);
            const Floats when = LoadU(floats, times + place);
            least = Min(least, IfThenElse(used, when, Inf(floats)));
            most = Max(most, IfThenElseZero(used, when));
        }
        const float first = least_of(least);
        return first + (most_of(most) - first) * (static_cast<float>(wanted) / static_cast<float>(count));
    }

    /// Lists those that are entered after one time and by another.
    HWY_INLINE int between(float after, float until, int* to) const {
        int found = 0;
        for (int place = 0; place < count; place += lanes) {
            const Floats when = LoadU(floats, times + place);
            const Choice due = And(Gt(when, Set(floats, after)), Le(when, Set(floats, until)));
            found += append(LoadU(integers, ids + place), And(due, first_lanes(count - place)), to + found);
        }
        return found;
    }
};

class PathSearch {
public:
    HWY_INLINE PathSearch(const BoxTree& tree, const MovingBox& path, std::uint32_t layers, SearchLists& lists,
                          BodyTest test)
        : nodes_(tree, layers),
          across_(0, path, path.motion.x),
          down_(1, path, path.motion.y),
          ids_(lists.ids.data()),
          times_(lists.times.data()),
          batch_(lists.batch.data()),
          test_(test) {}

    /// Searches below some nodes that are `height` levels above the bodies, or tests them if they are bodies. Lists
    /// are made in the working memory, from `room` on.
    void search(const int* ids, int count, int height, int room) {
        for (; height > 0; --height) {
            const Waiting children = open(ids, count, {ids_ + room, times_ + room});
            room += children.count;
            const int enough = height == 1 ? bodies_at_once : nodes_at_once;
            if (children.count > 2 * enough) {
                search_in_order(children, height - 1, enough, room);
                return;
            }
            ids = children.ids;
            count = children.count;
        }
        if (count > 0) deadline_ = test_({ids, static_cast<std::size_t>(count)});
    }

private:
    /// Choosing among fewer costs more than it saves.
    static constexpr int nodes_at_once = 4;
    static constexpr int bodies_at_once = 1;

    HWY_INLINE Waiting open(const int* ids, int count, Waiting children) const {
        const Slab across = across_;
        const Slab down = down_;
        const Floats deadline = Set(floats, deadline_);
        nodes_.for_each_vector(ids, count, [&](const TreeNode& node, int lane, Choice wanted) HWY_ATTR {
            const Floats first = Max(Max(across.enters(node, lane), down.enters(node, lane)), Zero(floats));
            const Floats last = Min(Min(across.leaves(node, lane), down.leaves(node, lane)), deadline);
            children.add(children_of(node, lane), first, And(wanted, Le(first, last)));
        });
        return children;
    }

    /// Takes a long list a stretch of the path at a time, since an early hit saves the rest. The stretches double.
    HWY_INLINE void search_in_order(const Waiting& list, int height, int wanted, int room) {
        for (float after = -1; after < deadline_; wanted *= 2) {
            const float until = wanted < list.count ? std::min(list.time_of(wanted), deadline_) : deadline_;
            search(batch_, list.between(after, until, batch_), height, room);
            after = until;
        }
    }

    Nodes nodes_;
    Slab across_;
    Slab down_;
    int* ids_;
    float* times_;
    int* batch_;
    BodyTest test_;
    float deadline_ = 1;
};

void find_along(const BoxTree& tree, const MovingBox& path, std::uint32_t layers, SearchLists& lists, BodyTest test) {
    PathSearch(tree, path, layers, lists, test).search(tree.tops.data(), tree.tops.size(), tree.depth, 0);
}

void rank(int* numbers, int count, int* sorted) {
    // Taking them four at a time makes the number of turns easier to predict. Those past the end are the highest.
    constexpr int step = 4;
    const Integers highest = Set(integers, std::numeric_limits<int>::max());
    StoreU(highest, integers, numbers + count);
    int place = 0;
    do {
        std::array<int, step> lower{};
        int other = 0;
        do {
            const Integers others = LoadU(integers, numbers + other);
            for (int i = 0; i < step; ++i) {
                lower[i] += static_cast<int>(CountTrue(integers, Lt(others, Set(integers, numbers[place + i]))));
            }
            other += lanes;
        } while (other < count);
        for (int i = 0; i < step; ++i) sorted[lower[i]] = numbers[place + i];
        place += step;
    } while (place < count);
}

const SearchKernels* search_table() {
    static constexpr SearchKernels table{find_in, find_along, rank, 16 + 4 * lanes};
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE::broad

namespace upright::detail::HWY_NAMESPACE {
using broad::search_table;
}
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {

HWY_EXPORT(search_table);

const SearchKernels& search_kernels() { return *HWY_DYNAMIC_DISPATCH(search_table)(); }

}  // namespace upright::detail
#endif
