// The lists of games played: a top ten, and the most recent. Choosing one shows its replay.
#include "shell/screens/page.hpp"
#include "shell/screens/record_text.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr Rect table_area{75, 68, 490, 232};
constexpr float side_button_width = 28;
constexpr float row_pitch = 23;

Rect row_at(float top, int index) { return {table_area.x, top + row_pitch * index, table_area.w, row_pitch - 2}; }

class Records : public Page {
protected:
    Records(Context& context, GameData& game_data)
        : Page(context, game_data.cartridge.info.accent), game_data_(game_data) {}

    void reload() override { game_data_.history.reload(); }

    /// `lead` stands before the score.
    void add_record(const Record& record, Rect row, const std::string& lead) {
        const std::string time = duration_text(record.ticks, game_data_.cartridge.info.ticks_per_second);
        const auto paint = [=, this](Painter& painter, Rect bounds, bool selected) {
            const Color ink = paint_button(painter, bounds, selected, accent_);
            const Color faint = selected ? ink : colors::silver;
            painter.label(lead, {bounds.x + 8, bounds.y, 190, bounds.h}, {.color = ink});
            painter.label(score_text(record.score), {bounds.x + 190, bounds.y + 1, 100, bounds.h},
                          {.color = selected ? ink : accent_, .align = Align::right, .font = Font::bold});
            painter.label(time, {bounds.x + 296, bounds.y, 48, bounds.h}, {.color = faint, .align = Align::right});
            painter.label(date_text(record.date), {bounds.x + 360, bounds.y, 70, bounds.h}, {.color = faint});
            if (record.has_replay) painter.icon("play", right_part(bounds, 26).center(), faint);
        };
        const std::string missing = game_data_.cartridge.info.shell.replays ? tr("Its replay is no longer kept.") : "";
        menu_.add({.label = lead,
                   .value = score_text(record.score),
                   .help = record.has_replay ? tr("Watch this game.") : missing,
                   .bounds = row,
                   .enabled = record.has_replay,
                   .activate = [this, record] { show_replay(record); },
                   .paint = paint});
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        if (empty_) painter.paragraph(tr("Nothing here yet."), table_area, colors::steel);
    }

    GameData& game_data_;
    bool empty_ = false;

private:
    void show_replay(const Record& record) {
        std::optional<Replay> replay = game_data_.history.replay(record);
        if (!replay) {
            game_data_.history.reload();
            return;
        }
        watch(context_, std::move(*replay), record.id);
    }
};

class Scores final : public Records {
public:
    Scores(Context& context, GameData& game_data, Leaderboard board)
        : Records(context, game_data), boards_{std::move(board)} {}

private:
    [[nodiscard]] std::string heading() const override { return tr("Scores"); }

    void reload() override {
        Records::reload();
        for (const Leaderboard& board : game_data_.history.boards()) {
            if (std::ranges::find(boards_, board) == boards_.end()) boards_.push_back(board);
        }
    }

    void add_initials_button(const Record& record, Rect row) {
        Item button = icon_button(tr("Change the initials"), "pencil",
                                  [this, record] { context_.open(initials_screen(context_, game_data_, record)); });
        button.bounds = right_part(row, side_button_width);
        menu_.add(std::move(button));
    }

    void add_items() override {
        const Leaderboard& board = boards_[shown_];
        std::string name = mode_text(tr, game_data_.cartridge, board.mode);
        if (name.empty()) name = tr.of(game_data_.cartridge.assets, game_data_.cartridge.info.title);
        const auto turn = [this](int step) { shown_ = wrap(shown_ + step, static_cast<int>(boards_.size())); };
        menu_.add({.value = board.assisted ? tr("{} (assisted)", name) : name,
                   .help = tr("Each mode has its own top ten. Rewound or slowed games are ranked apart."),
                   .bounds = {table_area.x, 42, table_area.w, 22},
                   .adjust = turn});
        const std::vector<Record> records = game_data_.history.top_ten(board);
        for (int row = 0; row < std::ssize(records); ++row) {
            const std::string& initials = records[row].initials;
            const Rect bounds = row_at(table_area.y, row);
            add_record(records[row], inset(bounds, 0, side_button_width + 2),
                       fmt::format("{}.  {}", row + 1, initials.empty() ? "---" : initials));
            add_initials_button(records[row], bounds);
        }
        empty_ = records.empty();
        add_back_button();
    }

    std::vector<Leaderboard> boards_;
    int shown_ = 0;
};

class Replays final : public Records {
public:
    Replays(Context& context, GameData& game_data) : Records(context, game_data) {}

private:
    [[nodiscard]] std::string heading() const override { return tr("Replays"); }

    void add_items() override {
        const std::vector<Record> records = game_data_.history.recent();
        for (int row = 0; row < std::ssize(records); ++row) {
            const Record& record = records[row];
            const std::string mode =
                record.custom_level ? tr("Own level") : mode_text(tr, game_data_.cartridge, record.board.mode);
            const std::string ending = !record.finished ? tr("Stopped") : record.won ? tr("Won") : tr("Lost");
            add_record(record, row_at(54, row), fmt::format("{}.  {}  {}", row + 1, ending, mode));
        }
        empty_ = records.empty();
        if (!context_.host.can_choose_files()) {
            add_back_button();
            return;
        }
        const Item open{.label = tr("Open"), .icon = "film", .help = tr("Watch a replay file."), .activate = [this] {
                            context_.host.choose_file();
                        }};
        menu_.add_line(button_line, {open, back_item()});
    }
};

}  // namespace

std::unique_ptr<Screen> scores_screen(Context& context, GameData& game_data, Leaderboard board) {
    return std::make_unique<Scores>(context, game_data, std::move(board));
}

std::unique_ptr<Screen> replays_screen(Context& context, GameData& game_data) {
    return std::make_unique<Replays>(context, game_data);
}

}  // namespace upright::shell
