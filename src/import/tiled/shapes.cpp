#include "import/tiled/shapes.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace upright::tiled {
namespace {

using Shape = MapObject::Shape;

/// The shape, and the element that describes it.
std::pair<Shape, Element> shape_of(const Object& object) {
    static constexpr std::array<std::pair<Shape, const char*>, 6> tags{{{Shape::capsule, "capsule"},
                                                                        {Shape::ellipse, "ellipse"},
                                                                        {Shape::point, "point"},
                                                                        {Shape::polygon, "polygon"},
                                                                        {Shape::polyline, "polyline"},
                                                                        {Shape::text, "text"}}};
    for (const Element owner : {object.own, object.templated}) {
        for (const auto& [shape, tag] : tags) {
            if (const Element child = owner.child(tag)) return {shape, child};
        }
    }
    return {Shape::rectangle, Element{}};
}

/// "0,0 16,0 16,8"
std::vector<Vec2> points_of(Element outline) {
    std::vector<Vec2> points;
    const std::string_view text = outline.text("points");
    for (std::size_t start = text.find_first_not_of(' '); start != std::string_view::npos;) {
        const std::size_t end = text.find(' ', start);
        const std::string_view pair = text.substr(start, end - start);
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos) outline.fail("expected points as x,y");
        points.emplace_back(outline.parse_number(pair.substr(0, comma)), outline.parse_number(pair.substr(comma + 1)));
        start = text.find_first_not_of(' ', end);
    }
    return points;
}

Rect bounds_of(const std::vector<Vec2>& points) {
    Vec2 least = points.front();
    Vec2 most = least;
    for (const Vec2 point : points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    return {least, most - least};
}

Properties attributes_of(Element element) {
    std::vector<Properties::Entry> entries;
    for (const std::string_view name : element.attribute_names()) {
        const std::string key(name);
        entries.push_back({key, std::string(element.text(key.c_str()))});
    }
    return Properties(std::move(entries));
}

}  // namespace

MapObject read_shape(Object source, const Projection& projection, Vec2 offset, const MapTile& tile, Classes& classes) {
    const auto [shape, details] = shape_of(source);
    MapObject object{.id = source.own.integer_or("id", 0, 0, std::numeric_limits<int>::max()),
                     .name = std::string(source.with("name").text("name")),
                     .type = std::string(source.type),
                     .shape = source.tile.number != 0 ? Shape::tile : shape,
                     .rotation = source.rotation,
                     .points = points_of(details),
                     .text = std::string(details.content()),
                     .visible = source.visible,
                     .opacity = std::clamp(source.with("opacity").number("opacity", 1), 0.f, 1.f)};
    if (shape == Shape::text) object.text_format = attributes_of(details);
    const Properties inherited = merged(classes.defaults(source.type, "object"), tile.properties);
    object.properties = classes.properties(source.own, classes.properties(source.templated, inherited));

    source.position = projection(source.position) + offset;
    const Vec2 picture = tile.frames.empty() ? Vec2{} : Vec2(tile.frames.front().sprite.size());
    object.bounds = source.bounds(picture, projection.is_isometric);
    const bool lies_flat = object.shape != Shape::tile && shape != Shape::text && shape != Shape::point;
    if (projection.slants() && lies_flat && object.points.empty() && object.bounds.size() != Vec2{}) {
        object.points = MapObject{.shape = shape, .bounds = {{}, object.bounds.size()}}.outline();
    }
    if (object.points.empty()) return object;
    move_shape(object, false,
               [&](Vec2 point) { return source.position + rotated(projection.slanted(point), source.rotation); });
    return object;
}

void move_shape(MapObject& shape, bool stays_upright, FunctionRef<Vec2(Vec2)> move) {
    const bool is_spot = shape.bounds.size() == Vec2{};
    if (shape.points.empty() && (is_spot || (stays_upright && shape.rotation == Angle{}))) {
        shape.bounds = bounds_of({move(shape.bounds.corner()), move(shape.bounds.corner() + shape.bounds.size())});
        return;
    }
    shape.points = shape.outline();
    for (Vec2& point : shape.points) point = move(point);
    shape.bounds = bounds_of(shape.points);
    shape.rotation = {};
}

}  // namespace upright::tiled
