#include "import/tiled/objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

namespace upright::tiled {
namespace {

using Shape = MapObject::Shape;

/// An object, and the template's object that supplies whatever it leaves out.
struct Instance {
    Element own;
    Element templated;

    [[nodiscard]] Element with(const char* attribute) const { return own.has(attribute) ? own : templated; }
    [[nodiscard]] float number(const char* attribute) const { return with(attribute).number(attribute); }
};

/// The shape, and the element that describes it.
std::pair<Shape, Element> shape_of(Instance instance) {
    static constexpr std::array<std::pair<Shape, const char*>, 5> tags{{{Shape::ellipse, "ellipse"},
                                                                        {Shape::point, "point"},
                                                                        {Shape::polygon, "polygon"},
                                                                        {Shape::polyline, "polyline"},
                                                                        {Shape::text, "text"}}};
    for (const Element owner : {instance.own, instance.templated}) {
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

/// Tiled turns an object about its position, which lies at `anchor` in its bounds.
void place(MapObject& object, Vec2 position, Vec2 size, Vec2 anchor) {
    const Vec2 to_corner{-size.x * anchor.x, -size.y * anchor.y};
    const Vec2 to_center = to_corner + size / 2;
    object.bounds = {position + to_corner + (rotated(to_center, object.rotation) - to_center), size};
    if (object.points.empty()) return;

    for (Vec2& point : object.points) point = position + rotated(point, object.rotation);
    Vec2 least = object.points.front();
    Vec2 most = least;
    for (const Vec2 point : object.points) {
        least = {std::min(least.x, point.x), std::min(least.y, point.y)};
        most = {std::max(most.x, point.x), std::max(most.y, point.y)};
    }
    object.bounds = {least, most - least};
    object.rotation = {};
}

MapObject read_object(Element element, Vec2 offset, const TilesetList& tilesets, Library& library) {
    const Element file = element.has("template") ? library.open(element, "template", "template") : Element{};
    const Instance instance{element, file.child("object")};
    MapObject object{.id = element.integer_or("id", 0, 0, std::numeric_limits<int>::max()),
                     .name = std::string(instance.with("name").text("name")),
                     .type = std::string((element.type().empty() ? instance.templated : element).type()),
                     .rotation = degrees(instance.number("rotation")),
                     .visible = instance.with("visible").flag("visible", true)};
    if (const Element owner = instance.with("gid"); owner.has("gid")) {
        const std::uint32_t gid = owner.parse_gid(owner.text("gid"));
        object.tile = element.has("gid") ? library.tile(tilesets, gid, owner)
                                         : library.tile(library.tilesets_of(file), gid, owner);
    }
    const MapTile& tile = library.tiles()[object.tile];
    if (object.type.empty()) object.type = tile.type;
    object.properties = element.properties(instance.templated.properties(tile.properties));

    const auto [shape, details] = shape_of(instance);
    object.shape = object.tile != 0 ? Shape::tile : shape;
    object.text = details.content();
    object.points = points_of(details);
    Vec2 size{std::abs(instance.number("width")), std::abs(instance.number("height"))};
    if (size == Vec2{} && !tile.frames.empty()) size = Vec2(tile.frames.front().sprite.size());
    place(object, element.point("x", "y") + offset, size, library.anchor(object.tile));

    library.charge(element, object.properties);
    library.charge(element, sizeof object + object.name.size() + object.type.size() + object.text.size() +
                                object.points.size() * sizeof(Vec2));
    return object;
}

}  // namespace

std::vector<MapObject> read_objects(Element group, Vec2 offset, const TilesetList& tilesets, Library& library) {
    std::vector<Element> elements = group.children("object");
    if (elements.size() > TileMap::max_objects) {
        group.fail(fmt::format("the layer has more than {} objects", TileMap::max_objects));
    }
    if (group.text("draworder") != "index") {
        std::stable_sort(elements.begin(), elements.end(),
                         [](Element a, Element b) { return a.number("y") < b.number("y"); });
    }
    std::vector<MapObject> objects;
    objects.reserve(elements.size());
    for (const Element element : elements) objects.push_back(read_object(element, offset, tilesets, library));
    return objects;
}

}  // namespace upright::tiled
