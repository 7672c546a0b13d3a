// One picture, repeated over an area.
#include <upright/draw/canvas.hpp>

namespace upright {
namespace {

/// Zoomed far out, a small picture would be repeated without end.
constexpr float most_copies = 1 << 22;

}  // namespace

void Canvas::tile(const Sprite& sprite, Rect area, Vec2 origin, Color tint) {
    const Scope inside = clipped(area);
    const Rect view = visible().grown(1);
    const Vec2 size(sprite.size());
    const Vec2 first = origin + Vec2{std::floor((view.x - origin.x) / size.x) * size.x,
                                     std::floor((view.y - origin.y) / size.y) * size.y};
    const Vec2 count{(view.right() - first.x) / size.x + 1, (view.bottom() - first.y) / size.y + 1};
    if (!(count.x >= 1 && count.y >= 1 && count.x * count.y < most_copies)) return;
    // Added to each copy's place, a fraction would be rounded differently for each, and a zoom would show the gaps.
    const Scope moved = shifted(first);
    const Cell end = cell_of(count);
    for (const Cell cell : Cells({end.x, end.y})) draw(sprite, {cell.x * size.x, cell.y * size.y}, {.tint = tint});
}

void Canvas::tile(std::string_view art_name, Rect area, Vec2 origin, Color tint) {
    tile(sheet(art_name)[0], area, origin, tint);
}

}  // namespace upright
