#include "shell/demo.hpp"

namespace upright::shell {
namespace {

/// A game's first seconds are its dullest, so they go by faster.
constexpr int opening_seconds = 4;
constexpr int opening_pace = 4;
constexpr int longest_seconds = 90;

}  // namespace

void miniature(std::optional<Canvas>& picture, Size size, Size room, const std::function<void(Canvas&)>& draw) {
    const float scale = std::min(static_cast<float>(room.w) / size.w, static_cast<float>(room.h) / size.h);
    const Cell sides = cell_of(Vec2(size) * scale + Vec2(0.5, 0.5));
    const Size small{std::max(sides.x, 1), std::max(sides.y, 1)};
    if (!picture || picture->size() != small) picture.emplace(small);
    Canvas whole(size);
    draw(whole);
    picture->draw(whole, picture->bounds());
}

void Demo::update(double now, Size room) {
    if (faulty_) return;
    try {
        advance(now);
        const ViewOptions calm{.language = context_.tr.language(), .shake = false, .flashes = false};
        miniature(picture_, cartridge_.info.canvas, room, [&](Canvas& canvas) { run_->match.draw(canvas, calm); });
    } catch (const Error& error) {
        faulty_ = true;
        picture_.emplace(room);
        context_.notices.warn_once(error.what());
    }
}

void Demo::advance(double now) {
    const double rate = cartridge_.info.ticks_per_second;
    if (!run_ || run_->ticks_since_end > rate || run_->match.ticks() > longest_seconds * rate) {
        const Match match(cartridge_, {.seed = context_.host.entropy(), .date = context_.host.date()});
        run_.emplace(Run{match, cartridge_.bot ? std::optional(Autopilot(match)) : std::nullopt, Pacer(rate, now)});
    }
    if (!run_->pilot) return;
    Match& match = run_->match;
    int due = run_->pacer.ticks_due(now) * (match.ticks() < opening_seconds * rate ? opening_pace : 1);
    for (; due > 0 && !match.over(); --due) match.step(run_->pilot->play(match));
    run_->ticks_since_end += due;
}

void Demo::paint(Painter& painter, Rect area) const {
    painter.fill(area, colors::black);
    if (picture_) painter.picture(*picture_, centered_in(area, Vec2(picture_->size())));
}

}  // namespace upright::shell
