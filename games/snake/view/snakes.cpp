// A snake is a row of discs along a smooth path through its cells.
#include "snake/view/layout.hpp"
#include "snake/view/pictures.hpp"
#include "snake/view/view.hpp"

namespace upright::snake {
namespace {

constexpr int discs_per_cell = 5;
constexpr float taper_cells = 3.5f;
constexpr float cells_between_markings = 0.75f;

/// Something that a face does for a moment, again and again.
struct Habit {
    int period;
    int from;
    int until;
    /// Each owner is this many ticks ahead of the one before, so that they do not all do it at once.
    int stagger;

    [[nodiscard]] bool shows(int age, int owner) const {
        const int tick = (age + owner * stagger) % period;
        return tick >= from && tick < until;
    }
};
constexpr Habit tongue{.period = 110, .from = 0, .until = 16, .stagger = 31};
constexpr Habit blink{.period = 200, .from = 193, .until = 200, .stagger = 53};

struct Spot {
    Vec2 place;
    /// Towards the head, of length 1.
    Vec2 forward;
};

class SnakePainter {
public:
    SnakePainter(Canvas& canvas, const World& world, const SnakeState& snake, float glide, float sunk)
        : canvas_(canvas),
          snake_(snake),
          layout_(world.board().size),
          head_(snake.last_beat.advanced ? 1 - glide : 0),
          tail_(std::max(snake.length() - 1 + (snake.last_beat.dropped_tail ? 1 - glide : 0) - sunk, head_)),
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
        for (int mark = 1; head_ + mark * cells_between_markings < tail_ - 0.5f; ++mark)
            paint_marking(head_ + mark * cells_between_markings + 0.2f);
    }

    void paint_head(int age, bool hungry) {
        const Spot spot = spot_at(head_);
        const float size = girth_ * 1.22f;
        const auto at = [&](float ahead, float aside) {
            return spot.place + (spot.forward * ahead + perpendicular(spot.forward) * aside) * size;
        };
        if (snake_.alive() && !hungry && tongue.shows(age, snake_.owner)) {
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
        return index < snake_.length() ? snake_.body[index] : *snake_.last_beat.dropped_tail;
    }

    static int cell_at(float along) { return static_cast<int>(std::lround(std::max(along, 0.f))); }

    /// So many cells back from the middle of the head's cell. The path curves from the edge where it comes into a cell
    /// to the edge where it leaves, so it needs no help across a portal or round the board.
    [[nodiscard]] Spot spot_at(float along) const {
        const int index = std::min(cell_at(along), snake_.length() - (snake_.last_beat.dropped_tail ? 0 : 1));
        const Vec2 in = offset(segment(index).way);
        const Vec2 out = offset(segment(std::max(index - 1, 0)).way);
        const float part = index - along + 0.5f;
        const Vec2 curve = out * (part * part) - in * ((1 - part) * (1 - part));
        const Vec2 forward = normalized(mix(in, out, part));
        return {layout_.center(segment(index).cell) + curve * (layout_.cell / 2.f), forward == Vec2() ? out : forward};
    }

    [[nodiscard]] float radius_at(float along) const {
        const int index = std::min(cell_at(along), snake_.length() - 1);
        const float bulge = segment(index).holds_egg ? std::max(0.f, 0.28f - (along - index) * (along - index)) : 0;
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
            canvas_.fill(std::array{middle + forward * size, middle + aside * 0.8f, middle - forward * size,
                                    middle - aside * 0.8f},
                         pale);
            break;
        case 1: canvas_.line(middle + aside * 1.2f, middle - aside * 1.2f, mix(skin_, colors::black, 0.55f), 3); break;
        case 2: canvas_.outline(Circle{middle, size}, pale, 2); break;
        default:
            canvas_.fill(std::array{middle + forward * size, middle + aside, middle - aside},
                         mix(skin_, colors::black, 0.55f));
            break;
        }
    }

    /// A snake looks the way that it is about to go, which shows that a press has been taken.
    [[nodiscard]] Vec2 gaze(Vec2 forward, int age) const {
        if (snake_.dizzy_beats > 0) return polar(degrees(age * 20));
        return snake_.turns.waiting() > 0 ? Vec2(offset(snake_.turns.last())) : forward;
    }

    void paint_eye(Vec2 place, float radius, Vec2 forward, int age) {
        canvas_.fill(Circle{place, radius + 1}, mix(skin_, colors::black, 0.8f));
        const bool blinks = snake_.alive() && blink.shows(age, snake_.owner);
        canvas_.fill(Circle{place, radius}, blinks ? skin_ : colors::white);
        if (!snake_.alive()) {
            for (const int lean : {-2, 2}) canvas_.line(place - Vec2(2, lean), place + Vec2(2, lean), colors::black);
        } else if (!blinks) {
            canvas_.fill(Circle{place + gaze(forward, age) * (radius * 0.4f), radius * 0.58f}, colors::black);
        }
    }

    Canvas& canvas_;
    const SnakeState& snake_;
    Layout layout_;
    /// The ends of the drawn body, in cells back from the middle of the head's cell.
    float head_;
    float tail_;
    float girth_;
    Color skin_;
};

}  // namespace

void draw_snake(Canvas& canvas, const World& world, const Effects& effects, const SnakeState& snake, float sunk) {
    if (sunk >= snake.length() - 1) return;
    const Cell ahead = world.board().next(snake.head(), snake.turns.heading());
    const bool hungry = snake.last_beat.swallowed.kind != ItemKind::none ||
                        (world.board().size.contains(ahead) && world.items()[ahead].kind == ItemKind::egg);
    SnakePainter painter(canvas, world, snake, effects.glide(), sunk);
    painter.paint_body();
    if (sunk == 0) painter.paint_head(effects.age(), hungry && snake.alive());
}

}  // namespace upright::snake
