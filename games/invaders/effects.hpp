// How each event of the rules looks and sounds.
#pragma once

#include "invaders.hpp"

namespace invaders {

[[nodiscard]] Color color_of(Kind kind);
[[nodiscard]] Color color_of(Gift gift);

namespace effects {

void fired(Tick& tick, const Shot& shot);
void pulse(Tick& tick, Vec2 at);
void chain_grew(Tick& tick, int level);
void picked_up(Tick& tick, Gift gift, Vec2 at);
void cannon_lost(Tick& tick, Vec2 at);
void cannon_back(Tick& tick, Vec2 at);

void heartbeat(Tick& tick, int beat);
void dropped(Tick& tick, const Bomb& bomb);
/// It sounds higher with each level of the chain.
void alien_killed(Tick& tick, const Alien& alien, int level);
void shield_broken(Tick& tick, Vec2 at);
void saucer_hum(Tick& tick, float x);
void saucer_killed(Tick& tick, Vec2 at);

void fizzle(Tick& tick, Vec2 at);
void parried(Tick& tick, Vec2 at);
void crumble(Tick& tick, Vec2 at);
void landed(Tick& tick, Vec2 at);
void blast(Tick& tick, Circle area);

void strike(Tick& tick, bool beam, Vec2 at);
void slam(Tick& tick, float x);
void boss_hit(Tick& tick, Vec2 at, bool core);
void phase_over(Tick& tick, Rect boss);
void boss_burning(Tick& tick, Rect boss, int ticks_left);

}  // namespace effects
}  // namespace invaders
