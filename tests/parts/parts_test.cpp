// The build's check of includes, with the real table of parts, on a small tree of made-up files.
#include <fmt/core.h>
#include <gmock/gmock.h>

#include <regex>

#include "support/scratch.hpp"

namespace upright::testing {
namespace {

using ::testing::HasSubstr;

/// What the build says if `file` includes `header` by that name. It is empty if the build goes on.
std::string refusal(const std::string& file, const std::string& name, const std::string& header) {
    const Scratch tree;
    tree.write(file, "#include " + name + "\n");
    tree.write(header, "");
    const std::string command =
        fmt::format("'{0}' '-DROOT={1}' '-DPARTS={2}' -P '{3}/cmake/CheckIncludes.cmake' 2>'{1}/said'", CMAKE,
                    tree.path().string(), PARTS, SOURCE);
    const bool failed = std::system(command.c_str()) != 0;
    EXPECT_EQ(failed, !tree.read("said").empty());
    return std::regex_replace(tree.read("said"), std::regex("\\s+"), " ");
}

std::string refusal(const std::string& file, const std::string& public_header) {
    return refusal(file, "<" + public_header + ">", "include/" + public_header);
}

TEST(Parts, ALayerUsesOnlyThoseBeforeIt) {
    EXPECT_EQ(refusal("src/map/a.cpp", "upright/draw/canvas.hpp"), "");
    EXPECT_THAT(refusal("src/draw/a.cpp", "upright/map/tile_map.hpp"),
                HasSubstr("src/draw/a.cpp may not include upright/map/tile_map.hpp: it belongs to map, and draw may "
                          "use only draw, text, data, math."));
    EXPECT_THAT(refusal("include/upright/play/a.hpp", "upright/replay/timeline.hpp"), HasSubstr("belongs to replay"));
    EXPECT_THAT(refusal("src/collide/a.cpp", "upright/data.hpp"), HasSubstr("belongs to data"));
    EXPECT_THAT(refusal("src/platform/sdl/a.cpp", "upright/import.hpp"), HasSubstr("belongs to import"));
    EXPECT_THAT(refusal("src/shell/a.cpp", "upright/platform/os/read_file.hpp"), HasSubstr("belongs to os"));
}

TEST(Parts, RulesCannotReachTheViewOrTheAi) {
    for (const std::string game : {"invaders", "tanks", "snake", "barrage"}) {
        const std::string folder = "games/" + game;
        const std::string rules = folder + "/rules/a.cpp";
        const std::string view = folder + "/view/b.hpp";
        EXPECT_THAT(refusal(rules, '"' + game + "/view/b.hpp\"", view), HasSubstr("belongs to " + game + "/view"));
        EXPECT_THAT(refusal(rules, "\"../view/b.hpp\"", view), HasSubstr("belongs to " + game + "/view"));
        EXPECT_THAT(refusal(rules, "\"../ai/b.hpp\"", folder + "/ai/b.hpp"), HasSubstr("belongs to " + game + "/ai"));
        EXPECT_THAT(refusal(rules, "\"../b.hpp\"", folder + "/b.hpp"), HasSubstr("belongs to " + game + ","));
        EXPECT_EQ(refusal(folder + "/view/a.cpp", "\"../rules/b.hpp\"", folder + "/rules/b.hpp"), "");
    }
}

TEST(Parts, RulesCannotDrawOrMakeSounds) {
    for (const char* header :
         {"draw/canvas.hpp", "sound/stock.hpp", "kit/effects.hpp", "kit.hpp", "play/tick.hpp", "upright.hpp"}) {
        EXPECT_THAT(refusal("games/tanks/rules/a.cpp", std::string("upright/") + header), HasSubstr("may not include"));
    }
    EXPECT_EQ(refusal("games/tanks/rules/a.cpp", "upright/play/rules_tick.hpp"), "");
}

TEST(Parts, GamesUseNeitherEachOtherNorPrivateHeaders) {
    EXPECT_THAT(refusal("games/snake/a.cpp", "\"tanks/b.hpp\"", "games/tanks/b.hpp"), HasSubstr("belongs to tanks"));
    EXPECT_THAT(refusal("games/snake/view/a.cpp", "\"draw/b.hpp\"", "src/draw/b.hpp"), HasSubstr("public headers"));
    EXPECT_THAT(refusal("include/upright/draw/a.hpp", "\"draw/b.hpp\"", "src/draw/b.hpp"), HasSubstr("a private one"));
}

TEST(Parts, ANewFolderMustBeDeclared) {
    EXPECT_THAT(refusal("src/new/a.cpp", "upright/math.hpp"), HasSubstr("src/new/a.cpp belongs to no part"));
}

}  // namespace
}  // namespace upright::testing
