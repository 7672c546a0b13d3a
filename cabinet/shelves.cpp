#include "cabinet/shelves.hpp"

#include "invaders/invaders.hpp"
#include "lab/lab.hpp"
#include "snake/snake.hpp"

namespace upright {

Files invaders_assets();
Files snake_assets();

Cabinet whole_cabinet() {
    Cabinet cabinet{.id = "upright", .title = "Upright", .extras = classic_cartridges()};
    cabinet.games.push_back(cartridge<invaders::Invaders>(invaders_assets()));

    // tanks

    cabinet.games.push_back(cartridge<snake::Snake>(snake_assets()));

    // barrage

    // tools: tanks editor

    cabinet.tools.push_back(lab::cartridge());
    return cabinet;
}

}  // namespace upright
