#include "peer.hpp"

// clang-format off: the library's other headers need this one first.
#include <bulletml/bulletmlparser.h>
// clang-format on
#include <bulletml/bulletmlparser-tinyxml.h>
#include <bulletml/bulletmlrunner.h>

#include <cmath>
#include <numbers>

namespace upright::bench {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

class Mover;

}  // namespace

struct Peer::World {
    std::string path;
    BulletMLParserTinyXML parser{path.c_str()};
    Vec2 emitter;
    Vec2 target;
    double rank;
    Random random;
    int tick = 0;
    /// The emitter is the first, for as long as it lasts.
    std::vector<std::unique_ptr<Mover>> movers;
    std::vector<std::unique_ptr<Mover>> newborn;
    std::vector<PeerShot> plain;
    std::vector<PeerShot> shots;
};

namespace {

Vec2 heading_of(double direction) {
    const auto radians = static_cast<float>(direction * radians_per_degree);
    return {std::sin(radians), -std::cos(radians)};
}

class Mover final : public BulletMLRunner {
public:
    template <class Source>
    Mover(Source* source, Peer::World& world, Vec2 position, double direction, double speed)
        : BulletMLRunner(source),
          world_(world),
          position_(position),
          heading_(heading_of(direction)),
          direction_(direction),
          speed_(speed) {}

    void step() {
        run();
        position_ += heading_ * static_cast<float>(speed_) + drift_;
    }
    [[nodiscard]] bool vanished() const { return vanished_; }
    [[nodiscard]] Vec2 position() const { return position_; }

    double getBulletDirection() override { return direction_ - 360 * std::floor(direction_ / 360); }
    double getAimDirection() override {
        const Vec2 way = world_.target - position_;
        return std::atan2(way.x, -way.y) / radians_per_degree;
    }
    double getBulletSpeed() override { return speed_; }
    double getBulletSpeedX() override { return drift_.x; }
    double getBulletSpeedY() override { return drift_.y; }
    double getDefaultSpeed() override { return 1; }
    double getRank() override { return world_.rank; }
    double getRand() override { return world_.random.unit(); }
    int getTurn() override { return world_.tick; }

    void createSimpleBullet(double direction, double speed) override {
        world_.shots.push_back({position_, heading_of(direction) * static_cast<float>(speed)});
        world_.plain.push_back(world_.shots.back());
    }
    void createBullet(BulletMLState* state, double direction, double speed) override {
        world_.newborn.push_back(std::make_unique<Mover>(state, world_, position_, direction, speed));
        world_.shots.push_back({position_, world_.newborn.back()->heading_ * static_cast<float>(speed)});
    }
    void doVanish() override { vanished_ = true; }
    void doChangeDirection(double direction) override {
        direction_ = direction;
        heading_ = heading_of(direction);
    }
    void doChangeSpeed(double speed) override { speed_ = speed; }
    void doAccelX(double speed) override { drift_.x = static_cast<float>(speed); }
    void doAccelY(double speed) override { drift_.y = static_cast<float>(speed); }

private:
    Peer::World& world_;
    Vec2 position_;
    Vec2 heading_;
    Vec2 drift_;
    double direction_;
    double speed_;
    bool vanished_ = false;
};

}  // namespace

Peer::Peer(const std::string& path, Vec2 emitter, Vec2 target, double rank)
    : world_(new World{.path = path, .emitter = emitter, .target = target, .rank = rank, .random = Random()}) {
    world_->parser.build();
    restart();
}

Peer::~Peer() = default;

void Peer::restart() {
    World& world = *world_;
    world.random = Random();
    world.tick = 0;
    world.plain.clear();
    world.movers.clear();
    world.movers.push_back(
        std::make_unique<Mover>(static_cast<BulletMLParser*>(&world.parser), world, world.emitter, 180, 0));
}

void Peer::step() {
    World& world = *world_;
    ++world.tick;
    world.shots.clear();
    for (PeerShot& bullet : world.plain) bullet.position += bullet.velocity;
    bool any_vanished = false;
    for (const auto& mover : world.movers) {
        mover->step();
        any_vanished = any_vanished || mover->vanished();
    }
    if (any_vanished) std::erase_if(world.movers, [](const auto& mover) { return mover->vanished(); });
    for (auto& mover : world.newborn) world.movers.push_back(std::move(mover));
    world.newborn.clear();
}

const std::vector<PeerShot>& Peer::shots() const { return world_->shots; }

std::vector<Vec2> Peer::positions() const {
    std::vector<Vec2> positions;
    positions.reserve(world_->movers.size());
    for (const auto& mover : world_->movers) positions.push_back(mover->position());
    return positions;
}

}  // namespace upright::bench
