#include "sound/music.hpp"

#include <algorithm>

namespace upright::sound {
namespace {

// The lengths of fades that are given none.
constexpr float fade_in_seconds = 0.04f;
constexpr float fade_out_seconds = 0.5f;
constexpr float volume_fade_seconds = 0.12f;
constexpr float hurried_seconds = 0.1f;
/// Any shorter, and it would click.
constexpr float shortest_fade_seconds = 0.01f;

}  // namespace

void Music::collect() {
    for (Track& track : tracks_) track.channel.collect();
}

void Music::play(const Sound& song, MusicOptions options) {
    if (!same_sound(detail::SoundAccess::data(song), detail::SoundAccess::data(current_))) {
        change_song(song, options);
    } else if (current_track_ != nullptr && current_track_->volume != options.volume) {
        current_track_->fade_seconds = options.fade.value_or(volume_fade_seconds);
        current_track_->volume = options.volume;
    }
}

void Music::change_song(const Sound& song, MusicOptions options) {
    const float out = options.fade.value_or(fade_out_seconds);
    for (Track& track : tracks_) {
        // A song that is fading out already is never made to linger.
        track.fade_seconds = &track == current_track_ ? out : std::min<float>(track.fade_seconds, out);
        track.channel.stop();
    }
    current_ = song;
    current_track_ = nullptr;
    // Nothing is waiting now, so the decks can hold at most two of the three.
    collect();
    if (detail::SoundAccess::data(song) == nullptr) return;
    const auto is_free = [](const Track& track) { return track.channel.is_free(); };
    Track& track = *std::find_if(tracks_.begin(), tracks_.end(), is_free);
    track.volume = options.volume;
    track.fade_seconds = options.fade.value_or(fade_in_seconds);
    track.channel.request(song, {}, Role::music, rate_, 0);
    current_track_ = &track;
}

void Music::claim_request() {
    for (Deck& deck : decks_) {
        for (Track& track : tracks_) {
            if (deck.track != nullptr || !track.channel.claim()) continue;
            deck.track = &track;
            deck.fader = {};
            deck.hurried = false;
            deck.start = deck.target = 0;
            const auto* note_list = std::get_if<NoteList>(&track.channel.sound()->content);
            deck.echo.restart(note_list != nullptr ? note_list->echo_seconds : 0);
        }
    }
    const auto is_waiting = [](const Track& track) { return track.channel.is_waiting(); };
    auto& [first, second] = decks_;
    if (first.track == nullptr || second.track == nullptr || first.hurried || second.hurried) return;
    if (std::none_of(tracks_.begin(), tracks_.end(), is_waiting)) return;
    (first.fader.to < second.fader.to ? first : second).hurried = true;
}

void Music::Deck::fade(float level, float rate) {
    if (level != target) {
        start = fader.to;
        target = level;
        progress = 0;
    }
    const float asked = track->fade_seconds;
    const float seconds = std::max(hurried ? std::min(asked, hurried_seconds) : asked, shortest_fade_seconds);
    progress = std::min(progress + block_frames / (seconds * rate), 1.0);
    fader.set(static_cast<float>(start * (1 - progress) + target * progress));
}

StereoBlock Music::next_block(bool paused) {
    StereoBlock mix;
    for (Deck& deck : decks_) {
        if (deck.track == nullptr) continue;
        Channel& channel = deck.track->channel;
        const bool stopping = channel.stopping();
        if (stopping && (paused || deck.fader.to == 0)) {
            deck.track = nullptr;
            channel.finish();
        } else if (!paused) {
            Bus bus;
            channel.add_to(bus);
            deck.echo.apply(bus);
            deck.fade(stopping ? 0 : deck.track->volume.load(), rate_);
            add_gliding(mix, bus.dry, deck.fader.from, deck.fader.to);
        }
    }
    return mix;
}

}  // namespace upright::sound
