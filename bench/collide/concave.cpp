// Concave polygons, masks and tile grids: many small ones, and single large ones that must fit in a frame.
#include "pairs/trial.hpp"
#include "races.hpp"

namespace upright::bench {
namespace {

constexpr double frame_ms = 16.6;

void ask(Question question, ShapeView a, Vec2 motion, ShapeView b) {
    if (question == Question::overlap) {
        keep(overlaps(a, b));
    } else if (question == Question::contact) {
        keep(contact(a, b));
    } else {
        keep(sweep(a, motion, b));
    }
}

void time_small(Report& report, Question question, Kind first, Kind second) {
    std::string name = "concave-" + std::string(name_of(question));
    if (first != Kind::point) name += "-" + std::string(name_of(first));
    name += "-" + std::string(name_of(second));
    if (!report.wants(name)) return;
    constexpr int count = 1024;
    const Trial trial(question, first, second, {}, name, count);
    const auto all = [&] {
        for (int i = 0; i < count; ++i) ask(question, trial.first.shapes[i], trial.motions[i], trial.second.shapes[i]);
    };
    report.record(name, best_seconds(all) * 1e9 / count, "ns/test");
}

/// Half of its pixels are solid.
Mask noise(int side, Random& random) {
    Mask mask({side, side});
    for (const Cell cell : Cells(mask.size())) mask.set(cell, random.one_in(2));
    return mask;
}

/// `make(size, random)` gives one of the two shapes. The second overlaps most of the first, or sweeps in from afar.
template <class Make>
void time_large(Report& report, const std::string& kind, int size, Vec2 offset, Make make) {
    for (const Question question : {Question::overlap, Question::contact, Question::sweep}) {
        const std::string name = "concave-" + std::string(name_of(question)) + "-" + kind + "-" + std::to_string(size);
        if (!report.wants(name)) continue;
        Random random(seed_for(name));
        const int stretched = static_cast<int>(static_cast<float>(size) * stretch_for(name)) / 2 * 2;
        const auto fixed = make(stretched, random);
        const Vec2 away = question == Question::sweep ? Vec2{1.5f * bounds(fixed).w, 0} : Vec2{};
        const auto moving = make(stretched, random) + (offset + away);
        report.record(name, best_seconds([&] { ask(question, moving, -away, fixed); }) * 1e3, "ms", frame_ms);
    }
}

}  // namespace

void time_concave(Report& report) {
    for (const Kind target : {Kind::star, Kind::mask, Kind::tiles}) {
        for (const Question question : {Question::overlap, Question::contact, Question::sweep}) {
            for (const Kind kind : {Kind::circle, Kind::rect, Kind::heptagon, Kind::star, Kind::mask}) {
                if (target != Kind::star || kind != Kind::mask) time_small(report, question, kind, target);
            }
        }
        time_small(report, Question::ray, Kind::point, target);
    }
    for (const int corners : {500, 2000}) {
        time_large(report, "stars", corners, {37, 0},
                   [](int size, Random& /*random*/) { return star(size, 100, 150); });
    }
    for (const int side : {64, 256}) time_large(report, "noise", side, {3, 5}, noise);
}

}  // namespace upright::bench
