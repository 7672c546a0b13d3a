#include <upright/cabinet.hpp>
#include <upright/data/text.hpp>

namespace upright {

std::vector<const Cartridge*> Cabinet::cartridges() const {
    std::vector<const Cartridge*> all;
    for (const auto* shelf : {&games, &extras}) {
        for (const Cartridge& cartridge : *shelf) all.push_back(&cartridge);
    }
    return all;
}

const Cartridge& Cabinet::game(std::string_view game_id) const {
    const auto all = cartridges();
    std::vector<std::string_view> ids;
    ids.reserve(all.size());
    for (const Cartridge* cartridge : all) ids.push_back(cartridge->info.id);
    const int index = find_name(game_id, ids);
    if (index < 0) throw Error(unknown_name("game", game_id, ids));
    return *all[index];
}

}  // namespace upright
