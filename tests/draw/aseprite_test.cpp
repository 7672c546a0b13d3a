#include <fmt/core.h>
#include <gmock/gmock.h>

#include <upright/draw.hpp>

#include "support/errors.hpp"

namespace upright::testing {
namespace {

using ::testing::HasSubstr;

/// Four frames of 2 x 2, whose red is their number.
std::string strip() {
    Image image({8, 2});
    for (int i = 0; i < 16; ++i) image[{i % 8, i / 8}] = {static_cast<std::uint8_t>(i % 8 / 2), 0, 0};
    return encode_png(image);
}

std::string frame(int number) {
    return fmt::format(R"({{"frame": {{"x": {}, "y": 0, "w": 2, "h": 2}}, "duration": {},
        "spriteSourceSize": {{"x": 1, "y": 2, "w": 2, "h": 2}}, "sourceSize": {{"w": 4, "h": 5}}}})",
                       2 * number, 10 * (number + 1));
}

Art read(const std::string& meta, std::string frames = "") {
    if (frames.empty()) frames = fmt::format("[{}, {}, {}, {}]", frame(0), frame(1), frame(2), frame(3));
    const std::string json = R"({"frames": )" + frames + R"(, "meta": {)" + meta + "}}";
    const std::string png = strip();
    return Art(std::array{File{"art/hero.json", json}, File{"art/hero.png", png}});
}

int number_of(const Sprite& sprite) { return sprite.image()[{1, 2}].r; }

std::string order_of(const Sheet& sheet) {
    std::string order;
    for (int i = 0; i < sheet.count(); ++i) order += std::to_string(number_of(sheet[i]));
    return order;
}

Sheet tagged(std::string_view members) {
    return read(fmt::format(R"("frameTags": [{{"name": "walk", "from": 1, "to": 3, {}}}])", members))["art/hero/walk"];
}

TEST(Aseprite, PutsBackWhatWasTrimmedAndKeepsDurations) {
    const Sheet sheet = read("")["art/hero"];
    EXPECT_EQ(sheet.size(), (Size{4, 5}));
    EXPECT_EQ(sheet[0].tight_bounds(), (Rect{1, 2, 2, 2}));
    EXPECT_EQ(number_of(sheet.at_time(29)), 1);
    EXPECT_EQ(number_of(sheet.at_time(30)), 2);
    EXPECT_EQ(number_of(sheet.at_age(6)), 0);
}

TEST(Aseprite, FramesInAnObjectKeepTheFilesOrder) {
    const std::string frames = fmt::format(R"({{"hero 9": {}, "hero 10": {}}})", frame(3), frame(1));
    EXPECT_EQ(order_of(read("", frames)["art/hero"]), "31");
}

TEST(Aseprite, TagsRunInTheirDirectionAsOftenAsTheySay) {
    EXPECT_EQ(order_of(tagged(R"("direction": "forward")")), "123");
    EXPECT_EQ(order_of(tagged(R"("direction": "reverse")")), "321");
    EXPECT_EQ(order_of(tagged(R"("direction": "pingpong")")), "1232");
    EXPECT_EQ(order_of(tagged(R"("direction": "pingpong_reverse")")), "3212");
    EXPECT_EQ(order_of(tagged(R"("direction": "pingpong", "repeat": "3")")), "1232123");
    EXPECT_EQ(number_of(tagged(R"("repeat": "2")").at_time(90)), 1);
    EXPECT_EQ(number_of(tagged(R"("repeat": "2")").at_time(180)), 3);
}

TEST(Aseprite, FindsItsImageWhateverTheArtistsComputerCalledIt) {
    for (const char* image : {R"(C:\\Art\\Hero.PNG)", "/home/artist/old.png", ""}) {
        EXPECT_THAT(read(fmt::format(R"("image": "{}")", image)).names(), ::testing::ElementsAre("art/hero"));
    }
}

TEST(Aseprite, NamesWhatIsWrong) {
    EXPECT_THAT(error_of([] { read("", "[" + frame(4) + "]"); }),
                HasSubstr("art/hero.json: frames[0].frame: reaches outside the image, which is 8 x 2"));
    EXPECT_THAT(error_of([] { tagged(R"("repeat": "often")"); }),
                HasSubstr("meta.frameTags[0].repeat: is not a whole"));
    EXPECT_THAT(error_of([] { tagged(R"("repeat": "60000")"); }), HasSubstr("shows more than 65536 frames"));
    const std::string alone = R"({"meta": {}, "frames": [)" + frame(0) + "]}";
    EXPECT_EQ(error_of([&] { Art(std::array{File{"a.json", alone}}); }), "a.json: its image is missing: a.png");
}

}  // namespace
}  // namespace upright::testing
