#include <algorithm>
#include <climits>
#include <upright/data/text.hpp>

#include "draw/slice_data.hpp"

namespace upright {
namespace {

constexpr std::string_view signature = "upright slices 1\n";

int milliseconds_at(int ticks) {
    return static_cast<int>(std::clamp<std::int64_t>(std::int64_t{ticks} * 1000 / 60, INT_MIN, INT_MAX));
}

void write_point(ByteWriter& out, Vec2 point) {
    out.number(point.x);
    out.number(point.y);
}

void write_rect(ByteWriter& out, Rect rect) {
    write_point(out, rect.corner());
    write_point(out, rect.size());
}

Vec2 read_point(ByteReader& in) {
    constexpr float most = 4 * SliceTrack::reach;
    return {in.number(-most, most), in.number(-most, most)};
}

Rect read_rect(ByteReader& in) { return {read_point(in), read_point(in)}; }

}  // namespace

std::int64_t place_in_playback(std::int64_t step, std::int64_t count, Playback playback) {
    if (playback == Playback::once || count == 1) return std::clamp<std::int64_t>(step, 0, count - 1);
    const std::int64_t period = playback == Playback::loop ? count : 2 * count - 2;
    const std::int64_t place = (step % period + period) % period;
    return place < count ? place : period - place;
}

std::optional<Slice> SliceTrack::at(int position) const {
    const auto next = std::ranges::upper_bound(keys, position, {}, &Key::position);
    if (next == keys.begin()) return std::nullopt;
    const Slice& slice = std::prev(next)->slice;
    return slice.bounds.w > 0 && slice.bounds.h > 0 ? std::optional(slice) : std::nullopt;
}

void write_tracks(ByteWriter& out, const std::vector<SliceTrack>& tracks) {
    out.count(tracks.size());
    for (const SliceTrack& track : tracks) {
        out.text(track.name);
        out.text(track.user_data);
        out.count(track.keys.size());
        for (const auto& [position, slice] : track.keys) {
            out.integer(position);
            write_rect(out, slice.bounds);
            out.integer(slice.pivot.has_value());
            if (slice.pivot) write_point(out, *slice.pivot);
            out.integer(slice.center.has_value());
            if (slice.center) write_rect(out, *slice.center);
        }
    }
}

std::vector<SliceTrack> read_tracks(ByteReader& in) {
    std::vector<SliceTrack> tracks(in.count(SliceTrack::max_tracks));
    for (SliceTrack& track : tracks) {
        track.name = in.text();
        track.user_data = in.text();
        int position = 0;
        for (int left = in.count(Sheet::max_frames); left > 0; --left) {
            position = in.integer(position, INT_MAX);
            Slice slice{read_rect(in)};
            if (in.integer(0, 1) == 1) slice.pivot = read_point(in);
            if (in.integer(0, 1) == 1) slice.center = read_rect(in);
            track.keys.push_back({position, slice});
        }
    }
    return tracks;
}

void detail::SliceData::add_frame(Size size, int duration, int position) {
    frames.push_back({size, std::max(duration, 1), position, frames.empty() ? 0 : milliseconds()});
}

const detail::SliceData::Frame& detail::SliceData::at(int frame) const {
    return frames[wrap(frame, static_cast<int>(frames.size()))];
}

std::span<const SliceTrack> detail::SliceData::all_tracks() const {
    return tracks ? std::span(*tracks) : std::span<const SliceTrack>();
}

const SliceTrack& detail::SliceData::track(std::string_view name) const {
    std::span<const SliceTrack> all = all_tracks();
    const auto found = std::ranges::find(all, name, &SliceTrack::name);
    if (found != all.end()) return *found;
    if (all.empty()) throw Error("unknown slice " + in_quotes(name) + ": this sheet has no slices");
    std::vector<std::string_view> names;
    for (const SliceTrack& other : all) names.emplace_back(other.name);
    throw Error(unknown_name("slice", name, names));
}

std::optional<Rect> detail::SliceData::center() const {
    for (const SliceTrack& track : all_tracks()) {
        const std::optional<Slice> slice = track.at(frames[0].position);
        if (slice && slice->center && slice->bounds == Rect(frames[0].size)) return slice->center;
    }
    return std::nullopt;
}

Slices Slices::decode(File file) {
    ByteReader in(file);
    if (in.raw(signature.size()) != signature) in.fail("these are not a sheet's slices");
    detail::SliceData data{std::make_shared<const std::vector<SliceTrack>>(read_tracks(in))};
    data.playback = static_cast<Playback>(in.integer(0, static_cast<int>(Playback::ping_pong)));
    for (int left = in.count(INT_MAX); left > 0; --left) {
        const Size size{in.integer(0, max_image_side), in.integer(0, max_image_side)};
        const int duration = in.integer(1, INT_MAX);
        data.add_frame(size, duration, in.integer(0, INT_MAX));
    }
    if (data.frames.empty()) in.fail("there are no frames");
    return std::move(data).shared();
}

std::string Slices::encode() const {
    ByteWriter out;
    out.raw(signature);
    write_tracks(out, data_->tracks ? *data_->tracks : std::vector<SliceTrack>());
    out.integer(static_cast<int>(data_->playback));
    out.count(data_->frames.size());
    for (const auto& frame : data_->frames) {
        for (const int number : {frame.size.w, frame.size.h, frame.duration, frame.position}) out.integer(number);
    }
    return out.bytes();
}

int Slices::count() const { return static_cast<int>(data_->frames.size()); }

int Slices::frame_at_time(int milliseconds, std::optional<Playback> playback) const {
    const Playback way = playback.value_or(data_->playback);
    const auto& frames = data_->frames;
    const std::int64_t total = data_->milliseconds();
    // The way back shows neither the last frame nor the first.
    const bool returns = way == Playback::ping_pong && count() > 2;
    const std::int64_t turn = frames.back().start;
    const std::int64_t way_back = returns ? turn - frames[1].start : 0;
    std::int64_t time = place_in_playback(milliseconds, total + way_back, way == Playback::once ? way : Playback::loop);
    if (time >= total) time = turn - 1 - (time - total);
    const auto next = std::ranges::upper_bound(frames, time, {}, &detail::SliceData::Frame::start);
    return static_cast<int>(next - frames.begin()) - 1;
}

int Slices::frame_at_age(int ticks, std::optional<Playback> playback) const {
    return frame_at_time(milliseconds_at(ticks), playback);
}

bool Slices::finished(int ticks) const { return milliseconds_at(ticks) >= data_->milliseconds(); }

std::vector<std::string_view> Slices::names() const {
    std::vector<std::string_view> names;
    for (const SliceTrack& track : data_->all_tracks()) names.emplace_back(track.name);
    return names;
}

std::optional<Slice> Slices::find(std::string_view name, int frame) const {
    return data_->track(name).at(data_->at(frame).position);
}

std::string_view Slices::user_data(std::string_view name) const { return data_->track(name).user_data; }

Vec2 Slices::pivot(int frame) const {
    const auto& shown = data_->at(frame);
    std::optional<Vec2> first;
    for (const SliceTrack& track : data_->all_tracks()) {
        const std::optional<Slice> slice = track.at(shown.position);
        if (!slice) continue;
        // Artists often mark the pivot with a small slice of that name, and leave its own pivot unset.
        if (SourceText{track.name}.is("pivot")) return slice->pivot.value_or(slice->bounds.center());
        if (!first) first = slice->pivot;
    }
    return first.value_or(Vec2(shown.size) / 2);
}

std::optional<Rect> Slices::hitbox(std::string_view name, int frame, Vec2 place, bool flip_x) const {
    const std::optional<Slice> slice = find(name, frame);
    if (!slice) return std::nullopt;
    Rect box = slice->bounds + -pivot(frame);
    if (flip_x) box.x = -box.right();
    return box + place;
}

}  // namespace upright
