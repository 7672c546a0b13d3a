#pragma once

#include <upright/data/bytes.hpp>
#include <upright/data/file.hpp>
#include <upright/data/json.hpp>
#include <upright/data/text.hpp>
