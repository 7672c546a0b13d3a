// Runs the real program, without a display, in a folder of its own.
#pragma once

#include <gmock/gmock.h>
#include <sys/wait.h>

#include <algorithm>
#include <upright/data/json.hpp>

#include "support/scratch.hpp"

namespace upright::testing {

using ::testing::HasSubstr;

class Command : public ::testing::Test {
protected:
    struct Result {
        int status = 0;
        std::string out;
        std::string err;

        [[nodiscard]] Json json() const { return Json::parse({"output", out}); }
    };

    /// `arguments` are read by the shell.
    Result upright(const std::string& arguments) {
        const std::string line = "cd '" + folder.path().string() +
                                 "' && env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER "
                                 "XDG_DATA_HOME=\"$PWD\" XDG_CONFIG_HOME=\"$PWD\" '" PROGRAM "' >.out 2>.err " +
                                 arguments;
        const int status = std::system(line.c_str());
        return {WEXITSTATUS(status), folder.read(".out"), folder.read(".err")};
    }

    /// The one line with which it fails.
    std::string refusal(const std::string& arguments, int status = 1) {
        const Result result = upright(arguments);
        EXPECT_EQ(result.status, status) << arguments;
        EXPECT_EQ(std::ranges::count(result.err, '\n'), 1) << result.err;
        EXPECT_EQ(result.out, "");
        return result.err;
    }

    Scratch folder;
};

}  // namespace upright::testing
