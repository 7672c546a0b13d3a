// The launcher's furniture: an upright cabinet for each game, and a small monitor for each thing on the shelf.
#pragma once

#include <functional>

#include "shell/widgets.hpp"

namespace upright::shell {

struct CabinetFace {
    std::string title;
    /// Under the screen: the best score, or that a game waits.
    std::string plaque;
    std::string_view plaque_icon;
    Color accent;
    std::function<void(Painter& painter, Rect screen)> picture;
};

inline constexpr Size cabinet_size{154, 180};
inline constexpr Size cabinet_screen{144, 81};
inline constexpr Size monitor_size{120, 92};
inline constexpr Size monitor_screen{112, 63};

void paint_cabinet(Painter& painter, const CabinetFace& face, Rect bounds, bool selected);
void paint_monitor(Painter& painter, const CabinetFace& face, Rect bounds, bool selected);
/// The tiled floor that they stand on.
void paint_floor(Painter& painter, Rect area);

}  // namespace upright::shell
