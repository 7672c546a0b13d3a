// Optional parts for games: timers, tweens, sequences, paths, menus, lists, movers, tuning tables, effects and panels.
#pragma once

#include <upright/kit/arcade.hpp>
#include <upright/kit/easing.hpp>
#include <upright/kit/effects.hpp>
#include <upright/kit/flow_field.hpp>
#include <upright/kit/game_menu.hpp>
#include <upright/kit/graph_search.hpp>
#include <upright/kit/lists.hpp>
#include <upright/kit/measured_path.hpp>
#include <upright/kit/mover.hpp>
#include <upright/kit/outlines.hpp>
#include <upright/kit/panels.hpp>
#include <upright/kit/path_grid.hpp>
#include <upright/kit/pointer_drag.hpp>
#include <upright/kit/sequence.hpp>
#include <upright/kit/steering.hpp>
#include <upright/kit/timers.hpp>
#include <upright/kit/tuning.hpp>
#include <upright/kit/turn_queue.hpp>
#include <upright/kit/tween.hpp>
#include <upright/ui/typing.hpp>
