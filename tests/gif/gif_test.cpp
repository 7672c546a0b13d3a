#include "gif/gif.hpp"

#include <gtest/gtest.h>
#include <stb_image.h>

#include <algorithm>
#include <numeric>
#include <sstream>

namespace upright {
namespace {

template <int rate>
struct Slider {
    static constexpr GameInfo info{.id = "slider", .title = "Slider", .canvas = {61, 33}, .ticks_per_second = rate};
    int ticks = 0;

    void step(Tick& /*tick*/) { ++ticks; }
    void draw(Canvas& canvas) const {
        canvas.fill(Rect{0, 20, 61, 13}, colors::navy);
        canvas.fill(Rect{ticks % 50, 15, 9, 9}, ticks % 7 < 3 ? colors::red : colors::lime);
    }
};

/// Stands still, in more colours than one picture of a GIF can have.
struct Rainbow {
    static constexpr GameInfo info{.id = "rainbow", .title = "Rainbow", .canvas = {32, 32}};

    void step(Tick& /*tick*/) {}
    void draw(Canvas& canvas) const {
        for (int at = 0; at < 32 * 32; ++at) canvas.dot({at % 32, at / 32}, rgb((at % 32 * 8 << 16) | (at / 32 * 8)));
    }
};

template <class G>
Timeline played(int ticks) {
    Timeline timeline(cartridge<G>());
    for (int tick = 0; tick < ticks; ++tick) timeline.play({});
    return timeline;
}

/// As another decoder than ours sees it.
struct Film {
    std::vector<std::vector<Color>> pictures;
    std::vector<int> milliseconds;

    explicit Film(Timeline& timeline, const GifOptions& options = {}) {
        std::ostringstream out;
        write_gif(timeline.excerpt(options.first_tick), out, options);
        const std::string gif = out.str();
        Size size;
        int count = 0;
        int channels = 0;
        int* delays = nullptr;
        stbi_uc* bytes = stbi_load_gif_from_memory(reinterpret_cast<const stbi_uc*>(gif.data()), gif.size(), &delays,
                                                   &size.w, &size.h, &count, &channels, 4);
        const auto* colours = reinterpret_cast<const Color*>(bytes);
        for (int at = 0; at < count; ++at, colours += size.area()) {
            pictures.emplace_back(colours, colours + size.area());
            milliseconds.push_back(delays[at]);
        }
        stbi_image_free(bytes);
        stbi_image_free(delays);
    }

    [[nodiscard]] int length() const { return std::accumulate(milliseconds.begin(), milliseconds.end(), 0); }
};

std::vector<Color> picture_at(Timeline& timeline, int tick) {
    timeline.seek(tick);
    Canvas canvas(timeline.match().info().canvas);
    timeline.match().draw(canvas);
    const Image image = canvas.image();
    return {image.data(), image.data() + canvas.size().area()};
}

TEST(Gif, ShowsEverySecondTickExactly) {
    Timeline timeline = played<Slider<60>>(120);
    const Film film(timeline);
    ASSERT_EQ(film.pictures.size(), 61);
    for (int at = 0; at <= 60; ++at) EXPECT_EQ(film.pictures[at], picture_at(timeline, 2 * at)) << at;
}

TEST(Gif, RunsAtTheGamesOwnSpeed) {
    Timeline fast = played<Slider<60>>(598);
    EXPECT_EQ(Film(fast).length(), 10'000);
    Timeline slow = played<Slider<8>>(79);
    EXPECT_EQ(Film(slow).length(), 10'000);
    EXPECT_EQ(Film(slow).pictures.size(), 80);
}

TEST(Gif, AClipEndsOnItsLastTick) {
    Timeline timeline = played<Slider<60>>(100);
    std::vector<double> progress;
    timeline.seek(21);
    const Film film(timeline, {.first_tick = 10, .progress = [&](double done) { progress.push_back(done); }});
    ASSERT_EQ(film.pictures.size(), 6);
    EXPECT_EQ(film.pictures.front(), picture_at(timeline, 11));
    EXPECT_EQ(film.pictures.back(), picture_at(timeline, 21));
    EXPECT_TRUE(std::is_sorted(progress.begin(), progress.end()));
    EXPECT_EQ(progress.back(), 1);
}

TEST(Gif, AGameOfNoTicksGivesOnePicture) {
    Timeline timeline = played<Slider<60>>(0);
    EXPECT_EQ(Film(timeline).pictures, std::vector<std::vector<Color>>{picture_at(timeline, 0)});
}

TEST(Gif, TooManyColoursStartNearAndBecomeExact) {
    Timeline timeline = played<Rainbow>(30);
    const Film film(timeline);
    const std::vector<Color> truth = picture_at(timeline, 0);
    for (std::size_t at = 0; at < truth.size(); ++at) {
        EXPECT_NEAR(film.pictures.front()[at].r, truth[at].r, 16);
        EXPECT_NEAR(film.pictures.front()[at].b, truth[at].b, 16);
    }
    EXPECT_EQ(film.pictures.back(), truth);
    EXPECT_EQ(film.length(), 530);
}

TEST(Gif, AStreamThatFailsIsAnError) {
    Timeline timeline = played<Slider<60>>(10);
    std::ostringstream out;
    out.setstate(std::ios::badbit);
    EXPECT_THROW(write_gif(timeline.excerpt(0), out), Error);
}

}  // namespace
}  // namespace upright
