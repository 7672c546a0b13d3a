#include "window/desktop.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <span>
#include <thread>

namespace upright::testing {

using namespace std::chrono_literals;

Process::Process(const std::string& command) {
    const std::string line = "exec " + command;
    id_ = fork();
    if (id_ != 0) return;
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    execl("/bin/sh", "sh", "-c", line.c_str(), nullptr);
    _exit(127);
}

Process::~Process() { stop(SIGTERM); }

int Process::stop(int signal) {
    int status = 0;
    if (id_ > 0 && kill(id_, signal) == 0) waitpid(id_, &status, 0);
    id_ = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool eventually(const std::function<bool()>& condition) {
    const auto until = std::chrono::steady_clock::now() + 15s;
    while (!condition()) {
        if (std::chrono::steady_clock::now() > until) return false;
        std::this_thread::sleep_for(20ms);
    }
    return true;
}

Desktop::Desktop()
    : server_("Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 1280x760x24 2>/dev/null 3>'" +
              (home / "display").string() + "'") {
    if (!eventually([&] { return home.read("display").ends_with('\n'); }))
        throw std::runtime_error("Xvfb does not start");
    name_ = ":" + std::to_string(std::stoi(home.read("display")));
    display_ = XOpenDisplay(name_.c_str());
    if (display_ == nullptr) throw std::runtime_error("cannot open " + name_);
    // A window may go away between two questions about it.
    XSetErrorHandler([](Display* /*display*/, XErrorEvent* /*error*/) { return 0; });
}

Desktop::~Desktop() { XCloseDisplay(display_); }

std::string Desktop::environment() const {
    const std::string folder = "'" + home.path().string() + "'";
    return "env -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER LANG=en SDL_AUDIODRIVER=none DISPLAY=" + name_ +
           " XDG_DATA_HOME=" + folder + " XDG_CONFIG_HOME=" + folder + " ";
}

bool Desktop::find_window(std::string_view title) {
    const auto find = [&] {
        Window root = 0;
        Window parent = 0;
        Window* children = nullptr;
        unsigned count = 0;
        XQueryTree(display_, DefaultRootWindow(display_), &root, &parent, &children, &count);
        window_ = 0;
        for (const Window child : std::span(children, count)) {
            XTextProperty name{};
            if (XGetWMName(display_, child, &name) != 0 && reinterpret_cast<char*>(name.value) == title)
                window_ = child;
            XFree(name.value);
        }
        XFree(children);
        const Image shot = window_ != 0 ? screenshot() : Image();
        return std::ranges::any_of(shot, [](Color color) { return color.r > 200; });
    };
    if (!eventually(find)) return false;
    XSetInputFocus(display_, window_, RevertToParent, CurrentTime);
    XSync(display_, False);
    // SDL passes over the keys of the first moments with the focus.
    std::this_thread::sleep_for(300ms);
    return true;
}

Image Desktop::screenshot() const {
    XWindowAttributes window{};
    XGetWindowAttributes(display_, window_, &window);
    XImage* pixels = XGetImage(display_, window_, 0, 0, window.width, window.height, AllPlanes, ZPixmap);
    if (pixels == nullptr) return {};
    Image image({window.width, window.height});
    for (const Cell cell : Cells(image.size())) image[cell] = rgb(XGetPixel(pixels, cell.x, cell.y));
    XDestroyImage(pixels);
    return image;
}

void Desktop::resize(Size size) const {
    XMoveResizeWindow(display_, window_, 0, 0, size.w, size.h);
    XSync(display_, False);
}

void Desktop::shortcut(char letter) const {
    constexpr int left_control = 37;
    XTestFakeKeyEvent(display_, left_control, True, 0);
    hold(static_cast<Code>(XKeysymToKeycode(display_, letter)));
    XTestFakeKeyEvent(display_, left_control, False, 0);
    XSync(display_, False);
}

void Desktop::click(Vec2 place) const {
    XWindowAttributes window{};
    XGetWindowAttributes(display_, window_, &window);
    point(cell_of(place * (window.width / 640.f)));
    for (const bool down : {true, false}) set_button(1, down);
}

void Desktop::point(Cell pixel) const {
    XWindowAttributes window{};
    XGetWindowAttributes(display_, window_, &window);
    XTestFakeMotionEvent(display_, -1, window.x + pixel.x, window.y + pixel.y, 0);
    XSync(display_, False);
}

void Desktop::set_button(int button, bool down) const {
    XTestFakeButtonEvent(display_, button, down ? True : False, 0);
    XSync(display_, False);
    std::this_thread::sleep_for(30ms);
}

Size Desktop::icon_size() const {
    Atom type = 0;
    int format = 0;
    unsigned long count = 0;
    unsigned long more = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display_, window_, XInternAtom(display_, "_NET_WM_ICON", False), 0, 2, False, AnyPropertyType,
                       &type, &format, &count, &more, &data);
    const auto* sides = reinterpret_cast<const long*>(data);
    const Size size = count == 2 ? Size{static_cast<int>(sides[0]), static_cast<int>(sides[1])} : Size();
    XFree(data);
    return size;
}

void Desktop::hold(Code key, std::chrono::milliseconds time) const {
    for (const int down : {True, False}) {
        XTestFakeKeyEvent(display_, key, down, 0);
        XSync(display_, False);
        // SDL would take a release and a press in one millisecond for a repeat.
        std::this_thread::sleep_for(down ? time : 30ms);
    }
}

}  // namespace upright::testing
