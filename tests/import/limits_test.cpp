#include <gtest/gtest.h>

#include <upright/data.hpp>
#include <upright/draw/image.hpp>
#include <upright/import.hpp>
#include <upright/math/random.hpp>

#include "support/errors.hpp"

namespace upright::testing {
namespace {

std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

TEST(Limits, LongFilesOfTooManyPartsAreRefused) {
    EXPECT_EQ(error_of([] {
                  return compile_bulletml({"f", repeated("<a>", 1'200'000)});
              }),
              "f: more than 1100000 tags");
    EXPECT_EQ(error_of([] {
                  return Json::parse({"f", repeated("[", 1) + repeated("1,", 1'050'000)});
              }),
              "f: more than 1048576 values in one list");
}

TEST(Limits, APngMayNotUnpackToMoreThanItsPixels) {
    Image noise({200, 200});
    Random random(1);
    for (Color& pixel : noise) pixel = rgb(random.bits());
    std::string png = encode_png(noise);
    EXPECT_EQ(decode_png({"f", png}), noise);
    constexpr int last_byte_of_height = 23;
    png[last_byte_of_height] = 1;
    EXPECT_EQ(error_of([&] { return decode_png({"f", png}); }), "f: the PNG file is damaged or cut short");
}

}  // namespace
}  // namespace upright::testing
