// What the engine does to a canvas before it lends it to a game or a tool.
#pragma once

#include <upright/draw/canvas.hpp>

namespace upright {

/// While it lasts, every canvas of this thread that has no art or translations uses these. So a canvas that a game
/// makes for itself knows the game's pictures.
class DefaultAssets {
public:
    DefaultAssets(const Art* art, const Catalogue* catalogue);
    DefaultAssets(const DefaultAssets&) = delete;
    DefaultAssets& operator=(const DefaultAssets&) = delete;
    ~DefaultAssets();

private:
    const Art* outer_art_;
    const Catalogue* outer_catalogue_;
};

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
