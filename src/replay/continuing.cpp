#include <upright/replay/continuing.hpp>

#include "replay/action_order.hpp"

namespace upright {
namespace {

// Counted from the start. They leave time to begin at the checkpoint and to draw it.
constexpr double seconds_for_whole = 0.5;
constexpr double seconds_for_all = 0.7;
/// After this long, the pace shows whether the rest can be done in time.
constexpr double seconds_to_judge = 0.1;

/// Calls `run` with rising ticks up to `last`, in steps of a few milliseconds. Gives whether it got there in time.
bool run_until(double deadline, int last, const std::function<double()>& clock, const std::function<void(int)>& run) {
    constexpr double step_seconds = 0.01;
    constexpr int longest_step = 4096;
    const double began = clock();
    double now = began;
    for (int tick = 0, step = 1; tick < last;) {
        const bool hopeless = now - began > seconds_to_judge && began + (now - began) * last / tick > deadline;
        if (now > deadline || hopeless) return false;
        tick = std::min(tick + step, last);
        run(tick);
        const double took = clock() - now;
        now += took;
        step = took < step_seconds ? std::min(step * 2, longest_step) : std::max(step / 2, 1);
    }
    return true;
}

std::optional<Timeline> begin_at(const Cartridge& cartridge, MatchConfig config, const Replay& replay) {
    config.checkpoint = last_checkpoint_of(replay);
    try {
        Timeline timeline(cartridge, std::move(config));
        if (replay.assisted) timeline.mark_assisted();
        return timeline;
    } catch (const NewerVersion&) {
        throw;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Whether a recording that has passed its checksums has also led to where the player was.
bool is_same_place(const Match& match, const Replay& replay, const std::optional<EndPictures>& recorded) {
    if (const std::optional<EndPictures> now = recorded ? end_pictures_of(match) : std::nullopt) {
        if (now->last == recorded->last) return true;
        // If the start looks different too, it may be only the art that has changed.
        if (now->first == recorded->first) return false;
    }
    const auto& reached = match.output().checkpoint;
    const auto stored = last_checkpoint_of(replay);
    return reached && reached->tick == stored->tick && reached->state == stored->state;
}

/// Plays the ticks after the checkpoint at which the timeline begins. Gives whether they have led to the same game.
bool play_rest(Timeline& timeline, Replay replay, double deadline, const ContinueOptions& options) {
    const Match& match = timeline.match();
    if (!options.pictures || !adopt_actions(replay, match.info().controls.actions).empty()) return false;
    const int first = match.run_ticks() - (replay.config.checkpoint ? replay.config.checkpoint->tick : 0);
    const int rest = static_cast<int>(replay.inputs.size()) - first;
    const auto play_to = [&](int tick) {
        while (match.ticks() < tick) {
            if (match.over()) throw Error("it ends too early");
            timeline.play(replay.inputs[first + match.ticks()]);
            const int played = first + match.ticks();
            if (played % Replay::checksum_period != 0) continue;
            if (match.checksum(replay.checked_fields) != replay.checksums.at(played / Replay::checksum_period - 1))
                throw Error("it differs");
        }
    };
    try {
        return run_until(deadline, rest, options.clock, play_to) &&
               match.checksum(replay.checked_fields) == replay.last_checksum &&
               match.picture_hash() == options.pictures->last;
    } catch (const Error&) {
        return false;
    }
}

}  // namespace

std::shared_ptr<const SavedCheckpoint> last_checkpoint_of(const Replay& replay) {
    return replay.last_checkpoint ? replay.last_checkpoint : replay.config.checkpoint;
}

std::optional<EndPictures> end_pictures_of(const Match& match) {
    try {
        return EndPictures{Match(match.cartridge(), match.config()).picture_hash(), match.picture_hash()};
    } catch (const Error&) {
        return std::nullopt;
    }
}

std::optional<ContinuedRun> continue_run(const Cartridge& cartridge, const Replay& replay,
                                         const ContinueOptions& options) {
    using Place = ContinuedRun::Place;
    if (!last_checkpoint_of(replay)) return std::nullopt;
    const double began = options.clock();
    bool changed = false;
    try {
        Timeline whole(cartridge, replay, std::string(cartridge.info.id));
        const double deadline = began + (replay.last_checkpoint ? seconds_for_whole : seconds_for_all);
        if (run_until(deadline, whole.length(), options.clock, [&](int tick) { whole.seek(tick); })) {
            if (is_same_place(whole.match(), replay, options.pictures)) return ContinuedRun{std::move(whole)};
            changed = true;
        }
    } catch (const NewerVersion&) {
        throw;
    } catch (const Error&) {
        changed = true;
    }

    // The change may concern only what came before the checkpoint.
    MatchConfig recorded = replay.config;
    recorded.saved.insert(options.more_saved.begin(), options.more_saved.end());
    std::optional<Timeline> timeline = begin_at(cartridge, recorded, replay);
    if (timeline && replay.last_checkpoint) {
        Timeline rest = *timeline;
        if (play_rest(rest, replay, began + seconds_for_all, options)) return ContinuedRun{std::move(rest)};
    }

    // Changed code was made for today's content.
    changed |= !timeline;
    if (changed) {
        if (auto today = begin_at(cartridge, with_todays_content(recorded), replay)) timeline = std::move(today);
    }
    if (!timeline) return std::nullopt;
    return ContinuedRun{std::move(*timeline), changed ? Place::checkpoint_after_update : Place::checkpoint};
}

}  // namespace upright
