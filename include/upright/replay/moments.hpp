// The copies of a match that a Timeline keeps, so that any tick is only a short way of playing from one of them.
// A sparse series covers the whole game and thins out as it grows, and a dense one covers the last moments. The size
// of a copy is measured on the heap, and a game with large copies gets fewer.
#pragma once

#include <upright/play/match.hpp>

namespace upright {

class Moments {
public:
    /// What all copies may take together. However large a game is, it gets `fewest` of them.
    static constexpr std::size_t max_bytes = std::size_t{128} << 20;
    static constexpr std::size_t fewest = 4;

    explicit Moments(const Match& start);

    /// Call this after each tick, with the number of ticks that are to follow at once. It keeps a copy if one is due.
    void offer(const Match& match, int ticks_to_go = 0);
    void drop_after(int tick);
    /// The last one that is not after that tick.
    [[nodiscard]] const Match& before(int tick) const;

private:
    /// Copies of a timeline share their moments.
    struct Moment {
        std::shared_ptr<Match> match;
        int tick = 0;
        std::size_t bytes = 0;
    };

    [[nodiscard]] Moment copy_of(const Match& match, Moment spare);
    [[nodiscard]] bool is_dense_due(int tick, int ticks_to_go) const;
    [[nodiscard]] std::size_t dense_limit() const;
    /// Takes out the dense moment that is of least use at that tick.
    Moment take_least_useful(int now);
    void keep_sparse(const Match& match);
    void keep_dense(const Match& match);

    /// The size of the last copy that was measured, and of the whole heap at that time.
    std::size_t copy_bytes_ = 0;
    std::size_t heap_bytes_ = 0;
    /// The match at every `stride_` ticks from the start. When there are too many, the stride doubles.
    std::vector<Moment> sparse_;
    int stride_;
    /// In the order of their ticks.
    std::vector<Moment> dense_;
};

}  // namespace upright
