// Saved values as JSON, for the command line.
#include <cmath>
#include <upright/play/saved_value.hpp>

namespace upright {
namespace {

using detail::ValueKind;

void write_number(detail::ValueWriter& out, const Json& json) {
    // Json gives only floats and whole numbers, but prints all of a double.
    const double number = std::strtod(JsonWriter().value(json).text().c_str(), nullptr);
    if (number == std::floor(number) && std::abs(number) <= 0x1p53) {
        out.whole(static_cast<std::int64_t>(number));
    } else {
        out.real(number);
    }
}

void convert(detail::ValueWriter& out, const Json& json) {
    if (json.is_object() || json.is_list()) {
        const std::size_t start = out.begin(json.is_list() ? ValueKind::list : ValueKind::record);
        for (const Json& part : json.is_list() ? json.items() : json.members()) {
            if (json.is_object()) out.text(part.key());
            convert(out, part);
        }
        out.end(start);
    } else if (json.is_number()) {
        write_number(out, json);
    } else if (json.is_text()) {
        out.text(json.text());
    } else if (json.is_flag()) {
        detail::write_value(out, json.flag());
    } else {
        out.mark(ValueKind::nothing);
    }
}

void convert(JsonWriter& out, const detail::ValueReader& in) {
    switch (in.kind()) {
    case ValueKind::nothing: out.null(); break;
    case ValueKind::no:
    case ValueKind::yes: out.value(in.kind() == ValueKind::yes); break;
    case ValueKind::whole:
    case ValueKind::offset: out.value(in.whole().value_or(0)); break;
    case ValueKind::single:
    case ValueKind::real: out.value(static_cast<float>(in.real().value_or(0))); break;
    case ValueKind::text: out.value(in.text().value_or("")); break;
    case ValueKind::list:
        out.begin_list();
        for (auto item = in.inside(); item.present(); item = item.next()) convert(out, item);
        out.end_list();
        break;
    case ValueKind::record:
        out.begin_object();
        for (auto key = in.inside(); key.present(); key = key.next().next()) {
            convert(out.key(key.text().value_or("")), key.next());
        }
        out.end_object();
        break;
    }
}

}  // namespace

SavedValue SavedValue::from_json(const Json& json) {
    SavedValue value;
    detail::ValueWriter out(value.bytes);
    convert(out, json);
    return value;
}

void SavedValue::write_json(JsonWriter& out) const { convert(out, detail::ValueReader(bytes)); }

}  // namespace upright
