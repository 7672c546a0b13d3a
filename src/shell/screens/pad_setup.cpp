#include "shell/screens/pad_setup.hpp"

#include <upright/sound/stock.hpp>

#include "shell/input/pad_listener.hpp"
#include "shell/screens/page.hpp"

namespace upright::shell {
namespace {

struct Step {
    int part;
    std::string_view request;
    /// Its place on the picture of a gamepad, and the words or the icon that it shows there.
    Rect place;
    std::string_view label;
};

// clang-format off
constexpr auto steps = std::to_array<Step>({
    {part_of(PadButton::south), translatable("Press A, the main button"), {222, 80, 20, 20}, "A"},
    {part_of(PadButton::up), translatable("Press up"), {38, 42, 20, 20}, "up"},
    {part_of(PadButton::down), translatable("Press down"), {38, 80, 20, 20}, "down"},
    {part_of(PadButton::left), translatable("Press left"), {17, 61, 20, 20}, "left"},
    {part_of(PadButton::right), translatable("Press right"), {59, 61, 20, 20}, "right"},
    {part_of(PadButton::east), translatable("Press B, the second button"), {243, 61, 20, 20}, "B"},
    {part_of(PadButton::start), translatable("Press Start"), {143, 46, 46, 18}, "Start"},
    {part_of(PadButton::west), translatable("Press X, the third button"), {201, 61, 20, 20}, "X"},
    {part_of(PadButton::north), translatable("Press Y, the fourth button"), {222, 42, 20, 20}, "Y"},
    {part_of(PadButton::left_shoulder), translatable("Press the left shoulder button"), {20, 17, 56, 16}, "LB"},
    {part_of(PadButton::right_shoulder), translatable("Press the right shoulder button"), {204, 17, 56, 16}, "RB"},
    {part_of(PadButton::left_trigger), translatable("Pull the left trigger"), {28, 0, 40, 16}, "LT"},
    {part_of(PadButton::right_trigger), translatable("Pull the right trigger"), {212, 0, 40, 16}, "RT"},
    {part_of(PadButton::back), translatable("Press Select"), {91, 46, 46, 18}, "Select"},
    {first_stick_part, translatable("Push the left stick to the right"), {115, 88, 18, 22}, "right"},
    {first_stick_part + 1, translatable("Push the left stick down"), {90, 111, 24, 18}, "down"},
    {first_stick_part + 2, translatable("Push the right stick to the right"), {177, 88, 18, 22}, "right"},
    {first_stick_part + 3, translatable("Push the right stick down"), {152, 111, 24, 18}, "down"},
    {part_of(PadButton::left_stick), translatable("Press the left stick in"), {90, 88, 24, 22}, "LS"},
    {part_of(PadButton::right_stick), translatable("Press the right stick in"), {152, 88, 24, 22}, "RS"},
});
// clang-format on

/// With A and the directions, a pad can work every menu, and so come back here.
constexpr std::size_t required_steps = 5;
constexpr Vec2 picture_corner{180, 74};

bool is_direction(int part) { return part >= part_of(PadButton::up) && part <= part_of(PadButton::right); }

class PadSetup final : public Page {
public:
    PadSetup(Context& context, const event::RawPad& pad) : Page(context, colors::amber), listener_(pad) {
        // The message that has asked for this is out of date.
        context.notices = {};
    }

    void handle(const InputEvent& input) override {
        const auto* raw = input.as<event::RawPad>();
        const auto* plug = input.as<event::PadPlugged>();
        if (raw && raw->device == listener_.pad().device) {
            hear(*raw);
        } else if (plug && !plug->plugged && plug->device == listener_.pad().device) {
            context_.close();
        } else {
            Page::handle(input);
        }
    }

    Update update(double now) override {
        static_cast<void>(Page::update(now));
        return {.changed = take_press(), .next = listener_.done_at()};
    }

    [[nodiscard]] std::string caption() const override { return heading() + ": " + tr(steps[step_].request); }
    [[nodiscard]] bool maps_pad() const override { return true; }

private:
    [[nodiscard]] std::string heading() const override { return tr("Set up pad"); }

    void add_items() override {
        Item cancel = back_item();
        cancel.label = tr("Cancel");
        menu_.add_line(centered_in(button_line, {140, button_line.h}), {cancel});
    }

    void hear(event::RawPad pad) {
        take_press();
        // An axis may still be moving from the press that opened this, so the first step listens only to buttons.
        if (step_ == 0) resting_axes_ = std::exchange(pad.axes, {});
        listener_.hear(pad, context_.host.seconds());
        take_press();
    }

    /// Gives whether a press was complete.
    bool take_press() {
        if (done_ || listener_.done_at().value_or(HUGE_VAL) > context_.host.seconds()) return false;
        const PadListener::Press press = listener_.press();
        event::RawPad pad = listener_.pad();
        if (step_ == 0) pad.axes = resting_axes_;
        listener_ = PadListener(pad);

        const auto is = [&](PadButton button) {
            return press.button != PadSource() && press.button == mapping_[part_of(button)];
        };
        if (is(PadButton::start)) {
            finish();
        } else if ((is(PadButton::south) && step_ >= required_steps) || assign(press)) {
            advance();
        } else {
            context_.speaker.play(sounds::back);
        }
        return true;
    }

    /// Gives whether the press suits this step, and is not in use.
    bool assign(const PadListener::Press& press) {
        const int part = steps[step_].part;
        const bool stick = part >= first_stick_part;
        PadSource source = press.button;
        if (source == PadSource()) source = press.hat;
        if (stick || (press.axis != PadSource() && (source == PadSource() || is_trigger_part(part))))
            source = press.axis;
        if (source == PadSource() || (stick && source.from != 0)) return false;

        PadMapping changed = mapping_;
        for (int other = 0; other < std::ssize(changed); ++other) {
            const bool same_axis = changed[other].kind == source.kind && changed[other].index == source.index;
            const bool whole_axis = stick || other >= first_stick_part;
            if (whole_axis ? !same_axis : changed[other] != source) continue;
            if (!stick || part >= first_stick_part + 2 || !is_direction(other)) return false;
            // The player has given the stick for the directions, which it holds anyway.
            changed[other] = {};
        }
        changed[part] = source;
        mapping_ = changed;
        return true;
    }

    void advance() {
        if (step_ + 1 == steps.size()) {
            finish();
            return;
        }
        ++step_;
        context_.speaker.play(sounds::move);
    }

    void finish() {
        done_ = true;
        context_.change_settings([&](Settings& settings) { settings.pad_mappings[listener_.pad().id] = mapping_; });
        context_.speaker.play(sounds::select);
        context_.notices.tell(tr("The gamepad is ready."));
        context_.close();
    }

    [[nodiscard]] std::string hint() const {
        if (step_ < required_steps) return tr("Press it, then let go.");
        if (mapping_[part_of(PadButton::start)] == PadSource()) return tr("If your pad has none, press A.");
        return tr("If your pad has none, press A. Start skips all the rest.");
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        painter.label(listener_.pad().name, {20, 44, 600, 16}, {.color = colors::silver, .align = Align::center});
        paint_pad(painter);
        paint_heading(painter, tr(steps[step_].request), {20, 228, 600, 30}, colors::white, 2);
        painter.label(hint(), {20, 262, 600, 16}, {.color = colors::silver, .align = Align::center});
        painter.meter({picture_corner.x, 288, 280, 4}, static_cast<float>(step_) / steps.size(), accent_, colors::ink);
    }

    void paint_pad(Painter& painter) const {
        painter.plate(Rect{0, 34, 280, 104} + picture_corner, panel_color(), colors::steel);
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Step& step = steps[index];
            const Rect place = step.place + picture_corner;
            const bool mapped = mapping_[step.part] != PadSource();
            Color ink = mapped ? colors::lime : colors::steel;
            painter.plate(place, index == step_ ? accent_ : colors::ink, index == step_ ? colors::white : ink);
            if (index == step_) ink = colors::black;
            if (step.part >= first_stick_part || is_direction(step.part)) {
                painter.icon(step.label, place.center(), ink);
            } else {
                painter.label(step.label, place + Vec2(1, -1), {.color = ink, .align = Align::center});
            }
        }
    }

    PadListener listener_;
    std::vector<float> resting_axes_;
    PadMapping mapping_;
    std::size_t step_ = 0;
    bool done_ = false;
};

}  // namespace

std::unique_ptr<Screen> pad_setup_screen(Context& context, const event::RawPad& pad) {
    return std::make_unique<PadSetup>(context, pad);
}

}  // namespace upright::shell
