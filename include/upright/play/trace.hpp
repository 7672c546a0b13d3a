// A game's optional `void trace(Trace& trace) const` names the state that matters: `trace("lives", lives)`.
// `sim --trace` prints these fields, and replays check them. Adding a field is safe; changing what one holds is a
// change of rules. Leave out what is only for show.
#pragma once

#include <functional>
#include <optional>
#include <upright/data/json.hpp>
#include <upright/math/direction.hpp>
#include <upright/math/rect.hpp>

namespace upright {

class Trace {
public:
    /// `wants` is asked about each field's name before it is written.
    Trace(JsonWriter& out, std::function<bool(std::string_view)> wants) : out_(out), wants_(std::move(wants)) {}

    /// A number, enum, text, Vec2, Cell, Direction or Rect (as its corner); or an optional or a list of such.
    template <class T>
    void operator()(std::string_view name, const T& value) {
        if (!wants_(name)) return;
        out_.key(name);
        write(value);
    }

    /// One part of each item: `trace("bullets", bullets, &Bullet::position)`.
    template <class Items, class Part>
    void operator()(std::string_view name, const Items& items, Part part) {
        if (!wants_(name)) return;
        out_.key(name).begin_list();
        for (const auto& item : items) write(std::invoke(part, item));
        out_.end_list();
    }

private:
    template <class T>
    void write(const T& value) {
        if constexpr (std::is_same_v<T, Direction>) {
            out_.value(name_of(value));
        } else if constexpr (std::is_same_v<T, Rect>) {
            out_.value(value.corner());
        } else if constexpr (std::is_enum_v<T> || (std::is_integral_v<T> && !std::is_same_v<T, bool>)) {
            out_.value(static_cast<std::int64_t>(value));
        } else if constexpr (requires { value.has_value(); }) {
            value ? write(*value) : static_cast<void>(out_.null());
        } else if constexpr (requires { out_.value(value); }) {
            out_.value(value);
        } else {
            out_.begin_list();
            for (const auto& item : value) write(item);
            out_.end_list();
        }
    }

    JsonWriter& out_;
    std::function<bool(std::string_view)> wants_;
};

}  // namespace upright
