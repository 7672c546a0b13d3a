#include "collide/obstacle.hpp"

#include "collide/difference.hpp"

namespace upright::detail {
namespace {

Face face_of(Point start, Point edge, bool of_solid) {
    // Most faces are upright, and need neither a root nor a division.
    const auto sign = [](double value) { return value > 0 ? 1.0 : value < 0 ? -1.0 : 0.0; };
    if (edge.x == 0 || edge.y == 0) return {start, {sign(edge.y), sign(-edge.x)}, std::abs(edge.x + edge.y), of_solid};
    const double length = std::sqrt(dot(edge, edge));
    return {start, Point{edge.y, -edge.x} * (1 / length), length, of_solid};
}

Crossing sharp_crossing(std::span<const Face> faces, Point from, Point motion, double depth) {
    struct Plane {
        double time = -endless;
        double closing = 0;
        const Face* face = nullptr;
    };
    Plane last;
    Plane second;
    double leaves = endless;
    for (const Face& face : faces) {
        const double height = dot(from - face.start, face.normal) + depth;
        const double closing = -dot(motion, face.normal);
        if (closing <= 0) {
            if (height >= 0) return {};
            if (closing < 0) leaves = std::min(leaves, height / closing);
            continue;
        }
        const Plane plane{height / closing, closing, &face};
        if (plane.time > second.time) second = plane;
        if (second.time > last.time) std::swap(second, last);
    }
    if (!last.face || last.time >= leaves) return {};
    constexpr double corner_size = 6;
    const bool at_corner = second.face && (last.time - second.time) * second.closing < corner_size * depth;
    return {last.time, last.face, false, at_corner, at_corner ? second.face : nullptr};
}

Crossing rounded_crossing(std::span<const Face> faces, Point from, Point motion, double radius) {
    for (const Face& face : faces) {
        const double closing = -dot(motion, face.normal);
        if (closing <= 0) continue;
        const double time = (dot(from - face.start, face.normal) - radius) / closing;
        const double along = dot(from + motion * time - face.start, face.along());
        if (along >= 0 && along <= face.length) return {time, &face};
    }
    Crossing first;
    for (const Face& face : faces) {
        const double time = time_to_circle(from, motion, face.start, radius);
        if (time < first.time) first = {time, &face, true, true};
    }
    return first;
}

}  // namespace

void add_faces(const Convex& piece, const Convex& body, std::vector<Face>& faces) {
    Walk solid(piece, 1);
    Walk mirrored(body, -1);
    const std::size_t before = faces.size();
    while (!solid.done() || !mirrored.done()) {
        const Point start = solid.corner + mirrored.corner;
        const double order = cross(solid.edge(), mirrored.edge());
        const bool of_solid = !solid.done() && (mirrored.done() || !(order < 0));
        const bool of_body = !mirrored.done() && (solid.done() || !(order > 0));
        Point edge;
        if (of_solid) edge = solid.take_edge();
        if (of_body) edge = edge + mirrored.take_edge();
        if (edge != Point{}) faces.push_back(face_of(start, edge, of_solid));
    }
    if (faces.size() == before) faces.push_back({solid.corner + mirrored.corner});
}

double time_to_circle(Point from, Point motion, Point center, double radius) {
    const Point ahead = center - from;
    const double speed_squared = dot(motion, motion);
    const double miss = cross(ahead, motion);
    const double room = radius * radius * speed_squared - miss * miss;
    return room > 0 ? (dot(ahead, motion) - std::sqrt(room)) / speed_squared : endless;
}

Gap Obstacle::gap(Point point) const {
    Gap highest{-endless};
    for (const Face& face : faces) {
        const double height = dot(point - face.start, face.normal);
        const double along = dot(point - face.start, face.along());
        // Straight out from a face, nothing else can be nearer.
        if (height > 0 && along >= 0 && along <= face.length) return {height - radius, face.normal, &face};
        if (height > highest.distance) highest = {height, face.normal, &face};
    }
    // With sharp corners, the planes of the faces give a distance that is true near the surface.
    if (radius == 0 || (highest.distance <= 0 && faces.size() > 2)) {
        highest.distance -= radius;
        return highest;
    }
    const auto squared_distance = [&](const Face& face) { return dot(point - face.start, point - face.start); };
    const Face& corner = *std::min_element(faces.begin(), faces.end(), [&](const Face& a, const Face& b) {
        return squared_distance(a) < squared_distance(b);
    });
    const double distance = std::sqrt(squared_distance(corner));
    const double along = dot(point - faces[0].start, faces[0].along());
    const bool on_core = distance == 0 || (highest.distance == 0 && along > 0 && along < faces[0].length);
    if (on_core) return {-radius, faces.size() > 1 ? highest.normal : Point{0, -1}, highest.face};
    return {distance - radius, (point - corner.start) * (1 / distance), &corner, true};
}

Crossing Obstacle::crossing(Point from, Point motion, double depth) const {
    if (radius == 0) return sharp_crossing(faces, from, motion, depth);
    return rounded_crossing(faces, from, motion, std::max(radius - depth, radius / 2));
}

double Obstacle::reach(Point direction) const {
    double most = -endless;
    for (const Face& face : faces) most = std::max(most, dot(face.start, direction));
    return most + radius;
}

}  // namespace upright::detail
