// Texts that have a plural or a context. They go wherever a text is translated: into `canvas.tr`, and into menus.
//
//     canvas.tr(one_or_many("{} life", "{} lives"), lives)
//     menu.button(in_context("door", "Open"))
//
// What these functions give lasts as long as the program, as a literal does. It must be translated to be shown.
#pragma once

#include <string_view>

namespace upright {

/// An English text that has another translation here than elsewhere. The context is gettext's `msgctxt`.
[[nodiscard]] std::string_view in_context(std::string_view context, std::string_view english);

/// A text whose form depends on a number, which is the first value that fills it in.
[[nodiscard]] std::string_view one_or_many(std::string_view one, std::string_view many);
/// The same, in a context.
[[nodiscard]] std::string_view one_or_many(std::string_view context, std::string_view one, std::string_view many);

}  // namespace upright
