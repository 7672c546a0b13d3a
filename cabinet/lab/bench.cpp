#include "lab/bench.hpp"

#include "lab/reshape.hpp"

namespace upright::lab {
namespace {

constexpr int path_ticks = 120;
constexpr int rest_ticks = 70;
/// Each is swept against every body, so a scene's cost stays in proportion to its size.
constexpr std::size_t most_paths = 64;
constexpr std::size_t most_contacts = 20'000;
constexpr TextStyle caption{.color = colors::mist, .align = Align::center, .outline = colors::black};

}  // namespace

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, Color color) {
    const Vec2 back = normalized(from - to) * 6;
    canvas.line(from, to, color);
    canvas.fill(std::array{to, to + back + perpendicular(back) / 2, to + back - perpendicular(back) / 2}, color);
}

Shape Lens::operator()(const Shape& shape) const {
    if (zoom == 1) return translated(shape, offset);
    const auto* mask = std::get_if<Mask>(&shape);
    if (mask == nullptr) return translated(reshaped(shape, {}, {zoom, zoom}), offset);
    return tiles_of(*mask, {zoom, zoom}) + (*this)(mask->position);
}

void Bench::open(Scene opened) {
    scene = std::move(opened);
    Vec2 least = area.center();
    Vec2 most = least;
    bool first = true;
    for (const Body& body : scene.bodies) {
        if (is_empty(body.shape)) continue;
        const Rect box = bounds(body.shape);
        if (std::exchange(first, false)) least = most = box.corner();
        least = {std::min(least.x, box.x), std::min(least.y, box.y)};
        most = {std::max(most.x, box.right()), std::max(most.y, box.bottom())};
    }
    lens = {};
    if (!contains(area, least) || !contains(area, most)) {
        lens.zoom = 0.9f * std::min({area.w / (most.x - least.x + 1), area.h / (most.y - least.y + 1), 8.f});
        lens.offset = area.center() - mix(least, most, 0.5f) * lens.zoom;
    }
    Random random;
    specks_.clear();
    velocities_.clear();
    speck_pairs_ = {};
    for (int speck = 0; speck < scene.crowd; ++speck) {
        specks_.push_back({random.inside(area), 0.3f});
        velocities_.push_back(random.inside({-0.3, -0.3, 0.6, 0.6}));
    }
    restart();
    solve();
}

void Bench::solve() {
    const ShapeList shapes{scene.bodies, &Body::shape};
    index_.assign(shapes);
    cells_.clear();
    index_.for_each_cell([&](Rect cell) { cells_.push_back(cell); });
    touches_.clear();
    paths_.clear();
    touched_.assign(scene.bodies.size(), 0);
    for (const Pair pair : finder_.pairs(shapes)) {
        touched_[pair.a] = touched_[pair.b] = 1;
        if (touches_.size() < most_contacts) touches_.push_back({pair, contact(shapes[pair.a], shapes[pair.b])});
    }
    for (int index = 0; index < shapes.size() && paths_.size() < most_paths; ++index) {
        if (scene.bodies[index].motion != Vec2()) paths_.push_back(path_of(index));
    }
}

Bench::Path Bench::path_of(int index) {
    Body& body = scene.bodies[index];
    Path path{index, {Vec2()}};
    if (body.slides) {
        const Shape start = body.shape;
        for (int tick = 0; tick < path_ticks; ++tick) {
            const Slide slide =
                move_and_slide(body.shape, body.motion / path_ticks, ShapeList(scene.bodies, &Body::shape));
            path.offsets.push_back(path.offsets.back() + slide.moved);
        }
        body.shape = start;
        return path;
    }
    for (const Body& other : scene.bodies) {
        const Hit hit = &other == &body ? Hit() : sweep(body.shape, body.motion, other.shape, other.motion);
        if (hit.time < path.hit.time) path.hit = hit;
    }
    for (int tick = 1; tick <= path_ticks; ++tick) {
        path.offsets.push_back(body.motion * std::min(static_cast<float>(tick) / path_ticks, path.hit.time));
    }
    return path;
}

void Bench::step(const Desk& desk) {
    age_ = (age_ + 1) % (path_ticks + rest_ticks);
    if (specks_.empty()) return;
    for (std::size_t speck = 0; speck < specks_.size(); ++speck) {
        specks_[speck].center += velocities_[speck];
        if (!contains(area, specks_[speck].center)) bounce(specks_[speck], velocities_[speck], area);
    }
    const double began = desk.seconds();
    speck_pairs_ = crowd_finder_.pairs(specks_);
    crowd_seconds_ += (desk.seconds() - began - crowd_seconds_) * 0.1;
}

int Bench::body_at(Vec2 point) {
    const std::span<const int> near = index_.overlapping(Circle{lens.back(point), 4 / lens.zoom});
    return near.empty() ? -1 : near.back();
}

void Bench::draw(Canvas& canvas) const {
    const auto scope = canvas.clipped(area);
    canvas.clear(colors::night);
    for (const Cell dot : Cells({40, 23})) canvas.dot(dot * 16, colors::slate);
    draw_crowd(canvas);
    if (shows_grid) {
        for (const Rect cell : cells_)
            canvas.outline(Rect{lens(cell.corner()), cell.size() * lens.zoom}, colors::violet);
    }
    std::vector<Vec2> offsets(scene.bodies.size());
    for (const Path& path : paths_) {
        draw_path(canvas, path);
        offsets[path.body] = path.offsets[std::min(age_, path_ticks)];
    }
    for (std::size_t index = 0; index < scene.bodies.size(); ++index) {
        draw_body(canvas, scene.bodies[index], offsets[index], touched_[index] ? colors::red : colors::sky);
    }
    for (const auto& [pair, touch] : touches_) {
        const Vec2 middle = lens(bounds(scene.bodies[pair.b].shape).center());
        draw_arrow(canvas, middle, middle + touch.normal * std::max(touch.depth * lens.zoom, 6.f), colors::yellow);
        if (touches_.size() > 6) continue;
        draw_outline(canvas, lens(translated(scene.bodies[pair.b].shape, touch.push())),
                     colors::yellow.with_alpha(0.5f));
        canvas.text(canvas.tr("depth {:.1f}", touch.depth), middle + Vec2(0, 8), caption);
    }
    draw_circle_measure(canvas);
    const std::string figures = specks_.empty() ? canvas.tr("{} bodies, {} pairs", scene.bodies.size(), touches_.size())
                                                : canvas.tr("{} bodies, {} pairs, found in {:.2f} ms", specks_.size(),
                                                            speck_pairs_.size(), crowd_seconds_ * 1000);
    canvas.text(figures, {6, area.bottom() - 16}, {.outline = colors::black});
}

void Bench::draw_body(Canvas& canvas, const Body& body, Vec2 offset, Color color) const {
    const Rect box = bounds(body.shape) + offset;
    const Rect seen{lens(box.corner()), box.size() * lens.zoom};
    if (!overlaps(seen.grown(4), area)) return;
    const Shape shape = lens(translated(body.shape, offset));
    draw_filled(canvas, shape, color.with_alpha(0.2f));
    if (const Sheet* sheet = canvas.art() ? canvas.art()->find(body.sprite) : nullptr) {
        canvas.draw(*sheet, seen.center(), {.centered = true, .scale = {lens.zoom, lens.zoom}});
    }
    draw_outline(canvas, shape, color);
    if (!body.label.empty())
        canvas.text(canvas.tr(body.label), {seen.right() + 10, seen.center().y - 7}, {.color = colors::silver});
}

void Bench::draw_path(Canvas& canvas, const Path& path) const {
    const Body& body = scene.bodies[path.body];
    const Vec2 middle = bounds(body.shape).center();
    const Vec2 end = middle + path.offsets.back();
    draw_outline(canvas, lens(body.shape), colors::steel);
    draw_arrow(canvas, lens(middle), lens(middle + body.motion), colors::steel);
    for (int step = 1; step <= body.steps; ++step) {
        draw_outline(canvas, lens(translated(body.shape, body.motion * step / body.steps)), colors::magenta);
    }
    for (int tick = 0; tick < path_ticks; ++tick) {
        canvas.line(lens(middle + path.offsets[tick]), lens(middle + path.offsets[tick + 1]), colors::lime);
    }
    draw_outline(canvas, lens(translated(body.shape, path.offsets.back())), colors::lime);
    if (!path.hit) return;
    draw_arrow(canvas, lens(end), lens(end) + path.hit.normal * 24, colors::yellow);
    const float above = bounds(body.shape).h * lens.zoom / 2 + 16;
    canvas.text(canvas.tr("hit at {:.2f}", path.hit.time), lens(end) - Vec2(0, above), caption);
}

void Bench::draw_circle_measure(Canvas& canvas) const {
    if (scene.bodies.size() != 2) return;
    const auto* a = std::get_if<Circle>(&scene.bodies[0].shape);
    const auto* b = std::get_if<Circle>(&scene.bodies[1].shape);
    if (a == nullptr || b == nullptr) return;
    const float apart = distance(a->center, b->center);
    canvas.line(lens(a->center), lens(b->center), colors::white);
    const Vec2 corner{140, area.y + 10};
    canvas.text(canvas.tr("Distance {:.1f}", apart), corner - Vec2(8, 3), {.align = Align::right});
    canvas.fill(Rect{corner, {apart, 7}}, colors::white);
    canvas.text(canvas.tr("Sum of radii {:.1f}", a->radius + b->radius), corner + Vec2(-8, 12),
                {.align = Align::right});
    canvas.fill(Rect{corner + Vec2(0, 15), {a->radius, 7}}, colors::blue);
    canvas.fill(Rect{corner + Vec2(a->radius, 15), {b->radius, 7}}, colors::cyan);
}

void Bench::draw_crowd(Canvas& canvas) const {
    for (const Circle& speck : specks_) canvas.dot(lens(speck.center), colors::cobalt);
    for (const Pair pair : speck_pairs_) canvas.dot(lens(specks_[pair.a].center), colors::yellow);
}

}  // namespace upright::lab
