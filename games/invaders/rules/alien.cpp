#include "invaders/rules/alien.hpp"

namespace upright::invaders {
namespace {

/// A diver gains its full speed in this many ticks, and aims to be over its target in as many.
constexpr float dive_ticks = 30;
/// This far beyond the field, an alien is out of sight.
constexpr float out_of_sight = 16;
/// Neighbouring phantoms fade this many ticks apart.
constexpr int phantom_lag = 23;

void bounce_off_walls(Alien& alien) {
    const float inside = std::clamp(alien.position.x, middle - alien_range, middle + alien_range);
    if (inside != alien.position.x) alien.velocity.x = -alien.velocity.x;
    alien.position.x = inside;
}

void dive(Alien& alien, const Content& content, float target_x) {
    const AlienTuning& tuning = content.tuning.aliens;
    const float speed = tuning.dive_speed * content.difficulty.attack_speed;
    alien.velocity.y = approach(alien.velocity.y, speed, speed / dive_ticks);
    if (alien.position.y < tuning.dive_commit) {
        const float wanted = std::clamp((target_x - alien.position.x) / dive_ticks, -speed, speed);
        alien.velocity.x = approach(alien.velocity.x, wanted, tuning.dive_steering);
    }
    alien.position += alien.velocity;
    bounce_off_walls(alien);
    if (alien.position.y < field.bottom() + 2 * out_of_sight) return;
    // It has left by the bottom. It comes back from the top if it has a place to come back to.
    alien.dead = !alien.in_squad();
    alien.flight = Flight::returning;
    alien.position = {alien.home.x, -out_of_sight};
}

}  // namespace

bool Alien::solid(const Tuning& tuning, int ahead) const {
    if (dead || age + ahead < 0) return false;
    if (kind != AlienKind::phantom) return true;
    const int period = tuning.aliens.phantom_solid + tuning.aliens.phantom_faded;
    return (age + ahead + place * phantom_lag) % period < tuning.aliens.phantom_solid;
}

void fly(Alien& alien, const Content& content, float target_x) {
    switch (alien.flight) {
    case Flight::formed: alien.position = alien.home; break;
    case Flight::diving: dive(alien, content, target_x); break;
    case Flight::returning:
        alien.velocity = {0, content.tuning.aliens.dive_speed};
        alien.position = {alien.home.x, alien.position.y + alien.velocity.y};
        if (alien.position.y >= alien.home.y) alien.flight = Flight::formed;
        break;
    case Flight::drifting:
        alien.position += alien.velocity;
        bounce_off_walls(alien);
        break;
    }
}

}  // namespace upright::invaders
