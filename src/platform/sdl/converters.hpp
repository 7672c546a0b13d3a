// The window needs the importers and the GIF writer, which are built on top of it. The program passes them in.
#pragma once

#include <functional>
#include <iosfwd>
#include <string>
#include <upright/data/file_loader.hpp>
#include <upright/replay/timeline.hpp>

namespace upright {

/// Each of them may be empty. The window then reads files as they are, and exports no GIFs.
struct Converters {
    /// Reads a map or a pattern as engine data.
    std::function<std::string(const std::string& path)> import_file;
    /// Reads the files that the one at `path` names.
    std::function<FileLoader(const std::string& path)> file_loader;
    /// Writes the ticks from `first_tick` on. It is called on another thread.
    std::function<void(const Excerpt& excerpt, int first_tick, const ViewOptions& view_options, std::ostream& out)>
        write_gif;
};

}  // namespace upright
