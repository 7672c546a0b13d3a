// What all parts of one map's import share.
#pragma once

#include "data/tiled/tilesets.hpp"
#include "import/tiled/classes.hpp"

namespace upright::tiled {

struct Context {
    explicit Context(Element map) : classes(map, files, notes) {}
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    Budget budget;
    Notes notes;
    MapFiles files{budget, notes};
    Library library{
        [this](Element user, const char* attribute, const char* kind) { return files.open(user, attribute, kind); }};
    Classes classes;
};

}  // namespace upright::tiled
