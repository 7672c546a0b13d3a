#include "world.hpp"

#include <cmath>
#include <numeric>

#include "report.hpp"

namespace upright::bench {
namespace {

constexpr int blob_count = 16;

template <class Kind>
std::vector<Kind> as_own_type(const std::vector<Shape>& shapes) {
    std::vector<Kind> plain(shapes.size());
    std::ranges::transform(shapes, plain.begin(), [](const Shape& shape) { return std::get<Kind>(shape); });
    return plain;
}

}  // namespace

float bell(Random& random) {
    float sum = -6;
    for (int i = 0; i < 12; ++i) sum += random.unit();
    return sum;
}

std::string name_of(Kind kind, Layout layout, int count) {
    constexpr std::array layouts{"spread", "clustered", "islands", "uneven"};
    const std::string number = count < 1000 ? std::to_string(count) : std::to_string(count / 1000) + "k";
    return std::string(name_of(kind)) + "-" + layouts[static_cast<int>(layout)] + "-" + number;
}

World::World(Kind kind, Layout layout, int count, float size) {
    const std::string name = name_of(kind, layout, count);
    Random random(seed_for(name));
    count = static_cast<int>(static_cast<float>(count) * stretch_for(name));
    side_ = 20 * std::sqrt(static_cast<float>(count));
    if (layout == Layout::clustered || layout == Layout::islands) {
        const float reach = layout == Layout::islands ? 100'000 : side_;
        for (int i = 0; i < blob_count; ++i) blobs_.push_back(random.inside({0, 0, reach, reach}));
    }
    std::vector<Shape> shapes;
    for (int i = 0; i < count; ++i) {
        const Shape shape = random_shape(kind, layout == Layout::uneven && i % 100 == 0 ? 20 * size : size, random);
        shapes.push_back(translated(shape, place_in(i % blob_count, random)));
        const Angle way = degrees(random.between(0.f, 360.f));
        // A blob moves as one, or it would soon be no blob.
        const bool follows = !blobs_.empty() && i >= blob_count;
        velocities_.push_back(follows ? velocities_[i % blob_count] : polar(way, random.between(0.5f, 3.f)));
    }
    by_kind_.resize(count);
    std::iota(by_kind_.begin(), by_kind_.end(), 0);
    std::ranges::stable_sort(by_kind_, {}, [&](int i) { return std::pair(i / 1024, shapes[i].index()); });
    if (kind == Kind::circle) {
        bodies_ = as_own_type<Circle>(shapes);
    } else if (kind == Kind::rect) {
        bodies_ = as_own_type<Rect>(shapes);
    } else {
        bodies_ = std::move(shapes);
    }
}

ShapeList World::bodies() const {
    return std::visit([](const auto& list) { return ShapeList(list); }, bodies_);
}

Vec2 World::place(Random& random) const { return place_in(random.below(blob_count), random); }

Vec2 World::place_in(int blob, Random& random) const {
    if (blobs_.empty()) return random.inside({0, 0, side_, side_});
    const float x = bell(random);
    return blobs_[blob] + Vec2(x, bell(random)) * (side_ / 32);
}

ShapeList World::step() {
    const float sign = frame_ / frames_per_leg % 2 == 0 ? 1 : -1;
    ++frame_;
    const auto move = [&](auto& body, std::size_t i) { body = std::move(body) + velocities_[i] * sign; };
    const auto move_all = [&]<class Body>(std::vector<Body>& list) {
        if constexpr (std::is_same_v<Body, Shape>) {
            for (const int i : by_kind_) std::visit([&](auto& body) { move(body, i); }, list[i]);
        } else {
            for (std::size_t i = 0; i < list.size(); ++i) move(list[i], i);
        }
    };
    std::visit(move_all, bodies_);
    return bodies();
}

}  // namespace upright::bench
