#include <upright/shell/shell.hpp>

#include <upright/draw/image.hpp>

#include "shell/icon.hpp"
#include "shell/launching.hpp"
#include "shell/opening.hpp"
#include "shell/screens/pad_setup.hpp"
#include "shell/screens/screens.hpp"

namespace upright {

using namespace shell;

namespace {

/// How often to look whether a write has ended, while one is going on.
constexpr double seconds_between_polls = 0.02;
constexpr double gif_seconds = 10;
constexpr double seconds_to_hide_cursor = 3;

/// What is pasted into a game is one line of text.
std::string without_control_characters(std::string text) {
    std::erase_if(text, [](unsigned char byte) { return byte < ' '; });
    return text;
}

}  // namespace

struct Shell::State {
    Context context;
    RenderTarget target{context.tr};
    std::vector<std::unique_ptr<Screen>> screens;
    bool changed = true;
    /// What a frame takes, smoothed.
    double work_seconds = 0;
    double pointed_at = 0;
    bool pressed_since_pointing = false;

    State(const Cabinet& cabinet, Host& host, Mixer& mixer) : context(cabinet, host, mixer) {}

    void apply_stack_changes() {
        std::vector<Context::StackChange> changes = context.take_stack_changes();
        for (Context::StackChange& change : changes) {
            screens.resize(screens.size() - std::min<std::size_t>(change.closes, screens.size()));
            while (change.returns_to && screens.size() > 1 && screens.back().get() != change.returns_to)
                screens.pop_back();
            if (change.opens) screens.push_back(std::move(change.opens));
        }
        if (changes.empty() || screens.empty()) return;
        changed = true;
        const auto of_game = std::find_if(screens.rbegin(), screens.rend(),
                                          [](const auto& screen) { return !screen->game_id().empty(); });
        context.set_game(of_game == screens.rend() ? "" : (*of_game)->game_id());
        context.devices.set_typing(false);
        context.shut_gate();
        screens.back()->show();
    }

    void deliver(const InputEvent& input) {
        const bool playing = screens.back()->running_game() != nullptr;
        context.attempt([&] { screens.back()->handle(context.gate.filter(input, context.host.seconds(), playing)); });
        // A running game shows the effect of a press with its next tick.
        changed |= screens.back()->running_game() == nullptr;
        apply_stack_changes();
    }

    [[nodiscard]] std::string picture_name(std::string_view ending) const {
        const Timeline* timeline = screens.back()->timeline();
        return fmt::format("{}-{}.{}", timeline ? timeline->match().info().id : context.cabinet.id, context.host.date(),
                           ending);
    }

    void save_gif() {
        const Timeline* timeline = screens.back()->timeline();
        if (timeline == nullptr) return;
        const Match& match = timeline->match();
        const int first = std::max(0, match.ticks() - static_cast<int>(gif_seconds * match.info().ticks_per_second));
        const auto report = [this](const WriteResult& result) { context.report_export(result); };
        // Told first, as the GIF may be done at once.
        context.notices.tell(context.tr("Making a GIF..."));
        if (context.host.export_gif(picture_name("gif"), *timeline, first, context.view_options(), report)) return;
        context.notices.tell(context.tr("GIFs are made by the desktop program."));
    }

    /// Gives whether any writes are still going on.
    bool finish_writes(bool wait) {
        bool busy = context.host.finish_writes(wait);
        while (context.store.queue().settle()) busy = context.host.finish_writes(wait);
        return busy;
    }

    void save_screens() {
        for (const auto& screen : screens) context.attempt([&] { screen->save(); });
    }

    /// Alt with Enter is the other usual way to full screen, unless Alt is one of a game's keys.
    [[nodiscard]] Key hotkey_of(const KeyPress& press) const {
        const bool alt_enter = press.alt && press.key == Key::enter && !context.devices.bound(Key::left_alt);
        return alt_enter ? hotkeys::full_screen : press.key;
    }

    bool use_hotkey(Key key) {
        if (key == hotkeys::hitboxes) {
            context.hitboxes = !context.hitboxes;
        } else if (key == hotkeys::full_screen) {
            context.change_settings([](Settings& settings) { settings.full_screen = !settings.full_screen; });
            screens.back()->show();
        } else if (key == hotkeys::screenshot) {
            screens.back()->draw(target);
            context.export_file(picture_name("png"), encode_png(target.picture().image()));
        } else if (key == hotkeys::gif) {
            save_gif();
        } else {
            return false;
        }
        changed = true;
        return true;
    }

    /// Handles an event from the platform, and the gamepad events that follow from it.
    void receive(const Event& event) {
        if (const auto* link = std::get_if<event::LinkOpened>(&event);
            link && link->pasted && context.devices.typing()) {
            handle(event::TextTyped{without_control_characters(link->text)});
            return;
        }
        const PadTranslator::Result result = context.pads.translate(event, screens.back()->maps_pad());
        handle(event);
        for (const Event& translated : result.events) {
            if (!screens.empty()) handle(translated);
        }
        if (result.unknown == nullptr || screens.empty()) return;
        changed = true;
        if (!result.pressed) {
            context.notices.tell(context.tr("This gamepad is new here. Press one of its buttons to set it up."));
        } else if (context.devices.focused()) {
            screens.back()->save();
            context.open(pad_setup_screen(context, *result.unknown));
            apply_stack_changes();
        }
    }

    /// In a game that reads the pointer, the cursor hides only once the player has turned to something else.
    [[nodiscard]] bool shows_cursor(const GameInfo* playing) const {
        if (playing == nullptr) return true;
        const bool idle =
            context.host.seconds() > pointed_at + seconds_to_hide_cursor && context.devices.clicks().empty();
        return playing->controls.reads_pointer() && !(idle && pressed_since_pointing);
    }

    void note_pointing(const InputEvent& input) {
        if (input.pointer) {
            pointed_at = context.host.seconds();
            pressed_since_pointing = false;
        }
        // The press that starts a game says nothing of how it will be played.
        if (input.typed || input.takes_up_gamepad) pressed_since_pointing = screens.back()->running_game() != nullptr;
    }

    void handle(const Event& event) {
        InputEvent input = context.devices.read(event);
        note_pointing(input);
        if (input.pointer && screens.back()->running_game()) input.command.reset();
        if (const auto* down = input.as<event::KeyDown>()) {
            context.gamepad_in_use = false;
            const bool may_be_hotkey = !down->press.repeat && !screens.back()->wants_all_keys();
            if (may_be_hotkey && use_hotkey(hotkey_of(down->press))) {
                context.devices.consume(event);
                return;
            }
        } else if (const auto* opened = input.as<event::FileOpened>()) {
            screens.back()->save();
            open_file(context, *opened);
        } else if (const auto* link = input.as<event::LinkOpened>()) {
            if (link->pasted && screens.back()->running_game()) return;
            screens.back()->save();
            open_link(context, link->text);
        } else if (const auto* full_screen = input.as<event::FullScreen>()) {
            context.note_full_screen(full_screen->on);
        } else if (input.as<event::PadPress>() || input.takes_up_gamepad ||
                   (input.as<event::PadStick>() && input.command)) {
            context.gamepad_in_use = true;
        } else if (const auto* plug = input.as<event::PadPlugged>(); plug && !plug->plugged) {
            context.gamepad_in_use = false;
            context.notices.tell(context.tr("A gamepad was unplugged."));
        }
        deliver(input);
    }

    void draw() {
        screens.back()->draw(target);
        const bool shows_frame_time = context.hitboxes && screens.back()->timeline() != nullptr;
        if (!shows_frame_time && context.notices.empty()) return;
        Painter painter = target.overlay();
        if (shows_frame_time) {
            painter.text(fmt::format("{:.2f} ms", work_seconds * 1000), {4, painter.bounds().h - 16},
                         {.color = colors::lime, .outline = colors::black});
        }
        if (!context.notices.empty()) context.notices.draw(painter);
    }
};

Shell::Shell(const Cabinet& cabinet, Host& host, Mixer& mixer, Launch launch)
    : state_(std::make_unique<State>(cabinet, host, mixer)) {
    open(std::move(launch));
}

Shell::~Shell() = default;

void Shell::open(Launch launch) {
    state_->save_screens();
    state_->screens.clear();
    open_first_screens(state_->context, launch);
    state_->apply_stack_changes();
    if (const auto* opening = std::get_if<launch::Open>(&launch)) handle(opening->event);
    state_->apply_stack_changes();
}

bool Shell::claims(const KeyPress& press) const {
    if (finished()) return false;
    const Screen& screen = *state_->screens.back();
    if (screen.wants_all_keys() || screen.uses_shortcut(press)) return true;
    // While a modifier that the game uses is held, its other keys are still the game's.
    const Devices& devices = state_->context.devices;
    const bool control = devices.bound(Key::left_control) || devices.bound(Key::right_control);
    const bool shortcut = (press.control && !control) || (press.alt && !devices.bound(Key::left_alt));
    return screen.running_game() != nullptr && devices.bound(press.key) && !shortcut;
}

bool Shell::takes_presses() const { return !state_->context.gate.delayed(state_->context.host.seconds()); }

void Shell::handle(const Event& event) {
    if (!finished() && !state_->context.attempt([&] { state_->receive(event); })) state_->changed = true;
}

Frame Shell::frame(double now) {
    State& state = *state_;
    Context& context = state.context;
    const double began = context.host.seconds();
    context.speaker.next_frame();
    const bool in_menu = !finished() && state.screens.back()->running_game() == nullptr;
    const std::optional<Command> repeated = context.devices.repeat(now);
    if (repeated && in_menu) state.deliver({.command = repeated});
    const Update update = finished() ? Update() : state.screens.back()->update(now);
    const bool redraws = std::exchange(state.changed, false) || update.changed;
    const bool writing = state.finish_writes(false);
    state.apply_stack_changes();

    Frame frame{.changed = context.notices.update(now) || redraws || state.changed,
                .scanlines = context.settings().scanlines,
                .next = state.changed ? now : update.next};
    if (!finished()) {
        // A panel shows its buttons faintly while the gate is shut.
        frame.changed |= context.gate.update(now);
        if (frame.changed) {
            state.draw();
            context.picture = state.target.picture().size();
            context.gate.note_drawn(context.picture);
        }
        frame.playing = state.screens.back()->running_game();
        frame.game = context.game() ? &context.game()->info : nullptr;
        frame.shows_cursor = state.shows_cursor(frame.playing);
        frame.wants_text = frame.playing != nullptr && context.devices.typing();
    }
    for (const auto& time : {context.notices.next_change(), context.gate.next_change(),
                             in_menu ? context.devices.next_repeat() : std::nullopt,
                             writing ? std::optional(now + seconds_between_polls) : std::nullopt}) {
        if (time) frame.next = std::min(frame.next.value_or(*time), *time);
    }
    if (frame.changed) state.work_seconds += (context.host.seconds() - began - state.work_seconds) * 0.05;
    frame.canvas = &state.target.picture();
    frame.enlarged = state.target.enlargement();
    return frame;
}

bool Shell::finished() const { return state_->screens.empty(); }

void Shell::save() {
    state_->save_screens();
    state_->context.store.queue().retry();
    state_->finish_writes(true);
    state_->changed = true;
}

std::string Shell::caption() const {
    if (finished()) return {};
    const std::string notice = state_->context.notices.showing();
    return state_->screens.back()->caption() + (notice.empty() ? "" : "\n" + notice);
}

std::string_view Shell::language() const { return state_->context.tr.language(); }

std::optional<Image> Shell::icon() {
    Context& context = state_->context;
    std::optional<Image> icon;
    if (context.has_launcher()) return icon;
    state_->changed |= !context.attempt([&] { icon = icon_of(*context.cabinet.cartridges().front()); });
    return icon;
}

void Shell::reload(std::string_view game, File asset) {
    Context& context = state_->context;
    const Cartridge& cartridge = context.cabinet.game(game);
    const bool taken = context.attempt([&] {
        cartridge.assets.replace(asset, [&](const Assets& trial) {
            Cartridge tried = cartridge;
            tried.assets = trial;
            Canvas canvas(cartridge.info.canvas);
            Match(tried).draw(canvas);
        });
        for (const auto& screen : state_->screens) screen->assets_changed();
    });
    if (taken) {
        context.notices.interrupt(context.tr("{} reloaded", asset.name), false);
        context.apply_settings();
        if (Catalogue::recognises(asset.name))
            context.warn_of(cartridge.assets.word_faults(Catalogue::language_of(asset)));
    }
    state_->changed = true;
}

void Shell::warn(std::string_view message) {
    state_->context.notices.interrupt(std::string(message), true);
    state_->changed = true;
}

}  // namespace upright
