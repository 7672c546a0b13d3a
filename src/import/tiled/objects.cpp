#include "import/tiled/objects.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>

#include "data/tiled/object.hpp"
#include "import/tiled/values.hpp"

namespace upright::tiled {
namespace {

using Shape = MapObject::Shape;

/// The shape, and the element that describes it.
std::pair<Shape, Element> shape_of(const Object& object) {
    static constexpr std::array<std::pair<Shape, const char*>, 5> tags{{{Shape::ellipse, "ellipse"},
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

/// Turns the points of a polygon or polyline into place, and gives the object their bounds.
void place_points(MapObject& object, Vec2 position) {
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

MapObject import_object(const Object& source, Pictures& pictures) {
    MapObject object{.id = source.own.integer_or("id", 0, 0, std::numeric_limits<int>::max()),
                     .name = std::string(source.with("name").text("name")),
                     .type = std::string(source.type),
                     .rotation = source.rotation,
                     .tile = pictures.index_of(source.tile, source.with("gid")),
                     .visible = source.visible};
    const MapTile& tile = pictures.tiles()[object.tile];
    object.properties = read_properties(source.own, read_properties(source.templated, tile.properties));

    const auto [shape, details] = shape_of(source);
    object.shape = object.tile != 0 ? Shape::tile : shape;
    object.text = details.content();
    object.points = points_of(details);
    object.bounds = source.bounds(tile.frames.empty() ? Vec2{} : Vec2(tile.frames.front().sprite.size()));
    if (!object.points.empty()) place_points(object, source.position);
    return object;
}

std::vector<Element> in_drawing_order(const Layer& layer) {
    std::vector<Element> elements = layer.objects();
    if (elements.size() > TileMap::max_objects) {
        layer.element.fail(fmt::format("the layer has more than {} objects", TileMap::max_objects));
    }
    if (layer.element.text("draworder") == "index") return elements;

    struct Placed {
        float y;
        Element element;
    };
    std::vector<Placed> placed;
    placed.reserve(elements.size());
    for (const Element element : elements) placed.push_back({element.number("y"), element});
    std::ranges::stable_sort(placed, {}, &Placed::y);
    std::ranges::transform(placed, elements.begin(), &Placed::element);
    return elements;
}

}  // namespace

std::vector<MapObject> import_objects(const Layer& layer, const TilesetList& tilesets, Library& library,
                                      Pictures& pictures, Budget& budget) {
    const std::vector<Element> elements = in_drawing_order(layer);
    std::vector<MapObject> objects;
    objects.reserve(elements.size());
    for (const Element element : elements) {
        MapObject object = import_object(read_object(element, layer.offset, tilesets, library), pictures);
        budget.charge(element, object.properties);
        budget.charge(element, sizeof object + object.name.size() + object.type.size() + object.text.size() +
                                   object.points.size() * sizeof(Vec2));
        objects.push_back(std::move(object));
    }
    return objects;
}

}  // namespace upright::tiled
