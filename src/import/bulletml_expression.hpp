#pragma once

#include <vector>

#include "import/xml.hpp"
#include "pattern/program.hpp"

namespace upright::bulletml {

/// The arithmetic in an element, such as `(2 + $1) * $rank`, in postfix order and with its constants worked out.
[[nodiscard]] std::vector<Term> parse_expression(const XmlFile& file, pugi::xml_node element);

}  // namespace upright::bulletml
