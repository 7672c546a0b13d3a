// Rebinding: two keys or buttons for each action, in each layout. A key that does two things is marked.
#include <upright/sound/stock.hpp>

#include "shell/input/game_bindings.hpp"
#include "shell/screens/key_list.hpp"
#include "shell/screens/pad_setup.hpp"
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr std::array<std::string_view, action_count> action_names{
    translatable("Left"),    translatable("Up"),    translatable("Right"),  translatable("Down"), translatable("Fire"),
    translatable("Special"), translatable("Focus"), translatable("Rewind"), translatable("Pause")};

constexpr float first_row = 72;
constexpr float row_height = 23;
constexpr float rows_height = 225;
constexpr float name_width = 120;
/// Beside the list, for the controls that cannot be changed.
constexpr Rect fixed_area{420, 42, 196, 288};

class ControlsPage final : public Page {
public:
    explicit ControlsPage(Context& context)
        : Page(context, colors::amber),
          layout_(context.gamepad_in_use ? Layout::gamepad : Layout::alone),
          game_(context.game()) {
        if (game_ != nullptr) fixed_ = fixed_controls(tr, *game_);
    }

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

    void draw(RenderTarget& target) override {
        rows_on_show_.clear();
        Page::draw(target);
        // The names scroll with the list, but lie outside it.
        Painter painter = target.overlay();
        const auto scope = painter.clipped({left(), first_row, name_width, rows_height});
        for (const auto& [action, y] : rows_on_show_) {
            painter.label(name_of(action), {left() + 8, y, name_width - 12, row_height}, {.color = colors::mist});
        }
    }

    [[nodiscard]] bool wants_all_keys() const override { return waiting_.has_value(); }

private:
    [[nodiscard]] std::string heading() const override { return tr("Controls"); }

    [[nodiscard]] const GameInfo* info() const { return game_ ? &game_->info : nullptr; }
    [[nodiscard]] float left() const { return fixed_.empty() ? list_area.x : 24; }

    /// Directions keep their names, since a game calls them all the same.
    [[nodiscard]] std::string name_of(Action action) const {
        const std::string_view own = game_ && action > Action::down ? meaning_of(game_->info.controls, action) : "";
        return own.empty() ? tr(action_names.at(static_cast<int>(action))) : tr.of(game_->assets, own);
    }

    /// Anything that cannot be bound there calls it off.
    void answer(Code code, bool fits) {
        const Slot slot = *std::exchange(waiting_, std::nullopt);
        const bool taken = fits && bindable(layout_, code, context_.host) && !kept_by_game(slot, code);
        const bool calls_off =
            code == (layout_ == Layout::gamepad ? static_cast<Code>(PadButton::start) : static_cast<Code>(Key::escape));
        if (fits && !taken && !calls_off) {
            context_.notices.interrupt(
                tr("{} has another use here, so it cannot be bound.", label_of(layout_, code, context_.host)), true);
        }
        if (taken) context_.change_settings([&](Settings& settings) { rebind(settings, info(), slot, code); });
        context_.speaker.play(taken ? sounds::select : sounds::back);
        rebuild();
    }

    [[nodiscard]] bool kept_by_game(Slot slot, Code code) const {
        Settings tried = context_.settings();
        rebind(tried, info(), slot, code);
        return bindings_for(tried, info())[slot] != code;
    }

    [[nodiscard]] std::string layout_name(Layout layout) const {
        if (layout == Layout::alone) return tr("Keyboard, playing alone");
        if (layout == Layout::gamepad) return tr("Gamepads");
        return tr("Shared keyboard, player {}", static_cast<int>(layout));
    }

    /// A button that the game does not use is shown only while it clashes with one that it does.
    [[nodiscard]] std::vector<Action> rows() const {
        std::vector<Action> actions = actions_of(info());
        for (const Slot slot : slots_of(layout_)) {
            const bool clashes = context_.devices.bindings().conflict(slot).has_value();
            if (clashes && std::ranges::count(actions, slot.action) == 0) actions.push_back(slot.action);
        }
        return actions;
    }

    void add_items() override {
        const auto turn = [this](int step) {
            layout_ = static_cast<Layout>(wrap(static_cast<int>(layout_) + step, layout_count));
        };
        menu_.add({.value = layout_name(layout_),
                   .help = tr("F3 hitboxes, F8 screenshot, F9 GIF of the last ten seconds, F11 full screen"),
                   .bounds = {left(), 42, list_area.w, Menu::row_height},
                   .adjust = turn});
        menu_.begin_list({left() + name_width, first_row, list_area.w - name_width, rows_height}, row_height,
                         slots_per_action);
        for (const Action action : rows()) {
            for (int index = 0; index < slots_per_action; ++index) menu_.add_row(slot_item({layout_, action, index}));
        }
        const auto reset = [this] {
            context_.change_settings([&](Settings& all) { reset_layout(all, info(), layout_); });
        };
        std::vector<Item> buttons{{.label = tr("Reset"), .icon = "again", .activate = reset}};
        if (const event::RawPad* pad = context_.pads.last_raw_pad()) {
            buttons.push_back(
                {.label = tr("Set up pad"), .icon = "pad", .help = pad->name, .activate = [this, state = *pad] {
                     context_.open(pad_setup_screen(context_, state));
                 }});
        }
        buttons.push_back(back_item());
        menu_.add_line({left(), button_line.y, button_line.w, button_line.h}, std::move(buttons));
    }

    Item slot_item(Slot slot) {
        const Bindings& bindings = context_.devices.bindings();
        const std::optional<Slot> rival = bindings.conflict(slot);
        const bool waits = waiting_ == slot;
        const std::string key = waits ? tr("Press one") : label_of(layout_, bindings[slot], context_.host);
        std::string help = waits ? tr("Delete leaves it empty. Esc or Start calls it off.") : "";
        if (rival && !waits) {
            help = tr("Conflict: this is also {} ({}).", name_of(rival->action), layout_name(rival->layout));
        }
        const auto paint = [=, this](Painter& painter, Rect bounds, bool selected) {
            if (slot.index == 0) rows_on_show_.emplace_back(slot.action, bounds.y);
            Color ink = paint_button(painter, bounds, selected, rival ? colors::salmon : accent_);
            if (rival && !selected) ink = colors::salmon;
            if (rival) painter.icon("warning", left_part(bounds, 22).center(), ink);
            if (std::ranges::count(action_ids.begin(), action_ids.begin() + 4, key) > 0) {
                painter.icon(key, bounds.center(), ink);
                return;
            }
            painter.label(key.empty() ? "-" : key, bounds, {.color = ink, .align = Align::center});
        };
        return {.label = fmt::format("{} {}", name_of(slot.action), slot.index + 1),
                .value = rival ? key + ". " + help : key,
                .help = help,
                .activate = [this, slot] { waiting_ = slot; },
                .paint = paint};
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        if (fixed_.empty()) return;
        constexpr float pitch = 22;
        constexpr float cap_width = 76;
        painter.plate(fixed_area, colors::black.with_alpha(0.4f), colors::ink);
        Rect line{fixed_area.x + 10, fixed_area.y + 6, fixed_area.w - 20, 14};
        painter.label(tr("This game also uses"), line, {.color = colors::silver});
        line.y += 6;
        for (const FixedControl& control : fixed_) {
            line.y += pitch;
            paint_key(painter, control.name, line.corner());
            painter.label(control.meaning, inset(line, cap_width, 0), {.color = colors::mist});
        }
    }

    Layout layout_;
    const Cartridge* game_;
    std::vector<FixedControl> fixed_;
    std::optional<Slot> waiting_;
    std::vector<std::pair<Action, float>> rows_on_show_;
};

}  // namespace

std::unique_ptr<Screen> controls_screen(Context& context) { return std::make_unique<ControlsPage>(context); }

}  // namespace upright::shell
