// Shapes of any kind. `Shape` holds one. `ShapeView` and `ShapeList` are parameter types that refer to one or to many
// without copying: pass your own shapes and vectors, and they convert by themselves.
#pragma once

#include <cstddef>
#include <iterator>
#include <upright/collide/polygon.hpp>
#include <upright/collide/simple_shapes.hpp>
#include <upright/collide/tile_grid.hpp>
#include <variant>

namespace upright {

namespace detail {

struct ListLayout;
struct ViewLayout;

template <class... Kinds>
struct KindList {
    using Value = std::variant<Kinds...>;
    static constexpr int count = sizeof...(Kinds);
    template <class T>
    static constexpr bool has = (std::is_same_v<T, Kinds> || ...);
    /// The place of a type in the list, or `count` if it is not there.
    template <class T>
    static constexpr int place = [] {
        constexpr std::array same{std::is_same_v<T, Kinds>...};
        return static_cast<int>(std::find(same.begin(), same.end(), true) - same.begin());
    }();
};
using ShapeKinds = KindList<Vec2, Segment, Rect, Circle, Capsule, Box, Polygon, Mask, TileGrid>;

}  // namespace detail

/// Holds any one of Vec2, Segment, Rect, Circle, Capsule, Box, Polygon, Mask and TileGrid. It is a `std::variant`.
using Shape = detail::ShapeKinds::Value;

/// One of the nine kinds of shape, or a Shape.
template <class T>
concept AnyShape = detail::ShapeKinds::has<T> || std::is_same_v<T, Shape>;

class ShapeView {
public:
    template <AnyShape Kind>
    ShapeView(const Kind& shape) : shape_(&shape), kind_(detail::ShapeKinds::place<Kind>) {}
    ShapeView(const Shape& shape)
        : shape_(std::visit([](const auto& kind) -> const void* { return &kind; }, shape)),
          kind_(static_cast<int>(shape.index())) {}

    /// The shape if it is of that kind, or null.
    template <class Kind>
    [[nodiscard]] const Kind* as() const {
        static_assert(detail::ShapeKinds::has<Kind>);
        return kind_ == detail::ShapeKinds::place<Kind> ? static_cast<const Kind*>(shape_) : nullptr;
    }
    /// Calls `function` with the shape as its own kind.
    template <class Function>
    decltype(auto) visit(Function&& function) const {
        return visit_from<0>(function);
    }
    /// The place of its kind among those of Shape.
    [[nodiscard]] int kind() const { return kind_; }

private:
    friend class ShapeList;
    friend struct detail::ViewLayout;

    ShapeView(const void* shape, int kind) : shape_(shape), kind_(kind) {}

    template <int Place, class Function>
    decltype(auto) visit_from(Function& function) const {
        if constexpr (Place + 1 < detail::ShapeKinds::count) {
            if (kind_ != Place) return visit_from<Place + 1>(function);
        }
        return function(*static_cast<const std::variant_alternative_t<Place, Shape>*>(shape_));
    }

    const void* shape_;
    int kind_;
};

[[nodiscard]] bool is_empty(ShapeView shape);
[[nodiscard]] Rect bounds(ShapeView shape);
/// Returns a copy that has been moved. For a shape whose kind is known, `shape + offset` does the same.
[[nodiscard]] Shape translated(ShapeView shape, Vec2 offset = {});

/// A vector, array or span of shapes; one shape; or one member of each of your own structs: `{bullets, &Bullet::body}`.
class ShapeList {
public:
    ShapeList() = default;

    template <AnyShape Kind>
    ShapeList(const Kind& shape) : ShapeList(&shape, 1, sizeof(Kind)) {}

    template <class Items, AnyShape Kind = std::remove_cv_t<typename Items::value_type>>
    ShapeList(const Items& shapes) : ShapeList(std::data(shapes), std::size(shapes), sizeof(Kind)) {}

    template <class Items, class Item, AnyShape Kind>
    ShapeList(const Items& items, Kind Item::*member)
        : ShapeList(std::empty(items) ? nullptr : &(std::data(items)->*member), std::size(items),
                    sizeof(*std::data(items))) {}

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] ShapeView operator[](int index) const {
        return holds<Shape>() ? ShapeView(get<Shape>(index)) : ShapeView(address(index), kind_);
    }

    /// Whether the list's type says that all are of this kind, so that `get` may be used.
    template <class Kind>
    [[nodiscard]] bool holds() const {
        return kind_ == detail::ShapeKinds::place<Kind>;
    }
    template <class Kind>
    [[nodiscard]] const Kind& get(int index) const {
        return *static_cast<const Kind*>(address(index));
    }

private:
    friend struct detail::ListLayout;

    [[nodiscard]] const void* address(int index) const { return static_cast<const char*>(first_) + index * stride_; }

    template <class Kind>
    ShapeList(const Kind* first, std::size_t size, std::size_t stride)
        : first_(first), stride_(stride), size_(static_cast<int>(size)), kind_(detail::ShapeKinds::place<Kind>) {}

    const void* first_ = nullptr;
    std::size_t stride_ = 0;
    int size_ = 0;
    int kind_ = -1;
};

}  // namespace upright
