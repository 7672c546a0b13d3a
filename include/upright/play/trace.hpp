// A game's optional `void trace(Trace& trace) const` names the state that matters: `trace("lives", lives)`.
// `sim --trace` prints these fields, and replays check them. Adding a field is safe; changing what one holds is a
// change of rules. Leave out what is only for show.
#pragma once

#include <functional>
#include <upright/math/direction.hpp>
#include <upright/math/rect.hpp>

namespace upright {

class Trace {
public:
    virtual ~Trace() = default;

    /// Adds a field, which may be a number, enum, text, Vec2, Cell, Direction, Angle (in degrees) or Rect (as its
    /// corner); or an optional or a list of such.
    template <class T>
    void operator()(std::string_view name, const T& value) {
        if (begin_field(name)) write(value);
    }

    /// Adds a list with one part of each item: `trace("bullets", bullets, &Bullet::position)`.
    template <class Items, class Part>
    void operator()(std::string_view name, const Items& items, Part part) {
        if (begin_field(name)) write_list(items, part);
    }

private:
    /// False leaves the field out.
    virtual bool begin_field(std::string_view name) = 0;
    virtual void begin_list() = 0;
    virtual void end_list() = 0;
    virtual void nothing() = 0;
    virtual void flag(bool value) = 0;
    virtual void whole(std::int64_t value) = 0;
    virtual void real(float value) = 0;
    virtual void text(std::string_view value) = 0;

    template <class Items, class Part>
    void write_list(const Items& items, Part part) {
        begin_list();
        for (const auto& item : items) write(std::invoke(part, item));
        end_list();
    }

    template <class T>
    void write(const T& value) {
        if constexpr (std::is_same_v<T, bool>) {
            flag(value);
        } else if constexpr (std::is_same_v<T, Direction>) {
            text(name_of(value));
        } else if constexpr (std::is_same_v<T, Angle>) {
            real(value.degrees);
        } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
            whole(static_cast<std::int64_t>(value));
        } else if constexpr (std::is_floating_point_v<T>) {
            real(static_cast<float>(value));
        } else if constexpr (std::is_convertible_v<T, std::string_view>) {
            text(value);
        } else if constexpr (requires { value.x + value.y; }) {
            write(std::array{value.x, value.y});
        } else if constexpr (requires { value.has_value(); }) {
            if (value) {
                write(*value);
            } else {
                nothing();
            }
        } else {
            write_list(value, std::identity{});
        }
    }
};

}  // namespace upright
