#include "lab/scene.hpp"

#include <upright/error.hpp>

#include "lab/cells.hpp"
#include "lab/json_size.hpp"
#include "lab/reshape.hpp"

namespace upright::lab {
namespace {

/// In the order of Shape.
constexpr std::array<std::string_view, 9> types{"point", "segment", "rect", "circle", "capsule",
                                                "box",   "polygon", "mask", "tiles"};
constexpr std::array<std::string_view, 3> roles{"solid", "one_way", "walker"};
constexpr float far = Scene::max_coordinate;

bool is_among(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

bool is_body_key(std::string_view key, const Shape& shape) {
    if (is_among(key, {"type", "motion", "slides", "steps", "sprite", "label", "walk_role"})) return true;
    switch (shape.index()) {
    case 0: return is_among(key, {"x", "y"});
    case 1: return is_among(key, {"a", "b"});
    case 2: return is_among(key, {"x", "y", "w", "h"});
    case 3: return is_among(key, {"x", "y", "r"});
    case 4: return is_among(key, {"a", "b", "r"});
    case 5: return is_among(key, {"x", "y", "w", "h", "degrees"});
    case 6: return is_among(key, {"points", "holes"});
    case 7: return is_among(key, {"x", "y", "rows", "sampled_from"});
    default: return is_among(key, {"x", "y", "rows", "sampled_from", "tile"});
    }
}

std::vector<Vec2> read_points(const Json& json) {
    std::vector<Vec2> points;
    for (const Json& point : json.items(0, Polygon::max_points)) points.push_back(point.point(-far, far));
    return points;
}

Polygon read_polygon(const Json& json) {
    const std::vector<Vec2> points = read_points(json["points"]);
    Polygon::Holes holes;
    if (const std::optional<Json> list = json.find("holes")) {
        for (const Json& hole : list->items(0, Polygon::max_points)) holes.push_back(read_points(hole));
    }
    try {
        return {points, holes};
    } catch (const Error& error) {
        // The first release saved polygons so far out that rounding had folded them up. The rest of the scene is sound.
        const auto is_coarse = [](Vec2 point) { return std::max(std::abs(point.x), std::abs(point.y)) >= 0x1p24f; };
        if (std::ranges::all_of(points, is_coarse)) return {};
        (holes.empty() ? json["points"] : json).fail(error.what());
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
    case 6: return read_polygon(json);
    case 7: return read_mask(json) + pair("x", "y");
    default: return read_tiles(json, point("tile")) + pair("x", "y");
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
        if (box.angle() != Angle()) out.field("degrees", box.angle().degrees);
    }
    void operator()(const Polygon& polygon) const {
        out.key("points").begin_list();
        for (int corner = 0; corner < polygon.size(); ++corner) out.value(polygon[corner]);
        out.end_list();
        if (polygon.hole_count() == 0) return;
        out.key("holes").begin_list();
        for (const std::vector<Vec2>& hole : polygon.holes()) {
            out.begin_list();
            for (const Vec2 corner : hole) out.value(corner);
            out.end_list();
        }
        out.end_list();
    }
    void operator()(const Mask& mask) const {
        (*this)(mask.position);
        write_rows(out, mask);
    }
    void operator()(const TileGrid& grid) const {
        (*this)(grid.position);
        write_rows(out, grid);
        out.field("tile", grid.tile_size);
    }
};

void write_text(JsonWriter& out, std::string_view key, std::string_view text) {
    if (!text.empty()) out.field(key, text);
}

void write_body(JsonWriter& out, const Body& body) {
    out.begin_object().field("type", types[body.shape.index()]);
    std::visit(ShapeWriter{out}, body.shape);
    if (body.motion != Vec2()) out.field("motion", body.motion);
    if (body.slides) out.field("slides", true);
    if (body.steps > 0) out.field("steps", body.steps);
    if (body.role != Role::solid) out.field("walk_role", roles[static_cast<int>(body.role)]);
    write_text(out, "sprite", body.sprite);
    write_text(out, "label", body.label);
    if (body.original) {
        out.key("sampled_from").begin_object();
        if (body.original->shaped) {
            write_rows(out, *body.original->shaped);
        } else {
            write_rows(out, body.original->cells);
        }
        out.field("across", body.original->across).field("down", body.original->down).end_object();
    }
    for (const Json& member : body.unknown) {
        // A rectangle that has become a box has more keys of its own.
        if (!is_body_key(member.key(), body.shape)) out.field(member.key(), member);
    }
    out.end_object();
}

Cue read_cue(const Json& json) {
    constexpr int most_ticks = 100'000;
    const std::vector<Json> items = json.items(1, 1 + button_names.size());
    Cue cue{items[0].integer(1, most_ticks)};
    for (const Json& name : std::span(items).subspan(1)) cue.buttons |= static_cast<Button>(name.choice(button_names));
    return cue;
}

void write_demo(JsonWriter& out, std::span<const Cue> demo) {
    out.key("walker_keys").begin_list();
    for (const Cue& cue : demo) {
        out.begin_list().value(cue.ticks);
        for (std::size_t i = 0; i < button_names.size(); ++i) {
            if (cue.buttons.has(static_cast<Button>(i))) out.value(button_names[i]);
        }
        out.end_list();
    }
    out.end_list();
}

}  // namespace

bool can_walk(const Shape& shape) {
    if (const auto* polygon = std::get_if<Polygon>(&shape)) return polygon->is_convex();
    return !has_cells(shape) && !std::holds_alternative<Vec2>(shape) && !std::holds_alternative<Segment>(shape);
}

int walker_of(const Scene& scene) {
    const auto walker = std::ranges::find(scene.bodies, Role::walker, &Body::role);
    return walker == scene.bodies.end() ? -1 : static_cast<int>(walker - scene.bodies.begin());
}

Body read_body(const Json& json) {
    const std::optional<Json> motion = json.find("motion");
    Body body{read_shape(json),
              motion ? motion->point(-far, far) : Vec2(),
              json.flag_or("slides", false),
              json.integer_or("steps", 0, 0, 100),
              json.text_or("sprite", ""),
              json.text_or("label", "")};
    if (const std::optional<Json> from = has_cells(body.shape) ? json.find("sampled_from") : std::nullopt) {
        const bool is_grid = std::holds_alternative<TileGrid>(body.shape);
        const TileGrid tiles = is_grid ? read_tiles(*from, {1, 1}) : TileGrid();
        body.original = {is_grid ? tiles.tiles() : read_mask(*from), (*from)["across"].point(-far, far),
                         (*from)["down"].point(-far, far)};
        if (has_shaped_tiles(tiles)) body.original->shaped = tiles;
    }
    const std::optional<Json> role = json.find("walk_role");
    if (role) body.role = static_cast<Role>(role->choice(roles));
    if (body.role == Role::walker && !can_walk(body.shape)) role->fail("a walker must be convex, and have an area");
    for (const Json& member : json.members()) {
        if (!is_body_key(member.key(), body.shape)) body.unknown.push_back(member);
    }
    return body;
}

std::string write_body(const Body& body) {
    JsonWriter out;
    write_body(out, body);
    return out.text();
}

Scene read_scene(File file) {
    const Json json = Json::parse(file);
    if (json.integer_or("version", 1, 1, std::numeric_limits<int>::max()) > Scene::version) {
        throw NewerVersion(fmt::format("{}: is from a newer version", file.name));
    }
    Scene scene{json.text_or("title", ""), json.text_or("note", ""), {}, json.integer_or("crowd", 0, 0, 200'000)};
    for (const Json& item : json["shapes"].items(0, Scene::max_bodies)) scene.bodies.push_back(read_body(item));
    for (const Json& member : json.members()) {
        if (!is_among(member.key(), {"version", "title", "note", "crowd", "shapes", "walker_keys"}))
            scene.unknown.push_back(member);
    }
    if (const std::optional<Json> demo = json.find("walker_keys")) {
        for (const Json& cue : demo->items(0, 1'000)) scene.demo.push_back(read_cue(cue));
    }
    // A tightly written file grows when it is saved, though never to eight times its size.
    if (file.bytes.size() > Json::max_bytes / 8 && !JsonSize::of(write_scene(scene)).fits()) {
        json.fail("is too large: once saved, it could not be opened again");
    }
    return scene;
}

std::string write_scene(const Scene& scene) {
    JsonWriter out;
    out.begin_object().field("version", Scene::version);
    write_text(out, "title", scene.title);
    write_text(out, "note", scene.note);
    if (scene.crowd > 0) out.field("crowd", scene.crowd);
    if (!scene.demo.empty()) write_demo(out, scene.demo);
    for (const Json& member : scene.unknown) out.field(member.key(), member);
    out.key("shapes").begin_list();
    for (const Body& body : scene.bodies) write_body(out, body);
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
