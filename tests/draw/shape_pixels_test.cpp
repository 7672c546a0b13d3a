// Shapes of every size, place and clip against a question for each pixel, on every instruction set.
#include "plain.hpp"

namespace upright {
namespace {

constexpr int trials = 150;

struct Paint {
    Color color;
    Blend blend;

    explicit Paint(Random& random) : color(any_color(random)), blend(random.one_in(4) ? Blend::add : Blend::alpha) {
        if (random.one_in(2)) color.a = 255;
    }

    /// `holds(cell)` says whether the shape covers a pixel.
    template <class Holds>
    void expect(Trial& trial, Holds holds) const {
        trial.expect([&](Color& pixel, Cell cell) {
            if (holds(cell)) pixel = blended(pixel, color, {.blend = blend});
        });
    }
};

/// `draw(trial, paint, random)` draws one shape and says what it expects.
template <class Draw>
void compare(Draw draw) {
    with_every_kernel([&] {
        Random random(4);
        for (int i = 0; i < trials; ++i) {
            // Some are taller than a band of rows, and some wider than any short loop.
            Trial trial(i % 3 == 0 ? Size{20, 150} : Size{100, 20}, random);
            draw(trial, Paint(random), random);
            ASSERT_TRUE(trial.agrees()) << "trial " << i;
        }
    });
}

Rect any_rect(const Trial& trial, Random& random) {
    const Vec2 middle = trial.any_place(random);
    const float most = random.pick(std::array{6.f, 30.f, 150.f});
    return Rect::around(middle, Vec2(cell_of(random.inside({0, 0, most, most}) * 4)) / 4);
}

bool holds(Rect rect, Cell cell) {
    const Vec2 center = Vec2(cell) + Vec2{0.5f, 0.5f};
    return center.x > rect.x && center.x <= rect.right() && center.y > rect.y && center.y <= rect.bottom();
}

bool oval_holds(Rect box, Cell cell) {
    // In these products of eighths nothing is rounded.
    const double across = (cell.x + 0.5 - box.center().x) * box.h;
    const double down = (cell.y + 0.5 - box.center().y) * box.w;
    const double reach = double{box.w} * box.h / 2;
    return box.w > 0 && box.h > 0 && across * across + down * down < reach * reach;
}

TEST(ShapePixels, RectanglesOfEveryWidthAtEveryColumn) {
    with_every_kernel([] {
        Random random(5);
        Trial trial({1, 1}, random);
        trial.expected = noise({83, 2}, 0, random);
        trial.canvas = Canvas(trial.expected.size());
        trial.canvas.draw(trial.expected, {});
        for (const Cell place : Cells({17, 67})) {
            const Rect rect{place.x, 0, place.y, 2};
            const Paint paint(random);
            trial.canvas.fill(rect, paint.color, paint.blend);
            paint.expect(trial, [&](Cell cell) { return holds(rect, cell); });
            ASSERT_TRUE(trial.agrees()) << rect.w << " wide at " << rect.x;
        }
    });
}

TEST(ShapePixels, RectanglesFramesAndDots) {
    compare([](Trial& trial, Paint paint, Random& random) {
        const Rect rect = any_rect(trial, random);
        trial.canvas.fill(rect, paint.color, paint.blend);
        paint.expect(trial, [&](Cell cell) { return holds(rect, cell); });
        const int thickness = random.between(1, 5);
        const Rect frame = any_rect(trial, random);
        trial.canvas.outline(frame, paint.color, thickness, paint.blend);
        paint.expect(trial, [&](Cell cell) { return holds(frame, cell) && !holds(frame.grown(-thickness), cell); });
        const Vec2 dot = trial.any_place(random);
        trial.canvas.dot(dot, paint.color, paint.blend);
        paint.expect(trial, [&](Cell cell) { return cell == cell_of(dot); });
    });
}

TEST(ShapePixels, Ovals) {
    compare([](Trial& trial, Paint paint, Random& random) {
        const Rect box = any_rect(trial, random);
        trial.canvas.fill(Oval{box}, paint.color, paint.blend);
        paint.expect(trial, [&](Cell cell) { return oval_holds(box, cell); });
    });
}

TEST(ShapePixels, OutlinesOfOvals) {
    compare([](Trial& trial, Paint paint, Random& random) {
        const Rect box = any_rect(trial, random);
        const int thickness = random.between(1, 4);
        trial.canvas.outline(Oval{box}, paint.color, thickness, paint.blend);
        paint.expect(trial, [&](Cell cell) {
            if (!oval_holds(box, cell)) return false;
            if (thickness > 1 && !oval_holds(box.grown(-thickness), cell)) return true;
            const std::array<Cell, 4> steps{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
            return std::ranges::any_of(steps, [&](Cell step) { return !oval_holds(box, cell + step); });
        });
    });
}

TEST(ShapePixels, PolygonsWithFewAndManyTurns) {
    compare([](Trial& trial, Paint paint, Random& random) {
        std::vector<Vec2> corners(random.between(1, random.one_in(2) ? 6 : 24));
        for (Vec2& corner : corners) corner = trial.any_place(random);
        trial.canvas.fill(corners, paint.color, paint.blend);
        const Image drawn = trial.canvas.image();
        trial.expect([&](Color& pixel, Cell cell) {
            const Vec2 center = Vec2(cell) + Vec2{0.5f, 0.5f};
            bool inside = false;
            bool on_edge = false;
            Vec2 from = corners.back();
            for (const Vec2 to : corners) {
                if ((from.y < center.y) != (to.y < center.y)) {
                    const float side = cross(to - from, center - from) * (to.y - from.y);
                    inside = inside != (side < 0);
                    on_edge = on_edge || side == 0;
                }
                from = to;
            }
            // A centre that is exactly on an edge may go either way.
            if (on_edge) inside = drawn[cell - cell_of(trial.canvas.camera())] != pixel;
            if (inside) pixel = blended(pixel, paint.color, {.blend = paint.blend});
        });
    });
}

TEST(ShapePixels, ThinLines) {
    compare([](Trial& trial, Paint paint, Random& random) {
        const Vec2 from = trial.any_place(random);
        Vec2 to = trial.any_place(random);
        if (random.one_in(6)) to.x = from.x;
        if (random.one_in(6)) to.y = from.y;
        trial.canvas.line(from, to, paint.color, 1, paint.blend);
        const Cell whole = cell_of(to) - cell_of(from);
        const bool steep = std::abs(whole.y) > std::abs(whole.x);
        const auto along_x = [&](Cell cell) { return steep ? Cell{cell.y, cell.x} : cell; };
        const Cell way = along_x(whole);
        paint.expect(trial, [&](Cell cell) {
            const Cell offset = along_x(cell - cell_of(from));
            if (offset.x < std::min(way.x, 0) || offset.x > std::max(way.x, 0)) return false;
            const double height = way.x == 0 ? 0 : static_cast<double>(offset.x * way.y) / way.x;
            return offset.y == std::floor(height + 0.5);
        });
    });
}

TEST(ShapePixels, Gradients) {
    compare([](Trial& trial, Paint paint, Random& random) {
        const Rect loose = any_rect(trial, random);
        const Rect rect{cell_of(loose.corner()), cell_of(loose.size())};
        const Color bottom = Paint(random).color;
        trial.canvas.gradient(rect, paint.color, bottom, paint.blend);
        const auto weighted = [&](Color color) { return std::bit_cast<Color>(premultiplied(color, paint.blend)); };
        trial.expect([&](Color& pixel, Cell cell) {
            if (!holds(rect, cell)) return;
            const Color row =
                mix(weighted(paint.color), weighted(bottom), (cell.y - rect.y) / std::max(rect.h - 1, 1.f));
            const auto channel = [&](int own, int under) {
                return static_cast<std::uint8_t>(std::min(255, own + scaled(under, 255 - row.a)));
            };
            pixel = {channel(row.r, pixel.r), channel(row.g, pixel.g), channel(row.b, pixel.b)};
        });
    });
}

}  // namespace
}  // namespace upright
