// The replay viewer: pause, step, seek, change speed, take over.
#include <upright/play/pacer.hpp>

#include "shell/screens/page.hpp"
#include "shell/session.hpp"

namespace upright::shell {
namespace {

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 16.0};
constexpr int usual_speed = 2;
constexpr double seconds_per_skip = 5;
/// While it plays and nothing is touched, the bar goes after this long.
constexpr double bar_seconds = 3;

class Viewer final : public Screen {
public:
    Viewer(Context& context, Timeline timeline)
        : context_(context), tr(context.tr), timeline_(std::move(timeline)), menu_(context.speaker.menu_sounds()) {}

    void show() override { rebuild(); }

    void handle(const InputEvent& input) override {
        if (input.command == Command::back) {
            context_.close();
            return;
        }
        if (!context_.devices.focused()) paused_ = true;
        if (input.command && input.event) context_.devices.consume(*input.event);
        if (input.command || input.pointer) {
            touched_at_.reset();
            if (!std::exchange(bar_shown_, true)) {
                // The bar's buttons were hidden, so a tap only brings them back. Keys work the position.
                context_.shut_gate();
                if (input.pointer) return;
            }
        }
        if (const auto* down = input.as<event::KeyDown>()) {
            if (down->press.key == Key::comma) step(-1);
            if (down->press.key == Key::period) step(1);
        }
        if (input.command == Command::first) target_ = 0;
        if (input.command == Command::last) target_ = timeline_.length();
        if (input.command == Command::page_up) skip(-12);
        if (input.command == Command::page_down) skip(12);
        send_to_menu(menu_, input, static_cast<float>(RenderTarget::zoom(match().info().canvas)));
        rebuild();
    }

    Update update(double now) override {
        if (!touched_at_) touched_at_ = now;
        bar_shown_ = paused_ || now < *touched_at_ + bar_seconds;
        const int before = match().ticks();
        if (!context_.attempt([&] { advance(now); })) {
            paused_ = true;
            target_ = match().ticks();
        }
        context_.speaker.play_music(match());
        context_.speaker.pause_music(paused_);
        if (!bar_shown_) menu_.select(tr("Position"));
        if (bar_shown_) rebuild();
        if (match().ticks() != target_) return {true, now};
        if (paused_) return {match().ticks() != before};
        return {true, std::max(pacer_ ? pacer_->next_frame() : now, now + 1.0 / 240)};
    }

    void draw(RenderTarget& target) override {
        Canvas& canvas = target.begin(match().info().canvas);
        context_.attempt([&] { match().draw(canvas, context_.view_options()); });
        if (!bar_shown_) return;
        Painter painter = target.overlay();
        painter.plate(bar(), colors::black.with_alpha(0.85f), colors::slate);
        menu_.draw(painter, match().info().accent);
        const Item& selected = *menu_.selected();
        painter.label(selected.help, {bar().x, bar().bottom() - 17, bar().w, 14},
                      {.color = colors::silver, .align = Align::center});
    }

    [[nodiscard]] std::string caption() const override { return tr("Replay") + ": " + menu_.caption(); }
    [[nodiscard]] const Timeline* timeline() const override { return &timeline_; }

private:
    [[nodiscard]] const Match& match() const { return timeline_.match(); }
    [[nodiscard]] double rate() const { return match().info().ticks_per_second; }

    [[nodiscard]] Rect bar() const {
        const Rect all = RenderTarget::overlay_bounds(match().info().canvas);
        return centered_in({0, all.bottom() - 74, all.w, 70}, {std::min(all.w - 8, 440.f), 70});
    }

    void advance(double now) {
        target_ = std::clamp(target_, 0, timeline_.length());
        if (paused_ || match().ticks() != target_) {
            pacer_.reset();
            seek_towards(timeline_, target_, context_.host);
            return;
        }
        if (!pacer_) pacer_.emplace(rate() * speeds[speed_], now);
        for (int due = pacer_->ticks_due(now); due > 0 && target_ < timeline_.length(); --due) {
            ++target_;
            timeline_.seek(target_);
            if (speeds[speed_] <= 2) context_.speaker.play_sounds(match());
        }
        paused_ = target_ == timeline_.length();
        bar_shown_ |= paused_;
    }

    void skip(int skips) { target_ += static_cast<int>(skips * seconds_per_skip * rate()); }

    void step(int ticks) {
        paused_ = true;
        target_ += ticks;
    }

    void toggle() {
        if (paused_ && target_ >= timeline_.length()) target_ = 0;
        paused_ = !paused_;
    }

    void take_over() {
        paused_ = true;
        Timeline own = timeline_;
        if (own.match().over()) own.seek(own.match().ticks() - static_cast<int>(seconds_per_skip * rate()));
        if (own.match().over()) return;
        own.mark_assisted();
        start_game(context_, {.timeline = std::move(own), .taken_over = true});
    }

    void export_replay() {
        Timeline whole = timeline_;
        whole.seek(whole.length());
        const std::string name = fmt::format("{}-{}{}", match().info().id, whole.match().score(), replay_ending);
        context_.export_file(name, whole.encode());
    }

    Item seek_bar(Rect line) {
        const float level = static_cast<float>(match().ticks()) / std::max(timeline_.length(), 1);
        const std::string time = duration_text(match().ticks(), rate());
        const std::string whole = duration_text(timeline_.length(), rate());
        const auto paint = [=, this](Painter& painter, Rect bounds, bool selected) {
            const Rect track = centered_in(bounds, {bounds.w, 4});
            const Color knob = selected ? colors::white : colors::steel;
            painter.meter(track, level, match().info().accent, colors::slate);
            painter.plate(
                Rect::around({std::round(track.x + track.w * level), track.center().y}, {6, selected ? 14 : 8}), knob,
                knob);
            painter.label(time, {line.x, line.y, 42, line.h}, {.align = Align::right});
            painter.label(whole, right_part(line, 42), {.color = colors::silver});
        };
        return {.label = tr("Position"),
                .value = time + " / " + whole,
                .help = tr("Left and right skip. Fire pauses."),
                .bounds = inset(line, 50, 50),
                .level = level,
                .activate = [this] { toggle(); },
                .adjust = [this](int way) { skip(way); },
                .slide = [this](float part) { target_ = static_cast<int>(part * timeline_.length()); },
                .paint = paint};
    }

    Item button(const std::string& label, std::string_view icon, const std::function<void()>& action,
                const std::string& face = {}) {
        const auto paint = [=, this](Painter& painter, Rect bounds, bool selected) {
            const Color ink = paint_button(painter, bounds, selected, match().info().accent);
            if (icon.empty()) {
                painter.label(face, bounds, {.color = ink, .align = Align::center});
                return;
            }
            painter.icon(icon, bounds.center(), ink);
        };
        return {.label = label,
                .value = face,
                .help = label,
                .activate = [=, this] { context_.attempt(action); },
                .paint = paint};
    }

    void rebuild() {
        const Rect inner = bar().grown(-4);
        const auto faster = [this] {
            speed_ = (speed_ + 1) % speeds.size();
            pacer_.reset();
        };
        std::vector<Item> buttons{button(tr("Play or pause"), paused_ ? "play" : "pause", [this] { toggle(); }),
                                  button(tr("One tick back"), "step_back", [this] { step(-1); }),
                                  button(tr("One tick on"), "step", [this] { step(1); }),
                                  button(tr("Speed"), "", faster, fmt::format("×{}", speeds[speed_]))};
        // Taking over is a rewind by another road.
        if (match().info().shell.rewind)
            buttons.push_back(button(tr("Take over from here"), "pad", [this] { take_over(); }));
        buttons.push_back(button(tr("Save as a file"), "save", [this] { export_replay(); }));
        buttons.push_back(button(tr("Back"), "back", [this] { context_.close(); }));
        menu_.rebuild([&] {
            menu_.add(seek_bar({inner.x, inner.y, inner.w, 20}));
            menu_.add_line({inner.x, inner.y + 22, inner.w, Menu::row_height}, std::move(buttons));
        });
    }

    Context& context_;
    const Translator& tr;
    Timeline timeline_;
    Menu menu_;
    /// The tick that should be on show. A long way off, it takes some frames to get there.
    int target_ = 0;
    std::size_t speed_ = usual_speed;
    bool paused_ = false;
    bool bar_shown_ = true;
    std::optional<double> touched_at_;
    std::optional<Pacer> pacer_;
};

}  // namespace

std::unique_ptr<Screen> viewer_screen(Context& context, Timeline timeline) {
    return std::make_unique<Viewer>(context, std::move(timeline));
}

void watch(Context& context, Replay replay, const std::string& name) {
    context.attempt([&] {
        const Cartridge& cartridge = context.cabinet.game(replay.config.game);
        context.open(viewer_screen(context, Timeline(cartridge, std::move(replay), name)));
    });
}

}  // namespace upright::shell
