// Who made a game. Credits that are too long for the page roll past.
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr Rect text_area{90, 48, 460, 250};
constexpr double seconds_before_rolling = 2;
constexpr double pixels_per_second = 24;
constexpr float gap_between_rounds = 60;

class Credits final : public Page {
public:
    Credits(Context& context, const Cartridge& game) : Page(context, game.info.accent), game_(game) {}

    Update update(double now) override {
        static_cast<void>(Page::update(now));
        if (!since_) since_ = now;
        rolled_ = std::max(0.0, now - *since_ - seconds_before_rolling) * pixels_per_second;
        if (!rolls_) return {};
        return {.changed = true, .next = now + 1 / pixels_per_second};
    }

    [[nodiscard]] std::string caption() const override { return Page::caption() + "\n" + text(); }

private:
    [[nodiscard]] std::string heading() const override { return tr("Credits"); }
    [[nodiscard]] std::string text() const {
        return tr.of(game_.assets, game_.info.credits.empty() ? game_.info.title : game_.info.credits);
    }

    void add_items() override { add_back_button(); }

    void paint(Painter& painter) override {
        Page::paint(painter);
        TextStyle style{.color = colors::mist, .align = Align::center, .wrap = static_cast<int>(text_area.w)};
        const std::string words = text();
        TextStyle large = style;
        large.scale = 2;
        if (painter.measure(words, large).h <= text_area.h) style = large;
        const auto height = static_cast<float>(painter.measure(words, style).h);
        rolls_ = height > text_area.h;
        if (!rolls_) {
            painter.text(words, {text_area.center().x, std::floor(text_area.center().y - height / 2)}, style);
            return;
        }
        const float round = height + gap_between_rounds;
        const float top =
            text_area.y - static_cast<float>(static_cast<std::int64_t>(rolled_) % static_cast<int>(round));
        const auto scope = painter.clipped(text_area);
        for (const float y : {top, top + round}) painter.text(words, {text_area.center().x, y}, style);
    }

    const Cartridge& game_;
    std::optional<double> since_;
    double rolled_ = 0;
    /// Only drawing tells, so it is true until then.
    bool rolls_ = true;
};

}  // namespace

std::unique_ptr<Screen> credits_screen(Context& context, const Cartridge& game) {
    return std::make_unique<Credits>(context, game);
}

}  // namespace upright::shell
