#include "cli/window.hpp"

#include <upright/import.hpp>

#include "gif/gif.hpp"
#include "platform/sdl/window.hpp"

namespace upright::cli {

void show_window(const Cabinet& cabinet, Launch launch, const std::function<bool(Shell&)>& poll) {
    Converters converters;
    converters.import_file = [](const std::string& path) { return import_file(path); };
    converters.file_loader = [](const std::string& path) { return file_loader(path); };
    converters.write_gif = [](const Excerpt& excerpt, int first_tick, const ViewOptions& view_options,
                              std::ostream& out) {
        write_gif(excerpt, out, {.first_tick = first_tick, .view_options = view_options});
    };
    run_window(cabinet, std::move(launch), std::move(converters), poll);
}

}  // namespace upright::cli
