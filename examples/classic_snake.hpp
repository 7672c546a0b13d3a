// Snake on a board of 40 x 40.
#pragma once

#include <upright/upright.hpp>

namespace classics {
using namespace upright;

struct Snake {
    static constexpr GameInfo info{.id = "classic-snake",
                                   .title = "Classic Snake",
                                   .blurb = "Eat eggs, and mind your tail.",
                                   .canvas = {600, 640},
                                   .controls = {.fire = "", .swipes = true}};
    static constexpr Size board{40, 40};

    std::vector<Cell> body{{4, 3}};  // From head to tail.
    TurnQueue turns{Direction::down};
    Cell egg;
    int score = 0;
    int age = 0;

    explicit Snake(Setup& setup) { lay_egg(setup.random()); }

    [[nodiscard]] bool covers(Cell cell) const { return std::ranges::count(body, cell) > 0; }

    void lay_egg(Random& random) {
        do {
            egg = {random.below(board.w), random.below(board.h)};
        } while (covers(egg));
    }

    void step(Tick& tick) {
        ++age;
        turns.read(tick.pad());
        if (!tick.every(3)) return;
        const Cell head = body.front() + offset(turns.take());
        if (!board.contains(head) || (covers(head) && head != body.back())) return tick.finish(Outcome::lost);
        body.insert(body.begin(), head);
        if (head != egg) return body.pop_back();
        ++score;
        tick.play(sounds::eat);
        if (std::ssize(body) == board.area()) return tick.finish(Outcome::won);
        lay_egg(tick.random());
    }

    static Rect square(Cell cell) { return {cell.x * 15, cell.y * 15 + 40, 15, 15}; }

    void draw(Canvas& canvas) const {
        canvas.text(canvas.tr("Score: {}", score), {10, 8}, {.scale = 2});
        canvas.fill(Rect{0, 40, 600, 600}, rgb(0x8c8c8c));
        for (const Cell cell : Cells(board)) canvas.fill(Rect{square(cell).corner(), {14, 14}}, rgb(0xa0a0a0));
        canvas.fill(Oval{square(egg)}, age / 30 % 2 == 0 ? colors::crimson : colors::cobalt);
        for (const Cell cell : body) canvas.fill(square(cell), colors::black);
        canvas.draw("eyes", square(body.front()).corner(), {.rotation = angle_of(turns.heading())});
    }

    void trace(Trace& trace) const {
        trace("snake", body);
        trace("egg", egg);
    }
};

}  // namespace classics
