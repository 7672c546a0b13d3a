// A place for one playing sound, and the way that it passes between the two threads without a lock:
//
//     free --request--> waiting --claim--> playing --finish--> ended --collect--> free
//                          '--withdraw--> free
//
// The device's thread claims and finishes. The main thread does the rest, and so does all allocating and freeing.
#pragma once

#include <atomic>
#include <upright/sound/bank.hpp>
#include <variant>

#include "sound/recording.hpp"
#include "sound/sequencer.hpp"

namespace upright::sound {

enum class Role { effect, loop, music };

class Channel {
public:
    // For the main thread.
    [[nodiscard]] bool is_free() const { return state_ == State::free; }
    [[nodiscard]] bool is_waiting() const { return state_ == State::waiting; }
    /// Whether it is waiting or playing.
    [[nodiscard]] bool is_in_use() const {
        const State state = state_;
        return state == State::waiting || state == State::playing;
    }
    /// The channel must be free. `order` tells older sounds from newer ones.
    void request(const Sound& sound, SoundOptions options, Role role, float rate, std::uint64_t order);
    /// Takes back a request, unless the device has claimed it.
    bool withdraw();
    /// Takes back a request, or asks a sound that is playing to fade out.
    void stop() {
        if (!withdraw()) ask_to_stop();
    }
    /// Frees the channel if its sound has ended.
    void collect();

    // For the device's thread.
    bool claim() { return move(State::waiting, State::playing); }
    [[nodiscard]] bool is_playing() const { return state_ == State::playing; }
    /// False once the sound has ended.
    bool add_to(Bus& bus) { return add_to(bus, options_.pitch); }
    bool add_to(Bus& bus, float pitch);
    void finish() { state_ = State::ended; }

    // For either, while the channel is in use.
    [[nodiscard]] const detail::SoundData* sound() const { return detail::SoundAccess::data(sound_); }
    [[nodiscard]] SoundOptions options() const { return options_; }
    [[nodiscard]] std::uint64_t order() const { return order_; }
    void ask_to_stop() { stopping_ = true; }
    [[nodiscard]] bool stopping() const { return stopping_; }

private:
    enum class State { free, waiting, playing, ended };

    bool move(State from, State to) { return state_ == from && state_.compare_exchange_strong(from, to); }
    void clear();

    std::atomic<State> state_ = State::free;
    std::atomic<bool> stopping_ = false;
    Sound sound_;
    SoundOptions options_;
    std::uint64_t order_ = 0;
    std::variant<std::monostate, Sequencer, RecordingPlayer> player_;
};

}  // namespace upright::sound
