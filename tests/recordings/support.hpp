#pragma once

#include <gmock/gmock.h>

#include "import/sound/recording.hpp"
#include "sound/inspect.hpp"
#include "sound/support.hpp"
#include "support/recordings.hpp"

namespace upright::testing {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// A file on its way through the importer and a bank.
struct Imported {
    explicit Imported(const std::string& bytes, std::string_view name = "a.wav")
        : data(import_recording({name, bytes}, notes)), sound(bank_of(name, data).effect("a")) {}

    [[nodiscard]] const sound::Recording& recording() const { return *sound::recording_of(sound); }
    [[nodiscard]] std::pair<int, int> loop() const { return {recording().loop.start, recording().loop.end}; }

    std::vector<std::string> notes;
    std::string data;
    Sound sound;
};

}  // namespace upright::testing
