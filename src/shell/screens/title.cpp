// A game's title screen: its modes, its controls, and the way to its scores, replays and tools.
#include "shell/demo.hpp"
#include "shell/screens/key_list.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/record_text.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr Rect option_area{12, 50, 284, 250};
constexpr Rect continue_area{option_area.corner(), {option_area.w, 50}};
constexpr Rect demo_area{308, 12, 320, 180};
constexpr Rect blurb_area{308, 196, 320, 26};
constexpr Rect controls_area{308, 222, 320, 78};

class Title final : public Page {
public:
    Title(Context& context, GameData& game_data)
        : Page(context, game_data.cartridge.info.accent),
          game_data_(game_data),
          game_(game_data.cartridge),
          demo_(context, game_) {}

    void show() override {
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
    [[nodiscard]] std::string_view game_id() const override { return game_.info.id; }

private:
    [[nodiscard]] std::string heading() const override { return own(game_.info.title); }
    [[nodiscard]] std::string own(std::string_view english) const { return tr.of(game_.assets, english); }

    void reload() override { game_data_.reload(); }

    [[nodiscard]] int players() const {
        const Choices all = game_data_.choices();
        const auto players = all.find("players");
        return players == all.end() ? 1 : std::clamp(std::atoi(players->second.c_str()), 1, max_players);
    }

    void add_items() override {
        context_.devices.seat(players());
        const Save* offered = game_data_.offered_save();
        const float taken = offered ? continue_area.h + 2 : 0;
        menu_.begin_list({option_area.x, option_area.y + taken, option_area.w, option_area.h - taken});
        if (offered) menu_.add(continue_item(*offered));
        const std::size_t saves = game_data_.saves.all().size();
        if (saves > (offered ? 1 : 0)) {
            menu_.add_row({.label = tr("Saved games"),
                           .icon = "list",
                           .value = std::to_string(saves),
                           .help = tr("Each mode has a save of its own."),
                           .activate = [this] { show_saves(); }});
        }
        menu_.add_row({.label = offered ? tr("New game") : tr("Play"),
                       .icon = offered ? "again" : "play",
                       .preferred = offered == nullptr,
                       .activate = [this] { play(); }});
        for (const Answer& answer : game_data_.chosen()) menu_.add_row(option_item(answer));
        add_buttons();
    }

    Item continue_item(const Save& save) {
        const std::string time = duration_text(save.record.ticks, game_.info.ticks_per_second);
        const std::string score = game_.keeps_score ? score_text(save.record.score) : "";
        const std::string stage = stage_text(tr, game_, save);
        const auto paint = [=, this](Painter& painter, Rect bounds, bool selected) {
            const Color ink = paint_button(painter, bounds, selected, accent_);
            const Color faint = selected ? colors::ink : colors::silver;
            const auto line = [&](float y) { return Rect{bounds.x + 25, bounds.y + y, bounds.w - 33, 14}; };
            painter.icon("play", {bounds.x + 14, line(4).center().y}, selected ? ink : accent_);
            painter.label(tr("Continue"), line(4), {.color = ink});
            painter.label(score, line(5),
                          {.color = selected ? ink : accent_, .align = Align::right, .font = Font::bold});
            painter.label(slot_text(tr, game_, save), line(19), {.color = faint});
            painter.label(stage.empty() ? time : stage + " · " + time, line(33), {.color = faint});
            painter.label(stored_text(tr, game_data_.saves, save), line(33), {.color = faint, .align = Align::right});
        };
        std::string value = score.empty() ? time : score + "  " + time;
        if (game_data_.saves.unstored(save)) value += "  " + stored_text(tr, game_data_.saves, save);
        return {.label = tr("Continue"),
                .value = value,
                .help = tr("Carry on from where you stopped."),
                .bounds = continue_area,
                .activate = [this, save] { resume(save); },
                .paint = paint};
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
        } while (!game_data_.progress.unlocked(option, index));
        if (index == answer.index) context_.notices.tell(tr("Play further to unlock more."));
        Choices all = game_data_.progress.choices();
        all[option.id] = option.choices[index].id;
        game_data_.progress.choose(std::move(all));
    }

    void add_buttons() {
        std::vector<Item> buttons;
        if (game_.keeps_score && game_.info.shell.top_ten) {
            const auto open = [this] {
                context_.open(scores_screen(context_, game_data_, {mode_of(game_.options, game_data_.choices())}));
            };
            buttons.push_back({.label = tr("Scores"), .icon = "cup", .activate = open});
        }
        if (game_.info.shell.replays) {
            const auto open = [this] { context_.open(replays_screen(context_, game_data_)); };
            buttons.push_back({.label = tr("Replays"), .icon = "film", .activate = open});
        }
        for (const ToolCartridge& tool : context_.cabinet.tools) {
            if (tool.game != game_.info.id) continue;
            const auto open = [this, &tool] { context_.open(tool_screen(context_, tool, tool.open(std::nullopt))); };
            buttons.push_back({.label = tr.of(tool.assets, tool.title),
                               .icon = "pencil",
                               .help = tr.of(tool.assets, tool.blurb),
                               .activate = open});
        }
        if (!game_.info.credits.empty()) {
            const auto open = [this] { context_.open(credits_screen(context_, game_)); };
            buttons.push_back({.label = tr("Credits"), .icon = "info", .activate = open});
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
            start_game(context_, {.timeline = new_game(context_, game_, game_data_.choices()), .from_title = true});
        });
    }

    void resume(const Save& save) {
        has_played_ = context_.attempt([&] { continue_game(context_, game_data_, save); });
    }

    void show_saves() {
        has_played_ = true;
        context_.open(saves_screen(context_, game_data_));
    }

    void paint(Painter& painter) override {
        paint_heading(painter, heading(), {12, 8, 284, 38}, accent_, tr.language().starts_with("en") ? 4 : 3);
        painter.plate(demo_area.grown(2), colors::black, mix(accent_, colors::black, 0.4f));
        demo_.paint(painter, demo_area);
        painter.paragraph(own(game_.info.blurb), blurb_area, colors::mist);
        painter.plate(controls_area, colors::black.with_alpha(0.4f), colors::ink);
        paint_controls(painter, context_, game_, players(), inset(controls_area, 10, 6));
    }

    void go_back() override {
        if (context_.has_launcher()) {
            Page::go_back();
        } else {
            menu_.select(tr("Quit"));
        }
    }

    GameData& game_data_;
    const Cartridge& game_;
    Demo demo_;
    bool has_played_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen(Context& context, GameData& game_data) {
    return std::make_unique<Title>(context, game_data);
}

}  // namespace upright::shell
