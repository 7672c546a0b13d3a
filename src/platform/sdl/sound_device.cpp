#include "platform/sdl/sound_device.hpp"

#include <SDL.h>

namespace upright {
namespace {

/// 10.7 ms. With the wait for a tick and the buffer that is playing, a sound starts within 40 ms of its press.
constexpr int buffer_samples = 512;

void fill(void* mixer, Uint8* bytes, int size) {
    static_cast<Mixer*>(mixer)->fill({reinterpret_cast<float*>(bytes), size / sizeof(float)});
}

}  // namespace

SoundDevice::~SoundDevice() { SDL_CloseAudioDevice(device_); }

void SoundDevice::open() {
    if (SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING) return;
    SDL_CloseAudioDevice(device_);
    const SDL_AudioSpec wanted{.freq = mixer_.sample_rate(),
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = buffer_samples,
                               .callback = fill,
                               .userdata = &mixer_};
    device_ = SDL_WasInit(SDL_INIT_AUDIO) ? SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0) : 0;
    SDL_PauseAudioDevice(device_, 0);
}

}  // namespace upright
