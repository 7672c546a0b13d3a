#include <upright/data/json.hpp>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "cli/preview.hpp"
#include "import/tiled/map.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

void report_layer(JsonWriter& out, const MapLayer& layer) {
    constexpr std::array kinds{"tiles", "objects", "image"};
    out.begin_object().field("name", std::string_view(layer.name)).field("kind", kinds[static_cast<int>(layer.kind)]);
    out.field("visible", layer.visible).field("opacity", layer.opacity);
    if (layer.kind == MapLayer::Kind::tiles) {
        out.field("tiles",
                  static_cast<int>(std::ranges::count_if(layer.cells, [](TileIndex tile) { return tile != 0; })));
    }
    if (layer.kind == MapLayer::Kind::objects) out.field("objects", static_cast<int>(layer.objects.size()));
    out.end_object();
}

void draw_object(Canvas& canvas, const MapObject& object) {
    for (std::size_t i = 1; i < object.points.size(); ++i)
        canvas.line(object.points[i - 1], object.points[i], colors::yellow);
    if (object.shape == MapObject::Shape::polygon) canvas.outline(object.points, colors::yellow);
    if (object.shape == MapObject::Shape::point) canvas.fill(Circle{object.bounds.corner(), 2}, colors::yellow);
    if (object.shape == MapObject::Shape::ellipse) {
        canvas.outline(Oval{object.bounds}, colors::yellow);
    } else if (object.points.empty()) {
        canvas.outline(object.bounds, colors::yellow);
    }
    canvas.text(object.name, object.bounds.corner() - Vec2{0, 13}, {.color = colors::yellow, .outline = colors::black});
}

class MapPreview final : public Preview {
public:
    void load(const fs::path& file) override {
        const bool first = !map_;
        map_ = tiled::import_map(file, read_file(file), &sources_);
        solid_ = map_->solid();
        if (first) centre_ = Vec2(map_->pixel_size()) / 2;
    }

    [[nodiscard]] std::vector<fs::path> sources() const override { return sources_; }

    std::string report() override {
        JsonWriter out;
        out.begin_object().field("width", map_->size().w).field("height", map_->size().h);
        out.field("tile_width", map_->tile_size().w).field("tile_height", map_->tile_size().h);
        out.field("solid", static_cast<int>(std::ranges::count(solid_, 1))).key("layers").begin_list();
        for (const MapLayer& layer : map_->layers()) report_layer(out, layer);
        out.end_list().key("properties").begin_object();
        for (const auto& [name, value] : map_->properties().entries()) out.field(name, std::string_view(value));
        return out.end_object().end_object().text();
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
        draw_status(canvas, fmt::format("{} x {} tiles", map_->size().w, map_->size().h),
                    "Arrows or drag: move    Space: solid tiles and objects");
    }

private:
    void draw_marks(Canvas& canvas) const {
        const Size tile = map_->tile_size();
        const Rect seen = canvas.visible();
        for (int y = std::max<int>(seen.y / tile.h, 0); y < solid_.size().h && y * tile.h < seen.bottom(); ++y) {
            for (int x = std::max<int>(seen.x / tile.w, 0); x < solid_.size().w && x * tile.w < seen.right(); ++x) {
                if (solid_[{x, y}] != 0)
                    canvas.fill(Rect(tile) + Vec2{x * tile.w, y * tile.h}, colors::red.with_alpha(0.4f));
            }
        }
        for (const MapLayer& layer : map_->layers()) {
            for (const MapObject& object : layer.objects) draw_object(canvas, object);
        }
    }

    std::optional<TileMap> map_;
    std::vector<fs::path> sources_;
    Grid<std::uint8_t> solid_;
    Vec2 centre_;
    Vec2 grabbed_;
    int ticks_ = 0;
    bool marks_ = false;
};

}  // namespace

std::unique_ptr<Preview> preview_map() { return std::make_unique<MapPreview>(); }

}  // namespace upright::cli
