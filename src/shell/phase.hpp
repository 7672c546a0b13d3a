// The life of a game in the cabinet, as a state machine. Every change of phase is a line of `transitions`.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

namespace upright::shell {

/// `loading` runs a suspended game forward to where it was left.
enum class Phase : std::uint8_t { title, loading, playing, rewinding, paused, ended };

enum class PhaseChange : std::uint8_t { start, load, pause, resume, rewind, finish, restart, leave };

struct Transition {
    Phase from;
    PhaseChange change;
    Phase to;
};

// clang-format off
inline constexpr auto transitions = std::to_array<Transition>({
    {Phase::title,     PhaseChange::start,   Phase::playing},
    {Phase::title,     PhaseChange::load,    Phase::loading},
    {Phase::loading,   PhaseChange::resume,  Phase::paused},
    {Phase::loading,   PhaseChange::leave,   Phase::title},
    {Phase::playing,   PhaseChange::pause,   Phase::paused},
    {Phase::playing,   PhaseChange::rewind,  Phase::rewinding},
    {Phase::playing,   PhaseChange::finish,  Phase::ended},
    {Phase::playing,   PhaseChange::restart, Phase::playing},
    {Phase::playing,   PhaseChange::leave,   Phase::title},
    {Phase::rewinding, PhaseChange::resume,  Phase::playing},
    {Phase::rewinding, PhaseChange::pause,   Phase::paused},
    {Phase::paused,    PhaseChange::resume,  Phase::playing},
    {Phase::paused,    PhaseChange::rewind,  Phase::rewinding},
    {Phase::paused,    PhaseChange::restart, Phase::playing},
    {Phase::paused,    PhaseChange::leave,   Phase::title},
    {Phase::ended,     PhaseChange::rewind,  Phase::rewinding},
    {Phase::ended,     PhaseChange::restart, Phase::playing},
    {Phase::ended,     PhaseChange::leave,   Phase::title},
});
// clang-format on

/// Gives the next phase, or nothing if that change is not possible in this one.
[[nodiscard]] constexpr std::optional<Phase> after(Phase phase, PhaseChange change) {
    for (const Transition& transition : transitions) {
        if (transition.from == phase && transition.change == change) return transition.to;
    }
    return std::nullopt;
}

}  // namespace upright::shell
