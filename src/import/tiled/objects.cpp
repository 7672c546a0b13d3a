#include "import/tiled/objects.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "import/tiled/shapes.hpp"

namespace upright::tiled {
namespace {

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

std::vector<MapObject> import_objects(const Layer& layer, const TilesetList& tilesets, const Projection& projection,
                                      Tiles& tiles, Context& context) {
    const std::vector<Element> elements = in_drawing_order(layer);
    std::vector<MapObject> objects;
    objects.reserve(elements.size());
    for (const Element element : elements) {
        const Object source = read_object(element, {}, tilesets, context.library);
        const auto [index, fault] = tiles.find(source.tile, Tiles::Use::object, source.with("gid"));
        if (!fault.empty()) context.notes.add(element, fmt::format("{}, so the object has no picture", fault));
        MapObject object = read_shape(source, projection, layer.offset, tiles.all()[index], context.classes);
        object.tile = index;
        context.budget.charge(element, object);
        objects.push_back(std::move(object));
    }
    return objects;
}

}  // namespace upright::tiled
