// Each job at its usual size and, as NAME-x10, at ten times that: the second should take ten times as long, or less.
#include <upright/math.hpp>

#include "scene.hpp"

namespace upright::bench {
namespace {

constexpr Size cabinet{640, 360};
constexpr int lines_of_text = 40;
constexpr int shapes = 200;

using Job = std::function<void()>;

class Timer {
public:
    explicit Timer(Report& report) : report_(report) {}

    void once(std::string_view name, const Job& job) const {
        if (report_.wants(name)) report_.record(name, best_seconds(job) * 1e6, "µs");
    }

    /// `prepare(times)` gives the job at that many times its usual size.
    void both(std::string_view name, const std::function<Job(int)>& prepare) const {
        once(name, prepare(1));
        once(std::string(name) + "-x10", prepare(10));
    }

    void scattered(std::string_view name, int count, const std::function<void(Vec2)>& draw) const {
        both(name, [&](int times) {
            return [=] {
                Random random(1);
                for (int i = 0; i < count * times; ++i) draw(random.inside(Rect(cabinet)));
            };
        });
    }

private:
    Report& report_;
};

void time_text(const Timer& timer, Canvas& canvas) {
    const auto lines = [&](std::string_view name, std::string_view text, const TextStyle& style) {
        timer.scattered(name, lines_of_text, [&](Vec2 at) { canvas.text(text, {at.x / 2, at.y}, style); });
    };
    lines("text", "The quick brown fox jumps over the lazy dog", {});
    lines("text-chinese", "按住按钮可以让时间倒流，一直回到游戏开始", {});
    lines("text-title", "GAME OVER",
          {.scale = 3, .font = Font::bold, .shadow = colors::black, .outline = colors::ink, .fade_to = colors::red});
    timer.both("text-wrapped", [&](int times) {
        std::string page;
        for (int i = 0; i < lines_of_text * times; ++i) page += "The quick brown fox jumps over the lazy dog. ";
        return [&canvas, page] { keep(canvas.measure(page, {.wrap = 300})); };
    });
}

std::vector<Vec2> star(int corners, float radius) {
    std::vector<Vec2> points;
    points.reserve(corners);
    for (int i = 0; i < corners; ++i) points.push_back(polar(degrees(360.f * i / corners), radius / (1 + i % 2)));
    return points;
}

void time_shapes(const Timer& timer, Canvas& canvas) {
    const Color color = colors::amber.with_alpha(0.5f);
    const std::vector<Vec2> small_star = star(10, 16);
    timer.scattered("dots", shapes, [&](Vec2 at) { canvas.dot(at, color); });
    timer.scattered("rects", shapes, [&](Vec2 at) { canvas.fill(Rect::around(at, {32, 32}), color); });
    timer.scattered("discs", shapes, [&](Vec2 at) { canvas.fill(Circle{at, 16}, color); });
    timer.scattered("rings", shapes, [&](Vec2 at) { canvas.outline(Circle{at, 16}, color); });
    timer.scattered("glows", shapes, [&](Vec2 at) { canvas.glow({at, 16}, color); });
    timer.scattered("lines", shapes, [&](Vec2 at) { canvas.line(at, at + Vec2{60, 45}, color); });
    timer.scattered("thick-lines", shapes, [&](Vec2 at) { canvas.line(at, at + Vec2{60, 45}, color, 3); });
    timer.scattered("polygons", shapes, [&](Vec2 at) {
        const auto scope = canvas.shifted(at);
        canvas.fill(small_star, color);
    });
    timer.both("big-polygon", [&](int times) {
        return [&canvas, color, points = star(shapes * times, 170)] {
            const auto scope = canvas.shifted(canvas.bounds().center());
            canvas.fill(points, color);
        };
    });
    timer.once("veil", [&] { canvas.fill(canvas.bounds(), color); });
}

void time_particles(const Timer& timer, Canvas& canvas) {
    constexpr int bursts = 40;
    constexpr int looks = 4;
    constexpr int age = 8;
    timer.both("particles", [&](int times) {
        Random random(1);
        Particles particles;
        for (int i = 0; i < bursts * times; ++i) {
            particles.add(random.inside(Rect(cabinet)), {.count = 25, .size = 4, .look = static_cast<Look>(i % looks)});
        }
        for (int i = 0; i < age; ++i) particles.step();
        return [&canvas, particles] { particles.draw(canvas); };
    });
}

/// A crowd in the dark: 2,000 sprites, all in view, under a multiplied layer with 100 lights.
void time_camera(const Timer& timer, Canvas& canvas) {
    Random pictures(1);
    const Sprite enemy(picture({16, 16}, Alpha::hard, pictures));
    const Sprite ground(picture({16, 16}, Alpha::opaque, pictures));
    const auto night = [&](std::string_view name, float zoom, Angle rotation = {}) {
        timer.once(name, [&] {
            const auto scope = canvas.with_camera({.target = {500.3f, 400.7f}, .zoom = zoom, .rotation = rotation});
            const Rect seen = canvas.visible();
            const Cell first = cell_of(seen.corner() / 16);
            const Cell tiles = cell_of(seen.size() / 16);
            for (const Cell cell : Cells({tiles.x + 2, tiles.y + 2})) canvas.draw(ground, (first + cell) * 16);
            Random random(1);
            for (int i = 0; i < 2000; ++i) {
                const Color flash = i % 10 == 0 ? colors::white : colors::clear;
                canvas.draw(enemy, random.inside(seen), {.flash = flash, .centered = true, .flip_x = i % 2 == 0});
            }
            const auto dark = canvas.layer({.background = colors::navy, .blend = Blend::multiply});
            for (int i = 0; i < 100; ++i) canvas.glow({random.inside(seen), 32}, colors::amber);
        });
    };
    night("night-zoom-0.7", 0.7f);
    night("night-zoom-1", 1);
    night("night-zoom-1.4", 1.4f);
    night("night-zoom-2.1", 2.1f);
    night("night-turned", 1.4f, degrees(20));
}

void time_scaling(const Timer& timer, Canvas& canvas) {
    const auto window = [&](std::string_view name, Size size, bool scanlines = false) {
        std::vector<std::uint32_t> pixels(size.area());
        timer.once(name, [&] {
            present(canvas.pixels(), {pixels.data(), size, size.w}, {scanlines, ChannelOrder::bgra});
        });
    };
    window("present-720p", {1280, 720});
    window("present-900p", {1600, 900});
    window("present-1080p", {1920, 1080});
    window("present-4k", {3840, 2160});
    window("present-4k-scanlines", {3840, 2160}, true);
    Canvas launcher(cabinet);
    timer.once("preview", [&] { launcher.draw(canvas, {10, 10, 288, 162}); });
    timer.once("copy", [&] { launcher.draw(canvas, launcher.bounds()); });
}

}  // namespace

void time_the_rest(Report& report) {
    const Timer timer(report);
    Canvas canvas(cabinet);
    time_text(timer, canvas);
    time_shapes(timer, canvas);
    time_particles(timer, canvas);
    time_camera(timer, canvas);
    time_scaling(timer, canvas);
}

}  // namespace upright::bench
