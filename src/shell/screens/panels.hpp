// What is shown over a game that is not running: the pause panel, the end panel, and the signs for loading and rewind.
#pragma once

#include "shell/screens/initials_entry.hpp"
#include "shell/session.hpp"

namespace upright::shell {

/// A panel in the middle of a game's overlay: a heading, then its own matter, then the buttons two to a line.
struct Panel {
    Rect bounds;
    Rect heading;
    Rect matter;
    Rect first_line;

    Panel(Size canvas, float matter_height, int lines);
    [[nodiscard]] Rect line(int index) const;
};

[[nodiscard]] Panel pause_panel(const Match& match);
[[nodiscard]] Panel end_panel(const Match& match);
[[nodiscard]] Rect initials_area(const Panel& panel);
/// In the player's language.
[[nodiscard]] std::string end_words(const Translator& tr, const Match& match);

void paint_pause(Painter& painter, const Context& context, const Session& session);
void paint_end(Painter& painter, const Context& context, const Session& session, const Initials* initials);
/// Shows that its buttons do not take presses yet.
void fade_buttons(Painter& painter, const Panel& panel);
/// Says that the game is paused, and hides hardly any of it.
void paint_pause_sign(Painter& painter, const Translator& tr);
void paint_loading(Painter& painter, const Translator& tr, const Timeline& timeline);
void paint_rewind(Painter& painter, const Match& match);

}  // namespace upright::shell
