#include "sound/loops.hpp"

#include <algorithm>
#include <cmath>

namespace upright::sound {
namespace {

constexpr float fade_in_seconds = 0.006f;
constexpr float fade_out_seconds = 0.04f;
/// In this time a value covers two thirds of its way. It is longer than a tick, so that steady change has no steps.
constexpr float glide_seconds = 0.025f;

/// It ends exactly on the target, rather than among the denormal numbers, which are slow.
float eased(float value, float target, float share) {
    return std::abs(target - value) < 1e-5f ? target : value + (target - value) * share;
}

}  // namespace

Loops::Loops(float rate) : rate_(rate), glide_share_(1 - std::exp(-block_frames / (glide_seconds * rate))) {}

bool Loops::Track::plays(const Request& request) const {
    return copy == request.copy && channel.is_in_use() &&
           same_sound(channel.sound(), detail::SoundAccess::data(*request.sound));
}

void Loops::Track::follow(float share) {
    const float level = volume;
    const Panning panning(pan);
    left.set(eased(left.to, level * panning.left, share));
    right.set(eased(right.to, level * panning.right, share));
    send.set(eased(send.to, level, share));
    gliding_pitch = eased(gliding_pitch, pitch, share);
}

/// The track that has this loop, even if it is fading out, or else a free one.
Loops::Track* Loops::track_for(const Request& request) {
    Track* spare = nullptr;
    for (Track& track : tracks_) {
        if (track.plays(request)) return &track;
        if (track.channel.is_free()) spare = &track;
    }
    return spare;
}

void Loops::play(std::span<const Request> requests, float seconds) {
    for (Track& track : tracks_) {
        const auto is_its_own = [&](const Request& request) { return track.plays(request); };
        if (std::any_of(requests.begin(), requests.end(), is_its_own)) continue;
        track.blocks_left = 0;
        track.channel.withdraw();
        track.channel.collect();
    }
    for (const Request& request : requests) {
        Track* track = track_for(request);
        if (track == nullptr) continue;
        track->copy = request.copy;
        track->volume = request.options.volume;
        track->pitch = request.options.pitch;
        track->pan = request.options.pan;
        track->blocks_left = static_cast<int>(seconds * rate_ / block_frames);
        if (track->channel.is_free()) track->channel.request(*request.sound, {}, Role::loop, rate_, ++requests_);
    }
}

void Loops::collect() {
    for (Track& track : tracks_) track.channel.collect();
}

void Loops::claim_requests() {
    for (Track& track : tracks_) {
        if (!track.channel.claim()) continue;
        track.presence = {};
        track.follow(1);
    }
}

Bus Loops::next_block() {
    Bus mix;
    for (Track& track : tracks_) {
        if (!track.channel.is_playing()) continue;
        const bool wanted = track.blocks_left.fetch_sub(1) > 0;
        Fader& presence = track.presence;
        presence.move(wanted ? 1 : 0, wanted ? fade_in_seconds : fade_out_seconds, rate_);
        track.follow(glide_share_);

        Bus alone;
        track.channel.add_to(alone, track.gliding_pitch);
        const auto add = [&](Block& sum, const Block& part, Fader gain) {
            add_gliding(sum, part, gain.from * presence.from, gain.to * presence.to);
        };
        add(mix.dry.left, alone.dry.left, track.left);
        add(mix.dry.right, alone.dry.right, track.right);
        add(mix.send, alone.send, track.send);
        if (presence.to == 0) track.channel.finish();
    }
    return mix;
}

}  // namespace upright::sound
