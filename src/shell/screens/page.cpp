#include "shell/screens/page.hpp"

#include <upright/sound/stock.hpp>

namespace upright::shell {
namespace {

constexpr Rect help_area{0, 336, page_size.w, 24};

}  // namespace

Color panel_color() { return mix(colors::night, colors::navy, 0.6f); }

void paint_backdrop(Painter& painter, Color accent) {
    const Rect all = painter.bounds();
    painter.gradient(all, colors::black, mix(colors::night, accent, 0.1f));
    Random random(7);
    for (int star = 0; star < 70; ++star) {
        const Vec2 place = cell_of(random.inside(all));
        painter.fill({place, {1, 1}}, colors::silver.with_alpha(random.between(0.1f, 0.5f)));
    }
}

void paint_heading(Painter& painter, std::string_view text, Rect area, Color color, int scale, Align align) {
    TextStyle style{.color = mix(color, colors::white, 0.8f),
                    .align = align,
                    .scale = scale,
                    .font = Font::bold,
                    .shadow = colors::black,
                    .fade_to = color};
    const auto fits = [&](Size size) { return size.w <= area.w && size.h <= area.h; };
    while (style.scale > 1 && !fits(painter.measure(text, style))) --style.scale;
    painter.label(text, area, style);
}

void send_to_menu(Menu& menu, const InputEvent& input, float zoom) {
    if (input.pointer) {
        Pointer pointer = *input.pointer;
        pointer.position = pointer.position / zoom;
        menu.point(pointer);
    } else if (input.command) {
        menu.command(*input.command);
    }
}

void Page::show() {
    reload();
    rebuild();
}

void Page::handle(const InputEvent& input) {
    // Another copy may have played while this one was out of focus, and a file may have been a backup.
    const auto* focus = input.as<event::Focus>();
    if ((focus && focus->focused) || input.as<event::FileOpened>()) reload();
    if (input.command == Command::back) {
        go_back();
        return;
    }
    if (input.command && input.event) context_.devices.consume(*input.event);
    send_to_menu(menu_, input);
    rebuild();
}

Update Page::update(double /*now*/) {
    context_.speaker.play_menu_music();
    context_.speaker.pause_music(!context_.devices.focused());
    return {};
}

void Page::draw(RenderTarget& target) {
    static_cast<void>(target.begin(page_size));
    Painter painter = target.overlay();
    paint_backdrop(painter, accent_);
    paint(painter);
    menu_.draw(painter, accent_);
    painter.fill(help_area, colors::black.with_alpha(0.6f));
    if (const Item* item = menu_.selected()) painter.paragraph(item->help, inset(help_area, 8, 8), colors::silver);
}

std::string Page::caption() const { return heading() + ": " + menu_.caption(); }

void Page::paint(Painter& painter) { paint_heading(painter, heading(), {20, 8, 600, 30}, accent_, 2); }

void Page::go_back() {
    context_.speaker.play(sounds::back);
    context_.close();
}

void Page::rebuild() {
    menu_.rebuild([this] { add_items(); });
}

Item Page::icon_button(const std::string& label, std::string_view icon, std::function<void()> activate) const {
    const auto paint = [icon, accent = accent_](Painter& painter, Rect bounds, bool selected) {
        painter.icon(icon, bounds.center(), paint_button(painter, bounds, selected, accent));
    };
    return {.label = label, .help = label, .activate = std::move(activate), .paint = paint};
}

void Page::add_back_button() { menu_.add_line(centered_in(button_line, {140, button_line.h}), {back_item()}); }

Item Page::back_item() {
    return {.label = tr("Back"), .icon = "back", .activate = [this] { context_.close(); }};
}

}  // namespace upright::shell
