// A game from its first tick to its end panel. phase.hpp lists the changes of phase.
#include <upright/play/pacer.hpp>
#include <upright/sound/stock.hpp>

#include "shell/input/game_input.hpp"
#include "shell/phase.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/panels.hpp"

namespace upright::shell {
namespace {

/// The end is seen before the panel comes.
constexpr double end_delay = 0.9;
constexpr double seconds_rewound_by_menu = 3;

// Whoever pauses knows of it. Others at the same game take a moment to notice, and a player whose game has ended may
// still be tapping Fire, quite slowly.
constexpr GateDelay own_pause_delay{.quiet = 0.3};
constexpr GateDelay shared_pause_delay{.least = 0.6, .quiet = 0.7};
constexpr GateDelay end_panel_delay{.least = 0.25, .quiet = 0.8};
constexpr GateDelay after_initials_delay{.quiet = 0.4};

/// The ticks to go back for each tick that passes. It starts at real time, for fine aim, and keeps doubling, so that an
/// hour takes a quarter of a minute.
int rewind_pace(double seconds_held) {
    constexpr double seconds_to_double = 1.2;
    constexpr int most_doublings = 10;
    return 1 << std::min(static_cast<int>(seconds_held / seconds_to_double), most_doublings);
}

class Play final : public Screen {
public:
    Play(Context& context, PlayRequest request)
        : context_(context),
          tr(context.tr),
          from_title_(request.from_title),
          alone_(request.alone),
          bare_(request.bare),
          continues_(request.continues),
          target_(request.continues ? request.timeline.length() : request.timeline.match().ticks()),
          session_(context, std::move(request)),
          input_(context),
          menu_(context.speaker.menu_sounds()) {
        input_.begin(match());
        change_phase(target_ > 0 || match().run_ticks() > 0 ? PhaseChange::load : PhaseChange::start);
        if (phase_ == Phase::loading && match().ticks() == target_) change_phase(PhaseChange::resume);
    }

    void show() override {
        input_.begin(match());
        // The game has asked for a screen, and goes on from where it was.
        if (phase_ == Phase::playing) {
            pacer_.reset();
            input_.handle({});
            input_.set_playing(true);
        }
        rebuild();
    }

    void handle(const InputEvent& input) override {
        // On a panel, a key of the menu's own works the menu, whatever it does in the game.
        const bool for_panel = has_panel() && input.menu_key;
        const bool for_initials = initials_ && input.typed;
        if (running() && (input.pause || interrupts(input))) {
            context_.speaker.play(sounds::pause);
            change_phase(PhaseChange::pause);
        } else if (input.rewind && can_rewind() && !for_panel && !for_initials) {
            change_phase(PhaseChange::rewind);
        } else if (phase_ == Phase::loading && input.command == Command::back) {
            give_up_loading();
        } else if (phase_ == Phase::paused && resumes(input)) {
            consume(input);
            change_phase(PhaseChange::resume);
        } else if (has_panel()) {
            work_panel(input);
        }
        input_.handle(input);
    }

    Update update(double now) override {
        if (phase_ == Phase::loading) {
            load();
        } else if (!context_.attempt([&] { run(now); })) {
            change_phase(PhaseChange::pause);
        }
        context_.speaker.play_music(match());
        context_.speaker.pause_music(phase_ != Phase::playing);
        const bool changed = std::exchange(changed_, false);
        if (phase_ == Phase::loading) return {true, now};
        if (running()) return {changed, pacer_ ? pacer_->next_frame() : now};
        if (phase_ == Phase::ended && !panel_shown_) return {changed, since_.value_or(now) + end_delay};
        return {changed};
    }

    void draw(RenderTarget& target) override {
        Canvas& canvas = target.begin(match().info().canvas);
        if (!context_.attempt([&] { match().draw(canvas, context_.view_options()); })) change_phase(PhaseChange::pause);
        if (phase_ == Phase::playing || phase_ == Phase::title || (phase_ == Phase::ended && !panel_shown_)) return;
        Painter painter = target.overlay();
        if (phase_ == Phase::loading) paint_loading(painter, tr, session_.timeline());
        if (phase_ == Phase::rewinding) paint_rewind(painter, match());
        if (phase_ == Phase::paused && has_panel()) paint_pause(painter, context_, session_);
        if (phase_ == Phase::paused && !has_panel()) paint_pause_sign(painter, tr);
        if (phase_ == Phase::ended) paint_end(painter, context_, session_, initials_ ? &*initials_ : nullptr);
        menu_.draw(painter, match().info().accent);
        if (has_panel() && context_.gate.delayed(context_.host.seconds())) {
            fade_buttons(painter, phase_ == Phase::paused ? pause_panel(match()) : end_panel(match()));
        }
    }

    [[nodiscard]] std::string caption() const override {
        std::string title = tr.of(match().cartridge().assets, match().info().title);
        if (phase_ == Phase::paused && !has_panel()) return title + ": " + tr("Paused");
        if (phase_ == Phase::paused) return fmt::format("{}: {}: {}", title, tr("Paused"), menu_.caption());
        if (phase_ == Phase::rewinding) return title + ": " + tr("Rewind");
        if (phase_ == Phase::loading) return title + ": " + tr("Loading");
        if (!panel_shown_) return title;
        return fmt::format("{}: {}: {}", title, end_words(tr, match()),
                           initials_ ? tr("Enter your initials") + " " + initials_->text() : menu_.caption());
    }

    void save() override {
        if (running()) change_phase(PhaseChange::pause);
        if (initials_ && initials_->edited()) session_.sign(initials_->text());
    }

    void assets_changed() override {
        if (phase_ == Phase::loading || match().over()) return;
        session_.play_again();
        bare_ = phase_ == Phase::paused;
        rebuild();
    }

    [[nodiscard]] const GameInfo* running_game() const override { return running() ? &match().info() : nullptr; }
    [[nodiscard]] const Timeline* timeline() const override { return &session_.timeline(); }

private:
    [[nodiscard]] const Match& match() const { return session_.match(); }
    [[nodiscard]] bool running() const { return phase_ == Phase::playing || phase_ == Phase::rewinding; }

    [[nodiscard]] const ShellParts& parts() const { return match().info().shell; }
    [[nodiscard]] bool can_rewind() const { return parts().rewind && match().ticks() > 0; }
    [[nodiscard]] bool has_panel() const {
        return (phase_ == Phase::paused && parts().pause_panel && !bare_) || panel_shown_;
    }

    [[nodiscard]] bool resumes(const InputEvent& input) const {
        if (has_panel()) return (input.pause && !input.menu_key) || input.command == Command::back;
        return input.pause || input.command || input.game_button || (input.pointer && input.pointer->left.pressed);
    }

    [[nodiscard]] bool interrupts(const InputEvent& input) const {
        const auto* plug = input.as<event::PadPlugged>();
        // A browser keeps the Escape that ends its full screen to itself.
        const auto* full_screen = input.as<event::FullScreen>();
        return !context_.devices.focused() || (plug && !plug->plugged) || (full_screen && !full_screen->on);
    }

    void change_phase(PhaseChange change) {
        const std::optional<Phase> next = after(phase_, change);
        if (!next) return;
        if (*next == Phase::paused) {
            const GateDelay delay = match().players() > 1 ? shared_pause_delay : own_pause_delay;
            context_.shut_gate(running() ? delay : GateDelay());
        }
        phase_ = *next;
        bare_ &= phase_ == Phase::loading || phase_ == Phase::paused;
        since_.reset();
        pacer_.reset();
        initials_.reset();
        panel_shown_ = false;
        changed_ = true;
        input_.set_playing(phase_ == Phase::playing);
        if (phase_ == Phase::paused) session_.suspend();
        menu_.forget_selection();
        rebuild();
    }

    void load() {
        try {
            if (seek_towards(session_.timeline(), target_, context_.host)) change_phase(PhaseChange::resume);
        } catch (const Error& error) {
            give_up_loading();
            if (continues_) offer_to_play_again(context_, session_.game_data(), *continues_, error.what());
        }
    }

    /// Our title offers a new game, which a game that goes without it would otherwise never get to.
    void give_up_loading() {
        leave(1);
        if (alone_) context_.open(title_screen(context_, session_.game_data()));
    }

    void run(double now) {
        if (!since_) since_ = saved_at_ = now;
        if (!pacer_) pacer_.emplace(match().info().ticks_per_second * context_.settings().speed / 100, now);
        const int due = pacer_->ticks_due(now);
        switch (phase_) {
        case Phase::playing: play(due, now); break;
        case Phase::rewinding:
            changed_ = true;
            session_.rewind(due * rewind_pace(now - *since_));
            if (context_.devices.rewind_held()) break;
            // Even the shortest tap leaves the end behind.
            if (match().over()) session_.rewind(1);
            change_phase(PhaseChange::resume);
            break;
        case Phase::ended:
            if (!panel_shown_ && now >= *since_ + end_delay) show_end_panel();
            break;
        default: break;
        }
    }

    void play(int ticks, double now) {
        std::optional<Request> request;
        // A save can be of a game's last tick.
        if (match().over()) session_.finish();
        for (; ticks > 0 && !request && !(match().over() && parts().end_panel); --ticks) {
            session_.play(next_input());
            if (match().over()) session_.finish();
            input_.after_tick(match());
            context_.speaker.play_sounds(match());
            request = match().output().request;
            changed_ = true;
        }
        if (match().over() && parts().end_panel) change_phase(PhaseChange::finish);
        if (request) {
            grant(*request);
        } else if (now >= saved_at_ + Session::seconds_between_saves) {
            saved_at_ = now;
            session_.autosave();
        }
    }

    Input next_input() {
        Input input = input_.next();
        for (int player = 0; player < max_players; ++player) {
            spent_[player] = Buttons::from_bits(spent_[player].bits() & input[player].bits());
            input[player].set_buttons(input[player].without(spent_[player]));
        }
        return input;
    }

    void grant(Request request) {
        for (int player = 0; player < max_players; ++player) spent_[player] |= match().tick_state().pads[player].held();
        switch (request) {
        case Request::pause: change_phase(PhaseChange::pause); break;
        case Request::settings: visit(settings_screen(context_)); break;
        case Request::controls: visit(controls_screen(context_)); break;
        case Request::credits: visit(credits_screen(context_, session_.game_data().cartridge)); break;
        case Request::scores: show_scores(); break;
        case Request::replays: visit(replays_screen(context_, session_.game_data())); break;
        case Request::restart: restart(); break;
        case Request::quit: quit(); break;
        }
    }

    /// Opens a screen over the game.
    void visit(std::unique_ptr<Screen> screen) {
        session_.suspend();
        input_.set_playing(false);
        context_.open(std::move(screen));
    }

    [[nodiscard]] bool can_leave() const { return !alone_ || context_.has_launcher() || context_.host.can_quit(); }

    void quit() {
        if (can_leave()) {
            session_.suspend();
            leave(1);
        } else if (session_.at_stake()) {
            // A page cannot close, so the run waits as it would on the next visit.
            change_phase(PhaseChange::pause);
        } else {
            restart();
        }
    }

    void show_end_panel() {
        panel_shown_ = changed_ = true;
        context_.shut_gate(end_panel_delay);
        if (session_.rank()) {
            initials_.emplace(context_.settings().initials);
            context_.speaker.play(sounds::record);
        }
        rebuild();
    }

    void consume(const InputEvent& input) {
        if (input.event) context_.devices.consume(*input.event);
    }

    void work_panel(const InputEvent& input) {
        const auto zoom = static_cast<float>(RenderTarget::zoom(match().info().canvas));
        if (input.command) consume(input);
        if (initials_) {
            const Initials::Result result = initials_->handle(input, initials_area(end_panel(match())), zoom);
            if (result == Initials::Result::going_on) return;
            // Backing out does not sign it with the last player's letters.
            if (result == Initials::Result::confirmed || initials_->edited()) session_.sign(initials_->text());
            initials_.reset();
            context_.shut_gate(after_initials_delay);
            context_.speaker.play(sounds::select);
        } else if (input.command == Command::back) {
            // Escape never quits the program by itself.
            if (!alone_ || context_.has_launcher()) leave(1);
        } else {
            send_to_menu(menu_, input, zoom);
        }
        if (const auto action = std::exchange(chosen_, nullptr)) context_.attempt(action);
        rebuild();
    }

    /// A change of phase rebuilds the menu, so it waits until the menu has returned.
    Item button(std::string label, std::string_view icon, std::function<void()> action) {
        return {.label = std::move(label), .icon = icon, .activate = [this, action = std::move(action)] {
                    chosen_ = action;
                }};
    }

    void rebuild() {
        menu_.rebuild([this] {
            if (!has_panel() || initials_) return;
            const bool paused = phase_ == Phase::paused;
            std::vector<Item> buttons = paused ? pause_buttons() : end_buttons();
            add_exits(buttons);
            add_buttons(paused ? pause_panel(match()) : end_panel(match()), std::move(buttons));
        });
    }

    std::vector<Item> pause_buttons() {
        const Cartridge& game = session_.game_data().cartridge;
        std::vector<Item> buttons{button(tr("Resume"), "play", [this] { change_phase(PhaseChange::resume); }),
                                  button(tr("Restart"), "again", [this] { ask_to_restart(); })};
        if (parts().rewind) buttons.push_back(button(tr("Rewind"), "rewind", [this] { step_back(); }));
        buttons.push_back(button(tr("Settings"), "gear", [this] { visit(settings_screen(context_)); }));
        if (!game.info.credits.empty() && !from_title_)
            buttons.push_back(button(tr("Credits"), "info", [this, &game] { visit(credits_screen(context_, game)); }));
        return buttons;
    }

    std::vector<Item> end_buttons() {
        const auto replay = [this] { watch(context_, session_.timeline().recording(), ""); };
        std::vector<Item> buttons{button(tr("Play again"), "again", [this] { restart(); })};
        if (parts().replays) buttons.push_back(button(tr("Watch"), "film", replay));
        if (parts().rewind) buttons.push_back(button(tr("Rewind"), "rewind", [this] { step_back(); }));
        if (parts().top_ten) buttons.push_back(button(tr("Scores"), "cup", [this] { show_scores(); }));
        return buttons;
    }

    void add_exits(std::vector<Item>& buttons) {
        const bool launcher = context_.has_launcher();
        if (!alone_) buttons.push_back(button(from_title_ ? tr("Title") : tr("Back"), "back", [this] { leave(1); }));
        if (launcher && (from_title_ || alone_))
            buttons.push_back(button(tr("All games"), "home", [this] { leave(alone_ ? 1 : 2); }));
        if (alone_ && !launcher && can_leave()) buttons.push_back(button(tr("Quit"), "power", [this] { leave(1); }));
    }

    /// Shares the buttons out among the panel's three lines, with any extra ones at the top.
    void add_buttons(const Panel& panel, std::vector<Item> buttons) {
        constexpr int lines = 3;
        const Vec2 centring{0, std::max<int>(0, lines - std::ssize(buttons)) * Menu::row_pitch / 2};
        auto first = buttons.begin();
        for (int line = 0; line < lines && first != buttons.end(); ++line) {
            const auto last = first + (buttons.end() - first + lines - line - 1) / (lines - line);
            menu_.add_line(panel.line(line) + centring, {first, last});
            first = last;
        }
    }

    void show_scores() { visit(scores_screen(context_, session_.game_data(), Record::of(session_.timeline()).board)); }

    void step_back() {
        const Gate gate = context_.gate;
        const bool same_panel = phase_ == Phase::paused;
        change_phase(PhaseChange::rewind);
        session_.rewind(static_cast<int>(seconds_rewound_by_menu * match().info().ticks_per_second));
        change_phase(PhaseChange::pause);
        // The pause panel has not moved, so its button may be clicked again at once.
        if (same_panel) context_.gate = gate;
    }

    void ask_to_restart() {
        if (!session_.at_stake()) {
            restart();
            return;
        }
        ask_to_replace(context_, session_.game_data().cartridge, session_.describe(), tr("Restart"),
                       [this] { restart(); });
    }

    void restart() {
        session_.restart();
        input_.begin(match());
        change_phase(PhaseChange::restart);
    }

    void leave(int screens) {
        change_phase(PhaseChange::leave);
        context_.close(screens);
    }

    Context& context_;
    const Translator& tr;
    // As in PlayRequest.
    bool from_title_;
    bool alone_;
    bool bare_;
    std::optional<Save> continues_;
    /// The tick to which `loading` runs.
    int target_;
    Session session_;
    Phase phase_ = Phase::title;
    /// When the phase began.
    std::optional<double> since_;
    double saved_at_ = 0;
    std::optional<Pacer> pacer_;
    GameInput input_;
    /// The buttons that made the game ask for something. They count again once they have been let go.
    std::array<Buttons, max_players> spent_;
    Menu menu_;
    std::function<void()> chosen_;
    std::optional<Initials> initials_;
    bool panel_shown_ = false;
    bool changed_ = true;
};

}  // namespace

std::unique_ptr<Screen> play_screen(Context& context, PlayRequest request) {
    return std::make_unique<Play>(context, std::move(request));
}

}  // namespace upright::shell
