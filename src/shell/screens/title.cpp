// A game's title screen: its modes, its controls, and the way to its scores, replays and tools.
#include "shell/demo.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"
#include "shell/ui/key_list.hpp"

namespace upright::shell {
namespace {

constexpr Rect option_area{12, 50, 284, 250};
constexpr Rect demo_area{308, 12, 320, 180};
constexpr Rect blurb_area{308, 196, 320, 26};
constexpr Rect controls_area{308, 222, 320, 78};

class Title final : public Page {
public:
    Title(Context& context, Entry& entry)
        : Page(context, entry.cartridge.info.accent), entry_(entry), game_(entry.cartridge), demo_(context, game_) {}

    void show() override {
        entry_.history.reload();
        entry_.progress.reload();
        if (std::exchange(has_played_, false)) menu_.forget_selection();
        Page::show();
    }

    Update update(double now) override {
        static_cast<void>(Page::update(now));
        const bool moves = demo_.moves() && context_.devices.focused();
        if (moves || !demo_.started())
            demo_.update(now, {static_cast<int>(demo_area.w), static_cast<int>(demo_area.h)});
        return {.changed = moves, .next = moves ? std::optional(now + 1.0 / 60) : std::nullopt};
    }

    void assets_changed() override { demo_.restart(); }

private:
    [[nodiscard]] std::string heading() const override { return own(game_.info.title); }
    [[nodiscard]] std::string own(std::string_view english) const { return tr.of(game_.assets, english); }

    /// Those last chosen, where they are on offer and unlocked.
    [[nodiscard]] std::vector<Answer> chosen() const {
        Choices open = entry_.progress.choices();
        for (const Answer& answer : answers(game_.options, open)) {
            if (!entry_.progress.unlocked(*answer.option, answer.index)) open.erase(answer.option->id);
        }
        return answers(game_.options, open);
    }

    [[nodiscard]] Choices choices() const {
        Choices exact;
        for (const Answer& answer : chosen()) exact[answer.option->id] = answer.choice().id;
        return exact;
    }

    [[nodiscard]] int players() const {
        const Choices all = choices();
        const auto players = all.find("players");
        return players == all.end() ? 1 : std::clamp(std::atoi(players->second.c_str()), 1, max_players);
    }

    void add_items() override {
        context_.devices.seat(players());
        menu_.begin_list(option_area);
        if (const Record* waiting = entry_.history.suspended()) {
            const std::string time = duration_text(waiting->ticks, game_.info.ticks_per_second);
            menu_.add_row({.label = tr("Continue"),
                           .icon = "play",
                           .value = game_.keeps_score ? score_text(waiting->score) + "  " + time : time,
                           .help = tr("Carry on from where you stopped."),
                           .activate = [this, record = *waiting] { resume(record); }});
        }
        menu_.add_row({.label = entry_.history.suspended() ? tr("New game") : tr("Play"),
                       .icon = entry_.history.suspended() ? "again" : "play",
                       .activate = [this] { play(); }});
        for (const Answer& answer : chosen()) menu_.add_row(option_item(answer));
        add_buttons();
    }

    Item option_item(const Answer& answer) {
        const Option& option = *answer.option;
        const Choice& choice = answer.choice();
        Item item{.label = own(option.label),
                  .value = own(choice.label),
                  .help = own(choice.help.empty() ? option.help : choice.help),
                  .adjust = [this, answer](int step) { choose(answer, step); }};
        if (option.choices.size() == 2 && option.choices[0].id == "off") item.on = answer.index == 1;
        return item;
    }

    void choose(const Answer& answer, int step) {
        const Option& option = *answer.option;
        int index = answer.index;
        do {
            index = wrap(index + step, static_cast<int>(option.choices.size()));
        } while (!entry_.progress.unlocked(option, index));
        if (index == answer.index) context_.notices.tell(tr("Play further to unlock more."));
        Choices all = entry_.progress.choices();
        all[option.id] = option.choices[index].id;
        entry_.progress.choose(std::move(all));
    }

    void add_buttons() {
        std::vector<Item> buttons;
        if (game_.keeps_score) {
            const auto open = [this] {
                context_.open(scores_screen(context_, entry_, {mode_of(game_.options, choices())}));
            };
            buttons.push_back({.label = tr("Scores"), .icon = "cup", .activate = open});
        }
        buttons.push_back({.label = tr("Replays"), .icon = "film", .activate = [this] {
                               context_.open(replays_screen(context_, entry_));
                           }});
        for (const ToolCartridge& tool : context_.cabinet.tools) {
            if (tool.game != game_.info.id) continue;
            const auto open = [this, &tool] { context_.open(tool_screen(context_, tool, tool.open(std::nullopt))); };
            buttons.push_back({.label = tr.of(tool.assets, tool.title),
                               .icon = "pencil",
                               .help = tr.of(tool.assets, tool.blurb),
                               .activate = open});
        }
        buttons.push_back({.label = tr("Settings"), .icon = "gear", .activate = [this] {
                               context_.open(settings_screen(context_));
                           }});
        if (context_.has_launcher()) {
            buttons.push_back(back_item());
        } else if (context_.host.can_quit()) {
            buttons.push_back({.label = tr("Quit"), .icon = "power", .activate = [this] { context_.close(); }});
        }
        menu_.add_line({12, button_line.y, 616, button_line.h}, std::move(buttons));
    }

    void play() {
        has_played_ = context_.attempt([&] {
            context_.open(
                play_screen(context_, {.timeline = new_game(context_, game_, choices()), .from_title = true}));
        });
    }

    void resume(const Record& record) {
        std::optional<Replay> replay = entry_.history.suspended_replay(record.id);
        if (!replay) return entry_.history.reload();
        has_played_ = context_.attempt([&] {
            Timeline timeline(game_, std::move(*replay), tr("Continue"));
            context_.open(play_screen(context_, {std::move(timeline), record, true}));
        });
    }

    void paint(Painter& painter) override {
        paint_heading(painter, heading(), {12, 8, 284, 38}, accent_, tr.language() == "en" ? 4 : 3);
        painter.plate(demo_area.grown(2), colors::black, mix(accent_, colors::black, 0.4f));
        demo_.paint(painter, demo_area);
        painter.paragraph(own(game_.info.blurb), blurb_area, colors::mist);
        painter.plate(controls_area, colors::black.with_alpha(0.4f), colors::ink);
        paint_controls(painter, context_, game_, players(), inset(controls_area, 10, 6));
    }

    void go_back() override { context_.has_launcher() ? Page::go_back() : menu_.select(tr("Quit")); }

    Entry& entry_;
    const Cartridge& game_;
    Demo demo_;
    bool has_played_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context, Entry& entry) { return std::make_unique<Title>(context, entry); }

}  // namespace upright::shell
