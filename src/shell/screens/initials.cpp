// Changing the initials of a score that is already in a top ten.
#include "shell/screens/initials_entry.hpp"

#include <upright/sound/stock.hpp>

#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr Rect box{176, 84, 288, 168};
constexpr Rect letters_area{box.x, box.y + 88, box.w, Initials::height};

class InitialsPage final : public Page {
public:
    InitialsPage(Context& context, GameData& game_data, Record record)
        : Page(context, game_data.cartridge.info.accent),
          game_data_(game_data),
          record_(std::move(record)),
          initials_(record_.initials.empty() ? context.settings().initials : record_.initials) {}

    void handle(const InputEvent& input) override {
        const Initials::Result result = initials_.handle(input, letters_area, 1);
        if (result == Initials::Result::cancelled) go_back();
        if (result != Initials::Result::confirmed) return;
        game_data_.history.sign(record_.id, initials_.text());
        context_.speaker.play(sounds::select);
        context_.close();
    }

    [[nodiscard]] std::string caption() const override { return heading() + " " + initials_.text(); }

private:
    [[nodiscard]] std::string heading() const override { return tr("Enter your initials"); }
    void add_items() override {}

    void paint(Painter& painter) override {
        painter.plate(box, panel_color(), colors::slate);
        painter.label(score_text(record_.score), {box.x, box.y + 14, box.w, 22},
                      {.color = accent_, .align = Align::center, .scale = 2, .font = Font::bold});
        painter.label(date_text(record_.date), {box.x, box.y + 38, box.w, 15},
                      {.color = colors::silver, .align = Align::center});
        painter.label(heading(), {box.x, box.y + 64, box.w, 15}, {.align = Align::center});
        initials_.paint(painter, letters_area, accent_, tr);
    }

    GameData& game_data_;
    Record record_;
    Initials initials_;
};

}  // namespace

std::unique_ptr<Screen> initials_screen(Context& context, GameData& game_data, Record record) {
    return std::make_unique<InitialsPage>(context, game_data, std::move(record));
}

}  // namespace upright::shell
