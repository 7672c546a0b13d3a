// The life of a game in the cabinet, as a state machine. Every change of phase is a line of `transitions`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace upright::shell {

/// `loading` runs a suspended game forward to where it was left.
enum class Phase : std::uint8_t { title, loading, playing, rewinding, paused, ended };

enum class Cue : std::uint8_t { start, load, pause, resume, rewind, finish, restart, leave };

struct Transition {
    Phase from;
    Cue cue;
    Phase to;
};

// clang-format off
inline constexpr auto transitions = std::to_array<Transition>({
    {Phase::title,     Cue::start,   Phase::playing},
    {Phase::title,     Cue::load,    Phase::loading},
    {Phase::loading,   Cue::resume,  Phase::paused},
    {Phase::loading,   Cue::leave,   Phase::title},
    {Phase::playing,   Cue::pause,   Phase::paused},
    {Phase::playing,   Cue::rewind,  Phase::rewinding},
    {Phase::playing,   Cue::finish,  Phase::ended},
    {Phase::rewinding, Cue::resume,  Phase::playing},
    {Phase::rewinding, Cue::pause,   Phase::paused},
    {Phase::paused,    Cue::resume,  Phase::playing},
    {Phase::paused,    Cue::rewind,  Phase::rewinding},
    {Phase::paused,    Cue::restart, Phase::playing},
    {Phase::paused,    Cue::leave,   Phase::title},
    {Phase::ended,     Cue::rewind,  Phase::rewinding},
    {Phase::ended,     Cue::restart, Phase::playing},
    {Phase::ended,     Cue::leave,   Phase::title},
});
// clang-format on

/// Nothing if the cue means nothing in that phase.
[[nodiscard]] constexpr std::optional<Phase> after(Phase phase, Cue cue) {
    for (const Transition& transition : transitions) {
        if (transition.from == phase && transition.cue == cue) return transition.to;
    }
    return std::nullopt;
}

}  // namespace upright::shell
