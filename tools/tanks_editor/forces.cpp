#include "tanks_editor/forces.hpp"

namespace upright::tanks {
namespace {

struct Force {
    std::string_view name;
    std::string_view enemies;
    int boss = 0;
};
constexpr std::array<Force, 5> forces{{{.name = "Usual force", .enemies = "ggsgmgsggcgksgigmc"},
                                       {.name = "Light force", .enemies = "gggsgggsgg"},
                                       {.name = "Heavy force", .enemies = "gcsmkcigscmkcsimcksc"},
                                       {.name = "Fast force", .enemies = "sskssksksskssksk"},
                                       {.name = "Boss force", .enemies = "gsggmgskgc", .boss = 2}}};

/// It is the number of forces if the stage has a list of its own.
std::size_t index_of(const Stage& stage) {
    return std::ranges::find(forces, stage.enemies, &Force::enemies) - forces.begin();
}

}  // namespace

std::string_view force_name(const Stage& stage) {
    const std::size_t index = index_of(stage);
    return index < forces.size() ? forces[index].name : "Own force";
}

void choose_next_force(Stage& stage) {
    const std::size_t following = index_of(stage) + 1;
    const Force& next = forces[following < forces.size() ? following : 0];
    stage.enemies = next.enemies;
    stage.boss = next.boss;
}

}  // namespace upright::tanks
