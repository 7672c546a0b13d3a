// `view`: a map, a bullet pattern or a sprite sheet, reloaded whenever it is saved.
#include <fmt/core.h>

#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "cli/commands.hpp"
#include "cli/file_watch.hpp"
#include "cli/output.hpp"
#include "cli/preview.hpp"
#include "cli/window.hpp"
#include "draw/aseprite.hpp"
#include "import/tiled/map.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Preview> preview_for(const fs::path& file) {
    const std::string ending = lowercase(file.extension().string());
    const std::string bytes = read_file(file);
    if (aseprite::is_export({file.string(), bytes})) return preview_sheet();
    if (tiled::is_map(file, bytes)) return preview_map();
    if (ending == ".xml") return preview_pattern();
    // A file that is cut short may lack the words that tell its kind.
    if (ending == ".json") static_cast<void>(Json::parse({file.string(), bytes}));
    throw Error(fmt::format(
        "{}: view shows Tiled maps (.tmx, .tmj, .json), BulletML patterns (.xml) and Aseprite sheets (.json)",
        file.string()));
}

class Viewer final : public Tool {
public:
    Viewer(fs::path file, std::unique_ptr<Preview> preview)
        : file_(std::move(file)), preview_(std::move(preview)), watch_(watched()) {}

    void update(ToolContext& context) override {
        for (const KeyPress& press : context.keys()) {
            if (press.key == Key::escape) context.close();
        }
        if (context.seconds() >= next_look_) {
            next_look_ = context.seconds() + FileWatch::period;
            if (!watch_.saved(watched()).empty()) reload(context);
        }
        preview_->update(context);
    }

    void draw(Canvas& canvas) const override {
        preview_->draw(canvas);
        if (fault_.empty()) return;
        canvas.reset();
        constexpr int margin = 6;
        const TextStyle style{.wrap = canvas_size.w - 2 * margin};
        canvas.fill(Rect{0, 0, canvas_size.w, canvas.measure(fault_, style).h + 2 * margin}, colors::maroon);
        canvas.text(fault_, {margin, margin}, style);
    }

private:
    [[nodiscard]] std::vector<fs::path> watched() const {
        std::vector<fs::path> files = preview_->sources();
        std::erase(files, file_);
        files.push_back(file_);
        return files;
    }

    void reload(ToolContext& context) {
        try {
            preview_->load(file_);
            fault_.clear();
            context.notify(file_.filename().string() + " reloaded");
        } catch (const Error& error) {
            fault_ = error.what();
        }
    }

    fs::path file_;
    std::unique_ptr<Preview> preview_;
    FileWatch watch_;
    double next_look_ = 0;
    std::string fault_;
};

}  // namespace

void draw_status(Canvas& canvas, std::string_view status, std::string_view keys) {
    canvas.reset();
    const Rect bar{0, Tool::canvas_size.h - 18, Tool::canvas_size.w, 18};
    canvas.fill(bar, colors::ink);
    canvas.text(status, bar.corner() + Vec2{6, 3});
    canvas.text(keys, bar.corner() + Vec2{bar.w - 6, 3}, {.color = colors::silver, .align = Align::right});
}

void view(const Cabinet& cabinet, const FileArguments& arguments) {
    std::unique_ptr<Preview> preview = preview_for(arguments.file);
    preview->load(arguments.file);
    Outputs outputs;
    outputs.protect(arguments.file);
    for (const fs::path& source : preview->sources()) outputs.protect(source);
    if (OutputFile* screenshot = outputs.claim("--screenshot", arguments.screenshot, FileKind::png)) {
        screenshot->write(encode_png(preview->picture()));
    }
    if (arguments.report) outputs.print_line(preview->report());
    outputs.commit();
    if (arguments.report || !arguments.screenshot.empty()) return;
    show_window(cabinet, launch::Use{{.id = "view", .title = "View"},
                                     std::make_shared<Viewer>(arguments.file, std::move(preview))});
}

}  // namespace upright::cli
