#include <upright/data/json.hpp>
#include <upright/data/text.hpp>
#include <upright/import.hpp>
#include <upright/map/solid_tiles.hpp>

#include "cli/preview.hpp"
#include "import/tiled/map.hpp"
#include "import/tiled/values.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

void report_properties(JsonWriter& out, const Properties& properties) {
    out.key("properties").begin_object();
    for (const auto& [name, value] : properties.entries()) out.field(name, std::string_view(value));
    out.end_object();
}

void report_bounds(JsonWriter& out, Rect bounds) {
    out.field("x", bounds.x).field("y", bounds.y).field("width", bounds.w).field("height", bounds.h);
}

void report_layer(JsonWriter& out, const MapLayer& layer) {
    constexpr std::array kinds{"tiles", "objects", "image"};
    out.begin_object().field("name", std::string_view(layer.name)).field("kind", kinds[static_cast<int>(layer.kind)]);
    out.field("visible", layer.visible).field("opacity", layer.opacity);
    out.field("mode", tiled::blend_mode_names[static_cast<int>(layer.blend)]);
    if (layer.kind == MapLayer::Kind::tiles) {
        out.field("tiles",
                  static_cast<int>(std::ranges::count_if(layer.cells, [](TileIndex tile) { return tile != 0; })));
    }
    if (layer.kind == MapLayer::Kind::objects) out.field("objects", static_cast<int>(layer.objects.size()));
    out.end_object();
}

void report_object(JsonWriter& out, const MapLayer& layer, const MapObject& object) {
    constexpr std::array shapes{"rectangle", "ellipse", "point", "polygon", "polyline", "text", "tile", "capsule"};
    out.begin_object().field("id", object.id).field("name", std::string_view(object.name));
    out.field("class", std::string_view(object.type)).field("layer", std::string_view(layer.name));
    out.field("shape", shapes[static_cast<int>(object.shape)]).field("opacity", object.opacity);
    report_bounds(out, object.bounds);
    report_properties(out, object.properties);
    out.end_object();
}

void draw_object(Canvas& canvas, const MapObject& object) {
    const std::vector<Vec2> corners = object.outline();
    if (object.bounds.size() == Vec2{}) canvas.fill(Circle{object.bounds.corner(), 2}, colors::yellow);
    canvas.polyline(corners, colors::yellow, {.closed = object.shape != MapObject::Shape::polyline});
    canvas.text(object.name, object.bounds.corner() - Vec2{0, 13}, {.color = colors::yellow, .outline = colors::black});
}

/// Walls are red, and one-way platforms are blue.
void draw_walls(Canvas& canvas, const TileGrid& walls) {
    const Canvas::Scope faint = canvas.layer({.opacity = 0.5f});
    const Rect seen = canvas.visible();
    const Cell first = walls.tile_at(seen.corner());
    const Cell last = walls.tile_at(seen.corner() + seen.size());
    for (const Cell step : Cells({last.x - first.x + 1, last.y - first.y + 1})) {
        const Rect tile = walls.rect_of(first + step);
        const TileShape shape = walls.shape(first + step);
        for (auto part : shape.parts()) {
            for (Vec2& corner : part.corners) corner = tile.corner() + Vec2{corner.x * tile.w, corner.y * tile.h};
            canvas.fill(std::span<const Vec2>(part.corners.data(), part.count),
                        part.one_way ? colors::cyan : colors::red);
        }
    }
}

/// The importer has noted why a map has none.
TileGrid walls_if_any(const TileMap& map) {
    try {
        return solid_tiles(map);
    } catch (const Error&) {
        return {};
    }
}

class MapPreview final : public Preview {
public:
    void load(const fs::path& file) override {
        const bool first = !map_;
        map_ = tiled::import_map({file.string(), read_file(file)}, import_);
        walls_ = walls_if_any(*map_);
        if (first) centre_ = Vec2(map_->pixel_size()) / 2;
    }

    [[nodiscard]] std::vector<fs::path> sources() const override { return import_.sources; }
    [[nodiscard]] std::vector<std::string> notes() const override { return import_.notes; }

    std::string report() override {
        JsonWriter out;
        out.begin_object().field("width", map_->size().w).field("height", map_->size().h);
        out.field("tile_width", map_->tile_size().w).field("tile_height", map_->tile_size().h);
        out.field("orientation", tiled::orientation_names[static_cast<int>(map_->parts().layout.orientation)]);
        out.field("solid", is_empty(walls_) ? 0 : static_cast<int>(std::ranges::count(map_->solid(), 1)));
        out.key("layers").begin_list();
        for (const MapLayer& layer : map_->layers()) report_layer(out, layer);
        out.end_list().key("objects").begin_list();
        for (const MapLayer& layer : map_->layers()) {
            for (const MapObject& object : layer.objects) report_object(out, layer, object);
        }
        report_properties(out.end_list(), map_->properties());
        out.key("notes").begin_list();
        for (const std::string_view note : import_.notes) out.value(note);
        return out.end_list().end_object().text();
    }

    Image picture() override { return map_->image(); }

    void update(ToolContext& context) override {
        ++ticks_;
        const Pointer& pointer = context.pointer();
        centre_ += context.pad().axis() * 6;
        if (pointer.left.held && !pointer.left.pressed) centre_ += grabbed_ - pointer.position;
        grabbed_ = pointer.position;
        const Size size = map_->pixel_size();
        centre_ = {std::clamp<float>(centre_.x, 0, size.w), std::clamp<float>(centre_.y, 0, size.h)};
        if (context.pad().pressed(Button::fire)) marks_ = !marks_;
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::night);
        canvas.set_camera(centre_ - Vec2(canvas_size) / 2);
        canvas.fill(Rect(map_->pixel_size()), map_->parts().background);
        map_->draw(canvas, {.tick = ticks_});
        canvas.outline(Rect(map_->pixel_size()).grown(1), colors::slate);
        if (marks_) draw_marks(canvas);
        std::string status = fmt::format("{} x {} tiles", map_->size().w, map_->size().h);
        const Cell cell = map_->grid().cell_at(canvas.view().to_world(grabbed_));
        if (map_->size().contains(cell)) {
            canvas.outline(map_->grid().outline_of(cell), colors::white);
            status += fmt::format("    cell {}, {}", cell.x, cell.y);
        }
        draw_status(canvas, status, "Arrows or drag: move    Space: walls and objects");
    }

private:
    void draw_marks(Canvas& canvas) const {
        draw_walls(canvas, walls_);
        for (const MapLayer& layer : map_->layers()) {
            for (const MapObject& object : layer.objects) draw_object(canvas, object);
        }
    }

    std::optional<TileMap> map_;
    ImportReport import_;
    TileGrid walls_;
    Vec2 centre_;
    Vec2 grabbed_;
    int ticks_ = 0;
    bool marks_ = false;
};

}  // namespace

std::unique_ptr<Preview> preview_map() { return std::make_unique<MapPreview>(); }

}  // namespace upright::cli
