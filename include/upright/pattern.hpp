// Bullet patterns, written in BulletML. See docs/patterns.md.
#pragma once

#include <upright/pattern/bullets.hpp>
#include <upright/pattern/pattern.hpp>
