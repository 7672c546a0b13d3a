#include "trial.hpp"

#include <cmath>

#include "report.hpp"

namespace upright::bench {
namespace {

bool can_turn(Kind kind) {
    return kind == Kind::box || kind == Kind::triangle || kind == Kind::heptagon || kind == Kind::dodecagon;
}

Shape turned(const Shape& shape, Angle angle) {
    if (const auto* box = std::get_if<Box>(&shape)) return box->turned(angle);
    return std::get<Polygon>(shape).turned(angle);
}

/// Adds shapes to a column, each of which may be tried in many places before it is put in one.
struct Filler {
    Column& column;
    Kind kind;
    const Trial& trial;
    Shape model;
    Shape facing;
    Angle angle;

    [[nodiscard]] bool turns() const { return trial.style.turned && can_turn(kind); }

    void next(Random& random) {
        model = random_shape(kind, trial.size, random, trial.style.whole);
        angle = degrees(random.between(-180.f, 180.f));
        facing = turns() ? turned(model, angle) : model;
    }

    void put(Vec2 place) {
        if (turns()) column.poses.push_back({angle, place});
        column.shapes.push_back(turns() ? model : translated(model, place));
    }
};

}  // namespace

std::string_view name_of(Question question) {
    constexpr std::array names{"overlap", "contact", "sweep", "ray", "contains", "distance", "closest"};
    return names[static_cast<int>(question)];
}

Shape Column::posed(int index) const {
    if (poses.empty()) return shapes[index];
    return translated(turned(shapes[index], poses[index].angle), poses[index].place);
}

Trial::Trial(Question question, Kind first_kind, Kind second_kind, const Style& style, std::string_view name, int count)
    : question(question), style(style), size(20 * style.scale * stretch_for(name)) {
    Random random(seed_for(name));
    const auto within = [&](float sizes) {
        const Vec2 place = random.inside(Rect{}.grown(sizes * size));
        return style.whole ? Vec2{std::round(place.x), std::round(place.y)} : place;
    };
    std::vector<char> hits(count);
    std::fill_n(hits.begin(), count / 2, 1);
    random.shuffle(hits);

    // Some shapes seldom hit, such as two segments that run the same way.
    constexpr int tries_per_shape = 64;
    Filler a{first, first_kind, *this};
    Filler b{second, second_kind, *this};
    for (const char hit : hits) {
        for (int tries = 0;; ++tries) {
            if (tries % tries_per_shape == 0) {
                a.next(random);
                b.next(random);
            }
            const Vec2 target = style.origin + within(16);
            const Vec2 start = target + within(moves() ? 2 : 1.25f);
            const Vec2 motion = target + within(2) - start;
            const Shape one = translated(a.facing, start);
            const Shape other = translated(b.facing, target);
            const bool overlap = overlaps(one, other);
            if (moves() && overlap) continue;
            if ((moves() ? static_cast<bool>(sweep(one, motion, other)) : overlap) != (hit != 0)) continue;
            a.put(start);
            b.put(target);
            motions.push_back(motion);
            break;
        }
    }
}

float Trial::answer(int index, Vec2 nudge) const {
    const Shape a = first.posed(index);
    const Shape b = translated(second.posed(index), nudge);
    if (moves()) return 1 - sweep(a, motions[index], b).time;
    if (measures()) return distance(a, b) / style.scale;
    if (question == Question::contact) return contact(a, b).depth / style.scale;
    return overlaps(a, b) ? 1 : 0;
}

}  // namespace upright::bench
