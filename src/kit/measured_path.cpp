#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <upright/error.hpp>
#include <upright/kit/measured_path.hpp>
#include <utility>

namespace upright {

MeasuredPath::MeasuredPath(std::vector<Vec2> points, PathEnd end) : points_(std::move(points)), end_(end) {
    if (points_.empty()) return;
    if (end == PathEnd::loop) points_.push_back(points_.front());
    points_.erase(std::unique(points_.begin(), points_.end()), points_.end());
    double total = 0;
    Vec2 before = points_.front();
    for (const Vec2 point : points_) {
        total += distance(std::exchange(before, point), point);
        if (!std::isfinite(total))
            throw Error(fmt::format("a MeasuredPath cannot measure the way to the point {}, {}", point.x, point.y));
        distances_.push_back(static_cast<float>(total));
    }
}

Vec2 MeasuredPath::at(float distance) const {
    if (length() == 0) return points_.empty() ? Vec2{} : points_.front();
    const Place place = place_at(distance);
    const Vec2 to = points_[place.segment + 1];
    return place.part < 1 ? mix(points_[place.segment], to, place.part) : to;
}

Vec2 MeasuredPath::heading(float distance) const {
    if (length() == 0) return {};
    const Place place = place_at(distance);
    const Vec2 from = points_[place.segment];
    const Vec2 to = points_[place.segment + 1];
    return normalized(place.returning ? from - to : to - from);
}

float MeasuredPath::nearest(Vec2 point) const {
    float least_gap = std::numeric_limits<float>::infinity();
    float best = 0;
    for (std::size_t i = 0; i + 1 < points_.size(); ++i) {
        const Vec2 along = points_[i + 1] - points_[i];
        const float part = std::clamp(dot(point - points_[i], along) / length_squared(along), 0.f, 1.f);
        const float gap = length_squared(points_[i] + along * part - point);
        if (gap < least_gap) {
            least_gap = gap;
            best = mix(distances_[i], distances_[i + 1], part);
        }
    }
    return best;
}

MeasuredPath::Place MeasuredPath::place_at(float distance) const {
    bool returning = false;
    if (end_ != PathEnd::stop) {
        const float period = end_ == PathEnd::loop ? length() : 2 * length();
        // fmod is exact, so it is the same everywhere.
        distance = std::fmod(distance, period);
        if (distance < 0) distance += period;
        returning = distance > length();
        if (returning) distance = period - distance;
    }
    if (!(distance > 0)) return {.returning = returning};
    if (distance >= length()) return {.segment = points_.size() - 2, .part = 1};
    const std::size_t next = std::ranges::upper_bound(distances_, distance) - distances_.begin();
    return {next - 1, (distance - distances_[next - 1]) / (distances_[next] - distances_[next - 1]), returning};
}

}  // namespace upright
