// A press of a key, for tools and menus. Games see only buttons and actions.
#pragma once

#include <upright/play/key_names.hpp>

namespace upright {

struct KeyPress {
    Key key = Key::none;
    /// The ASCII letter (in lower case), digit or sign on the key in the user's layout, or 0. Use it for shortcuts
    /// such as Ctrl+Z.
    char letter = 0;
    /// Control, or Command on a Mac.
    bool control = false;
    bool shift = false;
    bool alt = false;
    /// Whether this is sent again because the key is still held.
    bool repeat = false;
};

}  // namespace upright
