// Twenty-four aliens against one cannon.
#pragma once

#include <upright/upright.hpp>

namespace classics {
using namespace upright;

struct Invaders {
    static constexpr GameInfo info{.id = "classic-invaders",
                                   .title = "Classic Invaders",
                                   .blurb = "Twenty-four aliens against one cannon.",
                                   .canvas = {358, 350},
                                   .ticks_per_second = 1000.0 / 17,
                                   .controls = {.up_down = ""}};
    static constexpr int count = 24;
    static constexpr float ground = 290;
    static constexpr float shot_speed = 4;

    Rect cannon{270, 280, 15, 10};
    std::optional<Vec2> shot;
    std::array<std::optional<Rect>, count> aliens;
    std::array<std::optional<Vec2>, count> bombs;  // One for each alien.
    std::vector<Mover> explosions;
    float heading = -1;
    int score = 0;

    Invaders() {
        for (int i = 0; i < count; ++i) aliens[i] = Rect{150 + 18 * (i % 6), 5 + 18 * (i / 6), 12, 12};
    }

    /// In this game a box includes all four of its edges.
    static bool hits(Vec2 point, Rect box) { return contains(box.grown(0.5f), point); }

    void step(Tick& tick) {
        if (tick.pad().held(Button::fire) && !shot) {
            shot = Vec2{cannon.x + 6, 279};
            tick.play(sounds::shoot);
        }
        cannon.x = std::clamp(cannon.x + 2 * tick.pad().axis().x, 2.f, 328.f);
        std::optional<Rect>* const struck = move_shot();
        const bool landed = move_fleet();
        const bool bombed = drop_bombs(tick.random());

        update_all(explosions, [](Mover& explosion) { return ++explosion.age < 12; });
        if (struck) {
            explosions.push_back({(*struck)->corner()});
            struck->reset();
            ++score;
            tick.play(sounds::explosion);
        }
        if (landed) tick.finish(Outcome::lost, {.message = "Invasion!", .status = "invasion"});
        if (bombed) tick.finish(Outcome::lost);
        if (score == count) tick.finish(Outcome::won);
    }

    /// Gives the alien that it strikes, if any.
    std::optional<Rect>* move_shot() {
        if (!shot) return nullptr;
        const auto struck = std::ranges::find_if(aliens, [&](auto& alien) { return alien && hits(*shot, *alien); });
        shot->y -= shot_speed;
        if (struck != aliens.end() || shot->y < 0) shot.reset();
        return struck == aliens.end() ? nullptr : &*struck;
    }

    /// Says whether the fleet has landed.
    bool move_fleet() {
        const auto at_edge = [&](auto& alien) { return alien && (heading < 0 ? alien->x <= 5 : alien->x >= 328); };
        const bool turns = std::ranges::any_of(aliens, at_edge);
        if (turns) heading = -heading;
        for (auto& alien : aliens) {
            if (alien) *alien += Vec2{heading, turns ? 15 : 0};
        }
        return std::ranges::any_of(aliens, [](auto& alien) { return alien && alien->y > 278; });
    }

    /// Says whether a bomb has hit the cannon.
    bool drop_bombs(Random& random) {
        bool bombed = false;
        for (int i = 0; i < count; ++i) {
            auto& bomb = bombs[i];
            if (aliens[i] && !bomb && random.one_in(15)) bomb = aliens[i]->corner();
            if (!bomb) continue;
            const bool hit = hits(*bomb, cannon);
            bombed |= hit;
            if (hit || ++bomb->y >= 285) bomb.reset();
        }
        return bombed;
    }

    void draw(Canvas& canvas) const {
        canvas.line({0, ground}, {info.canvas.w, ground}, colors::green);
        canvas.draw("cannon", cannon.corner());
        if (shot) canvas.line(*shot, *shot + Vec2{0, 5}, colors::white);
        for (int i = 0; i < count; ++i) {
            if (aliens[i]) canvas.draw(canvas.sheet("alien")[static_cast<int>(aliens[i]->x) / 16], aliens[i]->corner());
            if (bombs[i]) canvas.draw("bomb", *bombs[i], {.centered = true});
        }
        for (const Mover& blast : explosions) canvas.draw(canvas.sheet("explosion")[blast.age / 4], blast.position);
    }

    void hitboxes(Canvas& canvas) const {
        canvas.outline(cannon, colors::cyan);
        for (const auto& alien : aliens) canvas.outline(alien.value_or(Rect{}), colors::cyan);
    }

    void trace(Trace& trace) const {
        trace("cannon", cannon);
        trace("shot", shot);
        trace("aliens", aliens);
        trace("bombs", bombs);
    }
};

}  // namespace classics
