#include <upright/error.hpp>

#include "draw/prepared.hpp"
#include "draw/slice_data.hpp"

namespace upright {
namespace {

Area visible_area(const Image& image) {
    Area area{{image.size().w, image.size().h}, {0, 0}};
    for (const Cell cell : Cells(image.size())) {
        if (image[cell].a == 0) continue;
        area.start = {std::min(area.start.x, cell.x), std::min(area.start.y, cell.y)};
        area.end = {std::max(area.end.x, cell.x + 1), cell.y + 1};
    }
    return area.empty() ? Area{} : area;
}

Mode mode_for(std::uint8_t alpha) {
    if (alpha == 0) return Mode::hard;
    return alpha == 255 ? Mode::solid : Mode::soft;
}

std::vector<Sprite> cut_frames(const Image& image, Size frame) {
    const Size size = image.size();
    if (frame.w < 1 || frame.h < 1 || size.w % frame.w != 0 || size.h % frame.h != 0) {
        throw Error(
            fmt::format("an image of {} x {} cannot be cut into frames of {} x {}", size.w, size.h, frame.w, frame.h));
    }
    const Size grid{size.w / frame.w, size.h / frame.h};
    if (grid.area() > Sheet::max_frames) throw Error(fmt::format("more than {} frames", Sheet::max_frames));
    std::vector<Sprite> frames;
    for (const Cell cell : Cells(grid))
        frames.emplace_back(cropped(image, {cell.x * frame.w, cell.y * frame.h}, frame));
    return frames;
}

}  // namespace

detail::PreparedSprite::PreparedSprite(const Image& source)
    : Picture{.tight = visible_area(source), .size = source.size(), .middle = Vec2(source.size()) / 2} {
    // Starting on a cache line keeps the rows of 16- and 32-pixel sprites from straddling two.
    storage.resize(tight.size().area() + 3 * slack);
    const auto misalignment = reinterpret_cast<std::uintptr_t>(storage.data()) / sizeof(Pixel) % slack;
    Pixel* next = storage.data() + 2 * slack - misalignment;
    pixels = next;
    float reach_squared = 0;
    for (const Cell cell : Cells(tight.size())) {
        const Color color = source[tight.start + cell];
        *next++ = premultiplied(color);
        mode = std::max(mode, mode_for(color.a));
        if (color.a == 0) continue;
        const Vec2 offset = Vec2(tight.start + cell) + Vec2{0.5f, 0.5f} - middle;
        const Vec2 far_corner{std::abs(offset.x) + 0.5f, std::abs(offset.y) + 0.5f};
        reach_squared = std::max(reach_squared, length_squared(far_corner));
    }
    reach = std::sqrt(reach_squared);
    if (mode == Mode::soft) soft_source = source;
}

Sprite::Sprite(const Image& image) {
    const Size size = image.size();
    if (std::max(size.w, size.h) > max_image_side) {
        throw Error(
            fmt::format("a sprite of {} x {} is too large: the limit is {} a side", size.w, size.h, max_image_side));
    }
    prepared_ = std::make_shared<const detail::PreparedSprite>(image);
}

Size Sprite::size() const { return prepared_->size; }
Rect Sprite::tight_bounds() const { return {prepared_->tight.start, Vec2(prepared_->tight.size())}; }

Image Sprite::image() const {
    if (prepared_->mode == Mode::soft) return prepared_->soft_source;
    Image image(size(), colors::clear);
    const Pixel* next = prepared_->pixels;
    for (const Cell cell : Cells(prepared_->tight.size()))
        image[prepared_->tight.start + cell] = std::bit_cast<Color>(*next++);
    return image;
}

int Animation::frame(int age) const {
    const int step = age / std::max(ticks_per_frame, 1);
    return first + static_cast<int>(place_in_playback(step, std::max(count, 1), playback));
}

bool Animation::finished(int age) const {
    return playback == Playback::once && age / std::max(ticks_per_frame, 1) >= count;
}

struct Sheet::Frames {
    std::vector<Sprite> sprites;
    Slices slices;
};

Sheet detail::SliceData::sheet_of(std::vector<Sprite> sprites) && {
    return Sheet(std::make_shared<const Sheet::Frames>(Sheet::Frames{std::move(sprites), std::move(*this).shared()}));
}

Sheet::Sheet(const Image& image, Size frame) : Sheet(cut_frames(image, frame)) {}

Sheet::Sheet(std::vector<Sprite> frames, std::vector<int> durations, Playback playback) {
    if (frames.empty()) throw Error("a sheet needs at least one frame");
    if (durations.empty()) durations.assign(frames.size(), default_duration);
    if (durations.size() != frames.size()) {
        throw Error(fmt::format("a sheet of {} frames was given {} durations", frames.size(), durations.size()));
    }
    detail::SliceData data{.playback = playback};
    for (std::size_t i = 0; i < frames.size(); ++i) data.add_frame(frames[i].size(), durations[i], 0);
    *this = std::move(data).sheet_of(std::move(frames));
}

const Sprite& Sheet::operator[](int frame) const {
    return frames_->sprites[frame >= 0 && frame < count() ? frame : wrap(frame, count())];
}

int Sheet::count() const { return static_cast<int>(frames_->sprites.size()); }
Size Sheet::size() const { return frames_->sprites.front().size(); }
int Sheet::duration(int frame) const { return detail::SliceData::of(*this).at(frame).duration; }
const Slices& Sheet::slices() const { return frames_->slices; }

const Sprite& Sheet::at_age(int ticks, std::optional<Playback> playback) const {
    return frames_->sprites[slices().frame_at_age(ticks, playback)];
}

const Sprite& Sheet::at_time(int milliseconds, std::optional<Playback> playback) const {
    return frames_->sprites[slices().frame_at_time(milliseconds, playback)];
}

Sheet Sheet::part(int first, int count) const {
    if (first < 0 || count < 1 || count > this->count() - first) {
        throw Error(fmt::format("a sheet of {} frames has no {} from frame {} on", this->count(), count, first));
    }
    const detail::SliceData& whole = detail::SliceData::of(*this);
    detail::SliceData data{.tracks = whole.tracks};
    for (const auto& frame : std::span(whole.frames).subspan(first, count)) {
        data.add_frame(frame.size, frame.duration, frame.position);
    }
    const auto start = frames_->sprites.begin() + first;
    return std::move(data).sheet_of({start, start + count});
}

}  // namespace upright
