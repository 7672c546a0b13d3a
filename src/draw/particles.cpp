#include <upright/draw/canvas.hpp>
#include <upright/draw/particles.hpp>
#include <upright/math/random.hpp>

#include "draw/tint.hpp"

namespace upright {
namespace {

constexpr int most_particles = 1000;
/// The slowest particle and the shortest life, as parts of the burst's own.
constexpr float least_speed = 0.25f;
constexpr float least_life = 0.5f;
/// A spark is as long as the way it goes in this many ticks.
constexpr float streak_ticks = 2;
constexpr float thickest_line = 1000;

/// What all the particles of a burst share at one age.
struct Moment {
    /// How far a particle has come, and how fast it still goes, for each unit of launch speed.
    float travel = 0;
    float pace = 1;
    Vec2 fall;
    Vec2 fall_speed;

    Moment(const Burst& burst, int age) {
        const float drag = burst.drag > 0 ? std::min(burst.drag, 1.f) : 0;
        // (1 - drag) to the power of age, by squaring: std::pow differs between systems.
        float factor = 1 - drag;
        for (int bits = age; bits > 0; bits /= 2, factor *= factor) {
            if (bits % 2 == 1) pace *= factor;
        }
        travel = pace < 1 ? (1 - pace) / drag : age;
        fall_speed = {0, burst.gravity * age};
        fall = fall_speed * (age / 2.f);
    }

    [[nodiscard]] Vec2 velocity(Vec2 launch) const { return launch * pace + fall_speed; }
};

/// One particle, as the next random numbers of its burst make it.
struct Particle {
    Angle heading;
    float speed;
    /// How much of its life has passed.
    float part;

    Particle(const Burst& burst, int age, Random& random)
        : heading(burst.direction + burst.spread * (random.unit() - 0.5f)),
          speed(burst.speed * random.between(least_speed, 1.f)),
          part(static_cast<float>(age) / burst.life / random.between(least_life, 1.f)) {}

    [[nodiscard]] bool shows() const { return part < 1 && std::isfinite(heading.degrees); }
    [[nodiscard]] Vec2 launch() const { return polar(heading, speed); }
};

/// `part` is how much of its life has passed.
Color color_at(const Burst& burst, float part) {
    if (burst.fade_to != colors::clear) return mix(burst.color, burst.fade_to, part);
    return burst.fade ? mix(burst.color, burst.color.with_alpha(0), part * part) : burst.color;
}

int thickness_of(float size) { return size > 1 ? static_cast<int>(std::lround(std::min(size, thickest_line))) : 1; }

void draw_particle(Canvas& canvas, const Burst& burst, Vec2 place, Vec2 velocity, float part) {
    const Color color = color_at(burst, part);
    const float shrunk = burst.size * (1 - part * part);
    if (burst.look == Look::spark) {
        canvas.line(place - velocity * streak_ticks, place, color, thickness_of(shrunk / 2), burst.blend);
        return;
    }
    const float across = burst.look == Look::smoke ? burst.size * (0.5f + part) : shrunk;
    // A disc of less than 3 pixels is a square anyway, and could fall between pixel centres.
    if (burst.look != Look::square && across >= 3) {
        canvas.fill(Circle{place, across / 2}, color, burst.blend);
        return;
    }
    const int side = thickness_of(across);
    canvas.fill(Rect::around(place, {side, side}), color, burst.blend);
}

/// What one sprite of a burst keeps for all its life.
struct Quirks {
    float frame = 0;
    float start = 0;
    float turn = 0;

    explicit Quirks(Random& random) : frame(random.unit()), start(random.unit()), turn(random.between(-1.f, 1.f)) {}
};

void draw_sprites(Canvas& canvas, Burst burst, const Moment& moment, Vec2 middle, int age, Random random) {
    const Sheet& sheet = canvas.sheet(burst.sheet.view());
    burst.color = as_tint(burst.color);
    burst.fade_to = as_tint(burst.fade_to);
    for (int i = std::min(burst.count, most_particles); i > 0; --i) {
        const Particle particle(burst, age, random);
        const Quirks quirks(random);
        if (!particle.shows()) continue;
        const Vec2 launch = particle.launch();
        const float scale = burst.scale * std::max(1 - burst.shrink * particle.part, 0.f);
        Style style{.tint = color_at(burst, particle.part), .blend = burst.blend, .centered = true};
        style.scale = {scale, scale};
        if (burst.spin.degrees != 0) style.rotation = Angle{360 * quirks.start} + burst.spin * (quirks.turn * age);
        if (burst.face_motion) style.rotation = style.rotation + angle_of(moment.velocity(launch));
        const float progress = burst.random_frame ? quirks.frame : particle.part;
        canvas.draw(sheet[static_cast<int>(progress * sheet.count())], middle + launch * moment.travel, style);
    }
}

}  // namespace

void Particles::add(Vec2 at, const Burst& burst) {
    if (burst.life < 1) return;
    if (std::ssize(bursts_) == max_bursts) bursts_.erase(bursts_.begin());
    bursts_.push_back({burst, at, added_++});
}

void Particles::step() {
    for (Live& live : bursts_) ++live.age;
    std::erase_if(bursts_, [](const Live& live) { return live.age >= live.burst.life; });
}

void Particles::draw(Canvas& canvas) const {
    for (const Live& live : bursts_) {
        const Burst& burst = live.burst;
        const Moment moment(burst, live.age);
        const Vec2 middle = live.origin + moment.fall;
        if (!burst.sheet.empty()) {
            draw_sprites(canvas, burst, moment, middle, live.age, Random(live.seed));
            continue;
        }
        const float aged = static_cast<float>(live.age) / burst.life;
        if (burst.look == Look::ring) {
            const Circle ring{middle, burst.size + burst.speed * moment.travel};
            canvas.outline(ring, color_at(burst, aged), thickness_of(burst.size * (1 - aged)), burst.blend);
            continue;
        }
        Random random(live.seed);
        for (int i = std::min(burst.count, most_particles); i > 0; --i) {
            const Particle particle(burst, live.age, random);
            if (!particle.shows()) continue;
            const Vec2 launch = particle.launch();
            draw_particle(canvas, burst, middle + launch * moment.travel, moment.velocity(launch), particle.part);
        }
    }
}

}  // namespace upright
