#include "cabinet/shelves.hpp"

#include "invaders/invaders.hpp"
#include "lab/lab.hpp"
#include "snake/snake.hpp"
#include "tanks/editor.hpp"
#include "tanks/tanks.hpp"

namespace upright {

Files invaders_assets();
Files snake_assets();
Files tanks_assets();

Cabinet whole_cabinet() {
    Cabinet cabinet{.id = "upright", .title = "Upright", .extras = classic_cartridges()};
    cabinet.games.push_back(cartridge<invaders::Invaders>(invaders_assets()));

    cabinet.games.push_back(cartridge<tanks::Tanks>(tanks_assets()));

    cabinet.games.push_back(cartridge<snake::Snake>(snake_assets()));

    // barrage

    cabinet.tools.push_back(tanks::editor(cabinet.game("tanks").assets));

    cabinet.tools.push_back(lab::cartridge());
    return cabinet;
}

}  // namespace upright
