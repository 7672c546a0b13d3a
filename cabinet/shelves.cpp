#include "cabinet/shelves.hpp"

namespace upright {

Cabinet whole_cabinet() {
    Cabinet cabinet{.id = "upright", .title = "Upright", .extras = classic_cartridges()};
    // invaders

    // tanks

    // snake

    // barrage

    // tools: tanks editor

    // tools: lab
    return cabinet;
}

}  // namespace upright
