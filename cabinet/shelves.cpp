#include "cabinet/shelves.hpp"

#include "lab/lab.hpp"

namespace upright {

Cabinet whole_cabinet() {
    Cabinet cabinet{.id = "upright", .title = "Upright", .extras = classic_cartridges()};
    // invaders

    // tanks

    // snake

    // barrage

    // tools: tanks editor

    cabinet.tools.push_back(lab::cartridge());
    return cabinet;
}

}  // namespace upright
