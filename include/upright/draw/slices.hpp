// The rectangles that an artist has marked on a sheet's frames, such as hitboxes, and when each frame shows. They hold
// no pixels, so rules may use them: `setup.slices("hero/attack")` gives those of a sheet. See docs/sprites.md.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <upright/math/rect.hpp>
#include <vector>

namespace upright {

namespace detail {
struct SliceData;
}

enum class Playback : std::uint8_t { once, loop, ping_pong };

/// One slice on one frame. Everything is in pixels from the frame's top-left corner.
struct Slice {
    Rect bounds;
    std::optional<Vec2> pivot;
    /// The part of a nine-slice that stretches.
    std::optional<Rect> center;

    friend bool operator==(const Slice&, const Slice&) = default;
};

/// It never changes, and is cheap to copy. A frame's index wraps round, as in a Sheet.
class Slices {
public:
    /// Reads what `encode` wrote. Throws Error if it is damaged.
    [[nodiscard]] static Slices decode(File file);
    [[nodiscard]] std::string encode() const;

    /// The number of frames.
    [[nodiscard]] int count() const;
    /// The index of the frame that `Sheet::at_time` gives.
    [[nodiscard]] int frame_at_time(int milliseconds, std::optional<Playback> playback = {}) const;
    /// The index of the frame that `Sheet::at_age` gives.
    [[nodiscard]] int frame_at_age(int ticks, std::optional<Playback> playback = {}) const;
    /// Whether every frame has had its time at that age in ticks.
    [[nodiscard]] bool finished(int ticks) const;

    /// In the order of the artist's file.
    [[nodiscard]] std::vector<std::string_view> names() const;
    /// Gives nothing on a frame where the slice is absent. Throws Error if the file has no slice of that name.
    [[nodiscard]] std::optional<Slice> find(std::string_view name, int frame = 0) const;
    /// The text that the artist has typed as the slice's user data.
    [[nodiscard]] std::string_view user_data(std::string_view name) const;

    /// For `Style::pivot`. It is that of the slice "pivot", or else of the first slice that has one on this frame, or
    /// else the frame's middle.
    [[nodiscard]] Vec2 pivot(int frame = 0) const;
    /// Where a slice lies when its frame is drawn with its pivot at `place`, and with that `flip_x`.
    [[nodiscard]] std::optional<Rect> hitbox(std::string_view name, int frame, Vec2 place, bool flip_x = false) const;

private:
    friend class Sheet;
    friend struct detail::SliceData;

    explicit Slices(std::shared_ptr<const detail::SliceData> data) : data_(std::move(data)) {}

    std::shared_ptr<const detail::SliceData> data_;
};

}  // namespace upright
