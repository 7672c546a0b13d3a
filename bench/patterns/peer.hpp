// A host for libbulletml, which leaves movement to its caller. This one moves bullets as Upright does,
// and as cheaply as the library allows: it calls sin and cos only when a direction has changed.
#pragma once

#include <memory>
#include <string>
#include <upright/math.hpp>
#include <vector>

namespace upright::bench {

struct PeerShot {
    Vec2 position;
    Vec2 velocity;
};

class Peer {
public:
    Peer(const std::string& path, Vec2 emitter, Vec2 target, double rank);
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    ~Peer();

    /// Back to before the first tick.
    void restart();
    void step();

    /// Those fired on the last tick.
    [[nodiscard]] const std::vector<PeerShot>& shots() const;
    [[nodiscard]] std::vector<Vec2> positions() const;

    struct World;

private:
    std::unique_ptr<World> world_;
};

}  // namespace upright::bench
