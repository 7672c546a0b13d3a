// Bodies that run to and fro and jump in a level of tiles, for a second. The time is for one body and one tick.
#include <vector>

#include "races.hpp"
#include "shapes.hpp"

namespace upright::bench {
namespace {

constexpr int body_count = 64;
constexpr int ticks = 60;
constexpr Size level_size{256, 16};
constexpr float tile = 16;
constexpr float gravity = 0.3f;

struct Level {
    TileGrid ground{level_size, {tile, tile}};
    std::vector<Rect> crates;
};

/// The ground rises and falls by single tiles, which are steps or slopes.
Level level_of(bool slopes, int crate_count, Random& random) {
    Level level;
    const TileShape rising = TileShape::slope(0, 1);
    const TileShape falling = TileShape::slope(1, 0);
    int top = 12;
    for (int x = 0; x < level_size.w; ++x) {
        const int next = std::clamp(top + (random.one_in(3) ? random.between(-1, 1) : 0), 9, level_size.h - 1);
        for (int y = std::max(top, next); y < level_size.h; ++y) level.ground.set({x, y}, true);
        if (slopes && next != top) level.ground.set({x, std::min(top, next)}, next < top ? rising : falling);
        top = next;
    }
    for (int i = 0; i < crate_count; ++i) {
        level.crates.emplace_back(random.inside({0, 6 * tile, level_size.w * tile, 6 * tile}), Vec2{tile, tile});
    }
    return level;
}

float run_speed(int body, int tick) { return (body + tick / 40) % 2 == 0 ? 2 : -2; }
bool jumps(int body, int tick) { return (body + tick) % 45 == 0; }

void slide(Shape body, int index, const Level& level) {
    Vec2 velocity;
    for (int tick = 0; tick < ticks; ++tick) {
        velocity = {run_speed(index, tick), velocity.y + gravity};
        const Sides blocked = move_and_slide(body, velocity, level.ground, level.crates).blocked;
        if (blocked.bottom) velocity.y = jumps(index, tick) ? -5 : 0;
    }
    keep(body);
}

void walk(Shape body, int index, const Level& level) {
    CharacterMover mover;
    for (int tick = 0; tick < ticks; ++tick) {
        mover.velocity = {run_speed(index, tick), mover.floor && jumps(index, tick) ? -5 : mover.velocity.y + gravity};
        mover.move(body, level.ground, level.crates);
    }
    keep(body);
}

using Move = void (*)(Shape body, int index, const Level& level);

void time_move(Report& report, const std::string& name, Move move, const Shape& model, bool slopes, int crate_count) {
    if (!report.wants(name)) return;
    Random random(seed_for(name));
    const Level level = level_of(slopes, crate_count, random);
    std::vector<Shape> bodies;
    for (int i = 0; i < body_count; ++i) {
        Shape body = translated(model, {random.between(16.f, level_size.w - 16.f) * tile, 0});
        // Each starts on the ground.
        move_and_slide(body, {0, level_size.h * tile}, level.ground, level.crates);
        bodies.push_back(body);
    }
    const auto all = [&] {
        for (int i = 0; i < body_count; ++i) move(bodies[i], i, level);
    };
    report.record(name, best_seconds(all) * 1e9 / (body_count * ticks), "ns/move");
}

}  // namespace

void time_moves(Report& report) {
    const std::array<std::pair<std::string, Shape>, 2> models{
        {{"-rect", Rect{0, 0, 12, 14}}, {"-capsule", Capsule{{6, 6}, {6, 16}, 6}}}};
    for (const auto& [verb, move] : {std::pair<std::string, Move>{"slide", slide}, {"walk", walk}}) {
        for (const auto& [kind, model] : models) {
            time_move(report, verb + kind + "-steps", move, model, false, 0);
            time_move(report, verb + kind + "-slopes", move, model, true, 0);
            time_move(report, verb + kind + "-crates", move, model, false, 100);
        }
    }
}

}  // namespace upright::bench
