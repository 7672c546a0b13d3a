// Every instruction set against a plain loop over pixels, at odd sizes and over every edge.
#include "plain.hpp"

namespace upright {
namespace {

/// With whole scales and quarter turns.
void draw_plainly(Image& target, Rect clip, const Image& source, Cell corner, const Style& style) {
    const Vec2 size = Vec2(source.size()) * style.scale.x;
    for (const Cell cell : Cells(target.size())) {
        if (cell.x < clip.x || cell.y < clip.y || cell.x >= clip.right() || cell.y >= clip.bottom()) continue;
        Vec2 from = rotated(Vec2(cell - corner) + Vec2(0.5, 0.5) - size / 2, -style.rotation) / style.scale.x;
        from = {style.flip_x ? -from.x : from.x, style.flip_y ? -from.y : from.y};
        target[cell] = blended(target[cell], source.at(cell_of(from + Vec2(source.size()) / 2), colors::clear), style);
    }
}

void compare_sprites() {
    Random random(1);
    for (int trial = 0; trial < 300; ++trial) {
        Image expected = noise({random.between(1, 70), random.between(1, 24)}, 0, random);
        Canvas canvas(expected.size());
        canvas.draw(expected, {});
        const Rect clip = trial % 2 == 0 ? canvas.bounds() : Rect(3, 2, random.below(60), random.below(20));
        canvas.set_clip(clip);
        const int width = random.between(1, 50);
        // An odd and an even side would put a quarter turn between pixels.
        const Image image = noise({width, random.between(1, 9) * 2 + width % 2}, trial % 3, random);
        Style style{.blend = random.one_in(3) ? Blend::add : Blend::alpha,
                    .flip_x = random.one_in(3),
                    .flip_y = random.one_in(3)};
        if (random.one_in(3)) style.tint = any_color(random);
        if (random.one_in(4)) style.scale = {2, 2};
        if (random.one_in(3)) style.rotation = degrees(90 * random.below(4));
        const Cell corner = cell_of(random.inside({-width, -12, 70 + width, 36}));
        canvas.draw(Sprite(image), corner, style);
        draw_plainly(expected, clip, image, corner, style);
        ASSERT_TRUE(canvas.image() == expected) << "trial " << trial;
    }
}

TEST(Reference, SpritesMatchOnEveryInstructionSet) { with_every_kernel(compare_sprites); }

TEST(Reference, RectanglesMatchOnEveryInstructionSet) {
    with_every_kernel([] {
        Random random(2);
        Image expected = noise({53, 9}, 0, random);
        Canvas canvas(expected.size());
        canvas.draw(expected, {});
        for (int trial = 0; trial < 100; ++trial) {
            const Cell corner = cell_of(random.inside({-20, -4, 75, 14}));
            const Image patch({random.between(1, 60), random.between(1, 9)}, any_color(random));
            const Blend blend = random.one_in(4) ? Blend::add : Blend::alpha;
            canvas.fill(Rect{corner, Vec2(patch.size())}, *patch.begin(), blend);
            draw_plainly(expected, canvas.bounds(), patch, corner, {.blend = blend});
            ASSERT_TRUE(canvas.image() == expected) << "trial " << trial;
        }
    });
}

std::uint64_t all_else() {
    Random random(3);
    Canvas canvas({131, 77});
    const Sprite sprite(noise({19, 13}, 2, random));
    for (int i = 0; i < 20; ++i) {
        const Vec2 at = random.inside({-10, -10, 150, 95});
        canvas.draw(sprite, at, {.flash = any_color(random), .scale = {1.3, 0.7}, .rotation = degrees(i * 17)});
        canvas.glow({at, 15}, any_color(random));
        canvas.text("Upright 得分", at, {.color = any_color(random), .scale = 1 + i % 2, .outline = colors::black});
    }
    std::uint64_t hash = canvas.hash();
    for (const Size window : {Size{50, 41}, Size{262, 154}, Size{333, 211}}) {
        std::vector<std::uint32_t> pixels(window.area());
        present(canvas.pixels(), {pixels.data(), window, window.w}, {.scanlines = true, .order = ChannelOrder::bgra});
        for (const std::uint32_t pixel : pixels) hash = scramble(hash + pixel);
    }
    return hash;
}

TEST(Reference, TurnsGlowsTextAndScalingAgreeOnEveryInstructionSet) {
    const std::uint64_t best = all_else();
    with_every_kernel([&] { EXPECT_EQ(all_else(), best); });
}

}  // namespace
}  // namespace upright
