#pragma once

#include <upright/sound/mixer.hpp>

namespace upright {

/// Plays a mixer on the default device, if there is one. Without it, the mixer drops what it is given.
class SoundDevice {
public:
    explicit SoundDevice(Mixer& mixer) : mixer_(mixer) {}
    SoundDevice(const SoundDevice&) = delete;
    SoundDevice& operator=(const SoundDevice&) = delete;
    ~SoundDevice();

    /// Does nothing while a device is playing. Call it again when devices come or go.
    void open();

private:
    Mixer& mixer_;
    std::uint32_t device_ = 0;
};

}  // namespace upright
