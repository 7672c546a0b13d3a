// Collision for 2D games: shapes, and the same few questions for every pair of them. See docs/collision.md.
#pragma once

#include <upright/collide/character_mover.hpp>
#include <upright/collide/contact.hpp>
#include <upright/collide/distance.hpp>
#include <upright/collide/many.hpp>
#include <upright/collide/mask.hpp>
#include <upright/collide/move.hpp>
#include <upright/collide/overlap.hpp>
#include <upright/collide/polygon.hpp>
#include <upright/collide/shape.hpp>
#include <upright/collide/simple_shapes.hpp>
#include <upright/collide/solid_list.hpp>
#include <upright/collide/sweep.hpp>
#include <upright/collide/tile_grid.hpp>
#include <upright/collide/tile_shape.hpp>
