#include <gtest/gtest.h>

#include <upright/collide/overlap.hpp>
#include <upright/kit/outlines.hpp>

namespace upright {
namespace {

const Polygon::Holes windows{
    {{4, 4}, {9, 4}, {9, 9}, {4, 9}}, {{20, 3}, {28, 3}, {28, 7}, {20, 7}}, {{12, 17}, {19, 17}, {19, 27}, {12, 27}}};
const Polygon wall({{1, 1}, {30, 1}, {30, 30}, {1, 30}}, windows);

TEST(Outlines, AFilledPolygonKeepsItsHoles) {
    Canvas canvas({32, 32});
    canvas.clear(colors::black);
    draw_filled(canvas, wall, colors::white);
    const Image image = canvas.image();
    for (const Cell pixel : Cells({32, 32})) {
        const bool solid = contains(wall, Vec2(pixel) + Vec2{0.5f, 0.5f});
        ASSERT_EQ(image[pixel], solid ? colors::white : colors::black) << pixel.x << ", " << pixel.y;
    }
}

TEST(Outlines, EachHoleIsOutlinedAndNothingJoinsThem) {
    Canvas drawn({32, 32});
    Canvas expected({32, 32});
    draw_outline(drawn, wall, colors::white);
    expected.outline(std::vector{wall[0], wall[1], wall[2], wall[3]}, colors::white);
    for (const std::vector<Vec2>& window : windows) expected.outline(window, colors::white);
    EXPECT_TRUE(drawn.image() == expected.image());
}

}  // namespace
}  // namespace upright
