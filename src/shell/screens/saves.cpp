// All of one game's saves: those that wait to be continued, and then those that a new game has replaced.
#include "shell/screens/page.hpp"
#include "shell/screens/record_text.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr Rect table_area{24, 44, 592, 258};

class SavesPage final : public Page {
public:
    SavesPage(Context& context, GameData& game_data)
        : Page(context, game_data.cartridge.info.accent), game_data_(game_data), game_(game_data.cartridge) {}

private:
    [[nodiscard]] std::string heading() const override { return tr("Saved games"); }
    void reload() override { game_data_.saves.reload(); }

    void add_items() override {
        menu_.begin_list(table_area);
        for (const bool replaced : {false, true}) {
            for (const Save& save : game_data_.saves.all()) {
                if (save.replaced == replaced) menu_.add_row(resume_item(save), delete_item(save));
            }
        }
        add_back_button();
    }

    Item resume_item(const Save& save) {
        const std::string text = save_text(tr, game_, save);
        const auto resume = [this, save] {
            context_.close();
            continue_game(context_, game_data_, save);
        };
        return {.label = save.replaced ? tr("Replaced") + ": " + text : text,
                .help = save.replaced ? tr("A new game took its place. It can still be resumed.") : text,
                .activate = resume,
                .paint = [this, save](Painter& painter, Rect row, bool selected) {
                    paint_row(painter, save, row, selected);
                }};
    }

    Item delete_item(const Save& save) {
        const Question question{
            .heading = tr("Delete"),
            .text = save_text(tr, game_, save) + "\n\n" + tr("This run cannot be resumed afterwards."),
            .action = tr("Delete"),
            .icon = "bin",
            .act =
                [this, id = save.record.id] {
                    game_data_.saves.remove(id);
                    context_.keep_within_budget();
                },
            .accent = accent_};
        return icon_button(tr("Delete"), "bin",
                           [this, question] { context_.open(question_screen(context_, question)); });
    }

    void paint_row(Painter& painter, const Save& save, Rect row, bool selected) const {
        const Color ink = paint_button(painter, row, selected, accent_);
        const Color faint = selected ? ink : colors::silver;
        const Color strong = save.replaced ? faint : ink;
        const auto column = [&](float x, float width) { return Rect{row.x + x, row.y, width, row.h}; };
        const std::string slot = slot_text(tr, game_, save);
        painter.icon(save.replaced ? "again" : "play", column(6, 14).center(),
                     selected || save.replaced ? faint : accent_);
        painter.label(save.replaced ? tr("Replaced") + ": " + slot : slot, column(25, 240), {.color = strong});
        painter.label(stage_text(tr, game_, save), column(272, 62), {.color = strong});
        if (game_.keeps_score) {
            painter.label(
                score_text(save.record.score), column(334, 90) + Vec2(0, 1),
                {.color = selected || save.replaced ? faint : accent_, .align = Align::right, .font = Font::bold});
        }
        painter.label(duration_text(save.record.ticks, game_.info.ticks_per_second), column(428, 48),
                      {.color = faint, .align = Align::right});
        painter.label(stored_text(tr, game_data_.saves, save), column(488, 70), {.color = faint});
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        if (game_data_.saves.all().empty()) painter.paragraph(tr("Nothing here yet."), table_area, colors::steel);
    }

    GameData& game_data_;
    const Cartridge& game_;
};

}  // namespace

std::unique_ptr<Screen> saves_screen(Context& context, GameData& game_data) {
    return std::make_unique<SavesPage>(context, game_data);
}

}  // namespace upright::shell
