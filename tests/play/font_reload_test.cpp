#include <gtest/gtest.h>

#include <upright/draw/art.hpp>
#include <upright/play/assets.hpp>

#include "draw/fonts.hpp"
#include "support/errors.hpp"

namespace upright {
namespace {

using namespace testing;

TEST(Assets, RefuseAFaultyFontOnlyWhenItIsSavedAndLetOneWaitForItsPages) {
    static const std::array files{File{"stray.ttf", "junk"}};
    const Assets assets(files);
    EXPECT_EQ(error_of([&] { assets.replace({"f.ttf", "junk"}); }), "f.ttf: not a TrueType or OpenType font");
    assets.replace({"f.ttf", truetype_font()});
    EXPECT_EQ(error_of([&] {
                  assets.replace({"g.fnt", bmfont_forms()[0]});
              }),
              "g.fnt:3: its page \"a.png\" is missing");
    assets.replace({"a.png", bmfont_page()});
    assets.replace({"b.png", bmfont_page()});
    EXPECT_EQ(assets.art().font_names(), (std::vector<std::string_view>{"f", "g", "stray"}));
}

}  // namespace
}  // namespace upright
