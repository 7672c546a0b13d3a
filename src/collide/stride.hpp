// One tick of a character: first it moves with the solids or through the air, and then it walks along the floor.
#pragma once

#include "collide/surroundings.hpp"

namespace upright::detail {

class Stride {
public:
    Stride(CharacterMover& mover, ShapeView body, const Convex& piece, const Solids& solids);

    /// Updates the mover, and returns how far the body goes.
    Vec2 run();

private:
    class Pressure;

    // In character_mover.cpp.
    bool get_free(bool was_crushed);
    void ride();
    void fly();
    bool sink();
    void leave_floor(Point floor_motion);
    void note(const Bump& bump);

    // In stride_ground.cpp.
    std::optional<Bump> probe(double depth);
    bool land(double depth);
    void walk(double distance);
    double walk_leg(double sense, double left);
    bool step_up(Bump wall, Point ahead);
    bool step_onto(const Bump& tread, Point place);
    [[nodiscard]] Point top_of(const Bump& wall, Point ahead) const;
    [[nodiscard]] bool is_low(Point place) const { return dot(place - place_, gait_.up) <= gait_.step + overshoot(); }
    /// Far enough past the end of a face to be sure of meeting the next.
    [[nodiscard]] double overshoot() const { return 3 * around_.tolerance(); }

    // In stride_air.cpp.
    double glide(Point velocity);
    Point deflected(Point velocity, const Bump& bump, Point surface_velocity);
    bool slip_past(const Bump& ceiling, Point velocity);

    CharacterMover& mover_;
    ShapeView body_;
    const Solids& solids_;
    Gait gait_;
    /// The mover's velocity, in its two parts, and its drift.
    double rise_;
    double speed_;
    double drift_;
    Surroundings around_;
    Point place_;
    std::optional<Bump> floor_;
};

}  // namespace upright::detail
