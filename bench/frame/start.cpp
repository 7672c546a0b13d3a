#include <SDL.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <thread>

#include "cases.hpp"

namespace upright::bench {
namespace {

using Clock = std::chrono::steady_clock;

/// A program that has been started, and has put something on the black screen.
class Shown {
public:
    Shown(Display* display, const char* program, std::array<const char*, 4> words = {}) : display_(display) {
        wait_until_lit(false);
        const auto began = Clock::now();
        process_ = fork();
        if (process_ == 0) _exit(execl(program, program, words[0], words[1], words[2], words[3], nullptr));
        wait_until_lit(true);
        milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - began).count();
    }
    Shown(const Shown&) = delete;
    Shown& operator=(const Shown&) = delete;
    ~Shown() {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }

    [[nodiscard]] double resident_megabytes() const {
        std::this_thread::sleep_for(std::chrono::seconds(3));
        double size = 0;
        double resident = 0;
        std::ifstream("/proc/" + std::to_string(process_) + "/statm") >> size >> resident;
        return resident * getpagesize() / 1e6;
    }

    double milliseconds = 0;

private:
    void wait_until_lit(bool wanted) const {
        for (const auto limit = Clock::now() + std::chrono::seconds(10); Clock::now() < limit;) {
            XImage* image = XGetImage(display_, DefaultRootWindow(display_), 700, 400, 1, 1, AllPlanes, ZPixmap);
            const bool lit = (XGetPixel(image, 0, 0) & 0xffffff) != 0;
            XDestroyImage(image);
            if (lit == wanted) return;
            std::this_thread::sleep_for(std::chrono::microseconds(300));
        }
        throw std::runtime_error("the screen did not change");
    }

    Display* display_;
    pid_t process_ = 0;
};

}  // namespace

void show_bare_window() {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window* window = SDL_CreateWindow("Bare", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 1280, 720, 0);
    SDL_FillRect(SDL_GetWindowSurface(window), nullptr, 0xffffff);
    SDL_UpdateWindowSurface(window);
    SDL_Delay(10'000);
}

void time_start(Report& report) {
    if (!report.wants("first-frame")) return;
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) throw std::runtime_error("first-frame needs a display");
    const std::string home = std::filesystem::absolute("build/bench/home");
    setenv("XDG_DATA_HOME", home.c_str(), 1);
    setenv("XDG_CONFIG_HOME", home.c_str(), 1);
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    double bare = 1e9;
    double ours = 1e9;
    for (int turn = 0; turn < 9; ++turn) {
        bare = std::min(bare, Shown(display, "/proc/self/exe", {"--bare"}).milliseconds);
        ours = std::min(ours, Shown(display, PROGRAM).milliseconds);
    }
    report.record("first-frame-bare", bare, "ms");
    report.record("first-frame", ours, "ms", 1.5 * bare);
    report.record("resident-bare", Shown(display, "/proc/self/exe", {"--bare"}).resident_megabytes(), "MB");
    report.record("resident-launcher", Shown(display, PROGRAM).resident_megabytes(), "MB");
    const std::array play{"play", "barrage", "-o", "mode=arcade"};
    report.record("resident-play", Shown(display, PROGRAM, play).resident_megabytes(), "MB", 30);
    XCloseDisplay(display);
}

}  // namespace upright::bench
