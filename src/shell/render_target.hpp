// The canvas that the platform shows. A game is drawn at its own size. Where that is too small for a panel, the picture
// is enlarged by a whole number for as long as something is drawn over it.
#pragma once

#include <optional>

#include "shell/translator.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {

inline constexpr Size page_size{640, 360};

class RenderTarget {
public:
    /// Every overlay fits in this many of a Painter's units.
    static constexpr Size least_overlay{300, 260};

    explicit RenderTarget(const Translator& words) : translator_(words) {}

    /// Starts a frame. What the canvas held is not cleared.
    [[nodiscard]] Canvas& begin(Size size);
    /// For drawing over the frame.
    [[nodiscard]] Painter overlay();
    [[nodiscard]] const Canvas& picture() const { return enlarged_in_use_ ? *enlarged_ : canvas_; }
    /// How many times the picture is larger than the frame that was begun.
    [[nodiscard]] int enlargement() const { return picture().size().w / canvas_.size().w; }

    /// The bounds that `overlay` has for a canvas of that size.
    [[nodiscard]] static Rect overlay_bounds(Size canvas);
    /// Pixels to one of its units.
    [[nodiscard]] static int zoom(Size canvas);

private:
    const Translator& translator_;
    Canvas canvas_{page_size};
    std::optional<Canvas> enlarged_;
    bool enlarged_in_use_ = false;
};

}  // namespace upright::shell
