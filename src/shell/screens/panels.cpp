#include "shell/screens/panels.hpp"

#include "shell/input/key_roles.hpp"
#include "shell/screens/key_list.hpp"
#include "shell/screens/page.hpp"

namespace upright::shell {
namespace {

constexpr float margin = 8;
constexpr float heading_height = 34;
constexpr float text_line = 15;

void paint_panel(Painter& painter, const Panel& panel, std::string_view heading, Color color) {
    painter.wash(colors::black.with_alpha(0.45f));
    painter.plate(panel.bounds.grown(1), colors::black, colors::black);
    painter.plate(panel.bounds, panel_color(), colors::white);
    paint_heading(painter, heading, panel.heading, color, 2);
}

}  // namespace

Panel::Panel(Size canvas, float matter_height, int lines) {
    const float height = heading_height + matter_height + lines * Menu::row_pitch + margin;
    bounds = centered_in(RenderTarget::overlay_bounds(canvas), {288, height});
    const Rect inner = inset(bounds, margin, margin);
    heading = {inner.x, inner.y + 4, inner.w, heading_height - 4};
    matter = {inner.x, heading.bottom(), inner.w, matter_height};
    first_line = {inner.x, matter.bottom() + 2, inner.w, Menu::row_height};
}

Rect Panel::line(int index) const { return first_line + Vec2(0, Menu::row_pitch * index); }

Panel pause_panel(const Match& match) { return {match.info().canvas, 80, 3}; }

Panel end_panel(const Match& match) { return {match.info().canvas, match.cartridge().keeps_score ? 58.f : 20.f, 3}; }

Rect initials_area(const Panel& panel) {
    return {panel.first_line.corner() + Vec2(0, 6), {panel.first_line.w, Initials::height}};
}

std::string end_words(const Translator& tr, const Match& match) {
    const std::string& message = match.output().message;
    if (!message.empty()) return tr.of(match.cartridge().assets, message);
    return match.outcome() == Outcome::won ? tr("Game won!") : tr("Game Over");
}

void paint_pause(Painter& painter, const Context& context, const Session& session) {
    const Match& match = session.match();
    const Panel panel = pause_panel(match);
    paint_panel(painter, panel, context.tr("Paused"), match.info().accent);
    paint_controls(painter, context, match.cartridge(), match.players(), inset(panel.matter, 4, 0));
}

void paint_end(Painter& painter, const Context& context, const Session& session, const Initials* initials) {
    const Translator& tr = context.tr;
    const Match& match = session.match();
    const Panel panel = end_panel(match);
    paint_panel(painter, panel, end_words(tr, match), match.outcome() == Outcome::won ? colors::amber : colors::red);
    Rect line{panel.matter.corner(), {panel.matter.w, text_line}};
    if (match.cartridge().keeps_score) {
        painter.label(score_text(match.score()), {line.corner(), {line.w, 22}},
                      {.align = Align::center, .scale = 2, .font = Font::bold});
        line.y += 22;
        std::string standing = duration_text(match.run_ticks(), match.info().ticks_per_second);
        if (session.rank())
            standing = session.rank() == 1 ? tr("A new record!") : tr("Number {} in the top ten", *session.rank());
        if (session.timeline().assisted()) standing = tr("{} (assisted)", standing);
        painter.label(standing, line,
                      {.color = session.rank() ? colors::yellow : colors::silver, .align = Align::center});
        line.y += text_line + 2;
    }
    if (initials) {
        painter.label(tr("Enter your initials"), line, {.color = colors::silver, .align = Align::center});
        initials->paint(painter, initials_area(panel), match.info().accent, tr);
        return;
    }
    if (!match.info().shell.rewind) return;
    // A key of the menu's own works the menu here, and the Rewind button is still there.
    const Layout layout = context.gamepad_in_use ? Layout::gamepad : keyboard_layout(0, match.players());
    const Bindings& bindings = context.devices.bindings();
    const Code key = bindings[{layout, Action::rewind, bindings[{layout, Action::rewind, 0}] == unbound ? 1 : 0}];
    if (key == unbound || is_menu_key(layout, key)) return;
    painter.label(tr("Hold {} to rewind", first_label(context, Action::rewind, match.players())), line,
                  {.color = colors::silver, .align = Align::center});
}

void fade_buttons(Painter& painter, const Panel& panel) {
    const Rect& first = panel.first_line;
    painter.fill({first.corner(), {first.w, panel.bounds.bottom() - 2 - first.y}}, panel_color().with_alpha(0.6f));
}

void paint_pause_sign(Painter& painter, const Translator& tr) {
    const std::string words = tr("Paused");
    const Rect all = painter.bounds();
    const float width = painter.measure(words).w + 28.f;
    const Rect sign{all.right() - width - 2, all.bottom() - 18, width, 16};
    painter.plate(sign, colors::black.with_alpha(0.7f), colors::slate);
    painter.icon("pause", left_part(sign, 20).center(), colors::silver);
    painter.label(words, inset(sign, 20, 2), {.color = colors::silver});
}

void paint_loading(Painter& painter, const Translator& tr, const Timeline& timeline) {
    const Match& match = timeline.match();
    const Panel panel(match.info().canvas, 8, 0);
    paint_panel(painter, panel, tr("Loading"), match.info().accent);
    painter.meter(panel.matter, static_cast<float>(match.ticks()) / std::max(timeline.length(), 1), colors::white,
                  colors::ink);
}

void paint_rewind(Painter& painter, const Match& match) {
    painter.wash(colors::cobalt.with_alpha(0.18f));
    const Rect all = painter.bounds();
    const Rect sign{std::floor(all.center().x) - 42, all.bottom() - 34, 84, 22};
    painter.plate(sign, colors::black.with_alpha(0.8f), colors::sky);
    painter.icon("rewind", left_part(sign, 26).center(), colors::sky);
    painter.label(duration_text(match.run_ticks(), match.info().ticks_per_second), inset(sign, 22, 2),
                  {.align = Align::center});
}

}  // namespace upright::shell
