// Takes typed text in any language. For a ready-made text field, see menus.cpp.
#include <string>
#include <upright/upright.hpp>
#include <vector>
using namespace upright;

struct Typing {
    static constexpr GameInfo info{.id = "typing",
                                   .title = "Typing",
                                   .canvas = {320, 180},
                                   .controls = {.left_right = "", .up_down = "", .fire = "", .text = "Write"}};
    std::vector<std::string> sent{"Say something!"};
    std::string line;
    int age = 0;

    void step(Tick& tick) {
        ++age;
        tick.want_text();
        for (const char byte : tick.pad().text()) {
            if (byte == '\b') {
                erase_letter();
            } else if (byte != '\n') {
                line += byte;
            } else if (!line.empty()) {
                sent.push_back(line);
                line.clear();
            }
        }
        while (count_letters(line) > 20) erase_letter();
        while (sent.size() > 4) sent.erase(sent.begin());
    }

    // A letter can have several bytes of UTF-8.
    void erase_letter() {
        const int letters = count_letters(line);
        while (!line.empty() && count_letters(line) == letters) line.pop_back();
    }

    void draw(Canvas& canvas) const {
        canvas.gradient(canvas.bounds(), colors::plum, colors::night);
        int y = 12;
        for (const std::string& message : sent) {
            canvas.draw("hero", {24, y + 3});
            canvas.fill(RoundedRect{{42, y, canvas.measure(message).w + 16, 22}, 8}, colors::mist);
            canvas.text(message, {50, y + 5}, {.color = colors::night});
            y += 28;
        }
        canvas.nine_slice("panel", {20, 130, 280, 26});
        canvas.text(line, {30, 137});
        if (age % 40 < 25) canvas.fill(Rect{31 + canvas.measure(line).w, 137, 2, 12}, colors::amber);
        canvas.text("Type, and press Enter.", {160, 165}, {.align = Align::center, .outline = colors::black});
    }
};

int main(int argc, char** argv) { return run<Typing>(argc, argv); }
