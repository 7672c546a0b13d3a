// A Sprite is an image prepared for drawing, a Sheet is a row of them, and an Animation picks a frame from an age.
// Sprites and sheets never change and are cheap to copy. Make them once, not in every frame.
#pragma once

#include <memory>
#include <optional>
#include <upright/draw/image.hpp>
#include <upright/draw/slices.hpp>
#include <upright/math/rect.hpp>
#include <vector>

namespace upright {

class Canvas;

namespace detail {
struct PreparedSprite;
}

class Sprite {
public:
    /// Throws Error if a side is longer than max_image_side.
    explicit Sprite(const Image& image);

    [[nodiscard]] Size size() const;
    /// The smallest rectangle that holds every pixel that is not clear.
    [[nodiscard]] Rect tight_bounds() const;
    /// A copy of its pixels.
    [[nodiscard]] Image image() const;

private:
    friend class Canvas;

    std::shared_ptr<const detail::PreparedSprite> prepared_;
};

/// Picks a frame from an age. It holds no state, so a game keeps only each thing's age in ticks.
struct Animation {
    int ticks_per_frame = 6;
    int first = 0;
    int count = 1;
    Playback playback = Playback::loop;

    /// The frame at that age in ticks. An animation that plays once stays on its last frame.
    [[nodiscard]] int frame(int age) const;
    /// Only an animation that plays once ever finishes.
    [[nodiscard]] bool finished(int age) const;
};

class Sheet {
public:
    /// An image is cut into at most this many frames.
    static constexpr int max_frames = 65'536;

    /// Cuts an image into equal frames, row by row. Throws Error unless they fill it exactly.
    Sheet(const Image& image, Size frame);
    /// Needs at least one frame. `durations` is empty, or has each frame's time in milliseconds.
    explicit Sheet(std::vector<Sprite> frames, std::vector<int> durations = {}, Playback playback = Playback::loop);

    /// The index wraps round, so `sheet[age / 8]` loops.
    [[nodiscard]] const Sprite& operator[](int frame) const;
    [[nodiscard]] int count() const;
    /// The size of the first frame.
    [[nodiscard]] Size size() const;

    /// How long a frame shows, in milliseconds. It is 100 unless the sheet was given durations.
    [[nodiscard]] int duration(int frame) const;
    /// The frame that shows after so many milliseconds, by the frames' own durations. Unless told otherwise it plays
    /// as the sheet was made to: in a loop, or once for an Aseprite tag with a number of repeats.
    [[nodiscard]] const Sprite& at_time(int milliseconds, std::optional<Playback> playback = {}) const;
    /// The same for an age in ticks, at 60 a second.
    [[nodiscard]] const Sprite& at_age(int ticks, std::optional<Playback> playback = {}) const;

    /// Its hitboxes and pivots, and which frame shows when. Rules get the same from `setup.slices`.
    [[nodiscard]] const Slices& slices() const;
    /// A sheet of `count` frames from `first` on, with their durations and slices. It loops.
    [[nodiscard]] Sheet part(int first, int count) const;

private:
    friend struct detail::SliceData;
    struct Frames;

    explicit Sheet(std::shared_ptr<const Frames> frames) : frames_(std::move(frames)) {}

    std::shared_ptr<const Frames> frames_;
};

}  // namespace upright
