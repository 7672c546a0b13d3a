#include "lab/crowd.hpp"

namespace upright::lab {

Crowd::Crowd(int count, Rect area) : area_(area) {
    Random random;
    for (int speck = 0; speck < count; ++speck) {
        specks_.push_back({random.inside(area), 0.3f});
        velocities_.push_back(random.inside({-0.3, -0.3, 0.6, 0.6}));
    }
    const std::span<const Pair> pairs = finder_.pairs(specks_);
    pairs_.assign(pairs.begin(), pairs.end());
}

void Crowd::step(const ToolContext& context) {
    if (specks_.empty()) return;
    for (std::size_t speck = 0; speck < specks_.size(); ++speck) {
        specks_[speck].center += velocities_[speck];
        if (!contains(area_, specks_[speck].center)) bounce(specks_[speck], velocities_[speck], area_);
    }
    const double began = context.seconds();
    const std::span<const Pair> pairs = finder_.pairs(specks_);
    const double took = context.seconds() - began;
    seconds_ = seconds_ == 0 ? took : seconds_ + (took - seconds_) * 0.1;
    pairs_.assign(pairs.begin(), pairs.end());
}

std::string Crowd::figures(const Canvas& canvas) const {
    if (seconds_ == 0) return canvas.tr("{} bodies, {} pairs", specks_.size(), pairs_.size());
    return canvas.tr("{} bodies, {} pairs, found in {:.2f} ms", specks_.size(), pairs_.size(), seconds_ * 1000);
}

void Crowd::draw(Canvas& canvas, const Camera& camera, Rect window) const {
    const auto draw_speck = [&](const Circle& speck, Color color) {
        const Circle seen{camera(speck.center), speck.radius * camera.zoom};
        if (seen.radius < 1) {
            canvas.dot(seen.center, color);
        } else if (overlaps(seen, window)) {
            canvas.fill(seen, color);
        }
    };
    for (const Circle& speck : specks_) draw_speck(speck, colors::cobalt);
    for (const Pair pair : pairs_) {
        draw_speck(specks_[pair.a], colors::yellow);
        draw_speck(specks_[pair.b], colors::yellow);
    }
}

}  // namespace upright::lab
