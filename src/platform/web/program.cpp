// `run` for the browser, and the functions that the host page calls. `main` returns at once, and the page drives the
// rest.
#include <array>
#include <cstring>
#include <upright/data.hpp>

#include <upright/shell/shell.hpp>
#include "platform/web/browser_host.hpp"
#include "platform/web/page.hpp"
#include "platform/web/touch_layout.hpp"

// The name that Clang gives `main(int, char**)` in WebAssembly.
extern "C" int program_main(int argc, char** argv) __asm__("__main_argc_argv");

namespace upright {
namespace {

Launch launch_of(const Cabinet& cabinet, const std::string& address) {
    for (const Cartridge* cartridge : cabinet.cartridges()) {
        if (cartridge->info.id == lowercase(address)) return launch::Play{lowercase(address)};
    }
    if (address.find('=') != std::string::npos) return launch::Open{event::LinkOpened{"#" + address}};
    return launch::Home{};
}

class Program {
public:
    explicit Program(Cabinet cabinet) : cabinet_(std::move(cabinet)), host_(cabinet_.id) {}

    [[nodiscard]] const Cabinet& cabinet() const { return cabinet_; }

    void open(const std::string& address) {
        // The one shell goes on, and with it whatever storage has had no room for.
        if (shell_) {
            shell_->open(launch_of(cabinet_, address));
            return;
        }
        shell_ = std::make_unique<Shell>(cabinet_, host_, mixer_, launch_of(cabinet_, address));
        if (const std::optional<Image> icon = shell_->icon()) page::set_icon(encode_png(*icon));
    }

    void save() {
        if (shell_) shell_->save();
    }

    void handle(const Event& event) { shell_->handle(event); }
    [[nodiscard]] bool claims(const KeyPress& press) const { return shell_->claims(press); }

    void frame(double now, Size window) {
        // A page has nowhere to quit to.
        if (shell_->finished()) open("");
        const Frame frame = shell_->frame(now);
        if (!frame.changed && window == window_) return;
        window_ = window;
        show(frame);
        describe(frame);
    }

    const float* mix(std::size_t pairs) {
        samples_.resize(2 * pairs);
        mixer_.fill(samples_);
        return samples_.data();
    }

    [[nodiscard]] Vec2 canvas_point(Vec2 in_window) const {
        const Fit place = fit(canvas_, window_, enlarged_);
        return (in_window - Vec2(place.corner)) * (static_cast<float>(canvas_.w) / std::max(place.size.w, 1));
    }

private:
    /// The browser does the scaling, on the graphics card. Only scanlines need more pixels from us.
    void show(const Frame& frame) {
        canvas_ = frame.canvas->size();
        enlarged_ = frame.enlarged;
        const Fit place = fit(canvas_, window_, enlarged_);
        const int scale = frame.scanlines ? std::clamp(place.size.h / canvas_.h, 1, 4) : 1;
        if (scale == 1) {
            page::show(frame.canvas->pixels().data, canvas_, place);
            return;
        }
        const Size size{canvas_.w * scale, canvas_.h * scale};
        pixels_.resize(static_cast<std::size_t>(size.w) * size.h);
        present(frame.canvas->pixels(), {pixels_.data(), size, size.w}, {.scanlines = true});
        page::show(pixels_.data(), size, place);
    }

    void describe(const Frame& frame) {
        JsonWriter out;
        out.begin_object().field("title", cabinet_.title).field("language", shell_->language());
        out.field("caption", std::string_view(shell_->caption())).field("busy", !shell_->takes_presses());
        out.field("cursor", frame.shows_cursor).field("typing", frame.wants_text);
        out.field("pointerOnly", frame.game != nullptr && is_for_pointer_alone(frame.game->controls));
        if (frame.playing != nullptr) {
            describe_touch_controls(out.key("controls"), cabinet_.game(frame.playing->id), shell_->language());
        }
        out.end_object();
        if (out.text() == description_) return;
        description_ = out.text();
        page::describe(description_);
    }

    Cabinet cabinet_;
    BrowserHost host_;
    Mixer mixer_;
    std::unique_ptr<Shell> shell_;
    Size window_;
    Size canvas_{1, 1};
    int enlarged_ = 1;
    std::vector<std::uint32_t> pixels_;
    std::vector<float> samples_;
    std::string description_;
};

std::unique_ptr<Program> program;  // NOLINT(*-non-const-global-variables): the page's calls bring no state

void send(const Event& event) {
    page::guarded([&] { program->handle(event); });
}

/// Takes the next bytes from the page as an array.
template <class T>
std::vector<T> take_array() {
    const std::string bytes = page::take_text();
    std::vector<T> values(bytes.size() / sizeof(T));
    if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
    return values;
}

}  // namespace

int run(const Cabinet& cabinet, int /*argc*/, char** /*argv*/) {
    program = std::make_unique<Program>(cabinet);
    return 0;
}

UPRIGHT_FOR_PAGE(start) void page_start() {
    std::array<char*, 1> arguments{};
    page::guarded([&] { program_main(0, arguments.data()); });
}

/// Takes what follows the "#" in the address.
UPRIGHT_FOR_PAGE(open) void page_open() {
    page::guarded([] { program->open(page::take_text()); });
}

UPRIGHT_FOR_PAGE(frame) void page_frame(double now, int width, int height) {
    page::guarded([&] { program->frame(now, {width, height}); });
}

UPRIGHT_FOR_PAGE(mix) const float* page_mix(int pairs) { return program->mix(pairs); }
UPRIGHT_FOR_PAGE(save) void page_save() { program->save(); }

/// Gives whether the key must be kept from the browser, even if it is one of its shortcuts.
UPRIGHT_FOR_PAGE(key_down) bool page_key_down(Key key, char letter, bool control, bool shift, bool alt, bool repeat) {
    const KeyPress press{key, letter, control, shift, alt, repeat};
    const bool claimed = program->claims(press);
    send(event::KeyDown{press});
    return claimed;
}
UPRIGHT_FOR_PAGE(key_up) void page_key_up(Key key) { send(event::KeyUp{key}); }
UPRIGHT_FOR_PAGE(pad_plugged) void page_pad_plugged(int device, bool plugged) {
    send(event::PadPlugged{device, plugged});
}
UPRIGHT_FOR_PAGE(pad_press) void page_pad_press(int device, PadButton button, bool down) {
    send(event::PadPress{device, button, down});
}
UPRIGHT_FOR_PAGE(pad_stick) void page_pad_stick(int device, float x, float y, bool right) {
    send(event::PadStick{device, {x, y}, right});
}
UPRIGHT_FOR_PAGE(pad_trigger) void page_pad_trigger(int device, bool right, float pull) {
    send(event::PadTrigger{device, right, pull});
}
/// Takes the pad's id, a byte for each button, and a float for each axis.
UPRIGHT_FOR_PAGE(raw_pad) void page_raw_pad(int device) {
    const std::string id = page::take_text();
    const std::string buttons = page::take_text();
    send(event::RawPad{device, id, id, {buttons.begin(), buttons.end()}, take_array<float>()});
}
/// The buttons are as in the browser's `MouseEvent.buttons`.
UPRIGHT_FOR_PAGE(pointer) void page_pointer(float x, float y, int buttons, float wheel, bool finger) {
    send(event::PointerState{program->canvas_point({x, y}), (buttons & 1) != 0, (buttons & 2) != 0, wheel,
                             (buttons & 4) != 0, finger});
}
UPRIGHT_FOR_PAGE(touch) void page_touch(std::uint32_t held, float stick_x, float stick_y, float aim_x, float aim_y) {
    send(touch_event(held, {stick_x, stick_y}, {aim_x, aim_y}));
}
/// Takes the text.
UPRIGHT_FOR_PAGE(type) void page_type() { send(event::TextTyped{page::take_text()}); }
UPRIGHT_FOR_PAGE(focus) void page_focus(bool focused) { send(event::Focus{focused}); }
UPRIGHT_FOR_PAGE(full_screen) void page_full_screen(bool on) { send(event::FullScreen{on}); }

/// Takes a name, then the file.
UPRIGHT_FOR_PAGE(open_file) void page_open_file() { send(event::FileOpened{{page::take_text(), page::take_text()}}); }

/// Takes the text.
UPRIGHT_FOR_PAGE(open_link) void page_open_link(bool pasted) { send(event::LinkOpened{page::take_text(), pasted}); }

// The console's counterparts of `sim --bot --record` and `replay --verify`.

/// Takes a game's id.
UPRIGHT_FOR_PAGE(sim) void page_sim(std::uint32_t seed, int ticks) {
    page::guarded([&] {
        Timeline timeline(program->cabinet().game(page::take_text()), {.seed = seed});
        const Match& match = timeline.match();
        Autopilot bot(match);
        while (!match.over() && match.ticks() < ticks) timeline.play(bot.play(match));
        page::answer(match.summary(), timeline.encode());
    });
}

/// Takes a replay.
UPRIGHT_FOR_PAGE(verify) void page_verify() {
    page::guarded([] {
        Replay replay = decode_replay({"the replay", page::take_text()});
        const Cartridge& cartridge = program->cabinet().game(replay.config.game);
        Timeline timeline(cartridge, std::move(replay), "the replay");
        timeline.seek(timeline.length());
        page::answer(timeline.match().summary(), std::string_view());
    });
}

}  // namespace upright
