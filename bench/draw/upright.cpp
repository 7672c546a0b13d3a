// The table's calls, made through Upright's public interface.
#include <memory>

#include "calls.hpp"

namespace upright::bench {
namespace {

class Painter {
public:
    explicit Painter(const Workload& work) : work_(work), family_(work.family), places_(work.models.size()) {
        for (const Model& model : work.models) {
            sprites_.emplace_back(model.picture);
            sheets_.emplace_back(std::vector{sprites_.back()});
            if (family_.call == Call::sprite_by_name) art_.add(model.text, sheets_.back());
            if (family_.call == Call::canvas) canvases_.emplace_back(model.size).draw(model.picture, {});
        }
        for (const Item& item : work.items) places_[item.model].push_back(item.at);
        canvas_.clear(background);
        canvas_.set_clip(work.clip);
    }

    void draw() {
        draw_shapes(family_.style.blend, family_.thickness);
        draw_pictures();
    }

    [[nodiscard]] Image picture() const { return canvas_.image(); }
    [[nodiscard]] void* memory() { return const_cast<std::uint32_t*>(canvas_.pixels().data); }

private:
    template <class Draw>
    void each(Draw draw) const {
        for (const Item& item : work_.items) draw(item);
    }

    [[nodiscard]] std::span<const Vec2> corners(const Item& item) const {
        return std::span(work_.points).subspan((&item - work_.items.data()) * family_.corners, family_.corners);
    }

    [[nodiscard]] const Model& model(const Item& item) const { return work_.models[item.model]; }

    void draw_shapes(Blend blend, int thickness) {
        switch (family_.call) {
        case Call::clear: return each([&](const Item& i) { canvas_.clear(i.color); });
        case Call::rect: return each([&](const Item& i) { canvas_.fill(i.rect(), i.color, blend); });
        case Call::frame: return each([&](const Item& i) { canvas_.outline(i.rect(), i.color, thickness); });
        case Call::dot: return each([&](const Item& i) { canvas_.dot(i.at, i.color); });
        case Call::gradient:
            return each([&](const Item& i) { canvas_.gradient(i.rect(), model(i).color, model(i).second_color); });
        case Call::glow: return each([&](const Item& i) { canvas_.glow(i.circle(), model(i).color); });
        case Call::disc: return each([&](const Item& i) { canvas_.fill(i.circle(), i.color); });
        case Call::ring: return each([&](const Item& i) { canvas_.outline(i.circle(), i.color, thickness); });
        case Call::oval: return each([&](const Item& i) { canvas_.fill(Oval{i.rect()}, i.color); });
        case Call::oval_ring: return each([&](const Item& i) { canvas_.outline(Oval{i.rect()}, i.color, thickness); });
        case Call::polygon: return each([&](const Item& i) { canvas_.fill(corners(i), i.color); });
        case Call::polygon_outline:
            return each([&](const Item& i) { canvas_.outline(corners(i), i.color, thickness); });
        case Call::line:
            return each([&](const Item& i) { canvas_.line(corners(i)[0], corners(i)[1], i.color, thickness); });
        default: return;
        }
    }

    void draw_pictures() {
        Style style = family_.style;
        switch (family_.call) {
        case Call::sprite:
            if (style.rotation == Angle{})
                return each([&](const Item& i) { canvas_.draw(sprites_[i.model], i.at, style); });
            return each([&](const Item& i) {
                style.rotation = i.rotation;
                canvas_.draw(sprites_[i.model], i.at, style);
            });
        case Call::sheet: return each([&](const Item& i) { canvas_.draw(sheets_[i.model], i.at); });
        case Call::sprite_by_name: return each([&](const Item& i) { canvas_.draw(model(i).text, i.at); });
        case Call::sprite_batch:
            for (std::size_t i = 0; i < sprites_.size(); ++i) canvas_.draw(sprites_[i], places_[i]);
            return;
        case Call::image: return each([&](const Item& i) { canvas_.draw(model(i).picture, i.at); });
        case Call::canvas: return each([&](const Item& i) { canvas_.draw(canvases_[i.model], i.rect()); });
        case Call::text: return each([&](const Item& i) { canvas_.text(model(i).text, i.at, family_.lettering); });
        case Call::measure: return each([&](const Item& i) { keep(canvas_.measure(model(i).text)); });
        default: return;
        }
    }

    const Workload& work_;
    Family family_;
    Art art_;
    Canvas canvas_{screen, &art_};
    std::vector<Sprite> sprites_;
    std::vector<Sheet> sheets_;
    std::vector<Canvas> canvases_;
    std::vector<std::vector<Vec2>> places_;
};

}  // namespace

Peer upright_for(const Workload& work) {
    const auto painter = std::make_shared<Painter>(work);
    return {"Upright", [painter] { painter->draw(); }, [painter] { return painter->picture(); }, painter->memory()};
}

}  // namespace upright::bench
