#include <algorithm>
#include <upright/play/input.hpp>

namespace upright {
namespace {

constexpr float full_tilt = 127;

/// What is not a number counts as 0.
float limited(float value, float most) { return std::isnan(value) ? 0 : std::clamp(value, -most, most); }

Vec2 at_most_one(Vec2 vector) { return length_squared(vector) > 1 ? normalized(vector) : vector; }

}  // namespace

StickTilt::StickTilt(Vec2 tilt) {
    const Vec2 steps = at_most_one({limited(tilt.x, 1e9f), limited(tilt.y, 1e9f)}) * full_tilt;
    x = static_cast<std::int8_t>(std::round(steps.x));
    y = static_cast<std::int8_t>(std::round(steps.y));
}

Vec2 StickTilt::vector() const { return at_most_one(Vec2{x, y} / full_tilt); }

Buttons directions_of(Vec2 stick, float dead_zone, Buttons before) {
    constexpr float slack = 0.85f;
    // A little over sin 22.5 degrees, which favours the straight ways.
    constexpr float least_share = 0.46f;
    const float reach = length(stick);
    Buttons held;
    for (const Direction way : directions) {
        const float ease = before.has(way) ? slack : 1;
        if (reach > dead_zone * ease && dot(stick, offset(way)) > reach * least_share * ease) held |= way;
    }
    return held;
}

TypedText::TypedText(std::string_view utf8) {
    std::size_t size = std::min<std::size_t>(utf8.size(), max_bytes);
    const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
    // A character has at most three such bytes, so faulty text moves on too.
    while (size < utf8.size() && size > max_bytes - 3 && continues(utf8[size])) --size;
    size_ = utf8.copy(bytes_.data(), size);
}

void PlayerInput::point_at(Vec2 point, PointerKind kind) {
    pointer = cell_of({limited(point.x, max_pointer), limited(point.y, max_pointer)});
    pointer_kind = kind;
}

}  // namespace upright
