// The colours that the drawing and the particles share.
#pragma once

#include <upright/draw/color.hpp>

#include "invaders/rules/kinds.hpp"

namespace upright::invaders {

inline constexpr Color accent_color = colors::green;

[[nodiscard]] constexpr Color color_of(AlienKind kind) {
    switch (kind) {
    case AlienKind::grub: return colors::green;
    case AlienKind::moth: return colors::magenta;
    case AlienKind::jelly: return colors::cyan;
    case AlienKind::diver: return colors::orange;
    case AlienKind::warden: return colors::blue;
    case AlienKind::splitter: return colors::yellow;
    case AlienKind::gunner: return colors::red;
    case AlienKind::pod: return colors::salmon;
    case AlienKind::phantom: return colors::mist;
    case AlienKind::mite: return colors::yellow;
    }
    return colors::white;
}

[[nodiscard]] constexpr Color color_of(PickupKind kind) {
    switch (kind) {
    case PickupKind::rapid: return colors::yellow;
    case PickupKind::lance: return colors::cyan;
    case PickupKind::nova: return colors::orange;
    case PickupKind::shield: return colors::sky;
    case PickupKind::repair: return colors::lime;
    case PickupKind::freeze: return colors::mist;
    case PickupKind::life: return colors::pink;
    }
    return colors::white;
}

}  // namespace upright::invaders
