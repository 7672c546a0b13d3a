#include "cabinet/shelves.hpp"

#include "barrage/barrage.hpp"
#include "invaders/invaders.hpp"
#include "lab/lab.hpp"
#include "snake/snake.hpp"
#include "tanks/tanks.hpp"
#include "tanks_editor/editor.hpp"

namespace upright {

Files invaders_assets();
Files tanks_assets();
Files snake_assets();
Files barrage_assets();

Cabinet whole_cabinet() {
    Cabinet cabinet{.id = "upright",
                    .title = "Upright",
                    .games = {cartridge<invaders::Invaders>(invaders_assets()), cartridge<tanks::Tanks>(tanks_assets()),
                              cartridge<snake::Snake>(snake_assets()), cartridge<barrage::Barrage>(barrage_assets())},
                    .extras = classic_cartridges()};
    cabinet.tools = {tanks::editor(cabinet.game("tanks").assets), lab::cartridge()};
    return cabinet;
}

}  // namespace upright
