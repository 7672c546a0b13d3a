// What `view` shows: one kind of file, as a tool. The command adds Escape, reloading, and the error of a broken save.
#pragma once

#include <filesystem>
#include <upright/editor/tool.hpp>

#include "import/asset_kind.hpp"

namespace upright::cli {

class Preview : public Tool {
public:
    /// Reads the file, at first and after each save. If it throws Error, the last good version must stay.
    virtual void load(const std::filesystem::path& file) = 0;
    /// Other files whose saving should reload it, such as tilesets.
    [[nodiscard]] virtual std::vector<std::filesystem::path> sources() const { return {}; }

    /// Messages about what the file holds and the engine leaves out.
    [[nodiscard]] virtual std::vector<std::string> notes() const { return {}; }

    /// For --report: one line of JSON.
    [[nodiscard]] virtual std::string report() = 0;
    /// For --screenshot: what it draws, unless it has something better.
    [[nodiscard]] virtual Image picture() {
        Canvas canvas(canvas_size);
        draw(canvas);
        return canvas.image();
    }
};

/// A line at the foot of the canvas: what is shown on the left, and the keys on the right.
void draw_status(Canvas& canvas, std::string_view status, std::string_view keys);

[[nodiscard]] std::unique_ptr<Preview> preview_map();
[[nodiscard]] std::unique_ptr<Preview> preview_pattern();
[[nodiscard]] std::unique_ptr<Preview> preview_sheet(AssetKind kind);
/// For a recording, a .song or a .sounds file.
[[nodiscard]] std::unique_ptr<Preview> preview_sound();

}  // namespace upright::cli
