// A screen that is a menu on the cabinet's backdrop, with a heading above it and a line of help below.
#pragma once

#include "shell/context.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {

class Page : public Screen {
public:
    void show() override;
    void handle(const InputEvent& input) override;
    [[nodiscard]] Update update(double now) override;
    void draw(RenderTarget& target) override;
    [[nodiscard]] std::string caption() const override;

protected:
    /// Where a page of one column has its list, and the line of buttons below it.
    static constexpr Rect list_area{130, 44, 380, 258};
    static constexpr Rect button_line{130, 306, 380, Menu::row_height};

    Page(Context& context, Color accent)
        : context_(context), tr(context.tr), menu_(context.speaker.menu_sounds()), accent_(accent) {}

    [[nodiscard]] virtual std::string heading() const = 0;
    /// Reads again what it lists, whenever another screen or another copy of the program may have changed that.
    virtual void reload() {}
    virtual void add_items() = 0;
    /// Drawn under the items.
    virtual void paint(Painter& painter);
    virtual void go_back();

    void rebuild();
    [[nodiscard]] Item back_item();
    /// Alone on the line of buttons.
    void add_back_button();
    /// Its label is shown only as its help.
    [[nodiscard]] Item icon_button(const std::string& label, std::string_view icon,
                                   std::function<void()> activate) const;

    Context& context_;
    const Translator& tr;
    Menu menu_;
    Color accent_;
};

/// Of the panels over a game, and of the boxes that ask something.
[[nodiscard]] Color panel_color();
void paint_backdrop(Painter& painter, Color accent);
/// Large, shaded lettering, at the greatest scale up to `scale` that fits.
void paint_heading(Painter& painter, std::string_view text, Rect area, Color color, int scale,
                   Align align = Align::center);
/// Hands a command or the pointer to a menu. `zoom` is the canvas pixels to one of its units.
void send_to_menu(Menu& menu, const InputEvent& input, float zoom = 1);

}  // namespace upright::shell
