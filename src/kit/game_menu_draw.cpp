// The default look of a game's menu.
#include <algorithm>
#include <upright/kit/game_menu.hpp>
#include <upright/ui/marks.hpp>
#include <upright/ui/typing.hpp>

#include "text/phrase_parts.hpp"

namespace upright {
namespace {

using Kind = GameMenuItem::Kind;

constexpr float padding = 8;
constexpr float least_card_height = 36;
constexpr int blink_ticks = 20;

bool is_card(const GameMenuItem& item) { return item.kind == Kind::button && item.bounds.h >= least_card_height; }
bool has_blank(std::string_view words) { return words.find("{}") != std::string_view::npos; }

TextStyle restyled(TextStyle style, Color color, Align align, float wrap = 0) {
    if (color != style.color) style.fade_to = colors::clear;
    style.color = color;
    style.align = align;
    style.wrap = wrap >= 1 && wrap < max_image_side ? static_cast<int>(wrap) : 0;
    return style;
}

/// Draws one item.
class ItemPainter {
public:
    ItemPainter(Canvas& canvas, const GameMenuItem& item, const GameMenuStyle& style)
        : canvas_(canvas), painter_(canvas), item_(item), style_(style), bounds_(item.bounds), text_(style.text) {
        if (item.pressed && item.enabled && item.kind == Kind::button) bounds_.y += 1;
        const Color ground = style.face.with_alpha(1);
        faint_ = mix(style.text.color, ground, 0.5f);
        ink_ = item.enabled ? style.text.color : mix(style.text.color, ground, 0.6f);
        value_ink_ = item.enabled ? style.accent : ink_;
    }

    void card() {
        const Color accent = item_.enabled ? style_.accent : faint_;
        if (item_.selected) {
            if (!item_.pressed) bounds_.y -= 2;
            painter_.plate(bounds_.grown(1), accent, accent);
            painter_.gradient(bounds_.grown(-1), mix(style_.face, accent, 0.28f), style_.face);
        } else {
            plain_plate();
        }
        const auto clip = canvas_.clipped(bounds_.grown(-1));
        const bool roomy = bounds_.h >= 2 * least_card_height;
        Rect room = bounds_.grown(roomy ? -padding : -2);
        if (const std::string_view value = own_value(); !value.empty()) {
            const float height = canvas_.measure(value, text_).h;
            room.h -= height;
            label(value, {room.x, room.bottom(), room.w, height}, value_ink_, Align::center);
        }

        const TextStyle title = restyled(text_, ink_, Align::center, room.w);
        const TextStyle small =
            restyled(style_.detail, item_.enabled ? style_.detail.color : ink_, Align::center, room.w);
        const auto height_of = [&](std::string_view words, const TextStyle& style) {
            return words.empty() ? 0 : canvas_.measure(words, style).h;
        };
        const std::string_view name = label_words();
        const std::string_view detail = detail_words();
        // Cards that stand side by side keep their icons and titles level, however long their details are.
        const int scale = roomy && icon_size().y <= bounds_.h / 6 && icon_size().x <= room.w / 2 ? 2 : 1;
        const float picture = item_.icon.empty() ? 0 : icon_size().y * scale;
        const float unused = room.h - picture - height_of(name, title) - height_of(detail, small);
        // A crowded card closes its gaps first, and then loses the end of its detail.
        const float gap = std::clamp(std::floor(unused / 3), 1.f, roomy ? 6.f : 1.f);
        const auto above_value = canvas_.clipped({bounds_.x, bounds_.y, bounds_.w, room.bottom() - bounds_.y});
        const float icon_height = item_.icon.empty() ? 0 : picture + gap;
        const float height = icon_height + (name.empty() ? -gap : height_of(name, title));
        const float spare = room.h - height - (detail.empty() ? 0 : height_of(detail, small) + gap);
        const float wanted = detail.empty() ? spare / 2 : bounds_.h / 12;
        const Vec2 top{room.center().x, std::floor(room.y + std::max(std::min(wanted, spare), 0.f))};
        icon(top + Vec2(0, (icon_height - gap) / 2), scale);
        painter_.text(name, top + Vec2(0, icon_height), title);
        painter_.text(detail, top + Vec2(0, height + gap), small);
    }

    void row(bool spelling, bool blink) {
        // A text field keeps a dark ground for its cursor, and a disabled item so that it does not look usable.
        if (item_.selected && item_.enabled && item_.kind != Kind::text_field) {
            ui::paint_lit_plate(painter_, bounds_, style_.accent);
            ink_ = value_ink_ = style_.on_accent;
            faint_ = style_.on_accent.with_alpha(0.7f);
            text_.shadow = text_.outline = colors::clear;
        } else {
            plain_plate();
        }
        Rect room = ui::inset(bounds_, padding, padding);
        const bool alone = item_.kind == Kind::button && own_value().empty();
        if (!item_.icon.empty()) {
            const bool centered = alone && item_.label.empty();
            icon(centered ? bounds_.center() : ui::left_part(room, icon_size().x).center(), 1);
            room = ui::inset(room, icon_size().x + padding / 2, 0);
        }
        if (alone && item_.icon.empty()) {
            label(label_words(), ui::inset(bounds_, 2, 2), ink_, Align::center);
            return;
        }
        room.w = value(spelling, blink) - room.x;
        label(label_words(), room, ink_, Align::left);
    }

    [[nodiscard]] std::string_view detail_words() const {
        thread_local std::string text;
        return words(item_.detail, text);
    }

private:
    [[nodiscard]] std::string_view label_words() const {
        thread_local std::string text;
        return words(item_.label, text);
    }
    /// Translates into `text`, which keeps its memory from frame to frame, and puts the item's value in the blank.
    [[nodiscard]] std::string_view words(std::string_view english, std::string& text) const {
        if (PhraseParts(english).has_plural) return text = canvas_.tr(english, any_value());
        text = canvas_.tr(english);
        if (const std::size_t blank = text.find("{}"); blank != std::string::npos) text.replace(blank, 2, any_value());
        return text;
    }
    [[nodiscard]] std::string_view any_value() const {
        return item_.kind == Kind::text_field ? std::string_view(item_.value) : canvas_.tr(item_.value);
    }
    [[nodiscard]] std::string_view own_value() const {
        return has_blank(item_.label) || has_blank(item_.detail) ? std::string_view() : any_value();
    }
    [[nodiscard]] Vec2 icon_size() const {
        return item_.icon.empty() ? Vec2() : Vec2(canvas_.sheet(item_.icon).size());
    }

    void plain_plate() {
        const bool lit = item_.enabled && (item_.selected || (item_.hovered && item_.kind == Kind::text_field));
        const Color dim = item_.selected ? faint_ : mix(style_.border, style_.face, 0.6f);
        const Color border = item_.enabled ? style_.border : dim;
        painter_.plate(bounds_, style_.face, lit ? style_.accent : border);
    }

    void label(std::string_view words, Rect area, Color color, Align align) {
        if (!words.empty() && area.w > 0) painter_.label(words, area, restyled(text_, color, align));
    }

    void icon(Vec2 center, int scale) {
        if (item_.icon.empty()) return;
        canvas_.draw(canvas_.sheet(item_.icon)[item_.frame], center,
                     {.tint = opacity(item_.enabled ? 1 : 0.4f), .centered = true, .scale = Vec2(scale, scale)});
    }

    /// Draws what stands at the right of a row, and gives the x at which the label must end.
    float value(bool spelling, bool blink) {
        const Rect room = ui::inset(bounds_, padding, padding);
        switch (item_.kind) {
        case Kind::button:
            label(own_value(), room, value_ink_, Align::right);
            return room.right() - (own_value().empty() ? 0 : canvas_.measure(own_value(), text_).w + padding);
        case Kind::toggle:
            ui::paint_switch(painter_, room, item_.level > 0, item_.level > 0 ? value_ink_ : faint_);
            return room.right() - ui::switch_width - padding;
        case Kind::choice:
            label(any_value(), ui::paint_arrows(painter_, item_.value_area(), faint_), value_ink_, Align::center);
            break;
        case Kind::slider:
            ui::paint_slider(painter_, item_.track(), item_.level, value_ink_, faint_.with_alpha(0.35f), ink_);
            label(own_value(), room, value_ink_, Align::right);
            break;
        case Kind::text_field: field(spelling, blink); break;
        }
        return item_.value_area().x;
    }

    void field(bool spelling, bool blink) {
        const Rect box = item_.value_area().grown(-3);
        painter_.fill(box, mix(style_.face, style_.on_accent, 0.7f));
        const TextStyle style = restyled(text_, item_.selected ? ink_ : value_ink_, Align::left);
        const float width = canvas_.measure(item_.value, style).w;
        const float height = canvas_.measure("A", style).h;
        // A long text moves to the left, so that its end stays in sight.
        const Vec2 top{std::min(box.x + 4, box.right() - 6 - width), std::floor(box.center().y - height / 2)};
        {
            const auto clip = canvas_.clipped(ui::inset({box.x, bounds_.y, box.w, bounds_.h}, 1, 1));
            painter_.text(item_.value, top, style);
        }
        if (!item_.selected || !item_.enabled) return;
        if (!spelling) {
            if (blink) painter_.fill({top.x + width + 1, top.y, 1, height}, style_.accent);
            return;
        }
        std::string before = item_.value;
        ui::drop_last_character(before);
        const float middle = std::floor(top.x + (canvas_.measure(before, style).w + width) / 2);
        for (int i = 0; i < 3; ++i) {
            painter_.fill({middle - i, top.y - 3 + i, 1 + 2 * i, 1}, style_.accent);
            painter_.fill({middle - i, top.y + height + 3 - i, 1 + 2 * i, 1}, style_.accent);
        }
    }

    Canvas& canvas_;
    ui::Painter painter_;
    const GameMenuItem& item_;
    const GameMenuStyle& style_;
    Rect bounds_;
    TextStyle text_;
    Color ink_;
    Color value_ink_;
    Color faint_;
};

/// Far from the canvas nothing shows, and NaN must not reach the painter's whole numbers.
bool drawable(Rect bounds) {
    const auto sane = [](float value) { return std::abs(value) < 1e6f; };
    return sane(bounds.x) && sane(bounds.y) && sane(bounds.w) && sane(bounds.h);
}

}  // namespace

void GameMenu::draw(Canvas& canvas, const GameMenuStyle& style) const {
    if (items().empty()) return;
    if (!style.text.font.name().empty() && style.detail.font == Font::normal) {
        GameMenuStyle one_font = style;
        one_font.detail.font = style.text.font;
        one_font.detail.size = style.text.size;
        one_font.detail.crisp = style.text.crisp;
        draw(canvas, one_font);
        return;
    }
    const auto scope = canvas.steady();
    float foot = 0;
    for (const GameMenuItem& item : items()) {
        if (!item.visible || !drawable(item.bounds)) continue;
        foot = std::max(foot, item.bounds.bottom());
        ItemPainter painter(canvas, item, style);
        if (is_card(item)) {
            painter.card();
        } else {
            painter.row(spelling_, age_ / blink_ticks % 3 != 2);
        }
    }
    const Rect area = bounds();
    if (rows_shown() < row_count()) {
        ui::Painter painter(canvas);
        ui::paint_scroll_bar(painter, {area.right() + 4, area.y, 3, area.h}, scroll_, rows_shown(), row_count(),
                             style.accent, style.border);
    }
    for (const GameMenuItem& item : items()) {
        if (!item.selected || !item.visible || item.detail.empty() || is_card(item)) continue;
        const float x = slots_ > 0 ? area.center().x : item.bounds.center().x;
        const float width = 2 * (std::min(x, canvas.size().w - x) - padding);
        canvas.text(ItemPainter(canvas, item, style).detail_words(), {x, foot + padding},
                    restyled(style.detail, style.detail.color, Align::center, width));
    }
}

}  // namespace upright
