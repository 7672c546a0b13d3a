// Asks before something that is hard to take back. The answer that changes nothing is the one selected.
#include "shell/screens/page.hpp"
#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

constexpr Rect box{130, 84, 380, 168};

class QuestionPage final : public Page {
public:
    QuestionPage(Context& context, Question question)
        : Page(context, question.accent), question_(std::move(question)) {}

    [[nodiscard]] std::string caption() const override { return Page::caption() + "\n" + question_.text; }

private:
    [[nodiscard]] std::string heading() const override { return question_.heading; }

    void add_items() override {
        const Item cancel{.label = tr("Cancel"), .icon = "back", .activate = [this] { context_.close(); }};
        const Item confirm{.label = question_.action, .icon = question_.icon, .activate = [this] {
                               context_.close();
                               context_.attempt(question_.act);
                           }};
        menu_.add_line({box.x + 12, box.bottom() - 38, box.w - 24, Menu::row_height + 2}, {cancel, confirm}, 8);
    }

    void paint(Painter& painter) override {
        painter.plate(box, panel_color(), colors::slate);
        paint_heading(painter, heading(), {box.x + 12, box.y + 8, box.w - 24, 30}, accent_, 2);
        painter.paragraph(question_.text, {box.x + 16, box.y + 40, box.w - 32, 84}, colors::mist);
    }

    Question question_;
};

}  // namespace

std::unique_ptr<Screen> question_screen(Context& context, Question question) {
    return std::make_unique<QuestionPage>(context, std::move(question));
}

}  // namespace upright::shell
