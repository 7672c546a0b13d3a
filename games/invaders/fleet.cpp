#include "fleet.hpp"

#include <algorithm>
#include <upright/kit.hpp>
#include <upright/math/angle.hpp>

namespace invaders {
namespace {

constexpr int glide_pose_ticks = 20;
/// A sway's wave runs through its columns this many times for each swing, and bends this many degrees a pixel.
constexpr float waves_per_swing = 3;
constexpr float wave_bend = 1.1f;
constexpr float turns_per_swing = 3;
/// Every loop is back where it began after this many degrees.
constexpr float whole_cycle = 360 * turns_per_swing;
/// A diver gains its full speed in this many ticks, and aims to be over its prey in as many.
constexpr float dive_ticks = 30;
constexpr float offstage = 16;
/// Neighbouring phantoms fade this many ticks apart.
constexpr int phantom_lag = 23;

void keep_inside(Alien& alien) {
    const float inside = std::clamp(alien.position.x, middle - alien_range, middle + alien_range);
    if (inside != alien.position.x) alien.velocity.x = -alien.velocity.x;
    alien.position.x = inside;
}

void dive(Alien& alien, const Content& content, float prey) {
    const auto& tuning = content.tuning.aliens;
    const float speed = tuning.dive_speed * content.difficulty.attack_speed;
    alien.velocity.y = approach(alien.velocity.y, speed, speed / dive_ticks);
    if (alien.position.y < tuning.dive_commit) {
        const float wanted = std::clamp((prey - alien.position.x) / dive_ticks, -speed, speed);
        alien.velocity.x = approach(alien.velocity.x, wanted, tuning.dive_steering);
    }
    alien.position += alien.velocity;
    keep_inside(alien);
    if (alien.position.y < field.bottom() + 2 * offstage) return;
    alien.dead = alien.squad == Alien::loose;
    alien.flight = Flight::returning;
    alien.position = {alien.home.x, -offstage};
}

void fly(Alien& alien, const Content& content, float prey) {
    switch (alien.flight) {
    case Flight::formed: alien.position = alien.home; break;
    case Flight::diving: dive(alien, content, prey); break;
    case Flight::returning:
        alien.velocity = {0, content.tuning.aliens.dive_speed};
        alien.position = {alien.home.x, alien.position.y + alien.velocity.y};
        if (alien.position.y >= alien.home.y) alien.flight = Flight::formed;
        break;
    case Flight::drifting:
        alien.position += alien.velocity;
        keep_inside(alien);
        break;
    }
}

}  // namespace

bool Alien::solid(const Tuning& tuning, int ahead) const {
    if (dead || age + ahead < 0) return false;
    const int period = tuning.aliens.phantom_solid + tuning.aliens.phantom_faded;
    return kind != Kind::phantom || (age + ahead + place * phantom_lag) % period < tuning.aliens.phantom_solid;
}

void Fleet::deploy(std::span<const SquadPlan> plans, Vec2 origin) {
    *this = {};
    origin_ = origin;
    for (const SquadPlan& plan : plans) {
        squads_.push_back({&plan, plan.heading});
        for (int place = 0; place < static_cast<int>(plan.places.size()); ++place) {
            Alien alien{.kind = plan.places[place].kind,
                        .squad = static_cast<int>(squads_.size()) - 1,
                        .place = place,
                        .age = -++deployed_};
            alien.home = marches(alien) ? origin + plan.at + plan.places[place].offset : glide_place(alien, 0);
            alien.position = alien.home;
            aliens.push_back(alien);
        }
    }
}

void Fleet::release(Kind kind, Vec2 position, Vec2 velocity) {
    aliens.push_back({kind, position, velocity, kind == Kind::diver ? Flight::diving : Flight::drifting});
}

void Fleet::follow(Vec2 origin) {
    origin_velocity_ = origin - origin_;
    origin_ = origin;
}

void Fleet::grow_older() {
    for (Alien& alien : aliens) {
        ++alien.age;
        count_down(alien.reeling);
    }
}

bool Fleet::marches(const Alien& alien) const {
    return alien.squad != Alien::loose && squads_[alien.squad].plan->motion == Motion::march;
}

Vec2 Fleet::glide_place(const Alien& alien, float ahead) const {
    const Squad& squad = squads_[alien.squad];
    const SquadPlan& plan = *squad.plan;
    const Place& place = plan.places[alien.place];
    const Angle phase = degrees(squad.phase + plan.turn * pace_ * ahead);
    const Vec2 centre = origin_ + origin_velocity_ * ahead + plan.at + Vec2{0, squad.sunk};
    if (plan.motion == Motion::sway) {
        const Vec2 wave = polar(phase * waves_per_swing + degrees(place.offset.x * wave_bend));
        return centre + place.offset + Vec2{plan.swing * sin(phase) + plan.radius.x * wave.x, plan.radius.y * wave.y};
    }
    const Angle along = phase + degrees(place.along);
    const float down = sin(plan.motion == Motion::eight ? along * 2 : along);
    return centre + Vec2{plan.swing * sin(phase / turns_per_swing) + plan.radius.x * cos(along), plan.radius.y * down};
}

// Every squad turns at the end of its own lane, but all drop with the first, so that they never run into each other.
void Fleet::begin_pass(const Wave& wave) {
    int marchers = 0;
    dropping_ = false;
    for (int index = 0; index < static_cast<int>(squads_.size()); ++index) {
        Squad& squad = squads_[index];
        const int earlier = marchers;
        float room_left = field.w;
        float room_right = field.w;
        for (const Alien& alien : aliens) {
            if (alien.squad != index || !marches(alien)) continue;
            ++marchers;
            room_left = std::min(room_left, alien.home.x - origin_.x - squad.plan->lane_left);
            room_right = std::min(room_right, origin_.x + squad.plan->lane_right - alien.home.x);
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

void Fleet::march(const Wave& wave, float descent) {
    const auto next = [this] {
        return std::find_if(aliens.begin() + next_marcher_, aliens.end(),
                            [this](const Alien& a) { return marches(a); });
    };
    --pass_ticks_left_;
    const bool first_pass = march_speed_ == 0;
    if (first_pass || (next() == aliens.end() && pass_ticks_left_ <= 0)) begin_pass(wave);
    const auto alien = next();
    if (alien == aliens.end()) return;
    const Squad& squad = squads_[alien->squad];
    alien->home += dropping_ ? Vec2{0, wave.drop * descent} : Vec2{squad.heading * std::min(wave.step, squad.room), 0};
    ++alien->steps;
    next_marcher_ = static_cast<int>(alien - aliens.begin()) + 1;
}

void Fleet::glide(const Content& content) {
    pace_ = 1 + content.tuning.aliens.haste * (deployed_ - enlisted()) / std::max(deployed_, 1);
    for (Squad& squad : squads_) {
        squad.phase += squad.plan->turn * pace_;
        if (std::abs(squad.phase) >= whole_cycle) squad.phase -= squad.phase > 0 ? whole_cycle : -whole_cycle;
        squad.sunk += squad.plan->sink * pace_ * content.difficulty.descent;
    }
    for (Alien& alien : aliens) {
        if (marches(alien)) continue;
        if (alien.squad != Alien::loose) alien.home = glide_place(alien, 0);
        if (alien.age % glide_pose_ticks == 0) ++alien.steps;
    }
}

void Fleet::move(const Content& content, const Wave& wave, float prey) {
    march(wave, content.difficulty.descent);
    glide(content);
    for (Alien& alien : aliens) fly(alien, content, prey);
}

void Fleet::remove_dead() {
    const auto is_dead = [](const Alien& alien) { return alien.dead; };
    next_marcher_ -= static_cast<int>(std::count_if(aliens.begin(), aliens.begin() + next_marcher_, is_dead));
    std::erase_if(aliens, is_dead);
}

int Fleet::enlisted() const {
    const auto has_place = [](const Alien& alien) { return alien.squad != Alien::loose && !alien.dead; };
    return static_cast<int>(std::count_if(aliens.begin(), aliens.end(), has_place));
}

bool Fleet::lowest_in_column(const Alien& alien) const {
    const auto is_below = [&](const Alien& other) {
        return other.flight == Flight::formed && other.position.y > alien.position.y &&
               std::abs(other.position.x - alien.position.x) < spacing.x / 2;
    };
    return alien.flight == Flight::formed && std::none_of(aliens.begin(), aliens.end(), is_below);
}

float Fleet::front() const {
    float lowest = 0;
    for (const Alien& alien : aliens) {
        if (alien.flight == Flight::formed) lowest = std::max(lowest, alien.box().bottom());
    }
    return lowest;
}

Vec2 Fleet::forecast(const Alien& alien, float ticks) const {
    const auto bounced = [](float travel, float room) { return travel > room ? 2 * room - travel : travel; };
    if (alien.flight != Flight::formed) {
        const Vec2 straight = alien.position + alien.velocity * ticks;
        return {middle - bounced(-bounced(straight.x - middle, alien_range), alien_range), straight.y};
    }
    if (!marches(alien)) return glide_place(alien, ticks);
    const Squad& squad = squads_[alien.squad];
    return alien.position + Vec2{squad.heading * bounced(march_speed_ * ticks, squad.room), 0};
}

}  // namespace invaders
