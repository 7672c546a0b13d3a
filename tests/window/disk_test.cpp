#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#include <upright/math/random.hpp>

#include "platform/sdl/disk_storage.hpp"
#include "support/scratch.hpp"

namespace upright::testing {
namespace {

using namespace std::chrono_literals;

/// Large enough to be caught half written.
std::string contents(int number) { return std::string(200'000, static_cast<char>('a' + number % 26)); }

/// Writes each next version under a new name, and removes the one before, as progress is stored.
[[noreturn]] void save_for_ever(const Scratch& folder, int first) {
    DiskStorage disk(folder.path(), folder.path());
    for (int number = first;; ++number) {
        disk.write("same/name", contents(number), {});
        disk.write("new/" + std::to_string(number), contents(number), {});
        disk.remove("new/" + std::to_string(number - 1));
        while (!exists(folder / "new" / std::to_string(number))) std::this_thread::yield();
    }
}

TEST(Disk, BeingKilledWhileSavingLosesNothingCommitted) {
    const Scratch folder;
    Random random(1);
    int newest = 0;
    for (int life = 0; life < 30; ++life) {
        const pid_t child = fork();
        if (child == 0) save_for_ever(folder, newest + 1);
        while (!exists(folder / "new")) std::this_thread::yield();
        std::this_thread::sleep_for(random.between(200, 12'000) * 1us);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);

        DiskStorage disk(folder.path(), folder.path());
        int found = 0;
        for (const std::string& name : disk.list("new/")) {
            ASSERT_TRUE(disk.read("new/" + name) == contents(std::stoi(name)));
            found = std::max(found, std::stoi(name));
        }
        ASSERT_GE(found, newest);
        newest = found;
        const std::string same = disk.read("same/name").value();
        ASSERT_TRUE(same == contents(newest) || same == contents(newest + 1));
    }
}

TEST(Disk, EachWriteSaysHowItHasEnded) {
    const Scratch folder;
    folder.write("blocked", "a file where a folder should be");
    DiskStorage disk(folder.path(), folder / "settings");
    std::vector<std::string> failures;
    const auto note = [&](const WriteResult& result) { failures.push_back(result.failure); };
    disk.write("blocked/score", "new", note);
    disk.write("config/deep/last", "x", note);
    EXPECT_EQ(disk.read("config/deep/last"), "x");
    EXPECT_FALSE(disk.finish_writes(true));
    EXPECT_EQ(failures, (std::vector<std::string>{"Not a directory", ""}));
    EXPECT_EQ(disk.list("config/"), std::vector<std::string>{"deep/last"});
}

TEST(Disk, AUsersOwnFileKeepsItsPermissionsAndItsLink) {
    namespace fs = std::filesystem;
    const Scratch folder;
    const auto own = fs::perms::owner_read | fs::perms::owner_write | fs::perms::group_write;
    fs::permissions(folder.write("maps/real.tmx", "old"), own);
    fs::create_symlink("maps/real.tmx", folder / "link.tmx");
    DiskStorage(folder / "data", folder / "data").write((folder / "link.tmx").string(), "new", {});
    EXPECT_EQ(folder.read("maps/real.tmx"), "new");
    EXPECT_TRUE(is_symlink(folder / "link.tmx"));
    EXPECT_EQ(status(folder / "maps/real.tmx").permissions(), own);
}

}  // namespace
}  // namespace upright::testing
