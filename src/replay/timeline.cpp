#include <fmt/core.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/replay/timeline.hpp>

#include "replay/action_order.hpp"
#include "replay/replay_file.hpp"

namespace upright {
namespace {

// At most 512 copies of the match in all. After an hour at 60 ticks a second the stride is 512, so a step back plays
// at most that many ticks again, and usually fewer than 16.
constexpr std::size_t most_sparse_moments = 448;
constexpr int first_stride = 256;
constexpr int dense_moments = 64;
constexpr int dense_stride = 16;

int dense_slot(int tick) { return tick / dense_stride % dense_moments; }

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
    : match_(cartridge, std::move(config)),
      name_(cartridge.info.id),
      sparse_{match_},
      stride_(first_stride),
      dense_(dense_moments) {
    replay_.checked_fields = match_.trace_fields();
    adopt_actions(replay_, cartridge.info.controls.actions);
}

Timeline::Timeline(const Cartridge& cartridge, Replay replay, std::string name)
    : replay_(std::move(replay)),
      match_(start_recorded(cartridge, std::move(replay_.config), name)),
      name_(std::move(name)),
      sparse_{match_},
      stride_(first_stride),
      dense_(dense_moments) {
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
        match_ = moment_before(length());
        seek(length());
        throw;
    }
    replay_.inputs.push_back(match_.info().controls.filtered(input));
    replay_.last_checksum.reset();
    if (length() % Replay::checksum_period == 0) replay_.checksums.push_back(match_.checksum(replay_.checked_fields));
    keep_sparse_moment();
    keep_dense_moment();
}

void Timeline::drop_future() {
    const int now = match_.ticks();
    replay_.inputs.resize(now);
    replay_.checksums.resize(now / Replay::checksum_period);
    replay_.last_checksum.reset();
    while (sparse_.back().ticks() > now) sparse_.pop_back();
    for (auto& moment : dense_) {
        if (moment && moment->ticks() > now) moment.reset();
    }
}

void Timeline::seek(int tick) {
    tick = std::clamp(tick, 0, length());
    const Match& nearest = moment_before(tick);
    if (match_.ticks() > tick || match_.ticks() < nearest.ticks()) match_ = nearest;
    while (match_.ticks() < tick) {
        if (match_.over()) {
            throw Error(fmt::format("{}: the game differs from the recording at tick {}, where it ends too early",
                                    name_, match_.ticks()));
        }
        match_.step(replay_.inputs[match_.ticks()]);
        check_recording();
        keep_sparse_moment();
        if (tick - match_.ticks() < dense_moments * dense_stride) keep_dense_moment();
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

void Timeline::keep_sparse_moment() {
    if (match_.ticks() != std::ssize(sparse_) * stride_) return;
    sparse_.push_back(match_);
    if (sparse_.size() <= most_sparse_moments) return;
    stride_ *= 2;
    std::erase_if(sparse_, [&](const Match& moment) { return moment.ticks() % stride_ != 0; });
}

void Timeline::keep_dense_moment() {
    if (match_.ticks() % dense_stride == 0) dense_[dense_slot(match_.ticks())] = match_;
}

const Match& Timeline::moment_before(int tick) const {
    const Match* nearest = &sparse_[std::min<std::size_t>(tick / stride_, sparse_.size() - 1)];
    for (const auto& moment : dense_) {
        if (moment && moment->ticks() <= tick && moment->ticks() > nearest->ticks()) nearest = &*moment;
    }
    return *nearest;
}

Excerpt Timeline::excerpt(int first_tick) const {
    const Match& start = moment_before(std::clamp(first_tick, 0, match_.ticks()));
    using Place = InputLog::Iterator;
    return {start, {Place(replay_.inputs, start.ticks()), Place(replay_.inputs, match_.ticks())}};
}

std::string Timeline::encode() {
    if (packed_config_.empty()) packed_config_ = pack_config(match_.config());
    return write_replay(packed_config_, replay_, match_.ticks(), match_.checksum(replay_.checked_fields));
}

Replay Timeline::recording() const {
    Replay replay = replay_;
    replay.config = match_.config();
    replay.inputs.resize(match_.ticks());
    replay.checksums.resize(match_.ticks() / Replay::checksum_period);
    replay.last_checksum = match_.checksum(replay.checked_fields);
    return replay;
}

Timeline play_again(const Cartridge& cartridge, const Replay& replay) {
    const MatchConfig& old = replay.config;
    Timeline timeline(cartridge, {.seed = old.seed, .choices = old.choices, .level = old.level, .date = old.date});
    timeline.mark_assisted();
    Replay today = replay;
    adopt_actions(today, cartridge.info.controls.actions);
    for (const Input& input : today.inputs) timeline.play(input);
    if (timeline.match().over()) timeline.seek(timeline.length() - 1);
    return timeline;
}

}  // namespace upright
