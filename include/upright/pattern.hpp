#pragma once

#include <upright/pattern/bullets.hpp>
#include <upright/pattern/pattern.hpp>
