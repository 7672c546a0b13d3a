#include "lab/bulk.hpp"

#include <upright/data/json.hpp>
#include <utility>

namespace upright::lab {

Bulk Bulk::of(std::string_view json) {
    Bulk bulk{.bytes = std::ssize(json)};
    bool in_text = false;
    for (std::size_t place = 0; place < json.size(); ++place) {
        const char letter = json[place];
        if (letter == '\\') ++place;
        if (letter == '"') in_text = !in_text;
        if (!in_text && (letter == ',' || letter == '[' || letter == '{')) ++bulk.values;
    }
    return bulk;
}

bool Bulk::fits() const { return std::cmp_less_equal(bytes, Json::max_bytes) && values < Json::max_values; }

}  // namespace upright::lab
