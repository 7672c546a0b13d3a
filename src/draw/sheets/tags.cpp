#include "draw/sheets/tags.hpp"

#include <fmt/core.h>

#include <upright/data/text.hpp>

namespace upright::sheets {
namespace {

bool turns(const Tag& tag) { return tag.direction >= Tag::Direction::ping_pong && tag.length() > 1; }
int lap_of(const Tag& tag) { return turns(tag) ? 2 * (tag.length() - 1) : tag.length(); }

}  // namespace

std::int64_t Tag::steps() const {
    const int shared = turns(*this) ? 1 : 0;
    return passes == 0 ? lap_of(*this) : std::int64_t{passes} * (length() - shared) + shared;
}

Part Tag::part(std::string suffix, const std::function<Step(int)>& step_at) const {
    Part part{Part::Kind::tag, std::move(suffix), {}, passes == 0 ? Playback::loop : Playback::once};
    const bool backwards = direction == Direction::reverse || direction == Direction::ping_pong_reverse;
    const int lap = lap_of(*this);
    for (int step = 0; step < steps(); ++step) {
        const int place = step % lap < length() ? step % lap : lap - step % lap;
        part.steps.push_back(step_at(backwards ? to - place : from + place));
    }
    return part;
}

std::vector<std::string> tag_suffixes(const std::vector<Tag>& tags, int copies, std::string_view file, Notes& notes) {
    std::vector<std::string> names;
    std::int64_t steps = 0;
    for (const Tag& tag : tags) {
        if (tag.steps() > Sheet::max_frames) {
            throw Error(
                fmt::format("{}: tag {}: shows more than {} frames", file, in_quotes(tag.name), Sheet::max_frames));
        }
        steps += tag.steps() * copies;
        names.push_back(tag.name.empty() ? "Tag" : tag.name);
        if (tag.name.empty()) notes.push_back(fmt::format("{}: a tag has no name, and is called \"Tag\"", file));
    }
    if (steps > max_steps) throw Error(fmt::format("{}: its tags show more than {} frames", file, max_steps));
    names = distinct_names(std::move(names), "tag", file, notes);
    for (std::string& name : names) name.insert(0, "/");
    return names;
}

Slice aseprite_slice(Rect bounds, std::optional<Rect> center, std::optional<Vec2> pivot) {
    Slice slice{bounds};
    if (center && center->w > 0 && center->h > 0) slice.center = *center + bounds.corner();
    if (pivot) slice.pivot = *pivot + bounds.corner();
    return slice;
}

void tidy_tracks(std::vector<SliceTrack>& tracks, std::string_view file, Notes& notes) {
    std::vector<std::string> names;
    for (SliceTrack& track : tracks) {
        std::ranges::stable_sort(track.keys, {}, &SliceTrack::Key::position);
        names.push_back(track.name);
    }
    names = distinct_names(std::move(names), "slice", file, notes);
    for (std::size_t i = 0; i < tracks.size(); ++i) tracks[i].name = names[i];
}

}  // namespace upright::sheets
