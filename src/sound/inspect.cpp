#include "sound/inspect.hpp"

namespace upright::sound {

const Recording* recording_of(const Sound& sound) {
    return std::get_if<Recording>(&detail::SoundAccess::data(sound)->content);
}

std::optional<LoopTimes> loop_times(const Sound& sound) {
    if (const Recording* recording = recording_of(sound)) {
        if (!recording->has_loop_points()) return std::nullopt;
        const double rate = recording->rate;
        return LoopTimes{recording->loop.start / rate, recording->loop.end / rate};
    }
    const auto& notes = std::get<NoteList>(detail::SoundAccess::data(sound)->content);
    if (!notes.loops) return std::nullopt;
    return LoopTimes{notes.loop_start, notes.seconds};
}

Sound starting_at(const Sound& sound, double seconds) {
    if (seconds == 0) return sound;
    auto data = std::make_shared<detail::SoundData>(*detail::SoundAccess::data(sound));
    data->start = seconds;
    return detail::SoundAccess::make(std::move(data));
}

}  // namespace upright::sound
