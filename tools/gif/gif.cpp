#include "gif/gif.hpp"

#include <cgif.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <upright/error.hpp>

#include "gif/palette.hpp"

namespace upright {
namespace {

/// Delays are in hundredths of a second. Viewers stretch any that is shorter than this.
constexpr int shortest_delay = 2;

class Encoder {
public:
    Encoder(std::ostream& out, Size size) {
        CGIF_Config config{.attrFlags = CGIF_ATTR_IS_ANIMATED | CGIF_ATTR_NO_GLOBAL_TABLE,
                           .width = static_cast<std::uint16_t>(size.w),
                           .height = static_cast<std::uint16_t>(size.h),
                           .pWriteFn = append,
                           .pContext = &out};
        gif_.reset(cgif_newgif(&config));
        require(gif_ != nullptr);
    }

    void add(Pixels picture, int delay) {
        IndexedPicture indexed = indexer_.next(picture);
        CGIF_FrameConfig frame{.pLocalPalette = indexed.palette.data(),
                               .pImageData = indexed.indices.data(),
                               .attrFlags = CGIF_FRAME_ATTR_USE_LOCAL_TABLE | CGIF_FRAME_ATTR_HAS_SET_TRANS,
                               .genFlags = CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                               .delay = static_cast<std::uint16_t>(std::clamp<int>(delay, shortest_delay, UINT16_MAX)),
                               .numLocalPaletteEntries = static_cast<std::uint16_t>(indexed.palette.size() / 3),
                               .transIndex = IndexedPicture::unchanged};
        require(cgif_addframe(gif_.get(), &frame) == CGIF_OK);
    }

    void finish() { require(cgif_close(gif_.release()) == CGIF_OK); }

private:
    static int append(void* stream, const std::uint8_t* bytes, std::size_t count) {
        auto& out = *static_cast<std::ostream*>(stream);
        return out.write(reinterpret_cast<const char*>(bytes), static_cast<std::streamsize>(count)) ? 0 : -1;
    }

    static void require(bool succeeded) {
        if (!succeeded) throw Error("the GIF cannot be written");
    }

    std::unique_ptr<CGIF, decltype(&cgif_close)> gif_{nullptr, cgif_close};
    Indexer indexer_;
};

}  // namespace

void write_gif(const Excerpt& excerpt, std::ostream& out, const GifOptions& options) {
    Match match = excerpt.start;
    const GameInfo info = match.info();
    const int last = match.ticks() + static_cast<int>(excerpt.inputs.size());
    const int first = std::clamp(options.first_tick, match.ticks(), last);
    // A whole number of ticks, because uneven steps would make steady motion judder.
    const int stride = static_cast<int>(std::ceil(info.ticks_per_second * shortest_delay / 100));
    // Delays are differences of these, so that rounding does not add up.
    const auto hundredths = [&](int tick) {
        return static_cast<int>(std::lround(tick * 100.0 / info.ticks_per_second));
    };

    Canvas canvas(info.canvas);
    Encoder encoder(out, info.canvas);
    // The steps are counted back from the end, which is the picture that matters most.
    for (int tick = first + (last - first) % stride; tick <= last; tick += stride) {
        while (match.ticks() < tick && !match.over()) match.step(excerpt.inputs[match.ticks() - excerpt.start.ticks()]);
        match.draw(canvas, options.view_options);
        encoder.add(canvas.pixels(), hundredths(tick + stride) - hundredths(tick));
        if (options.progress) options.progress((tick - first + 1.0) / (last - first + 1));
    }
    encoder.finish();
}

}  // namespace upright
