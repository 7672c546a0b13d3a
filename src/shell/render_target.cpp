#include "shell/render_target.hpp"

#include <algorithm>

#include "draw/canvas_access.hpp"

namespace upright::shell {
namespace {

Size enlarged_size(Size canvas) {
    const auto times = [](int side, int least) { return (least + side - 1) / side; };
    const int wanted =
        std::max(times(canvas.w, RenderTarget::least_overlay.w), times(canvas.h, RenderTarget::least_overlay.h));
    const int factor = std::min(wanted, max_image_side / std::max(canvas.w, canvas.h));
    return {canvas.w * factor, canvas.h * factor};
}

}  // namespace

Canvas& RenderTarget::begin(Size size) {
    if (canvas_.size() != size) canvas_ = Canvas(size);
    canvas_.reset();
    enlarged_in_use_ = false;
    return canvas_;
}

Painter RenderTarget::overlay() {
    const Size size = enlarged_size(canvas_.size());
    if (size != canvas_.size() && !enlarged_in_use_) {
        if (!enlarged_ || enlarged_->size() != size) enlarged_.emplace(size);
        enlarged_->draw(canvas_, enlarged_->bounds());
        enlarged_in_use_ = true;
    }
    Canvas& canvas = enlarged_in_use_ ? *enlarged_ : canvas_;
    canvas.reset();
    CanvasAccess::use(canvas, translator_.fonts(), &translator_.catalogue());
    return Painter(canvas, zoom(canvas_.size()));
}

Rect RenderTarget::overlay_bounds(Size canvas) {
    const Size size = enlarged_size(canvas);
    return {0, 0, size.w / zoom(canvas), size.h / zoom(canvas)};
}

int RenderTarget::zoom(Size canvas) {
    return std::max(1, std::min(canvas.w / least_overlay.w, canvas.h / least_overlay.h));
}

}  // namespace upright::shell
