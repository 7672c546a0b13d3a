// Includes all that a game needs. docs/cheat-sheet.md lists it on one page, and each header opens with its own manual.
#pragma once

#include <upright/cabinet.hpp>
#include <upright/collide.hpp>
#include <upright/data.hpp>
#include <upright/draw.hpp>
#include <upright/kit.hpp>
#include <upright/map.hpp>
#include <upright/math.hpp>
#include <upright/pattern.hpp>
#include <upright/sound.hpp>
#include <upright/text/catalogue.hpp>
