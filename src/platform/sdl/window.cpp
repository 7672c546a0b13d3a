#include "platform/sdl/window.hpp"

#include <fmt/core.h>

#include <csignal>
#include <upright/draw/image.hpp>

#include "platform/sdl/desktop_host.hpp"
#include "platform/sdl/events.hpp"
#include "platform/sdl/sound_device.hpp"

namespace upright {

Files platform_assets();

namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;

/// SDL and its one window.
class Display {
public:
    explicit Display(const Cabinet& cabinet) {
        // With a graphics card, SDL shows the surface through it, in step with the display. Without one, it would
        // load a software OpenGL that starts slowly and costs twenty times as much.
        std::error_code ignored;
        const bool has_card = std::filesystem::exists("/dev/dri/renderD128", ignored);
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, has_card ? "1" : "0");
        SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
        SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
        // The input method shows the unfinished word and its candidates itself.
        SDL_SetHint("SDL_IME_INTERNAL_EDITING", "1");
        SDL_SetHint("SDL_IME_SHOW_UI", "1");
        SDL_SetHint(SDL_HINT_APP_NAME, std::string(cabinet.title).c_str());
        if (!start_video()) {
            SDL_Quit();
            throw Error(
                fmt::format("there is no display. To play a game without one, see `{} sim --help`", cabinet.id));
        }
        // SDL turns SIGTERM into a request to quit, which saves everything. Closing the terminal should do the same.
        if (std::signal(SIGHUP, [](int) { std::raise(SIGTERM); }) == SIG_IGN) std::signal(SIGHUP, SIG_IGN);
        // A limit on file sizes should fail a write, as a full disk does, and not end the program.
        std::signal(SIGXFSZ, SIG_IGN);
        // While text input is on, an input method would swallow the keys.
        SDL_StopTextInput();
        const Size size = first_size();
        window_ = SDL_CreateWindow(std::string(cabinet.title).c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                   size.w, size.h, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
        if (window_ == nullptr) throw Error(fmt::format("the window cannot be opened: {}", SDL_GetError()));
        SDL_SetWindowMinimumSize(window_, 320, 180);
    }
    Display(const Display&) = delete;
    Display& operator=(const Display&) = delete;
    ~Display() {
        SDL_DestroyWindow(window_);
        SDL_Quit();
    }

    [[nodiscard]] SDL_Window* window() const { return window_; }

    void set_icon(std::optional<Image> own) const {
        Image icon = own ? std::move(*own) : decode_png(platform_assets()[0]);
        const Size size = icon.size();
        const Surface surface(
            SDL_CreateRGBSurfaceWithFormatFrom(icon.data(), size.w, size.h, 32, size.w * 4, SDL_PIXELFORMAT_RGBA32),
            SDL_FreeSurface);
        SDL_SetWindowIcon(window_, surface.get());
    }

    void show(const Frame& frame, EventReader& events) const {
        SDL_Surface* screen = SDL_GetWindowSurface(window_);
        if (screen == nullptr) return;
        const bool direct = screen->format->BytesPerPixel == 4 && screen->format->Rmask == 0xff0000;
        const Surface spare(
            direct ? nullptr : SDL_CreateRGBSurfaceWithFormat(0, screen->w, screen->h, 32, SDL_PIXELFORMAT_RGB888),
            SDL_FreeSurface);
        SDL_Surface* target = spare ? spare.get() : screen;
        const Size size{target->w, target->h};
        present(frame.canvas->pixels(), {static_cast<std::uint32_t*>(target->pixels), size, target->pitch / 4},
                {.scanlines = frame.scanlines, .order = ChannelOrder::bgra, .enlarged = frame.enlarged});
        if (spare) SDL_BlitSurface(target, nullptr, screen, nullptr);
        SDL_UpdateWindowSurface(window_);

        // On a high-DPI screen the mouse moves in units larger than a pixel.
        int width = 1;
        SDL_GetWindowSize(window_, &width, nullptr);
        const float density = static_cast<float>(size.w) / width;
        const Size canvas = frame.canvas->size();
        const Fit place = fit(canvas, size, frame.enlarged);
        events.place_canvas(Vec2(place.corner) / density,
                            {density * canvas.w / place.size.w, density * canvas.h / place.size.h});
    }

private:
    static bool start_video() {
        // Left to itself, SDL would try Wayland aloud, and then settle for a window that nobody can see.
        const bool chosen = SDL_GetHint(SDL_HINT_VIDEODRIVER) != nullptr;
        if (!chosen && !std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY") && !std::getenv("XDG_VTNR"))
            return false;
        if (SDL_Init(SDL_INIT_VIDEO) != 0) return false;
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        return chosen || (driver != "offscreen" && driver != "dummy");
    }

    /// The greatest whole multiple of the cabinet's canvas that leaves some of the desktop in sight.
    static Size first_size() {
        SDL_Rect room{0, 0, 1600, 900};
        SDL_GetDisplayUsableBounds(0, &room);
        const int scale = std::max(1, std::min(room.w / 640, (room.h - 40) / 360));
        return {640 * scale, 360 * scale};
    }

    SDL_Window* window_ = nullptr;
};

class Program {
public:
    Program(const Cabinet& cabinet, Launch launch, Converters converters)
        : display_(cabinet),
          host_(cabinet.id, display_.window(), std::move(converters)),
          shell_(cabinet, host_, mixer_, std::move(launch)) {}

    void run(const std::function<bool(Shell&)>& poll) {
        std::optional<double> next = draw();
        // These can take longer than all before them, so they wait until there is something to see.
        display_.set_icon(shell_.icon());
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
        SDL_InitSubSystem(SDL_INIT_AUDIO);
        sound_.open();
        while (!closed_ && !shell_.finished() && (!poll || poll(shell_))) {
            if (poll) next = std::min(next.value_or(HUGE_VAL), host_.seconds() + 0.1);
            wait_until(next);
            next = draw();
        }
        shell_.save();
    }

private:
    /// Gives when the next frame is wanted.
    std::optional<double> draw() {
        const Frame frame = shell_.frame(host_.seconds());
        if (frame.changed || std::exchange(exposed_, false)) display_.show(frame, events_);
        SDL_ShowCursor(frame.shows_cursor ? SDL_ENABLE : SDL_DISABLE);
        events_.take_text_input(frame.wants_text, display_.window());
        return frame.next;
    }

    void wait_until(std::optional<double> time) {
        const int milliseconds =
            time ? static_cast<int>(std::clamp(std::ceil((*time - host_.seconds()) * 1000), 0.0, 1e6)) : -1;
        SDL_Event event;
        for (int more = SDL_WaitEventTimeout(&event, milliseconds); more != 0; more = SDL_PollEvent(&event)) {
            closed_ |= event.type == SDL_QUIT;
            exposed_ |= event.type == SDL_WINDOWEVENT;
            if (event.type == SDL_AUDIODEVICEADDED || event.type == SDL_AUDIODEVICEREMOVED) sound_.open();
            events_.read(event);
        }
    }

    Display display_;
    DesktopHost host_;
    Mixer mixer_;
    SoundDevice sound_{mixer_};
    Shell shell_;
    EventReader events_{shell_};
    bool closed_ = false;
    bool exposed_ = false;
};

}  // namespace

void run_window(const Cabinet& cabinet, Launch launch, Converters converters, const std::function<bool(Shell&)>& poll) {
    Program(cabinet, std::move(launch), std::move(converters)).run(poll);
}

}  // namespace upright
