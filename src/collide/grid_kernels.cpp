#include "collide/grid_kernels.hpp"
#include "collide/layouts.hpp"

#include <cstring>

#include "math/highway_targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "collide/grid_kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "collide/box_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace upright::detail::HWY_NAMESPACE::broad {
namespace {

/// Calls `take(floats, place)` with each vector's worth of shapes, packed side by side.
template <class Kind, class Take>
HWY_INLINE void for_each_block(ShapeList shapes, Take take) {
    const int count = shapes.size();
    int place = 0;
    if (ListLayout::stride(shapes) == sizeof(Kind)) {
        for (; place + lanes <= count; place += lanes)
            take(static_cast<const float*>(ListLayout::address(shapes, place)), place);
    }
    constexpr int width = sizeof(Kind) / sizeof(float);
    // Several vectors at a time, so that the copies have reached the cache before they are read back.
    constexpr int batch = 8 * spare_lanes;
    float packed[(batch + spare_lanes) * width];
    for (; place < count; place += batch) {
        const int size = std::min(batch, count - place);
        for (int i = 0; i < size; ++i)
            std::memcpy(packed + i * width, ListLayout::address(shapes, place + i), sizeof(Kind));
        std::fill_n(packed + size * width, lanes * width, 0.f);
        for (int i = 0; i < size; i += lanes) take(packed + i * width, place + i);
    }
}

void bound_rects(ShapeList rects, Bounds* bounds) {
    for_each_block<Rect>(rects, [bounds](const float* block, int place) HWY_ATTR {
        Floats x, y, w, h;
        LoadInterleaved4(floats, block, x, y, w, h);
        const Floats right = Add(x, w);
        const Floats bottom = Add(y, h);
        const auto is_extent = [](Floats size) HWY_ATTR { return And(Gt(size, Zero(floats)), Lt(size, Inf(floats))); };
        const auto valid = And(is_extent(Sub(right, x)), is_extent(Sub(bottom, y)));
        StoreInterleaved4(IfThenElse(valid, x, NaN(floats)), y, right, bottom, floats, &bounds[place].left);
    });
}

void bound_circles(ShapeList circles, Bounds* bounds) {
    for_each_block<Circle>(circles, [bounds](const float* block, int place) HWY_ATTR {
        Floats x, y, radius;
        LoadInterleaved3(floats, block, x, y, radius);
        const auto valid = And(And(IsFinite(x), IsFinite(y)), And(Gt(radius, Zero(floats)), IsFinite(radius)));
        const Floats reach = Add(radius, Mul(Add(Max(Abs(x), Abs(y)), radius), Set(floats, 0x1p-21f)));
        const Floats most = Set(floats, std::numeric_limits<float>::max());
        const Floats left = IfThenElse(valid, Max(Sub(x, reach), Neg(most)), NaN(floats));
        StoreInterleaved4(left, Max(Sub(y, reach), Neg(most)), Min(Add(x, reach), most), Min(Add(y, reach), most),
                          floats, &bounds[place].left);
    });
}

int find_changed(const Bounds* now, const Bounds* before, int count, int most, int* places) {
    int found = 0;
    for (int place = 0; place < count && found <= most; place += lanes) {
        const Boxes a = load(now + place);
        const Boxes b = load(before + place);
        // Bits are compared, so that an empty body counts as resting.
        const Floats flipped =
            Or(Or(Xor(a.left, b.left), Xor(a.top, b.top)), Or(Xor(a.right, b.right), Xor(a.bottom, b.bottom)));
        const Choice same = RebindMask(floats, Eq(BitCast(integers, flipped), Zero(integers)));
        found += append(numbers_from(place), AndNot(same, first_lanes(count - place)), places + found);
    }
    return found;
}

HWY_INLINE Words slots_of(const CellHash& hash, const Boxes& boxes) {
    const Floats left = Mul(boxes.left, Set(floats, hash.scale.x));
    const Floats top = Mul(boxes.top, Set(floats, hash.scale.y));
    const Floats right = Mul(boxes.right, Set(floats, hash.scale.x));
    const Floats bottom = Mul(boxes.bottom, Set(floats, hash.scale.y));
    const Floats limit = Set(floats, CellHash::outermost);
    const auto inside = And(And(Gt(left, Neg(limit)), Gt(top, Neg(limit))), And(Lt(right, limit), Lt(bottom, limit)));
    const auto cell = [inside](Floats scaled) HWY_ATTR { return ConvertTo(integers, IfThenElseZero(inside, scaled)); };
    const auto column = cell(left);
    const auto row = cell(top);
    const auto small = Lt(Max(Sub(cell(right), column), Sub(cell(bottom), row)), Set(integers, 2));
    const Words slot =
        And(Add(Mul(BitCast(words, row), Set(words, hash.row_step)), BitCast(words, column)), Set(words, hash.mask));
    return IfThenElse(And(RebindMask(words, inside), RebindMask(words, small)), slot, Set(words, hash.mask + 1));
}

void find_slots(const CellHash& given, Bodies bodies, std::uint32_t* slots) {
    const CellHash hash = given;
    for (int place = 0; place < bodies.count; place += lanes) {
        StoreU(slots_of(hash, load(bodies.bounds + place)), words, slots + place);
    }
}

int find_marked(const CellHash& given, const std::uint32_t* marks, Bodies bodies, int* places) {
    const CellHash hash = given;
    int found = 0;
    for (int place = 0; place < bodies.count; place += lanes) {
        const Words slots = slots_of(hash, load(bodies.bounds + place));
        const Words bits = GatherIndex(words, marks, BitCast(integers, ShiftRight<5>(slots)));
        const auto marked = TestBit(Shr(bits, And(slots, Set(words, 31))), Set(words, 1));
        const Choice kept = And(RebindMask(floats, marked), first_lanes(bodies.count - place));
        found += append(numbers_from(place), kept, places + found);
    }
    return found;
}

/// Tests one box after another against runs of a level's boxes, and writes down the hits without a branch.
class Search {
public:
    HWY_INLINE Search(const Level& level, Hits& hits)
        : left_(level.left.data()),
          top_(level.top.data()),
          right_(level.right.data()),
          bottom_(level.bottom.data()),
          ids_(level.ids.data()),
          hits_(hits),
          count_(hits.count) {
        make_room();
    }

    HWY_INLINE void look_for(float left, float top, float right, float bottom, int id) {
        box_ = {Set(floats, left), Set(floats, top), Set(floats, right), Set(floats, bottom)};
        id_ = Set(integers, id);
    }

    HWY_INLINE void among(int place, int end) {
        do {
            const Boxes boxes{LoadU(floats, left_ + place), LoadU(floats, top_ + place), LoadU(floats, right_ + place),
                              LoadU(floats, bottom_ + place)};
            const Choice hit = And(overlap(boxes, box_), first_lanes(end - place));
            StoreU(id_, integers, first_ + count_);
            count_ += append(LoadU(integers, ids_ + place), hit, second_ + count_);
            if (HWY_UNLIKELY(count_ > room_)) make_room();
            place += lanes;
        } while (place < end);
    }

    HWY_INLINE void finish() { hits_.count = count_; }

private:
    HWY_INLINE void make_room() {
        finish();
        hits_.make_room(lanes);
        first_ = hits_.first.data();
        second_ = hits_.second.data();
        room_ = std::min(hits_.first.size(), PairFinder::max_pairs);
    }

    const float* left_;
    const float* top_;
    const float* right_;
    const float* bottom_;
    const int* ids_;
    Hits& hits_;
    int* first_ = nullptr;
    int* second_ = nullptr;
    int count_;
    int room_ = 0;
    Boxes box_{Zero(floats), Zero(floats), Zero(floats), Zero(floats)};
    Integers id_ = Zero(integers);
};

void pairs_within(const Level& level, Hits& hits) {
    Search search(level, hits);
    const CellHash hash = level.hash;
    const int* starts = level.starts.data();
    const std::uint32_t* slots = level.slots.data();
    const float* left = level.left.data();
    const float* top = level.top.data();
    const float* right = level.right.data();
    const float* bottom = level.bottom.data();
    const int* ids = level.ids.data();
    // Each box looks in its own cell, the next one, and the three below. The others find it.
    for (int place = 0, count = level.count; place < count; ++place) {
        const std::uint32_t slot = slots[place];
        const std::uint32_t below = (slot + hash.row_step - 1) & hash.mask;
        search.look_for(left[place], top[place], right[place], bottom[place], ids[place]);
        search.among(place + 1, starts[slot + 2]);
        search.among(starts[below], starts[below + 3]);
    }
    search.finish();
}

void pairs_with(const Level& level, Bodies others, Hits& hits) {
    Search search(level, hits);
    const CellHash hash = level.hash;
    const int* starts = level.starts.data();
    const int count = level.count;
    for (int other = 0; other < others.count; ++other) {
        const Bounds& box = others.bounds[other];
        if (!(box.left <= box.right)) continue;
        search.look_for(box.left, box.top, box.right, box.bottom, others.ids[other]);
        const int column = CellHash::cell(box.left, hash.scale.x) - 1;
        const int row = CellHash::cell(box.top, hash.scale.y) - 1;
        const std::int64_t columns = CellHash::cell(box.right, hash.scale.x) - column + 1;
        const std::int64_t rows = CellHash::cell(box.bottom, hash.scale.y) - row + 1;
        // Within this bound no two rows share a slot, so no box is found twice: see `row_steps`.
        if (count <= 2 * spare_lanes || columns * rows * 5 > hash.mask) {
            search.among(0, count);
            continue;
        }
        std::uint32_t slot = hash.slot(column, row);
        for (int done = 0; done < rows; ++done, slot = (slot + hash.row_step) & hash.mask) {
            const std::uint32_t end = slot + static_cast<std::uint32_t>(columns);
            search.among(starts[slot], starts[std::min(end, hash.mask + 1)]);
            if (HWY_UNLIKELY(end > hash.mask + 1)) search.among(0, starts[end & hash.mask]);
        }
    }
    search.finish();
}

const GridKernels* kernel_table() {
    static constexpr GridKernels table{bound_rects, bound_circles, find_changed, find_slots,
                                       find_marked, pairs_within,  pairs_with};
    return &table;
}

}  // namespace
}  // namespace upright::detail::HWY_NAMESPACE::broad

namespace upright::detail::HWY_NAMESPACE {
using broad::kernel_table;
}
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace upright::detail {

HWY_EXPORT(kernel_table);

const GridKernels& grid_kernels() { return *HWY_DYNAMIC_DISPATCH(kernel_table)(); }

}  // namespace upright::detail
#endif
