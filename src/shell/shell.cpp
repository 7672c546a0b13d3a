#include "shell/shell.hpp"

#include <upright/draw/image.hpp>

#include "shell/screens/screens.hpp"

namespace upright {

using namespace shell;

struct Shell::State {
    Context context;
    Stage stage{context.tr};
    std::vector<std::unique_ptr<Screen>> screens;
    bool changed = true;
    /// What a frame takes, smoothed.
    double work_seconds = 0;

    State(const Cabinet& cabinet, Host& host, Mixer& mixer) : context(cabinet, host, mixer) {}

    Entry& open_title(std::string_view game) {
        if (context.has_launcher()) context.open(launcher_screen(context));
        Entry& entry = context.entry(game);
        context.open(title_screen(context, entry));
        return entry;
    }

    void open(const launch::Home& /*home*/) {
        if (context.has_launcher()) return context.open(launcher_screen(context));
        open_title(context.cabinet.cartridges().at(0)->info.id);
    }

    void open(const launch::Play& play) {
        const Entry& entry = open_title(play.game);
        if (!play.level && play.choices.empty()) return;
        Timeline timeline = new_game(context, entry.cartridge, play.choices, play.level);
        context.open(play_screen(context, {.timeline = std::move(timeline), .from_title = true}));
    }

    void open(const launch::Resume& resume) {
        Entry& entry = open_title(resume.game);
        const Record* record = entry.history.suspended();
        const std::optional<Replay> replay = record ? entry.history.suspended_replay(record->id) : std::nullopt;
        if (!replay) return;
        context.attempt([&] {
            context.open(play_screen(context, {play_again(entry.cartridge, *replay), *record, true}));
        });
    }

    void open(launch::Watch& watch) { context.open(viewer_screen(context, std::move(watch.timeline))); }
    void open(const launch::Use& use) { context.open(tool_screen(context, use.cartridge, use.tool)); }

    void make_moves() {
        std::vector<Context::Move> moves = context.take_moves();
        for (Context::Move& move : moves) {
            screens.resize(screens.size() - std::min<std::size_t>(move.closes, screens.size()));
            if (move.opens) screens.push_back(std::move(move.opens));
        }
        if (moves.empty() || screens.empty()) return;
        changed = true;
        screens.back()->show();
    }

    void deliver(const Stimulus& stimulus) {
        context.attempt([&] { screens.back()->handle(stimulus); });
        // A running game shows the effect of a press with its next tick.
        changed |= screens.back()->playing() == nullptr;
        make_moves();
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
        const int first = std::max(0, match.ticks() - static_cast<int>(10 * match.info().ticks_per_second));
        const auto place = context.host.export_gif(picture_name("gif"), *timeline, first, context.viewing());
        context.notices.tell(place ? context.tr("Saved as {}", *place)
                                   : context.tr("GIFs are made by the desktop program."));
    }

    bool use_hotkey(Key key) {
        if (key == hotkeys::hitboxes) {
            context.hitboxes = !context.hitboxes;
        } else if (key == hotkeys::full_screen) {
            context.change_settings([](Settings& settings) { settings.full_screen = !settings.full_screen; });
            screens.back()->show();
        } else if (key == hotkeys::screenshot) {
            screens.back()->draw(stage);
            const std::string place =
                context.host.export_file(picture_name("png"), encode_png(stage.picture().image()));
            context.notices.tell(context.tr("Saved as {}", place));
        } else if (key == hotkeys::gif) {
            save_gif();
        } else {
            return false;
        }
        return changed = true;
    }

    void handle(const Event& event) {
        const Stimulus stimulus = context.devices.read(event);
        if (const auto* down = stimulus.as<event::KeyDown>()) {
            context.gamepad_in_use = false;
            if (!down->press.repeat && !screens.back()->wants_all_keys() && use_hotkey(down->press.key)) return;
        } else if (const auto* opened = stimulus.as<event::FileOpened>()) {
            screens.back()->save();
            watch(context, decode_replay(opened->file), opened->file.name);
        } else if (const auto* full_screen = stimulus.as<event::FullScreen>()) {
            context.note_full_screen(full_screen->on);
        } else if (stimulus.as<event::PadPress>() || (stimulus.as<event::PadStick>() && stimulus.command)) {
            context.gamepad_in_use = true;
        } else if (const auto* plug = stimulus.as<event::PadPlugged>(); plug && !plug->plugged) {
            context.gamepad_in_use = false;
            context.notices.tell(context.tr("A gamepad was unplugged."));
        }
        deliver(stimulus);
    }

    void draw() {
        screens.back()->draw(stage);
        const bool timed = context.hitboxes && screens.back()->timeline() != nullptr;
        if (!timed && context.notices.empty()) return;
        Painter painter = stage.overlay();
        if (timed) {
            painter.text(fmt::format("{:.2f} ms", work_seconds * 1000), {4, painter.bounds().h - 16},
                         {.color = colors::lime, .outline = colors::black});
        }
        if (!context.notices.empty()) context.notices.draw(painter);
    }
};

Shell::Shell(const Cabinet& cabinet, Host& host, Mixer& mixer, Launch launch)
    : state_(std::make_unique<State>(cabinet, host, mixer)) {
    std::visit([&](auto& kind) { state_->open(kind); }, launch);
    state_->make_moves();
}

Shell::~Shell() = default;

void Shell::handle(const Event& event) {
    if (!finished() && !state_->context.attempt([&] { state_->handle(event); })) state_->changed = true;
}

Frame Shell::frame(double now) {
    State& state = *state_;
    Context& context = state.context;
    const double began = context.host.seconds();
    context.speaker.next_frame();
    const bool in_menu = !finished() && state.screens.back()->playing() == nullptr;
    const std::optional<Command> repeated = context.devices.repeat(now);
    if (repeated && in_menu) state.deliver({.command = repeated});
    const Update update = finished() ? Update() : state.screens.back()->update(now);
    const bool redraws = std::exchange(state.changed, false) || update.changed;
    state.make_moves();
    context.store.report_failures();

    Frame frame{.changed = context.notices.update(now) || redraws || state.changed,
                .scanlines = context.settings().scanlines,
                .next = state.changed ? now : update.next};
    for (const auto& time : {context.notices.next_change(), in_menu ? context.devices.next_repeat() : std::nullopt}) {
        if (time) frame.next = std::min(frame.next.value_or(*time), *time);
    }
    if (!finished()) {
        if (frame.changed) state.draw();
        frame.playing = state.screens.back()->playing();
    }
    if (frame.changed) state.work_seconds += (context.host.seconds() - began - state.work_seconds) * 0.05;
    frame.canvas = &state.stage.picture();
    return frame;
}

bool Shell::finished() const { return state_->screens.empty(); }

void Shell::save() {
    for (const auto& screen : state_->screens) state_->context.attempt([&] { screen->save(); });
    state_->changed = true;
}

std::string Shell::caption() const {
    if (finished()) return {};
    const std::string notice = state_->context.notices.showing();
    return state_->screens.back()->caption() + (notice.empty() ? "" : "\n" + notice);
}

std::string_view Shell::language() const { return state_->context.tr.language(); }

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
    if (taken) context.notices.interrupt(context.tr("{} reloaded", asset.name), false);
    state_->changed = true;
}

void Shell::warn(std::string_view message) {
    state_->context.notices.interrupt(std::string(message), true);
    state_->changed = true;
}

}  // namespace upright
