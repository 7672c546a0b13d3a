// Vectors, rectangles, angles, grids and random numbers, which give the same results on every machine.
#pragma once

#include <upright/math/angle.hpp>
#include <upright/math/direction.hpp>
#include <upright/math/grid.hpp>
#include <upright/math/random.hpp>
#include <upright/math/rect.hpp>
#include <upright/math/vec.hpp>
