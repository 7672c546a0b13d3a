#include <sys/stat.h>

#include <upright/draw/image.hpp>

#include "cli/command.hpp"

namespace upright::testing {
namespace {

namespace fs = std::filesystem;

class Output : public Command {
protected:
    Output() { upright("sim classic-invaders --bot --ticks 30 --record g.replay"); }

    /// Each file's name and contents.
    [[nodiscard]] std::map<fs::path, std::string> files() const {
        std::map<fs::path, std::string> all;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder.path())) {
            const fs::path name = entry.path().filename();
            if (name != ".out" && name != ".err") all[name] = entry.is_regular_file() ? folder.read(name) : "";
        }
        return all;
    }

    std::string harmless_refusal(const std::string& arguments, int status = 2) {
        const auto before = files();
        std::string message = refusal(arguments, status);
        EXPECT_TRUE(files() == before) << arguments;
        return message;
    }

    /// The shell's exit status. `$UPRIGHT` is the program.
    int shell(const std::string& script) {
        const std::string line = "cd '" + folder.path().string() + "'; UPRIGHT='" PROGRAM "'; exec 2>.err; " + script;
        const int status = std::system(line.c_str());
        return WEXITSTATUS(status);
    }

    const std::string red = encode_png(Image({4, 4}, colors::red));
};

TEST_F(Output, IsNeverAnInputUnderAnyName) {
    EXPECT_EQ(harmless_refusal("replay g.replay --gif g.replay"),
              "upright: --gif g.replay: would overwrite g.replay, which this command reads. Nothing was written\n");
    // An empty file is of no other kind, so only being an input protects it.
    folder.write("k", "");
    fs::create_directory(folder / "in");
    fs::create_symlink("k", folder / "soft");
    fs::create_hard_link(folder / "k", folder / "hard");
    for (const std::string name : {"k", "./k", "in/../k", "\"$PWD/k\"", "soft", "hard", "/dev/fd/5 5>>k"}) {
        for (const char* option : {"--record ", "--screenshot "}) {
            EXPECT_THAT(harmless_refusal("sim classic-tank --trace --keys k " + (option + name)), HasSubstr("reads"));
        }
    }
    folder.write("s.json", R"({"shapes": []})");
    EXPECT_THAT(harmless_refusal("lab s.json --report --screenshot s.json"), HasSubstr("reads"));
}

TEST_F(Output, IsNeverAFileThatAnInputNames) {
    for (const char* name : {"used.png", "unused.png", "single.png", "s.png"}) folder.write(name, red);
    folder.write("t.tsx", R"(<tileset name="t" tilewidth="4" tileheight="4"><image source="used.png"/></tileset>)");
    folder.write("m.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">
        <tileset firstgid="1" source="t.tsx"/>
        <tileset firstgid="2" name="u" tilewidth="4" tileheight="4"><image source="unused.png"/></tileset>
        <tileset firstgid="3" name="v" tilewidth="4" tileheight="4"><tile id="0"><image source="single.png"/></tile></tileset>
        <layer name="ground" width="1" height="1"><data encoding="csv">1</data></layer></map>)");
    for (const std::string command : {"view m.tmx", "sim tanks --level m.tmx", "tanks-editor m.tmx"}) {
        for (const char* name : {"m.tmx", "t.tsx", "used.png", "unused.png", "single.png"}) {
            EXPECT_THAT(harmless_refusal(command + " --screenshot " + name), HasSubstr("which this command reads"));
        }
    }
    folder.write("s.json", R"({"frames": [{"frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 70,
        "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 4}, "sourceSize": {"w": 4, "h": 4}}], "meta": {}})");
    EXPECT_THAT(harmless_refusal("view s.json --screenshot s.png"), HasSubstr("which this command reads"));
}

TEST_F(Output, IsNeverAnotherOutput) {
    fs::create_symlink("new", folder / "dangling");
    fs::create_symlink(".", folder / "here");
    for (const std::string name : {"new", "./new", "dangling", "here/new"}) {
        EXPECT_EQ(harmless_refusal("sim classic-tank --record new --screenshot " + name),
                  "upright: --screenshot " + name + ": --record writes to the same file. Nothing was written\n");
    }
    harmless_refusal("sim classic-tank --record /dev/stdout --screenshot /dev/fd/1");
    EXPECT_EQ(upright("sim classic-tank --ticks 1 --record /dev/null --screenshot /dev/null").status, 0);
}

TEST_F(Output, NeverReplacesAFileOfAnotherKind) {
    folder.write("scene.json", R"({"shapes": []})");
    EXPECT_EQ(harmless_refusal("lab --screenshot scene.json"),
              "upright: --screenshot scene.json: exists already, and is not a PNG file. Nothing was written\n");
    folder.write("picture.gif", red);
    folder.write("short.replay", "UP");
    fs::create_directory(folder / "in");
    EXPECT_THAT(harmless_refusal("replay g.replay --gif picture.gif"), HasSubstr("is not a GIF"));
    EXPECT_THAT(harmless_refusal("sim classic-tank --record short.replay"), HasSubstr("is not a replay"));
    harmless_refusal("sim classic-tank --record new --screenshot g.replay");
    harmless_refusal("sim classic-tank --screenshot in");
}

TEST_F(Output, ThatCannotBeWrittenIsFoundBeforeTheWork) {
    fs::create_symlink("loop", folder / "loop");
    const std::string too_long(300, 'n');
    for (const std::string name : {"no/a.png", "g.replay/a.png", "loop", "new/", "/dev/fd/9", too_long.c_str()}) {
        // A refusal prints nothing, so no tick has been traced.
        EXPECT_THAT(refusal("sim classic-tank --trace --record g.replay --screenshot " + name),
                    HasSubstr(name + ": cannot be written: "));
    }
}

TEST_F(Output, ReplacesItsOwnKindAndKeepsLinksAndModes) {
    folder.write("a", red);
    folder.write("empty", "");
    fs::permissions(folder / "a", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("a", folder / "link");
    ASSERT_EQ(upright("sim classic-invaders --ticks 1 --screenshot link --record empty").status, 0);
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(decode_png({"a", folder.read("a")}).size(), (Size{358, 350}));
    EXPECT_EQ(fs::status(folder / "a").permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(upright("replay empty --verify").json()["tick"].integer(0, 9), 1);
    EXPECT_EQ(files().size(), 4);
}

TEST_F(Output, AFailedOrKilledRunLeavesItWhole) {
    harmless_refusal("sim classic-tank --ticks 5 --record g.replay --screenshot /dev/full", 1);
    folder.write("old.gif", "GIF89a, mine");
    fs::create_symlink("old.gif", folder / "link.gif");
    // Past this limit on a file's size the program is killed, or its write fails if it ignores the signal.
    EXPECT_NE(shell("ulimit -c 0; ulimit -f 1; $UPRIGHT replay g.replay --gif link.gif"), 0);
    EXPECT_EQ(folder.read("old.gif"), "GIF89a, mine");
    EXPECT_EQ(shell("trap '' XFSZ; ulimit -f 1; $UPRIGHT replay g.replay --gif link.gif"), 1);
    EXPECT_THAT(folder.read(".err"), HasSubstr("\nupright: link.gif: cannot be written: File too large\n"));
    EXPECT_EQ(folder.read("old.gif"), "GIF89a, mine");
}

TEST_F(Output, GoesToPipesAndTheStandardOutput) {
    const Result sent = upright("sim classic-invaders --bot --ticks 30 --record /dev/stdout");
    EXPECT_EQ(sent.out, folder.read("g.replay"));
    EXPECT_EQ(sent.err, upright("replay g.replay --verify").out);

    upright("replay g.replay --gif g.gif");
    folder.write("log", "before ");
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    shell(
        "$UPRIGHT replay g.replay --gif /dev/stdout | cat >piped;"
        "$UPRIGHT replay g.replay --gif /dev/stdout >>log;"
        "timeout 60 cat pipe >named & $UPRIGHT replay g.replay --gif pipe; wait");
    EXPECT_EQ(folder.read("piped"), folder.read("g.gif"));
    EXPECT_EQ(folder.read("named"), folder.read("g.gif"));
    EXPECT_EQ(folder.read("log"), "before " + folder.read("g.gif"));
}

TEST_F(Output, AGifIsWrittenWhileItIsMade) {
    upright("sim invaders --bot --ticks 2000 --record long.replay");
    const Result result = upright("replay long.replay --gif /dev/full");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("\nupright: /dev/full: cannot be written: No space left on device\n"));
    EXPECT_THAT(result.err, ::testing::Not(HasSubstr("100%")));
}

}  // namespace
}  // namespace upright::testing
