// A plain uniform grid, as a maker would write it: a list of bodies for each cell, filled afresh on each frame. It
// wraps round, so that a far body costs no memory.
#include <bit>
#include <cmath>

#include "peers.hpp"

namespace upright::bench {
namespace {

class PlainGrid {
public:
    explicit PlainGrid(int cell_size) : scale_(1.f / static_cast<float>(cell_size)) {}

    Tally pairs(std::span<const Rect> boxes) {
        fill(boxes, 20 * std::sqrt(static_cast<float>(boxes.size())));
        Tally tally;
        for (int cell = 0; cell < std::ssize(cells_); ++cell) {
            const std::vector<int>& list = cells_[cell];
            for (std::size_t i = 0; i < list.size(); ++i) {
                const Rect a = boxes[list[i]];
                for (std::size_t j = i + 1; j < list.size(); ++j) {
                    const Rect b = boxes[list[j]];
                    if (overlaps(a, b) && home_of(a, b) == cell) tally.add(list[i], list[j]);
                }
            }
        }
        return tally;
    }

    Tally shoot(std::span<const Circle> bullets, std::span<const Circle> targets) {
        fill(targets, 1920);
        Tally tally;
        for (int i = 0; i < std::ssize(bullets); ++i) {
            const Rect box = bounds(bullets[i]);
            for_each_cell(box, [&](int cell) {
                for (const int target : cells_[cell]) {
                    if (overlaps(bullets[i], targets[target]) && home_of(box, bounds(targets[target])) == cell) {
                        tally.add(i, target);
                    }
                }
            });
        }
        return tally;
    }

private:
    /// Rounds down, for any place that is not far to the left or above.
    [[nodiscard]] int step_of(float coordinate) const { return static_cast<int>(coordinate * scale_ + 1024); }
    [[nodiscard]] int cell_at(int x, int y) const { return (y & (side_ - 1)) * side_ + (x & (side_ - 1)); }

    /// Two bodies may share several cells. Only this one counts them.
    [[nodiscard]] int home_of(Rect a, Rect b) const {
        return cell_at(step_of(std::max(a.x, b.x)), step_of(std::max(a.y, b.y)));
    }

    template <class Visit>
    void for_each_cell(Rect box, Visit visit) const {
        const int left = step_of(box.x);
        const int right = step_of(box.right());
        for (int y = step_of(box.y), bottom = step_of(box.bottom()); y <= bottom; ++y) {
            for (int x = left; x <= right; ++x) visit(cell_at(x, y));
        }
    }

    template <class Kind>
    void fill(std::span<const Kind> bodies, float world_side) {
        side_ = static_cast<int>(std::bit_ceil(static_cast<unsigned>(world_side * scale_) + 1));
        cells_.resize(side_ * side_);
        for (std::vector<int>& list : cells_) list.clear();
        for (int i = 0; i < std::ssize(bodies); ++i) {
            for_each_cell(bounds(bodies[i]), [&](int cell) { cells_[cell].push_back(i); });
        }
    }

    float scale_;
    int side_ = 0;
    std::vector<std::vector<int>> cells_;
};

}  // namespace

void add_grid(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets) {
    for (const int cell_size : {16, 32, 64}) {
        const std::string name = "grid" + std::to_string(cell_size);
        const auto grid = std::make_shared<PlainGrid>(cell_size);
        boxes.push_back({name, [grid](auto all, int /*moving*/) { return grid->pairs(all); }});
        bullets.push_back({name, [grid](auto many, auto few) { return grid->shoot(many, few); }});
    }
}

}  // namespace upright::bench
