// Optional parts for games: timers, lists, movers, tuning tables, effects and panels.
#pragma once

#include <upright/kit/arcade.hpp>
#include <upright/kit/effects.hpp>
#include <upright/kit/lists.hpp>
#include <upright/kit/mover.hpp>
#include <upright/kit/outlines.hpp>
#include <upright/kit/panels.hpp>
#include <upright/kit/timers.hpp>
#include <upright/kit/tuning.hpp>
#include <upright/kit/turn_queue.hpp>
