// The table's calls, made in Blend2D's quickest way: on one thread, with its JIT, with whole-pixel rectangles and
// places worked out beforehand, and with images, gradients and fonts prepared once.
#include "calls.hpp"

#ifdef UPRIGHT_HAS_BLEND2D
#include <blend2d/blend2d.h>

#include <memory>
#include <numbers>
#include <unordered_map>
#include <upright/error.hpp>

namespace upright::bench {
namespace {

BLRgba32 to_rgba(Color color) { return BLRgba32(color.r, color.g, color.b, color.a); }
int nearest(double value) { return static_cast<int>(std::floor(value + 0.5)); }

BLRectI snapped(Rect rect) {
    const Cell start{nearest(rect.x), nearest(rect.y)};
    return {start.x, start.y, nearest(double{rect.x} + rect.w) - start.x, nearest(double{rect.y} + rect.h) - start.y};
}

/// An item in Blend2D's own types.
struct Ready {
    int model;
    BLRectI box;
    BLRgba32 color;
    BLEllipse oval;
    double radians;
    const BLPoint* corners;

    [[nodiscard]] BLPointI corner() const { return {box.x, box.y}; }
};

class Painter {
public:
    Painter(const Workload& work, BLFormat format, void* memory)
        : work_(work), family_(work.family), target_(screen.w, screen.h, format) {
        if (memory != nullptr) target_.create_from_data(screen.w, screen.h, format, memory, screen.w * 4);
        const BLFormatInfo straight{32, BL_FORMAT_FLAG_RGBA, {{{8, 8, 8, 8}, {0, 8, 16, 24}}}};
        premultiplier_.create(bl_format_info[BL_FORMAT_PRGB32], straight);
        for (const Model& model : work.models) prepare(model);
        // Upright's lines join the centres of pixels.
        const bool stroked = family_.call == Call::line || family_.call == Call::polygon_outline;
        for (const Vec2 point : work.points) {
            const Vec2 place = stroked ? Vec2(cell_of(point)) + Vec2{0.5f, 0.5f} : point;
            points_.emplace_back(place.x, place.y);
        }
        for (const Item& item : work.items) prepare(item);
        BLFontFace face;
        if (family_.call == Call::text || family_.call == Call::measure) {
            if (face.create_from_file(UPRIGHT_PEER_FONT) != BL_SUCCESS) throw Error("cannot read " UPRIGHT_PEER_FONT);
            font_.create_from_face(face, font_size * family_.lettering.scale);
        }
        begin();
    }

    void draw() {
        draw_fills();
        draw_outlines();
        draw_pictures();
    }

    [[nodiscard]] Image picture() const {
        BLImageData data{};
        target_.get_data(&data);
        Image image(screen);
        for (const Cell cell : Cells(screen)) {
            image[cell] = rgb(static_cast<const std::uint32_t*>(data.pixel_data)[cell.y * data.stride / 4 + cell.x]);
        }
        return image;
    }

private:
    /// These give letters as large as Upright's, in the same place.
    static constexpr float font_size = 11;
    static constexpr int baseline = 10;

    void begin() {
        BLContextCreateInfo options{};
        if (limited_to_avx2()) {
            options.flags = BL_CONTEXT_CREATE_FLAG_ISOLATED_JIT_RUNTIME | BL_CONTEXT_CREATE_FLAG_OVERRIDE_CPU_FEATURES;
            options.cpu_features = BL_RUNTIME_CPU_FEATURE_X86_AVX2;
        }
        context_.begin(target_, options);
        context_.fill_all(to_rgba(background));
        context_.clip_to_rect(snapped(work_.clip));
        const bool adds = family_.style.blend == Blend::add || family_.call == Call::glow;
        context_.set_comp_op(adds ? BL_COMP_OP_PLUS : BL_COMP_OP_SRC_OVER);
        context_.set_global_alpha(family_.style.tint.a / 255.0);
        context_.set_stroke_width(family_.call == Call::text ? 2 * family_.lettering.scale : family_.thickness);
        context_.set_fill_rule(family_.call == Call::polygon ? BL_FILL_RULE_EVEN_ODD : BL_FILL_RULE_NON_ZERO);
        // Upright mixes pixels only when it stretches a canvas by a fraction.
        const float scale = family_.style.scale.x;
        const bool mixes = family_.call == Call::canvas && scale != std::floor(scale);
        context_.set_pattern_quality(mixes ? BL_PATTERN_QUALITY_BILINEAR : BL_PATTERN_QUALITY_NEAREST);
    }

    void premultiply(const Image& from, BLImage& to) const {
        BLImageData data{};
        to.make_mutable(&data);
        premultiplier_.convert_rect(data.pixel_data, data.stride, &*from.begin(), from.size().w * 4, from.size().w,
                                    from.size().h);
    }

    void prepare(const Model& model) {
        const Size size = model.picture.size();
        const BLFormat format = family_.alpha == Alpha::opaque ? BL_FORMAT_XRGB32 : BL_FORMAT_PRGB32;
        premultiply(model.picture, images_.emplace_back(size.w, size.h, format));
        if (family_.call == Call::sprite_by_name) named_[model.text] = images_.back();
        if (family_.call == Call::gradient) {
            BLGradient& gradient = gradients_.emplace_back(BLLinearGradientValues(0, 0.5, 0, model.size.h - 0.5));
            gradient.add_stop(0, to_rgba(model.color));
            gradient.add_stop(1, to_rgba(model.second_color));
        }
        if (family_.call == Call::glow) {
            constexpr int stops = 16;
            BLGradient& gradient = gradients_.emplace_back(BLRadialGradientValues(0, 0, 0, 0, model.size.w / 2.0));
            for (int i = 0; i <= stops; ++i) {
                const float part = static_cast<float>(i) / stops;
                gradient.add_stop(part, to_rgba(model.color.with_alpha((1 - part * part) * (1 - part * part))));
            }
        }
    }

    void prepare(const Item& item) {
        const Vec2 middle = item.rect().center();
        const bool outlined = family_.call == Call::ring || family_.call == Call::oval_ring;
        const double inset = outlined ? family_.thickness / 2.0 : 0;
        const Rect box = family_.call == Call::dot ? Rect{cell_of(item.at), {1, 1}} : item.rect();
        items_.push_back({item.model, snapped(box), to_rgba(item.color),
                          BLEllipse(middle.x, middle.y, item.size.x / 2 - inset, item.size.y / 2 - inset),
                          item.rotation.degrees * std::numbers::pi / 180,
                          points_.data() + items_.size() * family_.corners});
    }

    template <class Draw>
    void each(Draw draw) const {
        for (const Ready& item : items_) draw(item);
    }

    void fill_with_gradient(const Ready& item, double x, double y) {
        gradients_[item.model].set_transform(BLMatrix2D::make_translation(x, y));
        context_.fill_rect(item.box, gradients_[item.model]);
    }

    void draw_fills() {
        switch (family_.call) {
        case Call::clear: return each([&](const Ready& i) { context_.fill_all(i.color); });
        case Call::dot:
        case Call::rect: return each([&](const Ready& i) { context_.fill_rect(i.box, i.color); });
        case Call::gradient: return each([&](const Ready& i) { fill_with_gradient(i, 0, i.box.y); });
        case Call::glow: return each([&](const Ready& i) { fill_with_gradient(i, i.oval.cx, i.oval.cy); });
        case Call::disc:
        case Call::oval: return each([&](const Ready& i) { context_.fill_ellipse(i.oval, i.color); });
        case Call::polygon:
            return each([&](const Ready& i) { context_.fill_polygon(i.corners, family_.corners, i.color); });
        default: return;
        }
    }

    /// Four fills are quicker than a stroke.
    void draw_frame(const Ready& item) {
        const auto [x, y, w, h] = item.box;
        const int edge = family_.thickness;
        context_.fill_rect(BLRectI(x, y, w, edge), item.color);
        context_.fill_rect(BLRectI(x, y + edge, edge, h - 2 * edge), item.color);
        context_.fill_rect(BLRectI(x + w - edge, y + edge, edge, h - 2 * edge), item.color);
        context_.fill_rect(BLRectI(x, y + h - edge, w, edge), item.color);
    }

    void draw_outlines() {
        switch (family_.call) {
        case Call::frame: return each([&](const Ready& i) { draw_frame(i); });
        case Call::ring:
        case Call::oval_ring: return each([&](const Ready& i) { context_.stroke_ellipse(i.oval, i.color); });
        case Call::polygon_outline:
            return each([&](const Ready& i) { context_.stroke_polygon(i.corners, family_.corners, i.color); });
        case Call::line:
            return each([&](const Ready& i) { context_.stroke_line(i.corners[0], i.corners[1], i.color); });
        default: return;
        }
    }

    void draw_turned(const Ready& item) {
        const double half_width = item.box.w / 2.0;
        const double half_height = item.box.h / 2.0;
        BLMatrix2D matrix = BLMatrix2D::make_translation(item.box.x + half_width, item.box.y + half_height);
        if (item.radians != 0) matrix.rotate(item.radians);
        matrix.scale(family_.style.flip_x ? -1 : 1, family_.style.flip_y ? -1 : 1);
        context_.set_transform(matrix);
        context_.blit_image(BLPoint(-half_width, -half_height), images_[item.model]);
    }

    void draw_text(const Ready& item) {
        const TextStyle& style = family_.lettering;
        const std::string& text = work_.models[item.model].text;
        const BLPointI origin(item.box.x, item.box.y + baseline * style.scale);
        if (style.outline.a != 0)
            context_.stroke_utf8_text(origin, font_, text.data(), text.size(), to_rgba(style.outline));
        context_.fill_utf8_text(origin, font_, text.data(), text.size(), to_rgba(style.color));
    }

    void measure(const std::string& text) {
        BLTextMetrics metrics{};
        glyphs_.set_utf8_text(text.data(), text.size());
        font_.shape(glyphs_);
        font_.get_text_metrics(glyphs_, metrics);
        keep(metrics);
    }

    void draw_pictures() {
        const Style& style = family_.style;
        switch (family_.call) {
        case Call::sprite:
        case Call::sheet:
        case Call::sprite_batch:
        case Call::canvas:
            if (style.flip_x || style.flip_y || style.rotation != Angle{})
                return each([&](const Ready& i) { draw_turned(i); });
            if (style.scale.x != 1) return each([&](const Ready& i) { context_.blit_image(i.box, images_[i.model]); });
            return each([&](const Ready& i) { context_.blit_image(i.corner(), images_[i.model]); });
        case Call::sprite_by_name:
            return each(
                [&](const Ready& i) { context_.blit_image(i.corner(), named_.at(work_.models[i.model].text)); });
        case Call::image:
            // Blend2D draws only premultiplied images, and this one is taken to change for each call.
            return each([&](const Ready& i) {
                premultiply(work_.models[i.model].picture, images_[i.model]);
                context_.blit_image(i.corner(), images_[i.model]);
            });
        case Call::text: return each([&](const Ready& i) { draw_text(i); });
        case Call::measure: return each([&](const Ready& i) { measure(work_.models[i.model].text); });
        default: return;
        }
    }

    const Workload& work_;
    Family family_;
    BLImage target_;
    BLContext context_;
    BLPixelConverter premultiplier_;
    BLFont font_;
    BLGlyphBuffer glyphs_;
    std::vector<BLImage> images_;
    std::unordered_map<std::string, BLImage> named_;
    std::vector<BLGradient> gradients_;
    std::vector<BLPoint> points_;
    std::vector<Ready> items_;
};

}  // namespace

bool has_blend2d() { return true; }

std::vector<Peer> blend2d_for(const Workload& work, void* memory) {
    const Family& family = work.family;
    if (family.style.flash.a != 0 || family.style.tint.with_alpha(1) != rgb(0xffffff)) return {};
    const bool needs_font = family.call == Call::text || family.call == Call::measure;
    if (needs_font && std::string_view(UPRIGHT_PEER_FONT).ends_with("NOTFOUND")) return {};
    const auto peer = [&](const char* name, BLFormat format) {
        const auto painter = std::make_shared<Painter>(work, format, memory);
        return Peer{name, [painter] { painter->draw(); }, [painter] { return painter->picture(); }};
    };
    return {peer("Blend2D", BL_FORMAT_PRGB32), peer("Blend2D XRGB", BL_FORMAT_XRGB32)};
}

}  // namespace upright::bench
#else
namespace upright::bench {

bool has_blend2d() { return false; }
std::vector<Peer> blend2d_for(const Workload& /*work*/, void* /*memory*/) { return {}; }

}  // namespace upright::bench
#endif
