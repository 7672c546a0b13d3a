#include <upright/import.hpp>

#include "cli/preview.hpp"
#include "draw/aseprite.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;

constexpr int per_page = 12;

int milliseconds_of(const Sheet& sheet) {
    std::int64_t sum = 0;
    for (int frame = 0; frame < sheet.count(); ++frame) sum += sheet.duration(frame);
    return static_cast<int>(std::min<std::int64_t>(sum, 1'000'000'000));
}

/// Plays every tag at once, side by side.
class SheetPreview final : public Preview {
public:
    void load(const fs::path& file) override {
        const Json json = Json::parse({file.string(), read_file(file)});
        const std::vector<std::string> names = aseprite::image_names(file.string(), json);
        std::error_code ignored;
        const auto png =
            std::ranges::find_if(names, [&](const std::string& name) { return fs::exists(name, ignored); });
        image_ = png == names.end() ? names.back() : *png;
        if (png == names.end()) throw Error(fmt::format("{}: its image is missing: {}", file.string(), names.back()));
        tags_ = aseprite::read(json, decode_png({*png, read_file(*png)}));
        page_ = std::min(page_, pages() - 1);
    }

    [[nodiscard]] std::vector<fs::path> sources() const override { return {image_}; }

    std::string report() override {
        const Sheet& all = tags_.front().sheet;
        JsonWriter out;
        out.begin_object().field("frames", all.count()).field("width", all.size().w).field("height", all.size().h);
        out.field("milliseconds", milliseconds_of(all)).key("tags").begin_list();
        for (const auto& [name, sheet] : std::span(tags_).subspan(1)) {
            out.begin_object().field("name", std::string_view(name)).field("frames", sheet.count());
            out.field("milliseconds", milliseconds_of(sheet)).end_object();
        }
        return out.end_list().end_object().text();
    }

    void update(ToolContext& context) override {
        ticks_ = context.pad().pressed(Button::fire) ? 0 : ticks_ + 1;
        page_ = wrap(page_ + context.pad().pressed(Button::right) - context.pad().pressed(Button::left), pages());
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::night);
        const int shown = std::min(static_cast<int>(tags_.size()) - page_ * per_page, per_page);
        const int columns = shown <= 3 ? shown : shown <= 6 ? 3 : 4;
        const Size room{canvas_size.w / columns, (canvas_size.h - 18) / ((shown + columns - 1) / columns)};
        for (int i = 0; i < shown; ++i) {
            const Rect card{room.w * (i % columns), room.h * (i / columns), room.w, room.h};
            draw_card(canvas, tags_[page_ * per_page + i], card.grown(-3));
        }
        const Sheet& all = tags_.front().sheet;
        draw_status(canvas, fmt::format("{} frames of {} x {}", all.count(), all.size().w, all.size().h),
                    pages() > 1 ? "Left, right: more tags    Space: again" : "Space: again");
    }

private:
    [[nodiscard]] int pages() const { return (static_cast<int>(tags_.size()) + per_page - 1) / per_page; }

    void draw_card(Canvas& canvas, const aseprite::Tag& tag, Rect card) const {
        const auto scope = canvas.clipped(card);
        canvas.fill(card, colors::slate);
        const Sprite& frame = tag.sheet.at_age(ticks_);
        const float fits = std::min(card.w / frame.size().w, (card.h - 16) / frame.size().h);
        const float scale = fits < 1 ? fits : std::floor(fits);
        canvas.draw(frame, card.center() + Vec2{0, 8}, {.centered = true, .scale = {scale, scale}});
        canvas.text(tag.name.empty() ? "(all frames)" : tag.name, card.corner() + Vec2{4, 2},
                    {.shadow = colors::black});
    }

    std::vector<aseprite::Tag> tags_;
    fs::path image_;
    int ticks_ = 0;
    int page_ = 0;
};

}  // namespace

std::unique_ptr<Preview> preview_sheet() { return std::make_unique<SheetPreview>(); }

}  // namespace upright::cli
