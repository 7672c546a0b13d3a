#include "tanks/view/pictures.hpp"

#include <upright/draw/art.hpp>

namespace upright::tanks {
namespace {

constexpr int poses = 3;

}  // namespace

Color color_of(int player) { return std::array{colors::amber, colors::green, colors::blue, colors::pink}[player]; }

const Sprite& player_picture(const Canvas& canvas, int player, int gun_level, Pose pose) {
    return canvas.sheet("players")[(player * gun_levels + gun_level) * poses + static_cast<int>(pose)];
}

const Sprite& enemy_picture(const Canvas& canvas, const EnemyKind& kind, Pose pose) {
    const Sheet* own = canvas.art() ? canvas.art()->find(kind.picture) : nullptr;
    const Sheet& sheet = own ? *own : canvas.sheet("enemies/grunt");
    return sheet[static_cast<int>(pose)];
}

const Sprite& boss_picture(const Canvas& canvas, int boss, Pose pose) {
    return canvas.sheet("bosses")[boss * poses + static_cast<int>(pose)];
}

const Sprite& pickup_picture(const Canvas& canvas, PickupKind kind) {
    return canvas.sheet("pickups")[static_cast<int>(kind)];
}

}  // namespace upright::tanks
