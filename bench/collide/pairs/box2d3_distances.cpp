// Races `distance` and `closest_points` against Box2D 3's b2ShapeDistance, which answers both. Half of the pairs
// overlap.
#include <stdexcept>

#include "box2d3_shapes.hpp"
#include "races.hpp"
#include "trial.hpp"

#ifdef HAVE_BOX2D3

namespace upright::bench::box2d3 {
namespace {

constexpr double least_ratio = 2;

void race(Report& report, bool with_points, Kind first, Kind second) {
    const std::string name =
        (with_points ? "closest-" : "distance-") + std::string(name_of(first)) + "-" + std::string(name_of(second));
    if (!report.wants(name)) return;
    const Trial trial(Question::overlap, first, second, {}, name);
    const std::vector<Shape>& a = trial.first.shapes;
    const std::vector<Shape>& b = trial.second.shapes;
    std::vector<b2DistanceInput> inputs(pair_count);
    for (int i = 0; i < pair_count; ++i) {
        inputs[i] = {proxy_of(Figure(a[i])), proxy_of(Figure(b[i])), b2Transform_identity, b2Transform_identity, true};
    }

    std::vector<float> our_answers(pair_count);
    std::vector<float> their_answers(pair_count);
    const auto ours = [&] {
        for (int i = 0; i < pair_count; ++i) {
            our_answers[i] = with_points ? closest_points(a[i], b[i]).distance : distance(a[i], b[i]);
        }
    };
    const auto theirs = [&] {
        for (int i = 0; i < pair_count; ++i) {
            b2SimplexCache cache{};
            their_answers[i] = b2ShapeDistance(&inputs[i], &cache, nullptr, 0).distance;
        }
    };
    ours();
    theirs();
    const auto agree = [](float one, float other) { return std::abs(one - other) < 0.01f; };
    if (!std::ranges::equal(our_answers, their_answers, agree)) throw std::runtime_error("Box2D3 disagrees on " + name);
    report.race(name, {"ns/test", 1e9 / pair_count}, least_ratio, ours, {{"Box2D3", theirs}});
}

}  // namespace
}  // namespace upright::bench::box2d3

void upright::bench::race_distances(Report& report) {
    constexpr std::array kinds{Kind::circle, Kind::segment,  Kind::capsule, Kind::rect,
                               Kind::box,    Kind::triangle, Kind::heptagon};
    for (const bool with_points : {false, true}) {
        report.family(with_points ? "closest" : "distance");
        for (const Kind first : kinds) {
            for (const Kind second : kinds) box2d3::race(report, with_points, first, second);
        }
    }
}

#else

void upright::bench::race_distances(Report& /*report*/) {}

#endif
