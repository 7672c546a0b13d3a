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
        disk.write("same/name", contents(number));
        disk.write("new/" + std::to_string(number), contents(number));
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

TEST(Disk, AFailedWriteIsReportedAndHoldsBackTheRemovalAfterIt) {
    const Scratch folder;
    folder.write("old/score", "kept");
    folder.write("blocked", "a file where a folder should be");
    DiskStorage disk(folder.path(), folder / "settings");
    disk.write("blocked/score", "new");
    disk.remove("old/score");
    disk.write("config/last", "x");
    EXPECT_EQ(disk.read("config/last"), "x");
    while (!exists(folder / "settings/last")) std::this_thread::yield();
    EXPECT_EQ(disk.take_failures().size(), 1);
    EXPECT_EQ(folder.read("old/score"), "kept");
}

}  // namespace
}  // namespace upright::testing
