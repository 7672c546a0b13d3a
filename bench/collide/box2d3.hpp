// Box2D 3's geometry, if it was found. It is put in a namespace because Box2D 2.4, in the same program, has other types
// of the same names.
#pragma once

#ifdef HAVE_BOX2D3

// These are the headers that Box2D includes, which must stay outside the namespace.
#include <assert.h>
#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>

#include <upright/math/vec.hpp>

namespace upright::bench::box2d3 {

#include <box2d/collision.h>

inline b2Vec2 b2(Vec2 v) { return {v.x, v.y}; }

}  // namespace upright::bench::box2d3

#endif
