#include "lab/json_size.hpp"

#include <upright/data/json.hpp>
#include <utility>

namespace upright::lab {

JsonSize JsonSize::of(std::string_view json) {
    JsonSize json_size{.bytes = std::ssize(json)};
    bool in_text = false;
    for (std::size_t place = 0; place < json.size(); ++place) {
        const char letter = json[place];
        if (letter == '\\') ++place;
        if (letter == '"') in_text = !in_text;
        if (!in_text && (letter == ',' || letter == '[' || letter == '{')) ++json_size.values;
    }
    return json_size;
}

bool JsonSize::fits() const { return std::cmp_less_equal(bytes, Json::max_bytes) && values < Json::max_values; }

}  // namespace upright::lab
