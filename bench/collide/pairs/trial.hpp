// A trial is one question about many prepared pairs of shapes. Half of the answers are yes, in a shuffled order.
#pragma once

#include <string>
#include <vector>

#include "shapes.hpp"

namespace upright::bench {

inline constexpr int pair_count = 16'384;

/// In a sweep the first shape moves. A ray's first shape is its start, and the second shape of `contains` is a point.
enum class Question { overlap, contact, sweep, ray, contains, distance, closest };

std::string_view name_of(Question question);

struct Style {
    /// The start of its cases' names.
    std::string prefix;
    /// The shapes are held as `Shape` values, and by the peers in unions.
    bool values = false;
    /// Boxes and polygons are turned and moved into place as part of each test.
    bool turned = false;
    /// Every coordinate is a whole number.
    bool whole = false;
    /// Shapes are about 20 times this across. It is a power of two, so that peers can undo it exactly.
    float scale = 1;
    Vec2 origin;
};

struct Pose {
    Angle angle;
    Vec2 place;
};

/// The first or the second shapes of all pairs.
struct Column {
    std::vector<Shape> shapes;
    /// Empty if the shapes are in place already.
    std::vector<Pose> poses;

    /// A shape as it is when it is tested.
    [[nodiscard]] Shape posed(int index) const;
};

struct Trial {
    Question question;
    Style style;
    Column first;
    Column second;
    std::vector<Vec2> motions;
    /// About how far across the shapes are.
    float size;

    Trial(Question question, Kind first_kind, Kind second_kind, const Style& style, std::string_view name,
          int count = pair_count);

    [[nodiscard]] bool moves() const { return question == Question::sweep || question == Question::ray; }
    [[nodiscard]] bool measures() const { return question == Question::distance || question == Question::closest; }
    /// The answer for one pair, with the second shape moved by `nudge`, in the form that `Answers` describes.
    [[nodiscard]] float answer(int index, Vec2 nudge = {}) const;
};

}  // namespace upright::bench
