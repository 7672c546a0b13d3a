#include "tanks/view/tally.hpp"

#include <upright/kit/panels.hpp>

#include "tanks/view/hud.hpp"
#include "tanks/view/pictures.hpp"

namespace upright::tanks {
namespace {

constexpr int kinds_always_listed = 6;
constexpr int ticks_per_row = 12;

constexpr int card_width = 300;
constexpr int header_height = 46;
constexpr int footer_height = 42;
constexpr int row_height = 29;
/// Rows close up if they would need more height than this.
constexpr int room_for_rows = 8 * row_height;
constexpr TextStyle figure{.align = Align::right, .font = Font::bold};

bool has_row(const Rules& rules, int kind) {
    const std::string& letters = rules.battle().stage().enemies;
    return kind < kinds_always_listed || letters.find(rules.tuning().enemies[kind].letter) != std::string::npos;
}

int count_rows(const Rules& rules) {
    int rows = 0;
    for (int kind = 0; kind < std::ssize(rules.tuning().enemies); ++kind) {
        if (has_row(rules, kind)) ++rows;
    }
    return rows;
}

void draw_row(Canvas& canvas, const Rules& rules, int kind, Rect card, float y) {
    const EnemyKind& enemy = rules.tuning().enemies[kind];
    const std::string name = name_of(enemy);
    canvas.draw(enemy_picture(canvas, enemy), {card.x + 16, y});
    canvas.text(canvas.tr(name), {card.x + 50, y + 5}, {.color = colors::mist});
    int total = 0;
    for (int player = 0; player < rules.players().count(); ++player) {
        const int kills = rules.players()[player].kills[kind];
        total += kills;
        canvas.text(fmt::format("×{}", kills), {card.x + 170 + 40 * player, y + 8},
                    {.color = color_of(player), .align = Align::right, .font = Font::bold});
    }
    canvas.text(fmt::format("{}", total * enemy.model.points), {card.right() - 16, y + 8}, figure);
}

}  // namespace

std::string name_of(const EnemyKind& kind) {
    std::string name = kind.id;
    if (!name.empty() && name[0] >= 'a' && name[0] <= 'z') name[0] += 'A' - 'a';
    return name;
}

bool tally_adds_row(const Rules& rules) {
    const int age = rules.phase().age();
    return age % ticks_per_row == 0 && age / ticks_per_row <= count_rows(rules);
}

void draw_tally(Canvas& canvas, const Rules& rules) {
    const int rows = count_rows(rules);
    const int pitch = rows * row_height > room_for_rows ? room_for_rows / rows : row_height;
    const Rect card =
        Rect::around(field_on_screen.center(), {card_width, header_height + rows * pitch + footer_height});
    canvas.fill(field_on_screen, colors::black.with_alpha(0.5f));
    draw_panel(canvas, card, accent_color);
    draw_banner(canvas, card.grown(-2), card.y + 18, {canvas.tr("Stage {} cleared", rules.stage_index() + 1)});

    const int shown = rules.phase().age() / ticks_per_row;
    int row = 0;
    for (int kind = 0; kind < std::ssize(rules.tuning().enemies) && row < shown; ++kind) {
        if (!has_row(rules, kind)) continue;
        draw_row(canvas, rules, kind, card, card.y + header_height + row * pitch);
        ++row;
    }
    if (shown <= rows) return;
    canvas.text(rules.battle().base().unharmed() ? canvas.tr("Bonus, with the base unharmed") : canvas.tr("Bonus"),
                {card.x + 16, card.bottom() - 28}, {.color = colors::yellow});
    canvas.text(fmt::format("{}", rules.stage_bonus()), {card.right() - 16, card.bottom() - 25}, figure);
}

}  // namespace upright::tanks
