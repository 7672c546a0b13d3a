// The quick answers for common pairs, against the general ones.
#include "collide/pieces.hpp"
#include "collide/support.hpp"
#include "support/instruction_sets.hpp"

namespace upright::test {
namespace {

constexpr int trials = 3000;

void expect_near(Hit quick, Hit general, Vec2 motion) {
    ASSERT_EQ(static_cast<bool>(quick), static_cast<bool>(general));
    ASSERT_EQ(quick.inside, general.inside);
    ASSERT_NEAR(quick.time * length(motion), general.time * length(motion), 0.02);
    ASSERT_LT(distance(quick.normal, general.normal), 0.02) << quick << " and " << general;
}

/// Gives all its answers, to be compared between instruction sets.
std::vector<float> compare(bool whole, Vec2 origin) {
    ShapeMaker maker(11, whole);
    std::vector<float> answers;
    for (int trial = 0; trial < trials && !::testing::Test::HasFailure(); ++trial) {
        SCOPED_TRACE(trial);
        const int kind = std::array{3, 5, 6, 7}[trial % 4];
        const Shape a = translated(maker.shape(kind), origin);
        const Shape b = translated(maker.shape(kind), origin);
        EXPECT_EQ(overlaps(a, b), detail::pieces_overlap(a, b));
        if (kind == 7) continue;
        const Contact touch = contact(a, b);
        EXPECT_EQ(static_cast<bool>(touch), overlaps(a, b));
        EXPECT_NEAR(touch.depth, detail::contact_of_pieces(a, b).depth, 0.01);

        const Polygon target = maker.polygon(true) + origin;
        const Shape mover = translated(maker.shape(trial % 2 * 3, 20), origin);
        const Vec2 motion = maker.vector(30);
        const Hit hit = sweep(mover, motion, target);
        expect_near(hit, detail::sweep_pieces(mover, motion, target), motion);
        answers.insert(answers.end(), {touch.depth, touch.normal.x, hit.time, hit.normal.y});
    }
    return answers;
}

TEST(ShortCuts, AgreeWithTheGeneralAnswers) {
    for (const bool whole : {true, false}) {
        compare(whole, {});
        compare(whole, {8000, -8000});
    }
}

TEST(ShortCuts, GiveTheSameBitsOnEveryInstructionSet) {
    const std::vector<float> best = compare(false, {});
    testing::on_every_instruction_set([&] { EXPECT_EQ(compare(false, {}), best); });
}

TEST(ShortCuts, WideMasksMeetAtEveryOffset) {
    Random random(4);
    for (int trial = 0; trial < 400; ++trial) {
        std::array<Mask, 2> masks;
        for (Mask& mask : masks) {
            mask = Mask({random.between(1, 100), random.between(1, 80)});
            for (int dot = 0; dot < 60; ++dot) mask.set(cell_of(random.inside(bounds(mask))), true);
        }
        masks[1].position = Vec2(cell_of(random.inside({-140, -120, 280, 240}))) / 2;
        ASSERT_EQ(overlaps(masks[0], masks[1]), detail::pieces_overlap(masks[0], masks[1])) << trial;
    }
}

}  // namespace
}  // namespace upright::test
