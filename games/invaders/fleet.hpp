// The aliens, and how they move. What they drop, and what hits them, is in the rules.
#pragma once

#include <span>

#include "content.hpp"

namespace invaders {

enum class Flight : std::uint8_t { formed, diving, returning, drifting };

struct Alien {
    /// Marks one that has no place in a formation.
    static constexpr int loose = -1;

    Kind kind{};
    Vec2 position;
    /// Out of formation only.
    Vec2 velocity;
    Flight flight = Flight::formed;

    int squad = loose;
    /// Its index among the squad's places, and where that place is now.
    int place = 0;
    Vec2 home;

    /// Below 0, it has yet to arrive.
    int age = 0;
    /// Each changes its pose.
    int steps = 0;
    bool dead = false;
    /// Counts down to a dive or a volley.
    int windup = 0;
    /// Counts down while a warden's shield is broken.
    int unshielded = 0;
    /// Counts down after a hit, so that one lance strikes once.
    int reeling = 0;

    [[nodiscard]] Rect box() const { return Rect::around(position, kind == Kind::mite ? mite_size : alien_size); }
    [[nodiscard]] bool shielded() const { return kind == Kind::warden && unshielded == 0; }
    /// Whether it can be hit, so many ticks from now.
    [[nodiscard]] bool solid(const Tuning& tuning, int ahead = 0) const;
};

class Fleet {
public:
    std::vector<Alien> aliens;

    /// Replaces every alien. They arrive one after another. The plans must outlive the fleet.
    void deploy(std::span<const SquadPlan> plans, Vec2 origin);
    /// Lets loose a mite or a diver.
    void release(Kind kind, Vec2 position, Vec2 velocity);
    /// An escort goes where its boss does.
    void follow(Vec2 origin);

    /// Time passes, even for a fleet that stands still.
    void grow_older();
    /// Divers make for `prey`.
    void move(const Content& content, const Wave& wave, float prey);
    void remove_dead();

    [[nodiscard]] int deployed() const { return deployed_; }
    /// Those that have a place in a formation.
    [[nodiscard]] int enlisted() const;
    /// Whether it is in formation, with no other below it.
    [[nodiscard]] bool lowest_in_column(const Alien& alien) const;
    /// The foot of the formation.
    [[nodiscard]] float front() const;
    /// Roughly where it will be, so many ticks from now.
    [[nodiscard]] Vec2 forecast(const Alien& alien, float ticks) const;

private:
    struct Squad {
        const SquadPlan* plan = nullptr;
        int heading = 1;
        /// How far it may still march before it turns.
        float room = 0;
        float phase = 0;
        float sunk = 0;
    };

    [[nodiscard]] bool marches(const Alien& alien) const;
    [[nodiscard]] Vec2 glide_place(const Alien& alien, float ahead) const;
    void begin_pass(const Wave& wave);
    void march(const Wave& wave, float descent);
    void glide(const Content& content);

    std::vector<Squad> squads_;
    Vec2 origin_;
    Vec2 origin_velocity_;
    int deployed_ = 0;
    float pace_ = 1;

    // A pass gives each marcher one step, one a tick.
    int next_marcher_ = 0;
    int pass_ticks_left_ = 0;
    float march_speed_ = 0;
    bool dropping_ = false;
};

}  // namespace invaders
