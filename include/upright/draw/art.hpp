// Pixel art typed as text, and a game's folder of pictures and fonts. docs/drawing.md describes the .art format.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <upright/draw/sprite.hpp>
#include <vector>

namespace upright {

namespace detail {
class GameFont;
class LateSheet;
class SheetFolder;
}  // namespace detail

/// One sheet inside a source file: rows of palette letters, with frames side by side between spaces.
[[nodiscard]] Sheet pixel_art(std::string_view rows);

/// Sheets and fonts by name.
class Art {
public:
    Art() = default;
    /// Reads every *.art file, PNG, Aseprite file or export, atlas and font, and ignores other files. A PNG is named by
    /// its path without the ending; "hero.16x16.png" is the sheet "hero", cut into frames of that size. "hero.aseprite"
    /// or "hero.json" gives "hero", and a sheet such as "hero/walk" for each of its tags or named frames. A `frames`
    /// block in an .art file names the frames of any other sheet in the same way. Fonts are named as PNGs are. A faulty
    /// font, .aseprite file or XML atlas is reported only when it is used.
    explicit Art(Files files);

    /// Throws Error if the name is taken.
    void add(std::string_view name, Sheet sheet);

    /// Throws Error, suggesting the nearest name, if there is no such sheet.
    [[nodiscard]] const Sheet& operator[](std::string_view name) const;
    [[nodiscard]] const Sheet* find(std::string_view name) const;
    /// In alphabetical order.
    [[nodiscard]] std::vector<std::string_view> names() const;
    /// The message of each .aseprite file, atlas or tag that could not be read.
    [[nodiscard]] std::vector<std::string_view> sheet_faults() const;
    /// A message for each thing that was passed over in an export or atlas, and for each name that two files share.
    [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

    /// The names that `TextStyle::font` takes, in alphabetical order.
    [[nodiscard]] std::vector<std::string_view> font_names() const;
    /// The message of each font file that could not be read.
    [[nodiscard]] std::vector<std::string_view> font_faults() const;

private:
    friend class detail::GameFont;
    friend class detail::SheetFolder;

    struct NameHash {
        using is_transparent = void;
        std::size_t operator()(std::string_view name) const;
    };

    std::unordered_map<std::string, Sheet, NameHash, std::equal_to<>> sheets_;
    /// These are made when they are first asked for.
    std::unordered_map<std::string, std::shared_ptr<detail::LateSheet>, NameHash, std::equal_to<>> late_sheets_;
    /// By the name that the sheet would have had.
    std::unordered_map<std::string, std::string, NameHash, std::equal_to<>> faults_;
    std::vector<std::string> notes_;
    std::unordered_map<std::string, std::shared_ptr<detail::GameFont>, NameHash, std::equal_to<>> fonts_;
};

}  // namespace upright
