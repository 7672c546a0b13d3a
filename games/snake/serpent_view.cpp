// A snake is a row of discs along a smooth path through its cells.
#include "view.hpp"

namespace upright::snake {
namespace {

constexpr int discs_per_cell = 5;
constexpr float taper_cells = 3.5f;

struct Spot {
    Vec2 place;
    /// Towards the head, of length 1.
    Vec2 forward;
};

class SerpentPainter {
public:
    SerpentPainter(Canvas& canvas, const World& world, const Serpent& snake, float glide, float sunk)
        : canvas_(canvas),
          snake_(snake),
          layout_(world.board.size),
          head_(snake.advanced ? 1 - glide : 0),
          tail_(std::max(snake.length() - 1 + (snake.left_behind ? 1 - glide : 0) - sunk, head_)),
          girth_(layout_.cell * 0.36f),
          skin_(snake.dizzy_beats > 0 ? mix(color_of(snake.owner), colors::violet, 0.6f) : color_of(snake.owner)) {
        if (!snake.alive()) skin_ = mix(skin_, colors::steel, 0.6f);
    }

    void paint_body() {
        for_each_disc([&](Spot spot, float radius) {
            canvas_.fill(Circle{spot.place + Vec2(0, 1), radius + 1.5f}, mix(skin_, colors::black, 0.8f));
        });
        for_each_disc([&](Spot spot, float radius) {
            canvas_.fill(Circle{spot.place, radius}, mix(skin_, colors::plum, 0.35f));
        });
        for_each_disc([&](Spot spot, float radius) {
            canvas_.fill(Circle{spot.place - Vec2(0, radius * 0.2f), radius * 0.78f}, skin_);
        });
        for (int mark = 1; head_ + mark * 0.75f < tail_ - 0.5f; ++mark) paint_marking(head_ + mark * 0.75f + 0.2f);
    }

    void paint_head(int age, bool hungry) {
        const Spot spot = spot_at(head_);
        const float size = girth_ * 1.22f;
        const auto at = [&](float ahead, float aside) {
            return spot.place + (spot.forward * ahead + perpendicular(spot.forward) * aside) * size;
        };
        if (snake_.alive() && !hungry && (age + snake_.owner * 31) % 110 < 16) {
            canvas_.line(at(1, 0), at(1.6f, 0), colors::red, 2);
            for (const float side : {-0.25f, 0.25f}) canvas_.line(at(1.6f, 0), at(1.95f, side), colors::red);
        }
        for (const auto& [grown, color] : {std::pair(1.5f, mix(skin_, colors::black, 0.8f)), std::pair(0.f, skin_)}) {
            canvas_.fill(Circle{at(-0.1f, 0), size + grown}, color);
            canvas_.fill(Circle{at(0.45f, 0), size * 0.75f + grown}, color);
        }
        if (hungry) {
            canvas_.fill(Circle{at(0.72f, 0), size * 0.48f}, colors::maroon);
            for (const float side : {-0.25f, 0.25f}) canvas_.fill(Circle{at(0.5f, side), 1.2f}, colors::white);
        }
        for (const float side : {-0.55f, 0.55f}) paint_eye(at(-0.05f, side), size * 0.42f, spot.forward, age);
    }

private:
    [[nodiscard]] const Segment& segment(int index) const {
        return index < snake_.length() ? snake_.body[index] : *snake_.left_behind;
    }

    static int cell_at(float along) { return static_cast<int>(std::lround(std::max(along, 0.f))); }

    /// So many cells back from the middle of the head's cell. The path curves from the edge where it comes into a cell
    /// to the edge where it leaves, so it needs no help across a portal or round the board.
    [[nodiscard]] Spot spot_at(float along) const {
        const int index = std::min(cell_at(along), snake_.length() - (snake_.left_behind ? 0 : 1));
        const Vec2 in = offset(segment(index).way);
        const Vec2 out = offset(segment(std::max(index - 1, 0)).way);
        const float part = index - along + 0.5f;
        const Vec2 curve = out * (part * part) - in * ((1 - part) * (1 - part));
        const Vec2 forward = normalized(mix(in, out, part));
        return {layout_.center(segment(index).cell) + curve * (layout_.cell / 2.f), forward == Vec2() ? out : forward};
    }

    [[nodiscard]] float radius_at(float along) const {
        const int index = std::min(cell_at(along), snake_.length() - 1);
        const float bulge = segment(index).bulges ? std::max(0.f, 0.28f - (along - index) * (along - index)) : 0;
        return girth_ *
               (std::min(1.f, 0.3f + 0.7f * (tail_ - along) / std::min(taper_cells, tail_ - head_ + 0.1f)) + bulge);
    }

    template <class Visit>
    void for_each_disc(Visit visit) const {
        // The thin end needs them closer.
        for (float along = tail_; along > head_; along -= (tail_ - along < taper_cells ? 0.5f : 1.f) / discs_per_cell) {
            visit(spot_at(along), radius_at(along));
        }
    }

    /// Each owner has a pattern too, so that colour is not all that tells them apart.
    void paint_marking(float along) {
        const auto [place, forward] = spot_at(along);
        const float size = radius_at(along) * 0.6f;
        const Vec2 middle = place - Vec2(0, 1);
        const Vec2 aside = perpendicular(forward) * size;
        const Color pale = mix(skin_, colors::white, 0.6f);
        switch (snake_.owner) {
        case 0:
            return canvas_.fill(std::array{middle + forward * size, middle + aside * 0.8f, middle - forward * size,
                                           middle - aside * 0.8f},
                                pale);
        case 1: return canvas_.line(middle + aside * 1.2f, middle - aside * 1.2f, mix(skin_, colors::black, 0.55f), 3);
        case 2: return canvas_.outline(Circle{middle, size}, pale, 2);
        default:
            return canvas_.fill(std::array{middle + forward * size, middle + aside, middle - aside},
                                mix(skin_, colors::black, 0.55f));
        }
    }

    void paint_eye(Vec2 place, float radius, Vec2 forward, int age) {
        canvas_.fill(Circle{place, radius + 1}, mix(skin_, colors::black, 0.8f));
        const bool blinks = snake_.alive() && (age + snake_.owner * 53) % 200 > 192;
        canvas_.fill(Circle{place, radius}, blinks ? skin_ : colors::white);
        if (!snake_.alive()) {
            for (const int lean : {-2, 2}) canvas_.line(place - Vec2(2, lean), place + Vec2(2, lean), colors::black);
        } else if (!blinks) {
            // It looks the way that it is about to go, which shows that a press has been taken.
            const Vec2 gaze = snake_.dizzy_beats > 0       ? polar(degrees(age * 20))
                              : snake_.turns.waiting() > 0 ? Vec2(offset(snake_.turns.last()))
                                                           : forward;
            canvas_.fill(Circle{place + gaze * (radius * 0.4f), radius * 0.58f}, colors::black);
        }
    }

    Canvas& canvas_;
    const Serpent& snake_;
    Layout layout_;
    float head_;
    float tail_;
    float girth_;
    Color skin_;
};

}  // namespace

Color color_of(int owner) { return std::array{colors::amber, colors::blue, colors::red, colors::pink}[owner]; }

void draw_serpent(Canvas& canvas, const World& world, const Serpent& snake, float glide, float sunk, int age) {
    if (sunk >= snake.length() - 1) return;
    const Cell ahead = world.board.next(snake.head(), snake.turns.heading());
    const bool hungry = snake.swallowed.thing != Thing::none ||
                        (world.board.size.contains(ahead) && world.items[ahead].thing == Thing::egg);
    SerpentPainter painter(canvas, world, snake, glide, sunk);
    painter.paint_body();
    if (sunk == 0) painter.paint_head(age, hungry && snake.alive());
}

}  // namespace upright::snake
