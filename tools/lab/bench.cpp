#include "lab/bench.hpp"

namespace upright::lab {
namespace {

constexpr int rest_ticks = 70;
/// All pairs are counted, but only so many get an arrow.
constexpr std::size_t most_contacts = 20'000;
/// Up to so many also show their depth, their point, and the shape once it is pushed out.
constexpr std::size_t few_contacts = 6;
constexpr TextStyle caption{.color = colors::mist, .align = Align::center, .outline = colors::black};
/// From this zoom on, the crowd's cells can be told apart.
constexpr float close_zoom = 12;

bool covers_any(Rect label, std::span<const Rect> others) {
    return std::ranges::any_of(others, [&](Rect other) { return overlaps(label, other); });
}

void list_cells(BodyIndex& index, std::vector<Rect>& cells) {
    cells.clear();
    index.for_each_cell([&](Rect cell) { cells.push_back(cell); });
}

void draw_cells(Canvas& canvas, std::span<const Rect> cells, const Camera& camera, Rect window) {
    for (const Rect cell : cells) {
        // Grown, so that a body's own outline does not cover it.
        const Rect seen = camera(cell).grown(cells.size() == 1 ? 4 : 0);
        if (overlaps(seen, window)) canvas.outline(seen, colors::violet);
    }
}

}  // namespace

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
    camera = {};
    if (!contains(area, least) || !contains(area, most)) {
        camera.zoom = 0.9f * std::min({area.w / (most.x - least.x + 1), area.h / (most.y - least.y + 1), 8.f});
        camera.offset = area.center() - mix(least, most, 0.5f) * camera.zoom;
    }
    crowd_ = Crowd(scene.crowd, area);
    restart();
    solve();
}

void Bench::solve() {
    index_.assign({scene.bodies, &Body::shape});
    find_cells();
    find_touches();
    playground_.reset();
    if (walker_of(scene) >= 0) playground_.emplace(scene);
    paths_ = playground_ ? std::vector<Path>() : paths_of(scene);
    const auto moves = [](const Body& body) { return body.motion != Vec2(); };
    some_held_back_ = static_cast<std::size_t>(std::ranges::count_if(scene.bodies, moves)) > Path::most;
}

void Bench::find_touches() {
    const ShapeList shapes{scene.bodies, &Body::shape};
    touches_.clear();
    touched_.assign(scene.bodies.size(), 0);
    std::span<const Pair> pairs;
    try {
        pairs = finder_.pairs(shapes);
        pair_count_ = pairs.size();
    } catch (const Error&) {
        pair_count_.reset();
    }
    for (const Pair pair : pairs) {
        touched_[pair.a] = touched_[pair.b] = 1;
        if (touches_.size() < most_contacts) touches_.push_back({pair, contact(shapes[pair.a], shapes[pair.b])});
    }
    if (touches_.size() > few_contacts) return;
    for (Touch& touch : touches_) touch.point = contact_point(shapes[touch.pair.a], shapes[touch.pair.b]);
}

void Bench::find_cells() {
    if (!shows_grid_) return;
    list_cells(index_, cells_);
    crowd_index_.assign(crowd_.specks());
    list_cells(crowd_index_, crowd_cells_);
}

void Bench::show_grid(bool shown) {
    shows_grid_ = shown;
    find_cells();
}

void Bench::step_crowd(const ToolContext& context) {
    if (crowd_.specks().empty()) return;
    crowd_.step(context);
    find_cells();
}

void Bench::step_bodies(Buttons keys) {
    age_ = (age_ + 1) % (Path::ticks + rest_ticks);
    if (playground_) playground_->step(keys);
}

Color Bench::color_of(int body) const {
    if (touched_[body]) return colors::red;
    return playground_ && scene.bodies[body].motion != Vec2() ? colors::amber : colors::sky;
}

Vec2 Bench::offset_of(int body) const {
    if (playground_) return playground_->offset_of(body);
    const auto path = std::ranges::lower_bound(paths_, body, {}, &Path::body);
    return path != paths_.end() && path->body == body ? path->offsets[std::min(age_, Path::ticks)] : Vec2();
}

Bench::Pick Bench::body_at(Vec2 point) {
    const Circle finger{camera.back(point), 4 / camera.zoom};
    const std::span<const int> starting = index_.overlapping(finger);
    Pick pick;
    for (const int body : starting) {
        if (offset_of(body) == Vec2()) pick.body = body;
    }
    std::vector<int> moving = playground_ ? playground_->moving_bodies() : std::vector<int>();
    for (const Path& path : paths_) moving.push_back(path.body);
    for (const int body : moving) {
        const Vec2 offset = offset_of(body);
        if (body > pick.body && overlaps(finger, translated(scene.bodies[body].shape, offset))) pick = {body, offset};
    }
    if (pick.body < 0 && !starting.empty()) pick.body = starting.back();
    return pick;
}

void Bench::draw(Canvas& canvas) const {
    const auto scope = canvas.clipped(area);
    canvas.clear(colors::night);
    for (const Cell dot : Cells({40, 23})) canvas.dot(dot * 16, colors::slate);
    crowd_.draw(canvas, camera, area);
    if (shows_grid_) draw_grid(canvas);
    for (const Path& path : paths_) draw_path(canvas, path);
    if (playground_) playground_->draw_tracks(canvas, camera);
    for (int index = 0; index < std::ssize(scene.bodies); ++index) {
        if (playground_ && index == playground_->walker()) continue;
        draw_body(canvas, scene.bodies[index], offset_of(index), color_of(index));
    }
    if (playground_) playground_->draw_walker(canvas, camera);
    draw_touches(canvas);
    draw_hit_times(canvas);
    draw_circle_measure(canvas);
    draw_figures(canvas);
}

void Bench::draw_touches(Canvas& canvas) const {
    std::vector<Rect> taken;
    for (const auto& [pair, touch, point] : touches_) {
        const Vec2 middle = camera(bounds(scene.bodies[pair.b].shape).center());
        draw_arrow(canvas, middle, middle + touch.normal * std::max(touch.depth * camera.zoom, 6.f), colors::yellow);
        if (touches_.size() > few_contacts) continue;
        draw_outline(canvas, camera(translated(scene.bodies[pair.b].shape, touch.push())),
                     colors::yellow.with_alpha(0.5f));
        const std::string text = canvas.tr("depth {:.1f}", touch.depth);
        Rect label = Rect::around(middle + Vec2(0, 14), {canvas.measure(text, caption).w, 12});
        // A body that touches several others has a line for each.
        while (covers_any(label, taken)) label.y += label.h + 1;
        taken.push_back(label);
        canvas.text(text, {middle.x, label.y}, caption);
        canvas.fill(Circle{camera(point), 3.5f}, colors::black);
        canvas.fill(Circle{camera(point), 2.5f}, colors::white);
    }
}

void Bench::draw_grid(Canvas& canvas) const {
    // The broad phase knows a body only by its bounds.
    for (const Body& body : scene.bodies) {
        const Rect seen = camera(bounds(body.shape)).grown(1);
        if (!is_empty(body.shape) && overlaps(seen, area)) canvas.outline(seen, colors::violet.with_alpha(0.6f));
    }
    draw_cells(canvas, cells_, camera, area);
    if (camera.zoom >= close_zoom) {
        draw_cells(canvas, crowd_cells_, camera, area);
    } else if (!crowd_cells_.empty()) {
        draw_magnified_crowd(canvas);
    }
}

void Bench::draw_magnified_crowd(Canvas& canvas) const {
    constexpr Rect window{area.right() - 246, area.y + 6, 240, 160};
    const Camera close{close_zoom, window.center() - area.center() * close_zoom};
    canvas.outline(camera(Rect::around(area.center(), window.size() / close_zoom)), colors::white);
    canvas.outline(window.grown(1), colors::white);
    const auto scope = canvas.clipped(window);
    canvas.clear(colors::night);
    draw_cells(canvas, crowd_cells_, close, window);
    crowd_.draw(canvas, close, window);
}

void Bench::draw_figures(Canvas& canvas) const {
    Vec2 place{6, area.bottom() - 16};
    const auto line = [&](const std::string& text) {
        canvas.text(text, place, {.outline = colors::black});
        place.y -= 14;
    };
    const std::size_t bodies = scene.bodies.size();
    if (!crowd_.specks().empty()) line(crowd_.figures(canvas));
    if (playground_) {
        line(playground_->figures(canvas));
    } else if (crowd_.specks().empty() || bodies > 0) {
        line(pair_count_ ? canvas.tr("{} bodies, {} pairs", bodies, *pair_count_)
                         : canvas.tr("{} bodies, too many pairs to count", bodies));
    }
    if (some_held_back_) line(canvas.tr("Only the first {} bodies with a motion move.", Path::most));
    if (shows_grid_ && cells_.size() == 1) {
        line(std::string(canvas.tr("One cell holds them all, so each box is tested against every other.")));
    }
}

void Bench::draw_hit_times(Canvas& canvas) const {
    std::vector<Rect> taken;
    for (const Path& path : paths_) {
        if (!path.hit) continue;
        const Rect end = camera(bounds(scene.bodies[path.body].shape) + path.offsets.back());
        const std::string text = canvas.tr("hit at {:.2f}", path.hit.time);
        const Rect usual = Rect::around({end.center().x, end.y - 10}, {canvas.measure(text, caption).w + 4, 12});
        // Two bodies that meet end side by side.
        const bool crowded = covers_any(usual, taken);
        if (!crowded) taken.push_back(usual);
        canvas.text(text, {end.center().x, crowded ? end.bottom() + 2 : usual.y}, caption);
    }
}

void Bench::draw_circle_measure(Canvas& canvas) const {
    if (scene.bodies.size() != 2) return;
    const auto* a = std::get_if<Circle>(&scene.bodies[0].shape);
    const auto* b = std::get_if<Circle>(&scene.bodies[1].shape);
    if (a == nullptr || b == nullptr) return;
    const float apart = distance(a->center, b->center);
    canvas.line(camera(a->center), camera(b->center), colors::white);
    const Vec2 corner{140, area.y + 10};
    canvas.text(canvas.tr("Distance {:.1f}", apart), corner - Vec2(8, 3), {.align = Align::right});
    canvas.fill(Rect{corner, {apart, 7}}, colors::white);
    canvas.text(canvas.tr("Sum of radii {:.1f}", a->radius + b->radius), corner + Vec2(-8, 12),
                {.align = Align::right});
    canvas.fill(Rect{corner + Vec2(0, 15), {a->radius, 7}}, colors::blue);
    canvas.fill(Rect{corner + Vec2(a->radius, 15), {b->radius, 7}}, colors::cyan);
}

}  // namespace upright::lab
