#include "lab/playground.hpp"

#include "lab/bench.hpp"

namespace upright::lab {
namespace {

constexpr float top_speed = 2;
constexpr float acceleration = 0.25f;
constexpr float gravity = 0.35f;
constexpr float jump_speed = 6.4f;
constexpr float fastest_fall = 7;

constexpr int idle_ticks = 600;
constexpr int crushed_ticks = 60;
constexpr std::size_t trail_ticks = 90;
constexpr float fall_depth = 200;

}  // namespace

Playground::Playground(const Scene& scene)
    : demo_(scene.demo), walker_(walker_of(scene)), start_(scene.bodies[walker_].shape), body_(start_) {
    for (int index = 0; index < std::ssize(scene.bodies); ++index) {
        const Body& body = scene.bodies[index];
        if (!is_empty(body.shape))
            bottom_ = std::max(bottom_, bounds(body.shape).bottom() + std::max(body.motion.y, 0.f));
        if (index == walker_) continue;
        const bool one_way = body.role == Role::one_way;
        std::vector<Solid>& list = one_way ? platforms_ : solids_;
        if (body.motion != Vec2() && shuttles_.size() < Path::most) {
            shuttles_.push_back({index, one_way, list.size(), body.shape, body.motion});
        }
        list.push_back({body.shape});
    }
}

void Playground::restart() {
    body_ = start_;
    mover_ = {};
    facing_ = Direction::right;
    trail_.clear();
    ticks_crushed_ = 0;
    // A demonstration is timed to the solids, but for a player they go on as they were.
    if (patience_ > 0) return;
    age_ = 0;
    move_solids();
}

void Playground::step(Buttons keys) {
    const bool was_steered = patience_ > 0;
    patience_ = keys.empty() ? std::max(patience_ - 1, 0) : idle_ticks;
    const bool lost = ticks_crushed_ > crushed_ticks || bounds(body_).y > bottom_ + fall_depth;
    if (lost || (was_steered && patience_ == 0)) restart();
    pad_.update(patience_ > 0 ? keys : demonstration());
    ++age_;
    move_solids();
    walk();
    if (mover_.crushed || ticks_crushed_ > 0) ++ticks_crushed_;
    if (trail_.size() == trail_ticks) trail_.erase(trail_.begin());
    trail_.push_back(bounds(body_).center());
}

void Playground::move_solids() {
    const float part = (1 - cos(degrees(360.f * (age_ % period) / period))) / 2;
    for (Shuttle& shuttle : shuttles_) {
        const Vec2 before = std::exchange(shuttle.offset, shuttle.motion * part);
        Solid& solid = (shuttle.one_way ? platforms_ : solids_)[shuttle.index];
        solid = {translated(shuttle.start, shuttle.offset), shuttle.offset - before};
    }
}

Buttons Playground::demonstration() {
    if (demo_.empty()) {
        if (mover_.wall && mover_.floor) facing_ = mover_.wall.normal.x > 0 ? Direction::right : Direction::left;
        return facing_;
    }
    int end = 0;
    for (const Cue& cue : demo_) {
        end += cue.ticks;
        if (age_ < end) return cue.buttons;
    }
    restart();
    return demo_[0].buttons;
}

void Playground::walk() {
    if (ticks_crushed_ > 0) return;
    const Buttons jump = Button::fire | Button::up;
    Vec2& velocity = mover_.velocity;
    velocity.x = approach(velocity.x, top_speed * pad_.axis().x, acceleration);
    // Letting go cuts a jump short.
    velocity.y = std::min(velocity.y + gravity * (velocity.y < 0 && !pad_.held(jump) ? 2 : 1), fastest_fall);
    if (mover_.floor && pad_.pressed(jump)) velocity.y = -jump_speed;
    mover_.drop = pad_.held(Button::down);
    mover_.move(body_, {solids_, &Solid::shape, &Solid::velocity},
                one_way({platforms_, &Solid::shape, &Solid::velocity}));
}

Vec2 Playground::offset_of(int body) const {
    if (body == walker_) return bounds(body_).corner() - bounds(start_).corner();
    const auto shuttle = std::ranges::lower_bound(shuttles_, body, {}, &Shuttle::body);
    return shuttle != shuttles_.end() && shuttle->body == body ? shuttle->offset : Vec2();
}

std::vector<int> Playground::moving_bodies() const {
    std::vector<int> bodies{walker_};
    for (const Shuttle& shuttle : shuttles_) bodies.push_back(shuttle.body);
    return bodies;
}

void Playground::draw_tracks(Canvas& canvas, const Camera& camera) const {
    for (const Shuttle& shuttle : shuttles_) {
        const Vec2 middle = bounds(shuttle.start).center();
        canvas.line(camera(middle), camera(middle + shuttle.motion), colors::slate);
        draw_outline(canvas, camera(shuttle.start), colors::slate);
    }
    draw_outline(canvas, camera(start_), colors::slate);
    for (std::size_t i = 1; i < trail_.size(); ++i) {
        canvas.line(camera(trail_[i - 1]), camera(trail_[i]), colors::lime.with_alpha(0.7f * i / trail_ticks));
    }
}

void Playground::draw_walker(Canvas& canvas, const Camera& camera) const {
    const Color color = ticks_crushed_ > 0 ? colors::red : mover_.floor ? colors::lime : colors::white;
    draw_filled(canvas, camera(body_), color.with_alpha(0.4f));
    draw_outline(canvas, camera(body_), color);
    const Rect seen = camera(bounds(body_));
    for (const CharacterMover::Surface& surface : {mover_.floor, mover_.wall, mover_.ceiling}) {
        if (surface && ticks_crushed_ == 0) {
            draw_arrow(canvas, seen.center(), seen.center() + surface.normal * (seen.h / 2 + 14), colors::yellow);
        }
    }
    if (ticks_crushed_ == 0) return;
    canvas.text(canvas.tr("Crushed!"), {seen.center().x, seen.y - 16},
                {.color = colors::salmon, .align = Align::center, .outline = colors::black});
}

std::string Playground::figures(const Canvas& canvas) const {
    std::string text(canvas.tr("In the air"));
    if (mover_.floor) {
        const float slope = std::abs(angle_of(perpendicular(mover_.floor.normal)).degrees);
        text = mover_.floor.one_way ? canvas.tr("On a one-way platform") : canvas.tr("On a floor of {:.0f}°", slope);
    }
    if (mover_.wall) text = canvas.tr("{}, at a wall", text);
    if (mover_.ceiling) text = canvas.tr("{}, under a ceiling", text);
    return ticks_crushed_ > 0 ? std::string(canvas.tr("Crushed!")) : text;
}

}  // namespace upright::lab
