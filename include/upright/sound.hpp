// Effects and music: described as text or brought as recordings, and mixed into a buffer of samples.
#pragma once

#include <upright/sound/bank.hpp>
#include <upright/sound/mixer.hpp>
#include <upright/sound/options.hpp>
#include <upright/sound/render.hpp>
#include <upright/sound/stock.hpp>
