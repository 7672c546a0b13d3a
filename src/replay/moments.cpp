#include <algorithm>
#include <bit>
#include <upright/replay/moments.hpp>

#include "replay/heap.hpp"

namespace upright {
namespace {

// A small game has at most 512 copies. After an hour at 60 ticks a second the stride is 512, so a step back plays at
// most that many ticks again, and usually fewer than 16.
constexpr std::size_t most_sparse = 448;
constexpr int first_stride = 256;
constexpr std::size_t most_dense = 64;
constexpr int dense_stride = 16;
/// Each series has half of the room.
constexpr std::size_t series_bytes = Moments::max_bytes / 2;
constexpr std::size_t fewest_in_series = Moments::fewest / 2;
/// Once the heap has grown by this much, the game may have too, and is measured again.
constexpr std::size_t notable_growth = std::size_t{1} << 20;

std::size_t bytes_in(const auto& moments) {
    std::size_t bytes = 0;
    for (const auto& moment : moments) bytes += moment.bytes;
    return bytes;
}

}  // namespace

Moments::Moments(const Match& start) : stride_(first_stride) {
    dense_.reserve(most_dense);
    sparse_.push_back(copy_of(start, {}));
}

Moments::Moment Moments::copy_of(const Match& match, Moment spare) {
    const std::size_t heap = heap_size();
    heap_bytes_ = std::min(heap_bytes_, heap);
    // A large game is measured now and then in any case, since it may have shrunk.
    const bool measures = heap >= heap_bytes_ + notable_growth || match.ticks() == 0 ||
                          (copy_bytes_ > series_bytes / most_sparse && match.ticks() % first_stride == 0);
    if (!measures && spare.match.use_count() == 1) {
        *spare.match = match;
        // It keeps the memory that it had.
        return {std::move(spare.match), match.ticks(), std::max(spare.bytes, copy_bytes_)};
    }
    spare.match.reset();
    const std::size_t before = measures ? heap_in_use() : 0;
    auto copy = std::make_shared<Match>(match);
    if (measures) {
        // Another thread may have freed more meanwhile.
        const std::size_t after = heap_in_use();
        if (after > before) copy_bytes_ = after - before;
        heap_bytes_ = heap_size();
    }
    return {std::move(copy), match.ticks(), copy_bytes_};
}

void Moments::offer(const Match& match, int ticks_to_go) {
    if (match.ticks() % dense_stride != 0) return;
    if (match.ticks() == std::ssize(sparse_) * stride_) {
        keep_sparse(match);
    } else if (is_dense_due(match.ticks(), ticks_to_go)) {
        keep_dense(match);
    }
}

std::size_t Moments::dense_limit() const {
    return std::clamp(series_bytes / std::max<std::size_t>(copy_bytes_, 1), fewest_in_series, most_dense);
}

bool Moments::is_dense_due(int tick, int ticks_to_go) const {
    const auto strides_to_go = static_cast<unsigned>(ticks_to_go / dense_stride);
    // With few copies, each one on the way halves what is left, so that stepping further back stays cheap.
    const bool near = dense_limit() == most_dense ? strides_to_go < most_dense : std::popcount(strides_to_go) <= 1;
    return near && before(tick).ticks() != tick;
}

void Moments::keep_sparse(const Match& match) {
    sparse_.push_back(copy_of(match, {}));
    while (sparse_.size() > most_sparse || (sparse_.size() > fewest_in_series && bytes_in(sparse_) > series_bytes)) {
        stride_ *= 2;
        std::erase_if(sparse_, [&](const Moment& moment) { return moment.tick % stride_ != 0; });
    }
}

void Moments::keep_dense(const Match& match) {
    Moment spare;
    while (dense_.size() >= dense_limit() ||
           (dense_.size() >= fewest_in_series && bytes_in(dense_) + copy_bytes_ > series_bytes)) {
        spare = take_least_useful(match.ticks());
    }
    // One that is far too large would hold on to its memory.
    if (spare.bytes > 2 * copy_bytes_ + notable_growth) spare = {};
    const auto place = std::ranges::upper_bound(dense_, match.ticks(), {}, &Moment::tick);
    dense_.insert(place, copy_of(match, std::move(spare)));
}

Moments::Moment Moments::take_least_useful(int now) {
    std::size_t least = 0;
    if (dense_.back().tick > now) {
        least = dense_.size() - 1;
    } else if (dense_limit() < most_dense) {
        // The gap that one leaves matters less, the further back it lies.
        double least_loss = 0;
        for (std::size_t index = 0; index < dense_.size(); ++index) {
            const int from = before(dense_[index].tick - 1).ticks();
            const int to = index + 1 < dense_.size() ? dense_[index + 1].tick : now;
            const double loss = static_cast<double>(std::min(to, (from / stride_ + 1) * stride_) - from) /
                                (now - to + 4 * dense_stride);
            if (index > 0 && loss >= least_loss) continue;
            least = index;
            least_loss = loss;
        }
    }
    Moment taken = std::move(dense_[least]);
    dense_.erase(dense_.begin() + least);
    return taken;
}

void Moments::drop_after(int tick) {
    while (sparse_.back().tick > tick) sparse_.pop_back();
    while (!dense_.empty() && dense_.back().tick > tick) dense_.pop_back();
}

const Match& Moments::before(int tick) const {
    const Moment& sparse = sparse_[std::min<std::size_t>(tick / stride_, sparse_.size() - 1)];
    const auto later = std::ranges::upper_bound(dense_, tick, {}, &Moment::tick);
    const bool dense_is_nearer = later != dense_.begin() && std::prev(later)->tick > sparse.tick;
    return dense_is_nearer ? *std::prev(later)->match : *sparse.match;
}

}  // namespace upright
