#include "shell/ui/initials.hpp"

#include "shell/store/record.hpp"
#include "shell/ui/item.hpp"

namespace upright::shell {
namespace {

constexpr int done = Record::initials_length;

}  // namespace

Initials::Initials(std::string_view last) : letters_(clean_initials(last)) { letters_.resize(done, 'A'); }

bool Initials::handle(const Stimulus& stimulus, Rect area, float zoom) {
    if (stimulus.pointer && stimulus.pointer->left.released) return point(stimulus.pointer->position / zoom, area);
    if (const auto* down = stimulus.as<event::KeyDown>()) {
        const KeyPress& press = down->press;
        if (press.key == Key::enter || press.key == Key::keypad_enter) return !press.repeat;
        if (press.key == Key::backspace) place_ = std::max(place_ - 1, 0);
        if (const std::string typed = clean_initials({&press.letter, 1}); !typed.empty()) {
            if (place_ < done && !press.repeat) letters_[place_++] = typed[0];
            return false;
        }
    }
    if (!stimulus.command) return false;
    switch (*stimulus.command) {
    case Command::left: place_ = std::max(place_ - 1, 0); break;
    case Command::right: place_ = std::min(place_ + 1, done); break;
    case Command::up: turn(1); break;
    case Command::down: turn(-1); break;
    case Command::confirm: return place_++ == done;
    case Command::back: return true;
    default: break;
    }
    return false;
}

bool Initials::point(Vec2 position, Rect area) {
    for (int place = 0; place < done; ++place) {
        const Rect letter = box(area, place);
        if (!inside(position, {letter.x, area.y, letter.w, area.h})) continue;
        place_ = place;
        turn(position.y < letter.center().y ? 1 : -1);
    }
    return inside(position, box(area, done).grown(4));
}

void Initials::turn(int step) {
    if (place_ == done) return;
    const int index = static_cast<int>(initials_alphabet.find(letters_[place_]));
    letters_[place_] = initials_alphabet[wrap(index + step, initials_alphabet.size())];
}

void Initials::paint(Painter& painter, Rect area, Color accent, const Words& tr) const {
    for (int place = 0; place < done; ++place) {
        const Rect letter = box(area, place);
        const Color ink = paint_button(painter, letter, place == place_, accent);
        painter.label(letters_.substr(place, 1), letter + Vec2(1, 2),
                      {.color = ink, .align = Align::center, .scale = 2, .font = Font::bold});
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
