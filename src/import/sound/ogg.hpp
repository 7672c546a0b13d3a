// The two things that libsndfile does not do with Ogg: checking a file without decoding it, and writing Vorbis that has
// loop tags and is the same in every build.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "import/sound/tags.hpp"

namespace upright::sound {

struct OggSurvey {
    /// The undamaged pages of the first stream of Vorbis or Opus, which make a file by themselves.
    std::string pages;
    /// Whether that stream has good headers, and some sound after them.
    bool has_sound = false;
    Tags tags;
    /// An index of the streams, which is called a skeleton, does not count.
    int streams = 0;
    /// Where the first page is damaged or missing.
    std::optional<std::size_t> damage;
    /// Whether it ends in the middle of a page.
    bool cut_short = false;
};

[[nodiscard]] OggSurvey survey_ogg(std::string_view file);

class VorbisWriter {
public:
    static constexpr int min_rate = 8'000;
    static constexpr int max_rate = 192'000;

    VorbisWriter(int rate, int channels);
    ~VorbisWriter();
    VorbisWriter(const VorbisWriter&) = delete;
    VorbisWriter& operator=(const VorbisWriter&) = delete;

    /// The samples are interleaved.
    void add(std::span<const std::int16_t> samples);
    /// Gives the file. The tags come last, because a loop can be checked only once the length is known.
    [[nodiscard]] std::string finish(const Tags& tags);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace upright::sound
