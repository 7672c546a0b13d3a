#include "snake/view/pictures.hpp"

#include <fmt/format.h>

namespace upright::snake {
namespace {

constexpr std::array<std::string_view, lock_shapes + 1> shape_names{"circle", "square", "triangle", "cage"};

/// The name is put together on the stack, so that drawing does not allocate.
const Sheet& find(const Canvas& canvas, int cell, std::string_view group, std::string_view name) {
    std::array<char, 64> text{};
    const char* end = fmt::format_to_n(text.data(), text.size(), "things{}/{}{}", cell, group, name).out;
    return canvas.sheet(std::string_view(text.data(), end));
}

}  // namespace

const Sheet& picture(const Canvas& canvas, int cell, std::string_view name) { return find(canvas, cell, "", name); }

const Sheet& key_picture(const Canvas& canvas, int cell, int shape) {
    return find(canvas, cell, "key/", shape_names[shape]);
}

const Sheet& lock_picture(const Canvas& canvas, int cell, int shape) {
    return find(canvas, cell, "lock/", shape_names[shape]);
}

const Sheet& ornaments(const Canvas& canvas, int cell, Theme theme) {
    return find(canvas, cell, "ornament/", theme_names[static_cast<int>(theme)]);
}

Color color_of(int owner) { return std::array{colors::amber, colors::blue, colors::red, colors::pink}[owner]; }

}  // namespace upright::snake
