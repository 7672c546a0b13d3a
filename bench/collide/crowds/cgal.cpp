#include <CGAL/box_intersection_d.h>

#include "peers.hpp"

namespace upright::bench {
namespace {

using Envelope = CGAL::Box_intersection_d::Box_with_info_d<float, 2, int>;

template <class Kind>
std::vector<Envelope> boxes_of(std::span<const Kind> shapes) {
    std::vector<Envelope> boxes;
    boxes.reserve(shapes.size());
    for (int i = 0; i < std::ssize(shapes); ++i) {
        const Rect rect = bounds(shapes[i]);
        std::array low{rect.x, rect.y};
        std::array high{rect.right(), rect.bottom()};
        boxes.emplace_back(low.data(), high.data(), i);
    }
    return boxes;
}

}  // namespace

void add_cgal(std::vector<BoxPeer>& boxes, std::vector<BulletPeer>& bullets) {
    for (const std::ptrdiff_t cutoff : {300, 3000}) {
        const auto pairs = [cutoff](std::span<const Rect> all, int /*moving*/) {
            Tally tally;
            std::vector<Envelope> own = boxes_of(all);
            const auto meet = [&](const Envelope& a, const Envelope& b) { tally.add(a.info(), b.info()); };
            CGAL::box_self_intersection_d(own.begin(), own.end(), meet, cutoff, CGAL::Box_intersection_d::HALF_OPEN);
            return tally;
        };
        boxes.push_back({"CGAL" + std::to_string(cutoff), pairs});
    }
    const auto shoot = [](std::span<const Circle> many, std::span<const Circle> few) {
        Tally tally;
        std::vector<Envelope> first = boxes_of(many);
        std::vector<Envelope> second = boxes_of(few);
        const auto meet = [&](const Envelope& a, const Envelope& b) {
            if (overlaps(many[a.info()], few[b.info()])) tally.add(a.info(), b.info());
        };
        CGAL::box_intersection_d(first.begin(), first.end(), second.begin(), second.end(), meet, std::ptrdiff_t{30});
        return tally;
    };
    bullets.push_back({"CGAL", shoot});
}

}  // namespace upright::bench
