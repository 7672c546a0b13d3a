#include "lab/scene.hpp"

#include <upright/play/replay.hpp>

#include "lab/reshape.hpp"

namespace upright::lab {
namespace {

/// In the order of Shape.
constexpr std::array<std::string_view, 9> types{"point", "segment", "rect", "circle", "capsule",
                                                "box",   "polygon", "mask", "tiles"};
constexpr float far = Scene::max_coordinate;

Mask read_cells(const Json& json) {
    const std::vector<Json> rows = json["rows"].items(1, Mask::max_side);
    const std::size_t width = rows[0].text().size();
    if (width > Mask::max_side) rows[0].fail(fmt::format("is longer than {}", Mask::max_side));
    for (const Json& row : rows) {
        if (row.text().size() != width) row.fail("is not as long as the first row");
        if (row.text().find_first_not_of("#.") != std::string::npos) row.fail("may hold only # and .");
    }
    Mask mask({static_cast<int>(width), static_cast<int>(rows.size())});
    for (const Cell cell : Cells(mask.size())) mask.set(cell, rows[cell.y].text()[cell.x] == '#');
    return mask;
}

Polygon read_polygon(const Json& json) {
    std::vector<Vec2> points;
    for (const Json& point : json.items(0, Polygon::max_points)) points.push_back(point.point(-far, far));
    try {
        return Polygon(points);
    } catch (const Error& error) {
        json.fail(error.what());
    }
}

Shape read_shape(const Json& json) {
    const auto number = [&](std::string_view key) { return json[key].number(-far, far); };
    const auto pair = [&](std::string_view first, std::string_view second) {
        const float x = number(first);
        return Vec2(x, number(second));
    };
    const auto point = [&](std::string_view key) { return json[key].point(-far, far); };
    switch (json["type"].choice(types)) {
    case 0: return pair("x", "y");
    case 1: return Segment{point("a"), point("b")};
    case 2: return Rect{pair("x", "y"), pair("w", "h")};
    case 3: return Circle{pair("x", "y"), number("r")};
    case 4: return Capsule{point("a"), point("b"), number("r")};
    case 5: return Box{pair("x", "y"), pair("w", "h"), degrees(json.number_or("degrees", 0, -far, far))};
    case 6: return read_polygon(json["points"]);
    case 7: return read_cells(json) + pair("x", "y");
    default: return tiles_of(read_cells(json), point("tile")) + pair("x", "y");
    }
}

struct ShapeWriter {
    JsonWriter& out;

    void operator()(Vec2 point) const { out.field("x", point.x).field("y", point.y); }
    void operator()(Segment line) const { out.field("a", line.a).field("b", line.b); }
    void operator()(Rect rect) const {
        out.field("x", rect.x).field("y", rect.y).field("w", rect.w).field("h", rect.h);
    }
    void operator()(Circle circle) const {
        out.field("x", circle.center.x).field("y", circle.center.y).field("r", circle.radius);
    }
    void operator()(Capsule capsule) const {
        out.field("a", capsule.a).field("b", capsule.b).field("r", capsule.radius);
    }
    void operator()(const Box& box) const {
        (*this)(Rect{box.center, box.size});
        out.field("degrees", box.angle().degrees);
    }
    void operator()(const Polygon& polygon) const {
        out.key("points").begin_list();
        for (int corner = 0; corner < polygon.size(); ++corner) out.value(polygon[corner]);
        out.end_list();
    }
    void operator()(const Mask& mask) const {
        (*this)(mask.position);
        out.key("rows").begin_list();
        for (int y = 0; y < std::max(mask.size().h, 1); ++y) {
            std::string row;
            for (int x = 0; x < mask.size().w; ++x) row += mask.solid({x, y}) ? '#' : '.';
            out.value(std::string_view(row));
        }
        out.end_list();
    }
    void operator()(const TileGrid& grid) const {
        (*this)(grid.tiles() + grid.position);
        out.field("tile", grid.tile_size);
    }
};

}  // namespace

Scene read_scene(File file) {
    const Json json = Json::parse(file);
    if (json.integer_or("version", 1, 1, std::numeric_limits<int>::max()) > Scene::version) {
        throw NewerVersion(fmt::format("{}: is from a newer version", file.name));
    }
    Scene scene{json.text_or("title", ""), json.text_or("note", ""), {}, json.integer_or("crowd", 0, 0, 200'000)};
    for (const Json& item : json["shapes"].items(0, Scene::max_bodies)) {
        const std::optional<Json> motion = item.find("motion");
        scene.bodies.push_back({read_shape(item), motion ? motion->point(-far, far) : Vec2(),
                                item.flag_or("slides", false), item.integer_or("steps", 0, 0, 100),
                                item.text_or("sprite", ""), item.text_or("label", "")});
    }
    return scene;
}

std::string write_scene(const Scene& scene) {
    JsonWriter out;
    const auto text = [&](std::string_view key, std::string_view value) {
        if (!value.empty()) out.field(key, value);
    };
    out.begin_object().field("version", Scene::version);
    text("title", scene.title);
    text("note", scene.note);
    if (scene.crowd > 0) out.field("crowd", scene.crowd);
    out.key("shapes").begin_list();
    for (const Body& body : scene.bodies) {
        out.begin_object().field("type", types[body.shape.index()]);
        std::visit(ShapeWriter{out}, body.shape);
        if (body.motion != Vec2()) out.field("motion", body.motion);
        if (body.slides) out.field("slides", true);
        if (body.steps > 0) out.field("steps", body.steps);
        text("sprite", body.sprite);
        text("label", body.label);
        out.end_object();
    }
    return out.end_list().end_object().text() + "\n";
}

std::string report(const Scene& scene) {
    JsonWriter out;
    out.begin_object().key("pairs").begin_list();
    PairFinder finder;
    for (const auto [a, b] : finder.pairs({scene.bodies, &Body::shape})) {
        const Contact touch = contact(scene.bodies[a].shape, scene.bodies[b].shape);
        out.begin_object()
            .field("a", a)
            .field("b", b)
            .field("normal", touch.normal)
            .field("depth", touch.depth)
            .end_object();
    }
    return out.end_list().end_object().text() + "\n";
}

}  // namespace upright::lab
