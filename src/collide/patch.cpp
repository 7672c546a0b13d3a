#include "collide/patch.hpp"

namespace upright::detail {
namespace {

Point quarter_turn(Point p) { return {-p.y, p.x}; }

/// Of the two edges at the corner that reaches furthest along a direction, the one that faces it more squarely.
Patch leading_edge(const Convex& piece, Point direction) {
    int lead = 0;
    Point tip = piece[0];
    for (int i = 1; i < piece.count; ++i) {
        if (dot(piece[i] - tip, direction) > 0) {
            lead = i;
            tip = piece[i];
        }
    }
    const Point before = piece[(lead + piece.count - 1) % piece.count];
    const Point after = piece[(lead + 1) % piece.count];
    const auto slope = [&](Point end, Point other) {
        return std::abs(dot(end - tip, direction) * cross(other - tip, direction));
    };
    return {tip, slope(before, after) < slope(after, before) ? before : after};
}

/// The corners of a piece, clockwise. Where it is round, they follow only the cap that the other piece can reach.
class Corners {
public:
    /// The other piece begins `push.depth` before this one's end along `push.normal`.
    Corners(const Convex& piece, Push push) : piece_(piece), count_(piece.count) {
        if (piece.radius > 0) follow_cap(push);
    }

    [[nodiscard]] int count() const { return count_; }
    Point operator[](int index) const { return piece_.radius > 0 ? rim_[index] : piece_[index]; }

private:
    static constexpr int halvings = 3;
    /// On each side of the normal.
    static constexpr int steps = 1 << halvings;

    void follow_cap(Push push) {
        // The cut must not lie along the other piece, which may be a line.
        constexpr double deeper = 1.125;
        // The squared sine of half the angle from the normal to the cap's edge.
        double sine_squared = std::min(deeper * push.depth / (2 * piece_.radius), 1.0);
        for (int i = 1; i < halvings; ++i) sine_squared /= 2 + 2 * std::sqrt(1 - sine_squared);
        const Point step{std::sqrt(1 - sine_squared), std::sqrt(sine_squared)};
        std::array<Point, 2 * steps + 1> spokes;
        spokes[steps] = push.normal;
        for (int i = 1; i <= steps; ++i) {
            spokes[steps + i] = turn(spokes[steps + i - 1], step);
            spokes[steps - i] = turn(spokes[steps - i + 1], {step.x, -step.y});
        }
        count_ = 0;
        if (piece_.count == 1) {
            for (const Point spoke : spokes) add(piece_[0], spoke);
            return;
        }
        add_end(piece_[0], piece_[1], spokes);
        add_end(piece_[1], piece_[0], spokes);
    }

    /// One of a capsule's two half circles.
    void add_end(Point end, Point other_end, std::span<const Point> spokes) {
        const Point outward = unit(end - other_end);
        const Point side = quarter_turn(outward);
        add(end, -side);
        const int first = count_;
        for (const Point spoke : spokes) {
            if (dot(spoke, outward) > 0) add(end, spoke);
        }
        std::sort(rim_.begin() + first, rim_.begin() + count_, [&](Point a, Point b) {
            return std::pair(dot(a - end, side), a) < std::pair(dot(b - end, side), b);
        });
        add(end, side);
    }

    void add(Point center, Point spoke) {
        rim_[count_] = center + spoke * piece_.radius;
        ++count_;
    }

    const Convex& piece_;
    int count_;
    /// The spokes, and the ends of a capsule's two straight sides.
    std::array<Point, 2 * steps + 1 + 4> rim_;
};

/// Goes from left to right along the top of an outline, or along its bottom.
class Side {
public:
    Side(const Corners& corners, bool top) : corners_(corners), step_(top ? 1 : corners.count() - 1), to_(corners[0]) {
        for (int i = 1; i < corners.count(); ++i) {
            const Point corner = corners[i];
            if (corner.x >= to_.x) continue;
            to_ = corner;
            index_ = i;
        }
    }

    /// Where its present edge ends.
    [[nodiscard]] double end() const { return to_.x; }
    [[nodiscard]] double y_at(double x) const { return to_.y + (x - to_.x) * slope_; }
    /// Moves on to the edge that leads right from x. It is false if the outline ends there.
    bool pass(double x) {
        while (to_.x <= x) {
            if (taken_ == corners_.count()) return false;
            ++taken_;
            index_ += index_ + step_ < corners_.count() ? step_ : step_ - corners_.count();
            const Point from = to_;
            to_ = corners_[index_];
            if (to_.x > x) slope_ = (to_.y - from.y) / (to_.x - from.x);
        }
        return true;
    }

private:
    const Corners& corners_;
    int step_;
    int index_ = 0;
    int taken_ = 0;
    Point to_;
    double slope_ = 0;
};

/// An upright cut through the shared area.
struct Slice {
    Point middle;
    /// Negative where nothing is shared.
    double height = 0;
};

/// Adds up the area between slices, and its moment about a point within it.
struct Mass {
    double area = 0;
    Point origin;
    Point moment;

    void add(Slice a, Slice b) {
        if (a.height < b.height) std::swap(a, b);
        if (a.height <= 0) return;
        if (b.height < 0) b = {a.middle + (b.middle - a.middle) * (a.height / (a.height - b.height)), 0};
        if (area == 0) origin = a.middle;
        const double width = std::abs(b.middle.x - a.middle.x);
        area += width * (a.height + b.height) / 2;
        moment = moment +
                 ((a.middle - origin) * (2 * a.height + b.height) + (b.middle - origin) * (a.height + 2 * b.height)) *
                     (width / 6);
    }
};

/// Where two straight sides cross between `left` and `right`, or else `right`.
double crossing(const Side& a, const Side& b, double left, double right) {
    const double before = a.y_at(left) - b.y_at(left);
    const double after = a.y_at(right) - b.y_at(right);
    return before * after < 0 ? left + (right - left) * (before / (before - after)) : right;
}

/// One pass from left to right, so that the cost is the sum of the corners.
std::optional<Patch> shared_area(const Corners& a, const Corners& b) {
    Side top_a(a, true);
    Side top_b(b, true);
    Side bottom_a(a, false);
    Side bottom_b(b, false);
    const auto slice = [&](double x) {
        const double top = std::max(top_a.y_at(x), top_b.y_at(x));
        const double bottom = std::min(bottom_a.y_at(x), bottom_b.y_at(x));
        return Slice{{x, (top + bottom) / 2}, bottom - top};
    };
    Mass mass;
    double left = std::max(top_a.end(), top_b.end());
    while (top_a.pass(left) && top_b.pass(left) && bottom_a.pass(left) && bottom_b.pass(left)) {
        const double right = std::min({top_a.end(), top_b.end(), bottom_a.end(), bottom_b.end()});
        const double tops = crossing(top_a, top_b, left, right);
        const double bottoms = crossing(bottom_a, bottom_b, left, right);
        for (const double x : {std::min(tops, bottoms), std::max(tops, bottoms), right}) {
            if (x > left) mass.add(slice(left), slice(x));
            left = x;
        }
    }
    if (!(mass.area > 0)) return std::nullopt;
    const Point center = mass.origin + mass.moment * (1 / mass.area);
    return Patch{center, center, mass.area};
}

/// The part of a line that lies within an outline. If that is a line too, they cross at a point.
std::optional<Patch> shared_line(const Convex& line, const Corners& outline) {
    const Point start = line[0];
    const Point along = line[line.count - 1] - start;
    double first = 0;
    double last = 1;
    for (int i = 0; i < outline.count(); ++i) {
        const Point edge = outline[(i + 1) % outline.count()] - outline[i];
        // Where a cap is a whole circle, its ends meet in an edge so short that its direction is noise.
        if (outline.count() > 2 && dot(edge, edge) < 0x1p-80 * dot(outline[i], outline[i])) continue;
        const double inside = cross(edge, start - outline[i]);
        const double inward = cross(edge, along);
        if (inward > 0) first = std::max(first, -inside / inward);
        if (inward < 0) last = std::min(last, -inside / inward);
    }
    if (outline.count() == 2) last = first;
    if (first > last) return std::nullopt;
    return Patch{start + along * first, start + along * last};
}

}  // namespace

Point Patch::nearest_to(Point point) const {
    const Point along = to - from;
    const double ahead = dot(point - from, along);
    if (ahead <= 0) return from;
    return ahead >= dot(along, along) ? to : from + along * (ahead / dot(along, along));
}

Patch facing_patch(const Convex& a, const Convex& b, Push push, double tolerance) {
    // Two edges are nearest at an end of one of them. If they are parallel, two ends mark the stretch.
    const Patch first = leading_edge(a, push.normal);
    const Patch second = leading_edge(b, -push.normal);
    const std::array<Patch, 4> links{{{first.from, second.nearest_to(first.from)},
                                      {first.to, second.nearest_to(first.to)},
                                      {first.nearest_to(second.from), second.from},
                                      {first.nearest_to(second.to), second.to}}};
    std::array<double, 4> lengths;
    std::transform(links.begin(), links.end(), lengths.begin(), [](const Patch& link) { return link.length(); });
    const auto shortest = std::min_element(lengths.begin(), lengths.end()) - lengths.begin();
    const auto place_of = [&](std::ptrdiff_t i) {
        const Point direction = lengths[i] > tolerance ? unit(links[i].to - links[i].from) : push.normal;
        return links[i].center() + direction * ((a.radius - b.radius) / 2);
    };
    Patch patch{place_of(shortest), place_of(shortest)};
    for (int i = 0; i < 4; ++i) {
        if (i == shortest || lengths[i] > lengths[shortest] + tolerance) continue;
        const Point place = place_of(i);
        if (cross(push.normal, place - patch.from) < 0) patch.from = place;
        if (cross(push.normal, place - patch.to) > 0) patch.to = place;
    }
    return patch;
}

std::optional<Patch> shared_patch(const Convex& a, const Convex& b, Push push) {
    const Corners first(a, push);
    const Corners second(b, {-push.normal, push.depth});
    if (a.thin() && (!b.thin() || a.count <= b.count)) return shared_line(a, second);
    return b.thin() ? shared_line(b, first) : shared_area(first, second);
}

}  // namespace upright::detail
