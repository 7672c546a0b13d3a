#include <upright/collide.hpp>
#include <upright/data/json.hpp>
#include <upright/import.hpp>
#include <upright/pattern.hpp>

#include "cli/preview.hpp"

namespace upright::cli {
namespace {

constexpr Rect field{170, 0, 300, 342};
constexpr Vec2 gun{320, 80};
constexpr Vec2 ship_start{320, 290};
constexpr int report_ticks = 300;
constexpr std::array hues{colors::pink, colors::sky, colors::yellow, colors::lime, colors::orange, colors::violet};

class PatternPreview final : public Preview {
public:
    void load(const std::filesystem::path& file) override {
        pattern_ = compile_bulletml({file.string(), read_file(file)});
        restart();
    }

    std::string report() override {
        const std::size_t most = run_for_report();
        JsonWriter out;
        out.begin_object().field("ticks", report_ticks).field("rank", tenths_ / 10.f).field("fired", bullets_.fired());
        out.field("most_alive", static_cast<int>(most)).field("finished", !bullets_.running(emitter_));
        return out.end_object().text();
    }

    Image picture() override {
        run_for_report();
        return Preview::picture();
    }

    void update(ToolContext& context) override {
        for (const KeyPress& press : context.keys()) {
            const int change = (press.key == Key::equals || press.letter == '+') - (press.letter == '-');
            tenths_ = std::clamp(tenths_ + change, 0, 10);
            if (change != 0 || press.letter == 'r') restart();
        }
        const float speed = context.held(Key::left_shift) || context.pad().held(Button::fire) ? 1.2f : 2.6f;
        ship_ = keep_inside(Circle{ship_ + normalized(context.pad().axis()) * speed, 4}, field).center;
        try {
            if (fault_.empty()) step();
        } catch (const Error& error) {
            fault_ = error.what();
        }
        constexpr int ticks_before_repeat = 90;
        if (bullets_.running(emitter_) || !fault_.empty()) return;
        ++idle_;
        if (idle_ > ticks_before_repeat) start();
    }

    void draw(Canvas& canvas) const override {
        canvas.gradient(field, colors::night, colors::ink);
        canvas.set_clip(field);
        canvas.outline(Circle{bullets_.position(emitter_).value_or(gun), 9}, colors::silver, 2);
        const Color hull = hurt_ > 0 ? colors::red : colors::white;
        canvas.outline(std::array{ship_ + Vec2{0, -9}, ship_ + Vec2{7, 6}, ship_ + Vec2{-7, 6}}, hull);
        canvas.fill(Circle{ship_, 2}, hull);
        for (const Bullet& bullet : bullets_.all()) {
            canvas.fill(Circle{bullet.position, 4}, hues[bullet.look % hues.size()]);
            canvas.fill(Circle{bullet.position, 2}, colors::white);
        }
        canvas.text(fault_, field.corner() + Vec2{6, 120},
                    {.color = colors::red, .wrap = static_cast<int>(field.w) - 12});
        draw_status(canvas,
                    fmt::format("Rank {:.1f}    Bullets {}    Hits {}", tenths_ / 10.0, bullets_.all().size(), hits_),
                    "Arrows: fly    Shift: slow    - +: rank    R: again");
    }

private:
    void start() {
        emitter_ = bullets_.start(pattern_, {.position = gun, .rank = tenths_ / 10.0});
        idle_ = 0;
    }

    /// The usual margin lets bullets that swing out of sight come back.
    void restart(const BulletLimits& limits = {.area = field.grown(400)}) {
        bullets_ = Bullets(limits);
        random_ = Random(1);
        fault_.clear();
        hits_ = 0;
        start();
    }

    void step() {
        bullets_.step(ship_, random_);
        const auto hits = [&](const Bullet& bullet) {
            return overlaps(Capsule{bullet.position - bullet.velocity, bullet.position, 4}, ship_);
        };
        if (hurt_ > 0) --hurt_;
        if (hurt_ > 0 || std::ranges::none_of(bullets_.all(), hits)) return;
        ++hits_;
        hurt_ = 30;
    }

    /// Gives the most bullets that there were at once. None is lost at an edge, so the count is the pattern's own.
    std::size_t run_for_report() {
        restart(BulletLimits());
        std::size_t most = 0;
        for (int tick = 0; tick < report_ticks; ++tick) {
            bullets_.step(ship_, random_);
            most = std::max(most, bullets_.all().size());
        }
        return most;
    }

    Pattern pattern_;
    Bullets bullets_;
    EmitterId emitter_{};
    Random random_{1};
    Vec2 ship_ = ship_start;
    std::string fault_;
    int tenths_ = 5;
    int hits_ = 0;
    int hurt_ = 0;
    int idle_ = 0;
};

}  // namespace

std::unique_ptr<Preview> preview_pattern() { return std::make_unique<PatternPreview>(); }

}  // namespace upright::cli
