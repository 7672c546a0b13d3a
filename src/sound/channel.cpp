#include "sound/channel.hpp"

namespace upright::sound {

void Channel::request(const Sound& sound, SoundOptions options, Role role, float rate, std::uint64_t order) {
    const detail::SoundData& data = *detail::SoundAccess::data(sound);
    if (const auto* note_list = std::get_if<NoteList>(&data.content)) {
        Sequencer& sequencer = player_.emplace<Sequencer>(*note_list, options, rate);
        sequencer.skip_to(data.start);
        // An odd multiple keeps the seeds of one loop's notes apart from those of the next loop's.
        if (role == Role::loop) sequencer.loop_effect(static_cast<std::uint32_t>(order * 61));
    } else {
        const auto& recording = std::get<Recording>(data.content);
        player_.emplace<RecordingPlayer>(recording, options, role != Role::effect, rate).skip_to(data.start);
    }
    sound_ = sound;
    options_ = options;
    order_ = order;
    stopping_ = false;
    state_ = State::waiting;
}

void Channel::clear() {
    player_.emplace<std::monostate>();
    sound_ = {};
}

bool Channel::withdraw() {
    if (!move(State::waiting, State::free)) return false;
    clear();
    return true;
}

void Channel::collect() {
    if (move(State::ended, State::free)) clear();
}

bool Channel::add_to(Bus& bus, float pitch) {
    if (auto* sequencer = std::get_if<Sequencer>(&player_)) return sequencer->add_to(bus, pitch);
    auto* recording = std::get_if<RecordingPlayer>(&player_);
    return recording != nullptr && recording->add_to(bus, pitch);
}

}  // namespace upright::sound
