// A player for the survivors example.
#pragma once

#include <upright/play/match.hpp>

#include "examples/survivors/survivors.hpp"

namespace upright::bench {

/// With these ranks from the shop, the bot lasts until dawn.
inline MatchConfig survivors_config() { return {.seed = 1, .saved = {{"Heat", 4}, {"Wax", 4}, {"Lure", 4}}}; }

/// It takes the best card on offer, walks away from enemies and towards gold, and aims at the nearest.
inline PlayerInput survivors_bot(const survivors::Tallow& game) {
    using namespace survivors;
    PlayerInput input;
    if (game.scene != Scene::play) {
        constexpr std::array worth{9, 3, 4, 9, 8, 6, 2, 4};
        const auto value = [&](int card) {
            return worth[game.offers[card]] * 100 / (2 + game.ranks[game.offers[card]]);
        };
        int best = 0;
        for (int card = 1; card < 3 && !game.on_title(); ++card) best = value(card) > value(best) ? card : best;
        if (game.menu.age() % 2 == 1) input = game.menu.selected() < best ? Button::right : Button::fire;
        return input;
    }
    Vec2 way, nearest{999, 0}, coin{999, 0};
    for (const Enemy& enemy : game.enemies) {
        const Vec2 to = enemy.body.center - game.hero;
        const float gap = std::max(length(to) - enemy.body.radius, 1.f);
        if (gap < 60) way -= normalized(to) * (900 / (gap * gap));
        if (length_squared(to) < length_squared(nearest)) nearest = to;
    }
    for (const Vec2 place : game.coins) {
        if (length_squared(place - game.hero) < length_squared(coin)) coin = place - game.hero;
    }
    if (length(nearest) < 22 && game.recharge <= 0 && game.age % 2 == 0) input = Button::fire;
    input.stick = way + (game.coins.empty() ? Vec2() : normalized(coin));
    input.aim = normalized(nearest);
    return input;
}

}  // namespace upright::bench
