// Typing a document's name.
#include "shell/screens/documents.hpp"
#include "shell/screens/page.hpp"

namespace upright::shell {
namespace {

constexpr std::size_t longest_name = 40;
constexpr Rect field{130, 140, 380, 28};

class Rename final : public Page {
public:
    Rename(Context& context, std::shared_ptr<Workspace> workspace)
        : Page(context, accent_of(context, workspace->cartridge())),
          workspace_(std::move(workspace)),
          name_(workspace_->name()) {}

    void handle(const InputEvent& input) override {
        const auto* down = input.as<event::KeyDown>();
        if (!down || !type(down->press)) Page::handle(input);
    }

    [[nodiscard]] std::string caption() const override { return Page::caption() + ", " + name_; }

private:
    /// Gives whether the key was for the field. Letters and Space would otherwise work the menu.
    bool type(const KeyPress& press) {
        if (press.key == Key::backspace || press.key == Key::del) {
            if (std::exchange(selected_, false)) name_.clear();
            while (!name_.empty() && (name_.back() & 0xc0) == 0x80) name_.pop_back();
            if (!name_.empty()) name_.pop_back();
            return true;
        }
        if (selected_ && (press.key == Key::right || press.key == Key::end)) return std::exchange(selected_, false);
        const char letter = press.key == Key::space ? ' ' : press.letter;
        if (letter == 0) return false;
        if (press.control) return true;
        if (std::exchange(selected_, false)) name_.clear();
        const bool capital = press.shift && letter >= 'a' && letter <= 'z';
        if (name_.size() < longest_name) name_ += capital ? static_cast<char>(letter - 'a' + 'A') : letter;
        return true;
    }

    void accept() {
        name_.erase(name_.find_last_not_of(' ') + 1).erase(0, name_.find_first_not_of(' '));
        if (name_ != workspace_->name()) workspace_->rename(name_);
        context_.close();
    }

    [[nodiscard]] std::string heading() const override { return tr("Rename"); }

    void add_items() override {
        const Item done{
            .label = tr("Done"), .icon = "pencil", .help = tr("Type a name on the keyboard."), .activate = [this] {
                accept();
            }};
        menu_.add_line({field.x, field.bottom() + 12, field.w, Menu::row_height}, {done, back_item()});
    }

    void paint(Painter& painter) override {
        Page::paint(painter);
        painter.plate(field, colors::black, accent_);
        const Rect line = inset(field.grown(-6), 2, 2);
        const float width = std::min<float>(painter.measure(name_).w, line.w);
        if (selected_) painter.fill(left_part(line, width).grown(1), colors::cobalt);
        painter.label(name_, line, {.color = colors::white});
        painter.fill({line.x + width + 1, line.y, 1, line.h}, colors::white);
    }

    std::shared_ptr<Workspace> workspace_;
    std::string name_;
    /// As in any text field, the first key then replaces the whole name.
    bool selected_ = true;
};

}  // namespace

std::unique_ptr<Screen> rename_screen(Context& context, std::shared_ptr<Workspace> workspace) {
    return std::make_unique<Rename>(context, std::move(workspace));
}

}  // namespace upright::shell
