#include "invaders/rules/saucer.hpp"

#include <upright/kit/timers.hpp>

namespace upright::invaders {
namespace {

/// This far from the middle, it is just out of sight.
constexpr float edge = (field.w + saucer_size.x) / 2;
constexpr std::array cargo{PickupKind::rapid, PickupKind::lance, PickupKind::nova, PickupKind::shield};

}  // namespace

void Saucer::move(int aliens_remaining, Random& random, Events& events) {
    if (flying_) {
        x_ += speed_;
        events.push_back(SaucerMoved{{x_, saucer_y}});
        flying_ = std::abs(x_ - middle) <= edge;
        return;
    }
    const SaucerTuning& tuning = content_->tuning.saucer;
    count_down(wait_);
    if (wait_ > 0 || aliens_remaining < tuning.fewest_aliens) return;
    const float heading = random.one_in(2) ? 1 : -1;
    wait_ = tuning.period;
    flying_ = true;
    x_ = middle - heading * edge;
    speed_ = heading * tuning.speed;
}

void Saucer::shoot_down(Random& random, Events& events) {
    flying_ = false;
    events.push_back(SaucerDestroyed{box().center()});
    if (content_->campaign()) events.push_back(PickupDropped{random.pick(cargo), box().center()});
}

void Saucer::dismiss(Events& events) {
    if (flying_) events.push_back(Vanished{box().center()});
    flying_ = false;
}

}  // namespace upright::invaders
