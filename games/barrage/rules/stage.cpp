#include "barrage/rules/stage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace upright::barrage {

std::string read_name(const Json& json) {
    constexpr std::size_t most_bytes = 60;
    if (json.text().size() > most_bytes) json.fail(fmt::format("longer than {} bytes", most_bytes));
    return json.text();
}

// This is a cubic Hermite spline, whose velocity at each key comes from the keys on either side.
Vec2 Path::at(int time) const {
    const auto last = static_cast<int>(keys.size()) - 1;
    int index = 0;
    while (index + 1 < last && keys[index + 1].time <= time) ++index;
    const auto velocity = [&](int key) {
        const Key& before = keys[std::max(key - 1, 0)];
        const Key& after = keys[std::min(key + 1, last)];
        // Where two keys in a row have the same place, the enemy comes to rest there.
        const bool rests =
            (key > 0 && before.place == keys[key].place) || (key < last && after.place == keys[key].place);
        return rests ? Vec2() : (after.place - before.place) / static_cast<float>(after.time - before.time);
    };
    const auto span = static_cast<float>(keys[index + 1].time - keys[index].time);
    const float part = std::clamp((time - keys[index].time) / span, 0.f, 1.f);
    const float rest = 1 - part;
    return mix(keys[index].place, keys[index + 1].place, part * part * (3 - 2 * part)) +
           (velocity(index) * rest - velocity(index + 1) * part) * (span * part * rest);
}

Vec2 Spawn::at(int age) const {
    const Vec2 place = path->at(age) + shift;
    return {field.center().x + (mirrored ? -place.x : place.x), place.y};
}

}  // namespace upright::barrage
