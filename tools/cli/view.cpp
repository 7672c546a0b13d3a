// `view`: a map, a bullet pattern, a sprite sheet or a sound, reloaded whenever it is saved.
#include <fmt/core.h>

#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "cli/commands.hpp"
#include "cli/file_watch.hpp"
#include "cli/output.hpp"
#include "cli/preview.hpp"
#include "cli/window.hpp"
#include "import/asset_kind.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

std::unique_ptr<Preview> preview_for(const fs::path& file) {
    const std::string name = file.string();
    const std::string bytes = read_file(file);
    const auto [kind, advice] = recognise({name, bytes});
    switch (kind) {
    case AssetKind::map: return preview_map();
    case AssetKind::pattern: return preview_pattern();
    case AssetKind::aseprite:
    case AssetKind::xml_atlas:
    case AssetKind::json_sheet: return preview_sheet(kind);
    case AssetKind::recording:
    case AssetKind::notation: return preview_sound();
    case AssetKind::part_of_map: throw Error(name + ": this is a part of a Tiled map. View a map that uses it");
    case AssetKind::foreign: throw Error(advice);
    default: break;
    }
    // A file that is cut short may lack the words that tell its kind.
    if (lowercase(file.extension().string()) == ".json") static_cast<void>(Json::parse({name, bytes}));
    throw Error(name + ": view shows Tiled maps, BulletML patterns, Aseprite files, atlases and sounds");
}

void print_notes(const Preview& preview) {
    for (const std::string& note : preview.notes()) fmt::print(stderr, "{}\n", note);
}

class Viewer final : public Tool {
public:
    Viewer(fs::path file, std::unique_ptr<Preview> preview)
        : file_(std::move(file)), preview_(std::move(preview)), watch_(watched()) {}

    void update(ToolContext& context) override {
        for (const KeyPress& press : context.keys()) {
            if (press.key == Key::escape) context.close();
        }
        note_ticks_ = std::max(note_ticks_ - 1, 0);
        if (context.seconds() >= next_look_) {
            next_look_ = context.seconds() + FileWatch::period;
            if (!watch_.saved(watched()).empty()) reload(context);
        }
        preview_->update(context);
    }

    void draw(Canvas& canvas) const override {
        preview_->draw(canvas);
        const std::vector<std::string> notes = note_ticks_ > 0 ? preview_->notes() : std::vector<std::string>();
        if (fault_.empty() && notes.empty()) return;
        std::string message = without_folder(fault_.empty() ? notes.front() : fault_);
        if (fault_.empty() && notes.size() > 1)
            message += fmt::format(" (and {} more in the terminal)", notes.size() - 1);
        canvas.reset();
        constexpr int margin = 6;
        const TextStyle style{.wrap = canvas_size.w - 2 * margin};
        canvas.fill(Rect{0, 0, canvas_size.w, canvas.measure(message, style).h + 2 * margin},
                    fault_.empty() ? colors::navy : colors::maroon);
        canvas.text(message, {margin, margin}, style);
    }

private:
    /// A note covers a part of the picture, so it does not stay. The terminal keeps it.
    static constexpr int ticks_to_read = 8 * 60;

    [[nodiscard]] std::string without_folder(std::string message) const {
        const std::string folder(file_folder(file_.string()));
        for (std::size_t at = 0; !folder.empty() && (at = message.find(folder, at)) != std::string::npos;) {
            if (at == 0 || message[at - 1] == ' ') message.erase(at, folder.size());
            ++at;
        }
        return message;
    }

    [[nodiscard]] std::vector<fs::path> watched() const {
        std::vector<fs::path> files = preview_->sources();
        std::erase(files, file_);
        files.push_back(file_);
        return files;
    }

    void reload(ToolContext& context) {
        try {
            preview_->load(file_);
            print_notes(*preview_);
            fault_.clear();
            note_ticks_ = ticks_to_read;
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
    int note_ticks_ = ticks_to_read;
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
    print_notes(*preview);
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
