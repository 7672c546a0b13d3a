// What lies behind Slices, for the readers that make sheets.
#pragma once

#include <upright/data/bytes.hpp>
#include <upright/draw/sprite.hpp>

namespace upright {

inline constexpr int default_duration = 100;

/// Where `step` falls among `count` places.
[[nodiscard]] std::int64_t place_in_playback(std::int64_t step, std::int64_t count, Playback playback);

/// A slice along the whole timeline of its file.
struct SliceTrack {
    static constexpr int max_tracks = 4096;
    /// No number of a slice is larger.
    static constexpr int reach = 1 << 20;

    /// It holds until the next key. Empty bounds hide the slice.
    struct Key {
        int position = 0;
        Slice slice;
    };

    std::string name;
    std::string user_data;
    /// In the order of their positions.
    std::vector<Key> keys;

    [[nodiscard]] std::optional<Slice> at(int position) const;
};

void write_tracks(ByteWriter& out, const std::vector<SliceTrack>& tracks);
[[nodiscard]] std::vector<SliceTrack> read_tracks(ByteReader& in);

struct detail::SliceData {
    struct Frame {
        Size size;
        /// In milliseconds, like `start`.
        int duration = 0;
        /// Its place on the timeline, which the keys of slices count.
        int position = 0;
        std::int64_t start = 0;
    };

    /// All the sheets of one file share these. It is null if there are none.
    std::shared_ptr<const std::vector<SliceTrack>> tracks;
    Playback playback = Playback::loop;
    std::vector<Frame> frames;

    [[nodiscard]] static const SliceData& of(const Sheet& sheet) { return *sheet.slices().data_; }

    void add_frame(Size size, int duration, int position);
    [[nodiscard]] Slices shared() && { return Slices(std::make_shared<const SliceData>(std::move(*this))); }
    /// There must be a sprite for each frame.
    [[nodiscard]] Sheet sheet_of(std::vector<Sprite> sprites) &&;

    [[nodiscard]] const Frame& at(int frame) const;
    [[nodiscard]] std::int64_t milliseconds() const { return frames.back().start + frames.back().duration; }
    [[nodiscard]] std::span<const SliceTrack> all_tracks() const;
    /// Throws Error if there is none of that name.
    [[nodiscard]] const SliceTrack& track(std::string_view name) const;
    /// The centre of a nine-slice that covers the whole first frame.
    [[nodiscard]] std::optional<Rect> center() const;
};

}  // namespace upright
