// What the engine does to a canvas before it lends it to a game or a tool.
#pragma once

#include <upright/draw/canvas.hpp>

namespace upright {

struct CanvasAccess {
    /// Either may be null. They must outlive their use.
    static void use(Canvas& canvas, const Art* art, const Catalogue* catalogue) {
        canvas.art_ = art;
        canvas.catalogue_ = catalogue;
    }
    /// The shake is added to the camera.
    static void set_shake(Canvas& canvas, Cell shake) { canvas.view_.shake = shake; }
};

}  // namespace upright
