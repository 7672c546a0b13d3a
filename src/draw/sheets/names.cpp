#include "draw/sheets/names.hpp"

#include <array>
#include <charconv>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

namespace upright::sheets {
namespace {

/// From "16x8".
std::optional<Size> frame_size(std::string_view text) {
    Size size;
    const char* end = text.data() + text.size();
    const char* cross = std::from_chars(text.data(), end, size.w).ptr;
    if (cross == text.data() || end - cross < 2 || (*cross != 'x' && *cross != 'X')) return std::nullopt;
    return std::from_chars(cross + 1, end, size.h).ptr == end ? std::optional(size) : std::nullopt;
}

std::string_view without_ending(std::string_view file) {
    return file.substr(0, file.size() - file_ending(file).size());
}

}  // namespace

bool has_aseprite_ending(std::string_view file) {
    return find_name(file_ending(file), std::array<std::string_view, 2>{".aseprite", ".ase"}) >= 0;
}

std::string_view sheet_name(std::string_view file) {
    const std::string_view name = without_ending(file);
    return has_aseprite_ending(name) ? without_ending(name) : name;
}

PngSheet png_sheet(std::string_view file) {
    const std::string_view stem = without_ending(file);
    const std::string_view name = without_ending(stem);
    const std::optional<Size> frame = name == stem ? std::nullopt : frame_size(stem.substr(name.size() + 1));
    return {frame ? name : stem, frame};
}

}  // namespace upright::sheets
