// The files of other tools that makers keep among their assets, and that the engine does not read.
#pragma once

#include <string>
#include <upright/data/file.hpp>

namespace upright {

/// "FILE: what it is, and what to export", or nothing for a file that is not known. `xml_root` is the name of its first
/// element in lower case, if it is XML.
[[nodiscard]] std::string foreign_advice(File file, std::string_view xml_root);

}  // namespace upright
