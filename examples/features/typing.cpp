// Takes typed text in any language. For a ready-made text field, see menus.cpp.
#include <string>
#include <string_view>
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
        const std::string_view typed = tick.pad().text();
        ui::type_into(line, typed, 20);  // This also handles Backspace.
        if (typed.find('\n') != std::string_view::npos && !line.empty()) {
            sent.push_back(line);
            line.clear();
        }
        if (sent.size() > 4) sent.erase(sent.begin());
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
