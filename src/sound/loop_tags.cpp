#include "sound/loop_tags.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <upright/data/text.hpp>

#include "data/decimal.hpp"

namespace upright::sound {
namespace {

constexpr std::size_t most_notes = 8;

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks{" \t\r\n\0", 5};
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Gives "loopstart" for "LOOP_START=5".
std::string name_of(std::string_view tag) {
    std::string name = lowercase(trimmed(tag.substr(0, tag.find('='))));
    std::erase_if(name, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
    return name;
}

std::string_view value_of(std::string_view tag) {
    const std::size_t equals = tag.find('=');
    return equals == std::string_view::npos ? std::string_view() : trimmed(tag.substr(equals + 1));
}

/// A whole number counts frames. With a colon or a point, it is a time.
std::optional<std::int64_t> frames_in(std::string_view value, int rate) {
    if (value.find_first_not_of("0123456789:.") != std::string_view::npos) return std::nullopt;
    const bool is_time = value.find_first_of(":.") != std::string_view::npos;
    double sum = 0;
    for (std::size_t at = 0; at <= value.size();) {
        const std::size_t end = std::min(value.find(':', at), value.size());
        const std::optional<double> part = parse_double(value.substr(at, end - at));
        if (!part) return std::nullopt;
        sum = sum * 60 + *part;
        at = end + 1;
    }
    return std::llround(std::min(is_time ? sum * rate : sum, 1e15));
}

struct LoopTags {
    std::optional<std::int64_t> start;
    std::optional<std::int64_t> length;
    std::optional<std::int64_t> end;

    /// Gives why the tag is passed over, or nothing.
    std::string_view take(std::string_view tag, int rate) {
        const std::string name = name_of(tag);
        if (!name.starts_with("loop")) return {};
        std::optional<std::int64_t>* point = nullptr;
        if (name == "loopstart" || name == "loopbegin") point = &start;
        if (name == "looplength") point = &length;
        if (name == "loopend") point = &end;
        if (point == nullptr) return "the loop tags are LOOPSTART, LOOPLENGTH and LOOPEND";
        const std::optional<std::int64_t> frames = frames_in(value_of(tag), rate);
        if (!frames) return "it should be a number of samples, or a time such as 1:02.5";
        if (*point && *point != frames) return "an earlier tag gives another value";
        *point = frames;
        return {};
    }
};

}  // namespace

LoopPoints fitted_loop(File file, std::string_view place, std::int64_t start, std::int64_t end, int frames,
                       std::vector<std::string>& notes) {
    const auto note = [&](const std::string& cause) {
        notes.push_back(fmt::format("{}: {}: {}", file.name, place, cause));
    };
    if (start >= frames) {
        note(fmt::format("the loop starts at sample {}, but there are only {}, so all of it loops", start, frames));
        return {0, frames};
    }
    if (end <= start) {
        note(fmt::format("the loop ends at sample {}, which is not after its start at {}, so it runs to the end", end,
                         start));
        end = frames;
    }
    // Programs disagree on whether the end is the last sample or the one after it.
    if (end > frames + 1) {
        note(fmt::format("the loop ends at sample {}, but there are only {}, so it ends there", end, frames));
    }
    return {static_cast<int>(start), static_cast<int>(std::min<std::int64_t>(end, frames))};
}

LoopPoints loop_in_tags(File file, std::span<const std::string> tags, const Recording& recording,
                        std::vector<std::string>& notes) {
    LoopTags loop;
    const std::size_t most = notes.size() + most_notes;
    for (std::string_view tag : tags) {
        // An editor that has no free tags leaves people to write theirs as the comment.
        const std::string_view inner = value_of(tag);
        if (name_of(tag) == "comment" && inner.find('=') != std::string_view::npos) tag = inner;
        const std::string_view cause = loop.take(tag, recording.rate);
        if (cause.empty() || notes.size() >= most) continue;
        notes.push_back(fmt::format("{}: the tag {} is passed over: {}", file.name, in_quotes(tag), cause));
    }
    const std::int64_t start = loop.start.value_or(0);
    const std::int64_t end = loop.length ? start + *loop.length : loop.end.value_or(recording.frames);
    if (loop.end && std::abs(*loop.end - end) > 1) {
        notes.push_back(fmt::format("{}: the tag LOOPEND is passed over: LOOPLENGTH gives another end", file.name));
    }
    // Editors write zeros for a file that has no loop.
    if (start == 0 && end == 0) return {0, recording.frames};
    return fitted_loop(file, "its loop tags", start, end, recording.frames, notes);
}

}  // namespace upright::sound
