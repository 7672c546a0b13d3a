#include "shell/screens/initials_entry.hpp"

#include "shell/store/record.hpp"
#include "shell/widgets.hpp"

namespace upright::shell {
namespace {

constexpr int done = Record::initials_length;
constexpr char blank = ' ';

}  // namespace

Initials::Initials(std::string_view last) : letters_(clean_initials(last)) {
    letters_.resize(done, letters_.empty() ? 'A' : blank);
}

std::string Initials::text() const { return clean_initials(letters_); }

Initials::Result Initials::handle(const InputEvent& input, Rect area, float zoom) {
    if (input.pointer && input.pointer->left.released) return point(input.pointer->position / zoom, area);
    if (const auto* down = input.as<event::KeyDown>()) {
        const bool enter = down->press.key == Key::enter || down->press.key == Key::keypad_enter;
        if (enter && !down->press.repeat) return Result::confirmed;
        if (type(down->press)) return Result::going_on;
    }
    return input.command ? follow(*input.command) : Result::going_on;
}

bool Initials::type(const KeyPress& press) {
    const std::string letter = clean_initials({&press.letter, 1});
    // As in a text field whose contents are selected, the first key acts on all that was offered.
    const bool untouched = !edited_ && place_ == 0;
    if (press.key == Key::backspace) {
        if (untouched) place_ = static_cast<int>(text().size());
        place_ = std::max(place_ - 1, 0);
        letters_[place_] = blank;
    } else if (press.key == Key::del) {
        if (place_ < done) letters_[place_] = blank;
    } else if (!letter.empty()) {
        if (untouched) letters_.assign(done, blank);
        if (place_ < done && !press.repeat) letters_[place_++] = letter[0];
    } else {
        return false;
    }
    edited_ = true;
    return true;
}

Initials::Result Initials::follow(Command command) {
    switch (command) {
    case Command::left: place_ = std::max(place_ - 1, 0); break;
    case Command::right: place_ = std::min(place_ + 1, done); break;
    case Command::up: turn(1); break;
    case Command::down: turn(-1); break;
    case Command::confirm:
        if (place_ == done) return Result::confirmed;
        ++place_;
        break;
    case Command::back: return Result::cancelled;
    default: break;
    }
    return Result::going_on;
}

Initials::Result Initials::point(Vec2 position, Rect area) {
    for (int place = 0; place < done; ++place) {
        const Rect letter = box(area, place);
        if (!inside(position, {letter.x, area.y, letter.w, area.h})) continue;
        place_ = place;
        turn(position.y < letter.center().y ? 1 : -1);
    }
    return inside(position, box(area, done).grown(4)) ? Result::confirmed : Result::going_on;
}

void Initials::turn(int step) {
    if (place_ == done) return;
    // The blank is one step down from A.
    const std::string wheel = blank + std::string(initials_alphabet);
    letters_[place_] = wheel[wrap(static_cast<int>(wheel.find(letters_[place_])) + step, wheel.size())];
    edited_ = true;
}

void Initials::paint(Painter& painter, Rect area, Color accent, const Translator& tr) const {
    for (int place = 0; place < done; ++place) {
        const Rect letter = box(area, place);
        const Color ink = paint_button(painter, letter, place == place_, accent);
        painter.label(letters_.substr(place, 1), letter + Vec2(1, 2),
                      {.color = ink, .align = Align::center, .scale = 2, .font = Font::bold});
        if (letters_[place] == blank)
            painter.fill({letter.x + 9, letter.bottom() - 8, letter.w - 18, 1}, ink.with_alpha(0.5f));
        const Color arrows = place == place_ ? colors::white : colors::steel;
        painter.icon("up", {letter.center().x, letter.y - 8}, arrows);
        painter.icon("down", {letter.center().x, letter.bottom() + 8}, arrows);
    }
    const Rect button = box(area, done);
    painter.label(tr("OK"), button,
                  {.color = paint_button(painter, button, place_ == done, accent), .align = Align::center});
}

Rect Initials::box(Rect area, int place) {
    const Rect line = centered_in(area, {164, 30});
    return {line.x + 36 * place + (place == done ? 8 : 0), line.y, place == done ? 48 : 32, line.h};
}

}  // namespace upright::shell
