#include "invaders/rules/formation.hpp"

namespace upright::invaders {
namespace {

/// An alien that does not march counts a step in this many ticks.
constexpr int glide_step_ticks = 20;
/// A sway's ripple runs through its columns this many times for each swing, and bends this many degrees a pixel.
constexpr float ripples_per_swing = 3;
constexpr float ripple_bend = 1.1f;
constexpr float turns_per_swing = 3;
/// Every loop is back where it began after this many degrees.
constexpr float whole_cycle = 360 * turns_per_swing;

/// Where a journey ends if it turns back at `limit`.
float bounced(float travel, float limit) { return travel > limit ? 2 * limit - travel : travel; }

}  // namespace

std::vector<Alien> Formation::deploy(std::span<const SquadSpec> squads, Vec2 origin) {
    *this = {};
    origin_ = origin;
    std::vector<Alien> aliens;
    for (const SquadSpec& spec : squads) {
        const int squad = static_cast<int>(squads_.size());
        squads_.push_back({.spec = &spec, .heading = spec.heading});
        for (int place = 0; place < std::ssize(spec.places); ++place) {
            const int arrival = static_cast<int>(aliens.size()) + 1;
            Alien alien{.kind = spec.places[place].kind, .squad = squad, .place = place, .age = -arrival};
            alien.home = marches(alien) ? origin + spec.at + spec.places[place].offset : glide_place(alien, 0);
            alien.position = alien.home;
            aliens.push_back(alien);
        }
    }
    return aliens;
}

void Formation::follow(Vec2 origin) {
    origin_velocity_ = origin - origin_;
    origin_ = origin;
}

bool Formation::marches(const Alien& alien) const {
    return alien.in_squad() && squads_[alien.squad].spec->motion == Motion::march;
}

Vec2 Formation::glide_place(const Alien& alien, float ahead) const {
    const Squad& squad = squads_[alien.squad];
    const SquadSpec& spec = *squad.spec;
    const Place& place = spec.places[alien.place];
    const Angle angle = degrees(squad.angle + spec.turn * pace_ * ahead);
    const Vec2 centre = origin_ + origin_velocity_ * ahead + spec.at + Vec2{0, squad.sunk};
    if (spec.motion == Motion::sway) {
        const Vec2 ripple = polar(angle * ripples_per_swing + degrees(place.offset.x * ripple_bend));
        return centre + place.offset +
               Vec2{spec.swing * sin(angle) + spec.radius.x * ripple.x, spec.radius.y * ripple.y};
    }
    const Angle along = angle + degrees(place.along);
    const float down = sin(spec.motion == Motion::eight ? along * 2 : along);
    return centre + Vec2{spec.swing * sin(angle / turns_per_swing) + spec.radius.x * cos(along), spec.radius.y * down};
}

// Every squad turns at the end of its own lane, but all drop with the first, so that they never run into each other.
void Formation::begin_pass(std::span<const Alien> aliens, const Wave& wave) {
    int marchers = 0;
    dropping_ = false;
    for (int index = 0; index < std::ssize(squads_); ++index) {
        Squad& squad = squads_[index];
        const int earlier = marchers;
        float room_left = field.w;
        float room_right = field.w;
        for (const Alien& alien : aliens) {
            if (alien.squad != index || !marches(alien)) continue;
            ++marchers;
            room_left = std::min(room_left, alien.home.x - origin_.x - squad.spec->lane_left);
            room_right = std::min(room_right, origin_.x + squad.spec->lane_right - alien.home.x);
        }
        if (marchers > earlier && (squad.heading > 0 ? room_right : room_left) < wave.step) {
            squad.heading = -squad.heading;
            dropping_ = dropping_ || earlier == 0;
        }
        squad.room = squad.heading > 0 ? room_right : room_left;
    }
    next_marcher_ = 0;
    pass_ticks_left_ = wave.shortest_pass;
    march_speed_ = wave.step / std::max(marchers, wave.shortest_pass);
}

void Formation::march(std::span<Alien> aliens, const Wave& wave, float descent) {
    const auto next = [&] {
        return std::find_if(aliens.begin() + next_marcher_, aliens.end(),
                            [this](const Alien& alien) { return marches(alien); });
    };
    --pass_ticks_left_;
    const bool first_pass = march_speed_ == 0;
    if (first_pass || (next() == aliens.end() && pass_ticks_left_ <= 0)) begin_pass(aliens, wave);
    const auto alien = next();
    if (alien == aliens.end()) return;
    const Squad& squad = squads_[alien->squad];
    alien->home += dropping_ ? Vec2{0, wave.drop * descent} : Vec2{squad.heading * std::min(wave.step, squad.room), 0};
    ++alien->steps;
    next_marcher_ = static_cast<int>(alien - aliens.begin()) + 1;
}

void Formation::glide(std::span<Alien> aliens, float pace, float descent) {
    pace_ = pace;
    for (Squad& squad : squads_) {
        squad.angle += squad.spec->turn * pace;
        if (std::abs(squad.angle) >= whole_cycle) squad.angle -= squad.angle > 0 ? whole_cycle : -whole_cycle;
        squad.sunk += squad.spec->sink * pace * descent;
    }
    for (Alien& alien : aliens) {
        if (marches(alien)) continue;
        if (alien.in_squad()) alien.home = glide_place(alien, 0);
        if (alien.age % glide_step_ticks == 0) ++alien.steps;
    }
}

void Formation::skip_dead(std::span<const Alien> aliens) {
    next_marcher_ -= static_cast<int>(std::ranges::count_if(aliens.first(next_marcher_), &Alien::dead));
}

Vec2 Formation::forecast(const Alien& alien, float ticks) const {
    if (alien.flight != Flight::formed) {
        const Vec2 straight = alien.position + alien.velocity * ticks;
        const float off_right_wall = bounced(straight.x - middle, alien_range);
        return {middle - bounced(-off_right_wall, alien_range), straight.y};
    }
    if (!marches(alien)) return glide_place(alien, ticks);
    const Squad& squad = squads_[alien.squad];
    return alien.position + Vec2{squad.heading * bounced(march_speed_ * ticks, squad.room), 0};
}

}  // namespace upright::invaders
