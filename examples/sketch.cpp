// A tool of one's own: a pad of 32 by 18 squares. The cabinet gives it autosave, undo, a list, names and links.
#include <upright/ui.hpp>
#include <upright/upright.hpp>
using namespace upright;

class Sketch : public Tool, private Document {
public:
    Document* document() override { return this; }

    void update(ToolContext& context) override {
        const Pointer& pointer = cursor_.update(context.pointer(), context.pad());
        const Cell cell = cell_of(pointer.position / side);
        if ((pointer.left.held || pointer.right.held) && size.contains(cell)) {
            squares_[cell.y * size.w + cell.x] = pointer.left.held ? '#' : '.';
            context.note_change();
        }
        for (const KeyPress& press : context.keys()) {
            if (press.letter == 'n') context.new_document(Sketch().write());
            if (press.key == Key::escape) context.close();
        }
    }

    void draw(Canvas& canvas) const override {
        draw_picture(canvas);
        canvas.text("N new   F2 name and share   Ctrl+O list   Ctrl+Z undo", {320, 344}, {.align = Align::center});
        cursor_.draw(canvas);
    }

private:
    static constexpr Size size{32, 18};
    static constexpr float side = 20;

    void read(File file, const FileLoader& /*loader*/) override {
        const Json json = Json::parse(file);
        const std::string squares = json["squares"].text();
        if (std::ssize(squares) != size.area()) json["squares"].fail("needs 32 x 18 characters");
        name_ = json.text_or("name", "");
        squares_ = squares;
    }

    [[nodiscard]] std::string write() const override {
        return JsonWriter().begin_object().field("name", name_).field("squares", squares_).end_object().text();
    }

    [[nodiscard]] std::string name() const override { return name_; }
    void rename(std::string name) override { name_ = std::move(name); }

    Rect draw_picture(Canvas& canvas) const override {
        for (const Cell cell : Cells(size)) {
            const bool inked = squares_[cell.y * size.w + cell.x] == '#';
            canvas.fill(Rect{Vec2(cell) * side, {side - 1, side - 1}}, inked ? colors::yellow : colors::ink);
        }
        return Rect(canvas_size);
    }

    std::string name_;
    std::string squares_ = std::string(size.area(), '.');
    ui::Cursor cursor_{canvas_size};
};

int main(int argc, char** argv) {
    const auto ending_of = [](std::string_view bytes) {
        return bytes.find("\"squares\"") != std::string_view::npos ? ".json" : "";
    };
    const ToolCartridge sketch{.id = "sketch",
                               .title = "Sketch",
                               .blurb = "Draw with squares.",
                               .open = [](auto /*file*/) { return std::make_unique<Sketch>(); },
                               .format = DocumentFormat{"Sketch", "Sketches", {".json"}, ending_of}};
    return run({.id = "sketch", .title = "Sketch", .tools = {sketch}}, argc, argv);
}
