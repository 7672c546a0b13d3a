#include <gtest/gtest.h>

#include <upright/cabinet.hpp>

#include "support/scratch.hpp"

namespace upright::testing {
namespace {

struct Paint final : Tool {
    void update(ToolContext& /*context*/) override {}
    void draw(Canvas& canvas) const override { canvas.clear(colors::red); }
};

/// The exit status, and then all that was printed.
std::string run_tools(std::vector<std::string> words) {
    const Cabinet cabinet{.id = "kit",
                          .title = "Kit",
                          .tools = {{.id = "paint",
                                     .title = "Paint",
                                     .open = [](std::optional<File>) { return std::make_unique<Paint>(); },
                                     .report = [](File file) { return std::string(file.bytes); }}}};
    words.insert(words.begin(), "kit");
    std::vector<char*> arguments;
    arguments.reserve(words.size());
    for (std::string& word : words) arguments.push_back(word.data());
    ::testing::internal::CaptureStdout();
    ::testing::internal::CaptureStderr();
    const int status = run(cabinet, static_cast<int>(arguments.size()), arguments.data());
    const std::string out = ::testing::internal::GetCapturedStdout();
    return std::to_string(status) + " " + out + ::testing::internal::GetCapturedStderr();
}

TEST(ToolsAlone, HaveTheirCommands) {
    const Scratch folder;
    EXPECT_EQ(run_tools({"paint", folder.write("a", "red"), "--report", "--screenshot", folder / "a.png"}), "0 red");
    EXPECT_EQ((decode_png({"", folder.read("a.png")})[{0, 0}]), colors::red);
    EXPECT_TRUE(run_tools({"--help"}).starts_with("0 Kit"));
    EXPECT_EQ(run_tools({"list"}), "0 ");
    for (const char* command : {"list", "play", "sim"}) {
        EXPECT_EQ(run_tools({command, "snake"}), "2 kit: unknown game \"snake\"; there are none\n");
    }
}

}  // namespace
}  // namespace upright::testing
