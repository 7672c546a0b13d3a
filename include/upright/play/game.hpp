// A game is a plain copyable struct. It touches no clock, file, device or global, and has these members:
//
//     static constexpr GameInfo info{.id = "catch", .title = "Catch"};
//     void step(Tick& tick);                     // advances by one tick
//     void draw(Canvas& canvas) const;           // shows it, on a black canvas
//
// and any of these:
//
//     explicit Catch(Setup& setup);              // reads choices and content
//     static std::vector<Option> options();      // modes, difficulties, players
//     int score;                                 // for the top ten; any type of number, or a const function
//     StageLabel current_stage() const;          // such as {"Wave", 3}, for the list of saved games
//     void saved_fields(SavedFields& field);     // what `tick.checkpoint(*this)` keeps
//     bool on_title() const;                     // whether it is on its own title, with no run to continue
//     void draw_front(Canvas& canvas) const;     // drawn above particles, and never shaken
//     void hitboxes(Canvas& canvas) const;       // shown by F3
//     void trace(Trace& trace) const;            // fields for `sim --trace` and for checking replays
//     struct Bot { Buttons play(const Catch& game, int player); };      // may also take `TickState future`,
//                                                                       // and may return a PlayerInput
#pragma once

#include <concepts>
#include <upright/draw/canvas.hpp>
#include <upright/play/controls.hpp>
#include <upright/play/score.hpp>
#include <upright/play/setup.hpp>
#include <upright/play/tick.hpp>
#include <upright/play/trace.hpp>

namespace upright {

/// The parts of the cabinet that a game has around it. A game with its own title says `.shell = {.title = false}`.
struct ShellParts {
    /// Without the title screen, the game starts at once.
    bool title = true;
    /// Without the end panel, `step` goes on after `tick.finish`, so that the game can show its own ending.
    bool end_panel = true;
    bool rewind = true;
    /// Without replays, none is stored or offered.
    bool replays = true;
    /// Without the pause panel, a paused game has only a small sign on it, and any press plays on.
    bool pause_panel = true;
    /// Without the top ten, no initials are asked for, and no button leads to the scores.
    bool top_ten = true;
};

struct GameInfo {
    /// Names the game in commands, scores and replays. It may have lower-case letters, digits and dashes.
    std::string_view id;
    std::string_view title;
    /// Describes the game in one sentence, for the launcher.
    std::string_view blurb;
    Size canvas{640, 360};
    double ticks_per_second = 60;
    Controls controls;
    /// The colour of its menus, and of its place in the launcher.
    Color accent = colors::sky;
    /// Whether it reads `setup.level()`.
    bool takes_levels = false;
    /// Raise this when `step` changes, and keep the old behaviour for `setup.rules_version()`s below it.
    int rules_version = 1;
    ShellParts shell;
    /// The name of a sheet of the game's art, whose first frame is the icon of the window and of the page.
    std::string_view icon;
    /// Who made the game, in lines of text.
    std::string_view credits;
};

/// How far a game has come, as a player would say it.
struct StageLabel {
    /// It is translated with the game's .po files, and must outlast the game, as a literal does. An empty word means
    /// that there are no stages.
    std::string_view word;
    int number = 0;
};

template <class G>
concept HasInfo = std::same_as<decltype(G::info), const GameInfo>;
template <class G>
concept HasStep = requires(G& game, Tick& tick) {
    game.step(tick);
};
template <class G>
concept HasDraw = requires(const G& game, Canvas& canvas) {
    game.draw(canvas);
};
template <class G>
concept CanBegin = std::default_initializable<G> || std::constructible_from<G, Setup&>;

template <class G>
concept Game = HasInfo<G> && HasStep<G> && HasDraw<G> && CanBegin<G> && std::copyable<G>;

}  // namespace upright
