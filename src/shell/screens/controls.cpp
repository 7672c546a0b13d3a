// Rebinding: two keys or buttons for each action, in each layout. A key that does two things is marked.
#include <upright/sound/stock.hpp>

#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr std::array<std::string_view, action_count> action_names{
    translatable("Left"),    translatable("Up"),    translatable("Right"),  translatable("Down"), translatable("Fire"),
    translatable("Special"), translatable("Focus"), translatable("Rewind"), translatable("Pause")};

constexpr float first_row = 72;
constexpr float row_pitch = 25;

class ControlsPage final : public Page {
public:
    explicit ControlsPage(Context& context)
        : Page(context, colors::amber), layout_(context.gamepad_in_use ? Layout::gamepad : Layout::alone) {}

    void handle(const InputEvent& input) override {
        if (!waiting_) {
            Page::handle(input);
            return;
        }
        const auto* key = input.as<event::KeyDown>();
        const auto* button = input.as<event::PadPress>();
        const bool gamepad = layout_ == Layout::gamepad;
        if (key && !key->press.repeat) {
            const bool clears = key->press.key == Key::del;
            answer(clears ? unbound : static_cast<Code>(key->press.key), clears || !gamepad);
        } else if (button && button->down) {
            answer(static_cast<Code>(button->button), gamepad);
        } else if (input.pointer && (input.pointer->left.pressed || input.pointer->right.pressed)) {
            answer(unbound, false);
        }
    }

    [[nodiscard]] bool wants_all_keys() const override { return waiting_.has_value(); }

private:
    [[nodiscard]] std::string heading() const override { return tr("Controls"); }

    /// Anything that cannot be bound there calls it off.
    void answer(Code code, bool fits) {
        const Slot slot = *std::exchange(waiting_, std::nullopt);
        const bool taken = fits && bindable(layout_, code, context_.host);
        const bool calls_off =
            code == (layout_ == Layout::gamepad ? static_cast<Code>(PadButton::start) : static_cast<Code>(Key::escape));
        if (fits && !taken && !calls_off) {
            context_.notices.interrupt(
                tr("{} has another use here, so it cannot be bound.", label_of(layout_, code, context_.host)), true);
        }
        if (taken) context_.change_settings([&](Settings& settings) { settings.bindings[slot] = code; });
        context_.speaker.play(taken ? sounds::select : sounds::back);
        rebuild();
    }

    [[nodiscard]] std::string layout_name(Layout layout) const {
        if (layout == Layout::alone) return tr("Keyboard, playing alone");
        if (layout == Layout::gamepad) return tr("Gamepads");
        return tr("Shared keyboard, player {}", static_cast<int>(layout));
    }

    void add_items() override {
        const auto turn = [this](int step) {
            layout_ = static_cast<Layout>(wrap(static_cast<int>(layout_) + step, layout_count));
        };
        menu_.add({.value = layout_name(layout_),
                   .help = tr("F3 hitboxes, F8 screenshot, F9 GIF of the last ten seconds, F11 full screen"),
                   .bounds = {list_area.x, 42, list_area.w, Menu::row_height},
                   .adjust = turn});
        for (int action = 0; action < action_count; ++action) {
            menu_.add_line(inset(row_of(action), 120, 0), {slot_item({layout_, static_cast<Action>(action), 0}),
                                                           slot_item({layout_, static_cast<Action>(action), 1})});
        }
        const auto reset = [this] { context_.change_settings([&](Settings& all) { all.bindings.reset(layout_); }); };
        menu_.add_line(button_line, {{.label = tr("Reset"), .icon = "again", .activate = reset}, back_item()});
    }

    static Rect row_of(int action) { return {list_area.x, first_row + row_pitch * action, list_area.w, row_pitch - 2}; }

    Item slot_item(Slot slot) {
        const Bindings& bindings = context_.settings().bindings;
        const std::optional<Slot> rival = bindings.conflict(slot);
        const bool waits = waiting_ == slot;
        const std::string key = waits ? tr("Press one") : label_of(layout_, bindings[slot], context_.host);
        std::string help = waits ? tr("Delete leaves it empty. Esc or Start calls it off.") : "";
        if (rival && !waits) {
            help = tr("Conflict: this is also {} ({}).", tr(action_names[static_cast<int>(rival->action)]),
                      layout_name(rival->layout));
        }
        const auto paint = [=, this](Painter& painter, Rect bounds, bool selected) {
            Color ink = paint_button(painter, bounds, selected, rival ? colors::salmon : accent_);
            if (rival && !selected) ink = colors::salmon;
            if (rival) painter.icon("warning", left_part(bounds, 22).center(), ink);
            if (std::ranges::count(action_ids.begin(), action_ids.begin() + 4, key) > 0) {
                painter.icon(key, bounds.center(), ink);
                return;
            }
            painter.label(key.empty() ? "-" : key, bounds, {.color = ink, .align = Align::center});
        };
        return {.label = fmt::format("{} {}", tr(action_names[static_cast<int>(slot.action)]), slot.index + 1),
                .value = rival ? key + ". " + help : key,
                .help = help,
                .activate = [this, slot] { waiting_ = slot; },
                .paint = paint};
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        for (int action = 0; action < action_count; ++action) {
            painter.label(tr(action_names[action]), inset(row_of(action), 8, 0), {.color = colors::mist});
        }
    }

    Layout layout_;
    std::optional<Slot> waiting_;
};

}  // namespace

std::unique_ptr<Screen> controls_screen(Context& context) { return std::make_unique<ControlsPage>(context); }

}  // namespace upright::shell
