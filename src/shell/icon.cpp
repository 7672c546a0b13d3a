#include "shell/icon.hpp"

#include <algorithm>
#include <upright/draw/art.hpp>

namespace upright::shell {

std::optional<Image> icon_of(const Cartridge& cartridge) {
    if (cartridge.info.icon.empty()) return std::nullopt;
    const Image art = cartridge.assets.art()[cartridge.info.icon][0].image();
    const int side = std::max({art.size().w, art.size().h, 1});
    const Image square = cropped(art, {(art.size().w - side) / 2, (art.size().h - side) / 2}, {side, side});
    // A desktop would blur small pixel art as it enlarged it, and may refuse a huge picture.
    constexpr int least_side = 64;
    constexpr int greatest_side = 512;
    const int shown = std::min(side * ((least_side + side - 1) / side), greatest_side);
    Image icon({shown, shown});
    for (const Cell cell : Cells(icon.size())) icon[cell] = square[{cell.x * side / shown, cell.y * side / shown}];
    return icon;
}

}  // namespace upright::shell
