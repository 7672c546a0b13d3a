#include <upright/import.hpp>

#include "cli/preview.hpp"
#include "import/sheets/sheets.hpp"

namespace upright::cli {
namespace {

namespace fs = std::filesystem;
using Kind = sheets::Part::Kind;

constexpr int per_page = 12;
constexpr std::array slice_colors{colors::lime, colors::pink, colors::cyan, colors::amber, colors::salmon};

int milliseconds_of(const Sheet& sheet) {
    return static_cast<int>(std::min<std::int64_t>(detail::SliceData::of(sheet).milliseconds(), 1'000'000'000));
}

void write_rect(JsonWriter& out, std::string_view key, Rect rect) {
    out.key(key).begin_list().value(rect.x).value(rect.y).value(rect.w).value(rect.h).end_list();
}

void write_slice(JsonWriter& out, const Slice& slice) {
    write_rect(out, "bounds", slice.bounds);
    if (slice.pivot) out.field("pivot", *slice.pivot);
    if (slice.center) write_rect(out, "center", *slice.center);
}

/// One of the file's sheets.
struct Card {
    Kind kind;
    std::string name;
    Sheet sheet;
};

/// Plays every tag or animation at once, side by side, and then shows the named frames.
class SheetPreview final : public Preview {
public:
    explicit SheetPreview(AssetKind kind) : kind_(kind) {}

    void load(const fs::path& path) override {
        const std::string name = path.string();
        const std::string bytes = read_file(path);
        const File file{name, bytes};
        FilesBeside beside;
        sheets::Notes notes;
        const sheets::Plan plan = plan_sheet(file, kind_, beside, notes);
        const std::vector<File> pngs = sheets::find_pngs(plan, name, beside.finder(), notes);
        // The PNG is watched even if it does not fit yet, since it may be saved after the file.
        sources_ = beside.paths();
        const std::vector<Sheet> made = sheets::cut(plan, name, pngs, notes);

        cards_.clear();
        for (std::size_t i = 0; i < made.size(); ++i) {
            const sheets::Part& part = plan.parts[i];
            cards_.push_back({part.kind, part.suffix.substr(part.suffix.empty() ? 0 : 1), made[i]});
        }
        notes_ = std::move(notes);
        page_ = std::min(page_, pages() - 1);
    }

    [[nodiscard]] std::vector<fs::path> sources() const override { return sources_; }
    [[nodiscard]] std::vector<std::string> notes() const override { return notes_; }

    std::string report() override {
        const Sheet& all = cards_.front().sheet;
        JsonWriter out;
        out.begin_object().field("frames", all.count()).field("width", all.size().w).field("height", all.size().h);
        out.field("milliseconds", milliseconds_of(all));
        write_animations(out, "tags", {Kind::tag, Kind::animation});
        write_animations(out, "layers", {Kind::layer});
        write_named_frames(out);
        write_slices(out);
        out.key("notes").begin_list();
        for (const std::string& note : notes_) out.value(std::string_view(note));
        return out.end_list().end_object().text();
    }

    void update(ToolContext& context) override {
        ticks_ = context.pad().pressed(Button::fire) ? 0 : ticks_ + 1;
        page_ = wrap(page_ + context.pad().pressed(Button::right) - context.pad().pressed(Button::left), pages());
        if (context.pad().pressed(Button::up) || context.pad().pressed(Button::down)) shows_slices_ = !shows_slices_;
    }

    void draw(Canvas& canvas) const override {
        canvas.clear(colors::night);
        const int shown = std::min(static_cast<int>(cards_.size()) - page_ * per_page, per_page);
        const int columns = shown <= 3 ? shown : shown <= 6 ? 3 : 4;
        const Size room{canvas_size.w / columns, (canvas_size.h - 18) / ((shown + columns - 1) / columns)};
        for (int i = 0; i < shown; ++i) {
            const Rect card{room.w * (i % columns), room.h * (i / columns), room.w, room.h};
            draw_card(canvas, cards_[page_ * per_page + i], card.grown(-3));
        }
        const Sheet& all = cards_.front().sheet;
        std::string status = fmt::format("{} frame{}", all.count(), all.count() == 1 ? "" : "s");
        if (!is_atlas()) status += fmt::format(" of {} x {}", all.size().w, all.size().h);
        std::string keys = "Space: again";
        if (!all.slices().names().empty()) keys.insert(0, "Up: slices    ");
        if (pages() > 1) keys.insert(0, fmt::format("Left, right: page {} of {}    ", page_ + 1, pages()));
        draw_status(canvas, status, keys);
    }

private:
    [[nodiscard]] int pages() const { return (static_cast<int>(cards_.size()) + per_page - 1) / per_page; }
    [[nodiscard]] bool is_atlas() const { return cards_.back().kind == Kind::frame; }

    void write_animations(JsonWriter& out, std::string_view key, std::initializer_list<Kind> kinds) const {
        out.key(key).begin_list();
        for (const auto& [kind, name, sheet] : cards_) {
            if (std::ranges::count(kinds, kind) == 0) continue;
            out.begin_object().field("name", std::string_view(name)).field("frames", sheet.count());
            out.field("milliseconds", milliseconds_of(sheet)).end_object();
        }
        out.end_list();
    }

    void write_named_frames(JsonWriter& out) const {
        out.key("named").begin_list();
        for (const auto& [kind, name, sheet] : cards_) {
            if (kind != Kind::frame) continue;
            out.begin_object().field("name", std::string_view(name));
            out.field("width", sheet.size().w).field("height", sheet.size().h);
            for (const std::string_view marks : sheet.slices().names()) {
                if (const std::optional<Slice> slice = sheet.slices().find(marks)) write_slice(out, *slice);
            }
            out.end_object();
        }
        out.end_list();
    }

    void write_slices(JsonWriter& out) const {
        out.key("slices").begin_list();
        for (const SliceTrack& track : detail::SliceData::of(cards_.front().sheet).all_tracks()) {
            if (is_atlas()) break;
            out.begin_object().field("name", std::string_view(track.name));
            if (!track.user_data.empty()) out.field("data", std::string_view(track.user_data));
            out.key("keys").begin_list();
            for (const auto& [position, slice] : track.keys) {
                write_slice(out.begin_object().field("frame", position), slice);
                out.end_object();
            }
            out.end_list().end_object();
        }
        out.end_list();
    }

    void draw_card(Canvas& canvas, const Card& shown, Rect card) const {
        const auto scope = canvas.clipped(card);
        canvas.fill(card, colors::slate);
        const int frame = shown.sheet.slices().frame_at_age(ticks_);
        const Vec2 size(shown.sheet[frame].size());
        const float fits = std::min(card.w / size.x, (card.h - 16) / size.y);
        const float scale = fits < 1 ? fits : std::floor(fits);
        const Vec2 center = card.center() + Vec2{0, 8};
        canvas.draw(shown.sheet[frame], center, {.centered = true, .scale = {scale, scale}});
        if (shows_slices_) draw_slices(canvas, shown.sheet, frame, center - size * scale / 2, scale);
        canvas.text(shown.kind == Kind::whole ? "(all frames)" : shown.name, card.corner() + Vec2{4, 2},
                    {.shadow = colors::black});
    }

    void draw_slices(Canvas& canvas, const Sheet& sheet, int frame, Vec2 corner, float scale) const {
        const auto placed = [&](Rect rect) { return Rect{corner + rect.corner() * scale, rect.size() * scale}; };
        const detail::SliceData& data = detail::SliceData::of(sheet);
        for (std::size_t index = 0; const SliceTrack& track : data.all_tracks()) {
            const Color color = slice_colors[index++ % slice_colors.size()];
            const std::optional<Slice> slice = track.at(data.at(frame).position);
            if (!slice) continue;
            if (slice->center) canvas.outline(placed(*slice->center), color.with_alpha(0.6f));
            if (slice->pivot) {
                const Vec2 pivot = corner + *slice->pivot * scale;
                canvas.line(pivot - Vec2{3, 0}, pivot + Vec2{3, 0}, color);
                canvas.line(pivot - Vec2{0, 3}, pivot + Vec2{0, 3}, color);
            }
            // An atlas's one slice is only its whole frame.
            if (is_atlas()) continue;
            const Rect bounds = placed(slice->bounds);
            canvas.outline(bounds, color);
            const auto scope = canvas.clipped(bounds);
            canvas.text(track.name, bounds.corner() + Vec2{2, 0}, {.color = color, .shadow = colors::black});
        }
    }

    AssetKind kind_;
    std::vector<Card> cards_;
    std::vector<fs::path> sources_;
    sheets::Notes notes_;
    int ticks_ = 0;
    int page_ = 0;
    bool shows_slices_ = true;
};

}  // namespace

std::unique_ptr<Preview> preview_sheet(AssetKind kind) { return std::make_unique<SheetPreview>(kind); }

}  // namespace upright::cli
