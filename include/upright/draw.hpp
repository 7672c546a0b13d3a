// Everything for drawing: the canvas, colours, sprites, text and particles. See docs/drawing.md.
#pragma once

#include <upright/draw/art.hpp>
#include <upright/draw/asset_name.hpp>
#include <upright/draw/camera.hpp>
#include <upright/draw/canvas.hpp>
#include <upright/draw/color.hpp>
#include <upright/draw/image.hpp>
#include <upright/draw/particles.hpp>
#include <upright/draw/present.hpp>
#include <upright/draw/slices.hpp>
#include <upright/draw/sprite.hpp>
#include <upright/draw/style.hpp>
