#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/replay/timeline.hpp>

#include "replay/action_order.hpp"
#include "replay/replay_file.hpp"

namespace upright {
namespace {

Match start_recorded(const Cartridge& cartridge, MatchConfig config, std::string_view name) {
    try {
        return Match(cartridge, std::move(config));
    } catch (const NewerVersion& error) {
        throw NewerVersion(fmt::format("{}: {}", name, error.what()));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", name, error.what()));
    }
}

}  // namespace

Timeline::Timeline(const Cartridge& cartridge, MatchConfig config)
    : match_(cartridge, std::move(config)), name_(cartridge.info.id), moments_(match_) {
    replay_.checked_fields = match_.trace_fields();
    adopt_actions(replay_, cartridge.info.controls.actions);
}

Timeline::Timeline(const Cartridge& cartridge, Replay replay, std::string name)
    : replay_(std::move(replay)),
      match_(start_recorded(cartridge, std::move(replay_.config), name)),
      name_(std::move(name)),
      moments_(match_) {
    const std::string lost = adopt_actions(replay_, cartridge.info.controls.actions);
    if (!lost.empty()) {
        throw Error(fmt::format("{}: it uses the action {}, which the game does not have", name_, in_quotes(lost)));
    }
    check_recording();
}

void Timeline::play(const Input& input) {
    if (match_.over()) return;
    if (match_.ticks() < length()) drop_future();
    try {
        match_.step(input);
    } catch (const Error&) {
        // Half a tick must never be saved: go back to the last whole one.
        match_ = moments_.before(length());
        seek(length());
        throw;
    }
    replay_.inputs.push_back(match_.info().controls.filtered(input));
    replay_.last_checksum.reset();
    if (length() % Replay::checksum_period == 0) replay_.checksums.push_back(match_.checksum(replay_.checked_fields));
    moments_.offer(match_);
}

void Timeline::drop_future() {
    const int now = match_.ticks();
    replay_.inputs.resize(now);
    replay_.checksums.resize(now / Replay::checksum_period);
    replay_.last_checksum.reset();
    moments_.drop_after(now);
}

void Timeline::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    const Match& nearest = moments_.before(tick);
    if (match_.ticks() > tick || match_.ticks() < nearest.ticks()) match_ = nearest;
    while (match_.ticks() < tick) {
        if (match_.over()) {
            throw Error(fmt::format("{}: the game differs from the recording at tick {}, where it ends too early",
                                    name_, match_.ticks()));
        }
        match_.step(replay_.inputs[match_.ticks()]);
        check_recording();
        moments_.offer(match_, tick - match_.ticks());
    }
}

void Timeline::check_recording() const {
    const int now = match_.ticks();
    const bool periodic = now > 0 && now % Replay::checksum_period == 0;
    const bool last = now == length() && replay_.last_checksum;
    if (!periodic && !last) return;
    const std::uint32_t checksum = match_.checksum(replay_.checked_fields);
    if ((periodic && checksum != replay_.checksums.at(now / Replay::checksum_period - 1)) ||
        (last && checksum != replay_.last_checksum)) {
        const int agreed = std::max(now - 1, 0) / Replay::checksum_period * Replay::checksum_period;
        throw Error(fmt::format("{}: the game differs from the recording at tick {}{}", name_, now,
                                agreed > 0 ? fmt::format("; it agreed at tick {}", agreed) : ""));
    }
}

std::shared_ptr<const SavedCheckpoint> Timeline::last_checkpoint() const {
    const auto& last = match_.output().checkpoint;
    return match_.over() || last == match_.config().checkpoint ? nullptr : last;
}

Excerpt Timeline::excerpt(int first_tick) const {
    const Match& start = moments_.before(std::clamp(first_tick, 0, match_.ticks()));
    using Place = InputLog::Iterator;
    return {start, {Place(replay_.inputs, start.ticks()), Place(replay_.inputs, match_.ticks())}};
}

std::string Timeline::encode() {
    if (packed_config_.empty()) packed_config_ = pack_config(match_.config());
    return write_replay(packed_config_, replay_, match_.ticks(), match_.checksum(replay_.checked_fields),
                        last_checkpoint().get());
}

Replay Timeline::recording() const {
    Replay replay = replay_;
    replay.config = match_.config();
    replay.inputs.resize(match_.ticks());
    replay.checksums.resize(match_.ticks() / Replay::checksum_period);
    replay.last_checksum = match_.checksum(replay.checked_fields);
    replay.last_checkpoint = last_checkpoint();
    return replay;
}

MatchConfig with_todays_content(const MatchConfig& recorded) {
    return {.seed = recorded.seed,
            .choices = recorded.choices,
            .level = recorded.level,
            .date = recorded.date,
            .saved = recorded.saved,
            .checkpoint = recorded.checkpoint};
}

Timeline play_again(const Cartridge& cartridge, const Replay& replay) {
    Timeline timeline(cartridge, with_todays_content(replay.config));
    timeline.mark_assisted();
    Replay today = replay;
    adopt_actions(today, cartridge.info.controls.actions);
    for (const Input& input : today.inputs) timeline.play(input);
    if (timeline.match().over()) timeline.seek(timeline.length() - 1);
    return timeline;
}

}  // namespace upright
