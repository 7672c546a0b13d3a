// Chipmunk's answers. Its only sweep is that of a circle.
#include <chipmunk/chipmunk.h>

#include "answers.hpp"

namespace upright::bench {
namespace {

cpVect cp(Vec2 v) { return {v.x, v.y}; }

struct Free {
    void operator()(cpShape* shape) const { cpShapeFree(shape); }
};
using Owned = std::unique_ptr<cpShape, Free>;

/// Shapes must have a body, since two lines that collide look at their bodies' angles.
cpBody* ground() {
    static cpBody* const body = cpBodyNewStatic();
    return body;
}

cpShape* new_shape(const Figure& figure) {
    std::array<cpVect, 12> points{};
    for (int i = 0; i < figure.count; ++i) points[i] = cp(figure.points[i]);
    if (figure.count == 1) return cpCircleShapeNew(ground(), figure.radius, points[0]);
    if (figure.count == 2) return cpSegmentShapeNew(ground(), points[0], points[1], figure.radius);
    return cpPolyShapeNewRaw(ground(), figure.count, points.data(), 0);
}

Owned shape_of(const Figure& figure) {
    Owned shape(new_shape(figure));
    cpShapeUpdate(shape.get(), cpTransformIdentity);
    return shape;
}

Circle circle_of(const Figure& figure) { return {figure.points[0], figure.radius}; }

const cpShape* posed(const Owned& shape, const Column& column, int index) {
    if (!column.poses.empty()) {
        const Pose pose = column.poses[index];
        cpShapeUpdate(shape.get(), cpTransformRigid(cp(pose.place), pose.angle.degrees * (CP_PI / 180)));
    }
    return shape.get();
}

bool is_round(const Column& column) {
    return std::ranges::all_of(column.shapes, [](const Shape& shape) { return Figure(shape).count == 1; });
}

Answers contacts(const Trial& trial) {
    return each_pair(converted(trial, trial.first, shape_of), converted(trial, trial.second, shape_of),
                     [&trial](const Owned& a, const Owned& b, int i) {
                         const auto set = cpShapesCollide(posed(a, trial.first, i), posed(b, trial.second, i));
                         if (set.count == 0) return 0.f;
                         const double last = set.points[set.count - 1].distance;
                         return static_cast<float>(std::max(std::abs(set.points[0].distance), std::abs(last)));
                     });
}

/// Sweeps circles or points along the trial's motions times `scale`.
Answers paths(const Trial& trial, const Column& movers, const Column& targets, float scale) {
    return each_pair(converted(trial, movers, circle_of), converted(trial, targets, shape_of),
                     [&trial, &targets, scale](const Circle& mover, const Owned& target, int i) {
                         const cpVect end = cp(mover.center + trial.motions[i] * scale);
                         cpSegmentQueryInfo info;
                         cpShapeSegmentQuery(posed(target, targets, i), cp(mover.center), end, mover.radius, &info);
                         return 1 - static_cast<float>(info.alpha);
                     });
}

/// Tests circles or points by their distance from the shapes.
Answers distances(const Trial& trial, const Column& circles, const Column& shapes) {
    return each_pair(
        converted(trial, circles, circle_of), converted(trial, shapes, shape_of),
        [&shapes](const Circle& circle, const Owned& shape, int i) {
            cpPointQueryInfo info;
            return as_number(cpShapePointQuery(posed(shape, shapes, i), cp(circle.center), &info) < circle.radius);
        });
}

}  // namespace

void add_chipmunk(const Trial& trial, std::vector<Entrant>& entrants) {
    if (trial.measures()) return;
    if (trial.question == Question::overlap || trial.question == Question::contact) {
        entrants.push_back({"Chipmunk", contacts(trial)});
    }
    const bool first_is_round = is_round(trial.first);
    if (!first_is_round && !is_round(trial.second)) return;
    const Column& round = first_is_round && trial.question != Question::contains ? trial.first : trial.second;
    const Column& other = &round == &trial.first ? trial.second : trial.first;
    if (trial.moves()) {
        entrants.push_back({"Chipmunk", paths(trial, round, other, peer_scale(trial) * (first_is_round ? 1 : -1))});
    } else if (trial.question != Question::contact) {
        entrants.push_back({"Chipmunk-distance", distances(trial, round, other)});
    }
}

}  // namespace upright::bench
