// Every call of Canvas beside Blend2D. Each family is timed at several sizes, on a mix of sizes, and across the edges
// of a clip.
#include "calls.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <upright/error.hpp>

namespace upright::bench {
namespace {

constexpr double least_ratio = 1;
constexpr double mean_ratio = 3;

constexpr Style additive{.blend = Blend::add};
constexpr Style times(float scale) { return {.scale = {scale, scale}}; }

/// What games draw most.
const std::vector<Family> common_families{
    {"rect", Call::rect, {4, 20, 120}},
    {"rect-translucent", Call::rect, {4, 20, 120}, Alpha::soft},
    {"tile", Call::sprite, {8, 16, 61}},
    {"sprite-soft", Call::sprite, {8, 16, 48, 200}, Alpha::soft},
    {"sprite-hard", Call::sprite, {13, 32, 128}, Alpha::hard},
    {"sprite-add", Call::sprite, {7, 16, 64}, Alpha::soft, additive},
    {"sprite-faded", Call::sprite, {11, 32, 90}, Alpha::soft, {.tint = opacity(0.6f)}},
    {"sprite-x3", Call::sprite, {7, 16, 50}, Alpha::hard, times(3)},
    {"sprite-turned", Call::sprite, {11, 32, 100}, Alpha::soft, {.rotation = degrees(1)}},
    {"sprite-flipped", Call::sprite, {11, 32, 100}, Alpha::hard, {.flip_x = true}},
    {.name = "triangle", .call = Call::polygon, .sizes = {9, 40, 200}, .corners = 3},
    {.name = "line-thick", .call = Call::line, .sizes = {15, 75, 300}, .thickness = 4, .corners = 2},
    {.name = "line", .call = Call::line, .sizes = {9, 75, 300}, .corners = 2},
    {"disc", Call::disc, {7, 32, 150}},
    {"ring", Call::ring, {9, 32, 150}},
    {"text", Call::text, {4, 15, 43}},
};

const std::vector<Family> other_families{
    {"clear", Call::clear, {50, 200, 800}},
    {"dot", Call::dot, {1}},
    {"dot-translucent", Call::dot, {1}, Alpha::soft},
    {"rect-add", Call::rect, {5, 21, 119}, Alpha::soft, additive},
    {"frame", Call::frame, {9, 33, 150}},
    {"gradient", Call::gradient, {9, 40, 200}},
    {"glow", Call::glow, {9, 40, 200}},
    {"disc-translucent", Call::disc, {7, 32, 150}, Alpha::soft},
    {.name = "ring-thick", .call = Call::ring, .sizes = {17, 45, 150}, .alpha = Alpha::soft, .thickness = 4},
    {"oval", Call::oval, {11, 40, 150}},
    {"oval-ring", Call::oval_ring, {11, 40, 150}},
    {.name = "star", .call = Call::polygon, .sizes = {13, 40, 200}, .alpha = Alpha::soft, .corners = 10},
    {.name = "star-outline", .call = Call::polygon_outline, .sizes = {25, 60, 200}, .corners = 10},
    {.name = "star-outline-thick",
     .call = Call::polygon_outline,
     .sizes = {25, 60, 200},
     .thickness = 3,
     .corners = 10},
    {"sprite-x2", Call::sprite, {8, 23, 64}, Alpha::soft, times(2)},
    {"tile-x4", Call::sprite, {5, 16, 40}, Alpha::opaque, times(4)},
    {"sprite-zoomed", Call::sprite, {10, 32, 100}, Alpha::soft, times(1.5f)},
    {"sprite-shrunk", Call::sprite, {16, 48, 200}, Alpha::soft, times(0.5f)},
    {"sprite-tinted", Call::sprite, {7, 16, 64}, Alpha::soft, {.tint = colors::amber}},
    {"sprite-flashed", Call::sprite, {7, 16, 64}, Alpha::soft, {.flash = colors::white.with_alpha(0.5f)}},
    {"sheet", Call::sheet, {7, 16, 64}, Alpha::hard},
    {"sprite-by-name", Call::sprite_by_name, {7, 16, 64}, Alpha::hard},
    {"sprite-batch", Call::sprite_batch, {7, 16, 64}, Alpha::soft},
    {"image", Call::image, {9, 40, 200}, Alpha::soft},
    {"canvas", Call::canvas, {17, 64, 300}},
    {"canvas-x2", Call::canvas, {17, 64, 200}, Alpha::opaque, times(2)},
    {"canvas-zoomed", Call::canvas, {18, 64, 200}, Alpha::opaque, times(1.5f)},
    {"canvas-shrunk", Call::canvas, {32, 100, 400}, Alpha::opaque, times(0.5f)},
    {.name = "text-title",
     .call = Call::text,
     .sizes = {4, 9, 20},
     .lettering = {.scale = 3, .outline = colors::slate}},
    {"measure", Call::measure, {4, 15, 43}},
};

/// A clipped item has its middle on an edge of the clip.
enum class Spread : std::uint8_t { one_size, mixed, clipped };

bool is_text(Call call) { return call == Call::text || call == Call::measure; }

Model make_model(const Family& family, int side, Random& random) {
    constexpr std::string_view words =
        "The quick brown fox jumps over the lazy dog, and 1234567890 more of them do too.";
    const bool squat = family.call == Call::oval || family.call == Call::oval_ring || family.call == Call::clear;
    Model model{.size = {side, squat ? (3 * side + 3) / 4 : side}, .color = any_color(random)};
    model.second_color = any_color(random);
    model.picture = picture(model.size, family.alpha, random);
    if (family.call == Call::sprite_by_name) model.text = fmt::format("ship{:x}", random.bits());
    if (is_text(family.call)) {
        model.text = words.substr(random.below(16), side);
        model.size = Canvas({1, 1}).measure(model.text, family.lettering);
    }
    return model;
}

/// A line passes through the item's middle, a triangle is uneven, and more corners make a star.
void add_corners(Workload& work, const Item& item, Random& random) {
    const int count = work.family.corners;
    const float first = random.between(0.f, 360.f);
    for (int i = 0; i < count; ++i) {
        const float wobble = count == 3 ? random.between(-30.f, 30.f) : 0;
        const float radius = item.size.x / (count > 3 && i % 2 == 1 ? 4 : 2);
        work.points.push_back(item.rect().center() + polar(degrees(first + wobble + 360.f * i / count), radius));
    }
}

Vec2 on_edge(Rect area, Random& random) {
    const Vec2 place = random.inside(area);
    return random.pick(std::array{Vec2{area.x, place.y}, Vec2{area.right(), place.y}, Vec2{place.x, area.y},
                                  Vec2{place.x, area.bottom()}});
}

Workload make_workload(const Family& family, std::string_view name, int side, Spread spread) {
    // There are too many items for a processor to learn their branches, unless they are so large that it hardly helps.
    constexpr int most_items = 8000;
    constexpr float most_pixels = 8e6;
    Random random(seed_for(name));
    Workload work{family};
    const auto stretched = [&](float size) { return std::max<int>(std::lround(size * stretch_for(name)), 1); };
    const int models = spread == Spread::mixed ? 32 : 8;
    const float range = static_cast<float>(family.sizes.back()) / family.sizes.front();
    for (int i = 0; i < models; ++i) {
        const float size = spread == Spread::mixed ? family.sizes.front() * std::pow(range, random.unit()) : side;
        work.models.push_back(make_model(family, stretched(size), random));
    }
    if (spread == Spread::clipped) work.clip = {101, 75, 597, 449};
    if (family.call == Call::clear) work.clip = Rect::around(work.clip.center(), Vec2(work.models[0].size));
    for (float pixels = 0; pixels < most_pixels && std::ssize(work.items) < most_items;) {
        Item item{.model = random.below(models)};
        item.size = Vec2(work.models[item.model].size) * family.style.scale.x;
        item.at = (spread == Spread::clipped ? on_edge(work.clip, random) : random.inside(work.clip)) - item.size / 2;
        item.color = any_color(random).with_alpha(family.alpha == Alpha::soft ? 0.5f : 1);
        if (family.style.rotation != Angle{}) item.rotation = degrees(random.between(1.f, 359.f));
        add_corners(work, item, random);
        work.items.push_back(item);
        pixels += item.size.x * item.size.y;
    }
    // A batch draws one picture's items together, and the peer must draw them in the same order.
    if (family.call == Call::sprite_batch) std::ranges::stable_sort(work.items, {}, &Item::model);
    return work;
}

/// How far two pictures differ in squares of `side`, as a part of how far the first differs from the background.
double difference(const Image& ours, const Image& theirs, int side) {
    Grid<std::array<int, 3>> sums({screen.w / side, screen.h / side});
    double ink = 1;
    for (const Cell cell : Cells(screen)) {
        const Color a = ours[cell];
        const Color b = theirs[cell];
        std::array<int, 3>& sum = sums[{cell.x / side, cell.y / side}];
        sum = {sum[0] + a.r - b.r, sum[1] + a.g - b.g, sum[2] + a.b - b.b};
        ink += std::abs(a.r - background.r) + std::abs(a.g - background.g) + std::abs(a.b - background.b);
    }
    double total = 0;
    for (const auto& sum : sums) total += std::abs(sum[0]) + std::abs(sum[1]) + std::abs(sum[2]);
    return total / ink;
}

struct Tolerance {
    int side;
    double part;
};

/// Blend2D smooths edges, so there only the sums over squares can agree. Its slanting lines also hold up to 1.4 times
/// the ink of a line with one pixel in each column, and its letters are those of another font.
Tolerance tolerance_of(const Family& family) {
    switch (family.call) {
    case Call::disc:
    case Call::oval:
    case Call::polygon: return {10, 0.2};
    case Call::ring:
    case Call::oval_ring:
    case Call::polygon_outline:
    case Call::line: return {10, 0.35};
    case Call::text: return {100, 0.6};
    default: break;
    }
    const bool resampled = family.style.rotation != Angle{} || family.style.scale.x != std::floor(family.style.scale.x);
    return resampled ? Tolerance{10, 0.2} : Tolerance{1, 0.05};
}

/// On a few of the items, which seldom hide each other.
void check_alike(std::string_view name, Workload work) {
    work.items.resize(std::min<std::size_t>(work.items.size(), 100));
    const Peer ours = upright_for(work);
    ours.draw();
    const Tolerance allowed = tolerance_of(work.family);
    for (const Peer& peer : blend2d_for(work, nullptr)) {
        peer.draw();
        const double off = difference(ours.picture(), peer.picture(), allowed.side);
        if (off > allowed.part)
            throw Error(fmt::format("{}: {} draws another picture: off by {:.0f}%", name, peer.name, 100 * off));
    }
}

void race(Report& report, const Family& family, std::string_view suffix, int side, Spread spread) {
    const std::string name = fmt::format("{}-{}", family.name, suffix);
    if (!report.wants(name)) return;
    const Workload work = make_workload(family, name, side, spread);
    const Unit unit{"ns/call", 1e9 / work.items.size()};
    const Peer ours = upright_for(work);
    std::vector<Contender> contenders;
    // Where a picture's pages happen to lie changes a large fill's time by a tenth, so all draw on the same memory.
    for (const Peer& peer : blend2d_for(work, ours.memory)) contenders.push_back({peer.name, peer.draw});
    if (contenders.empty()) {
        report.record(name, best_seconds(ours.draw) * unit.per_second, unit.name);
        return;
    }
    check_alike(name, work);
    report.race(name, unit, least_ratio, ours.draw, contenders);
}

void race(Report& report, const Family& family) {
    for (const int side : family.sizes) race(report, family, std::to_string(side), side, Spread::one_size);
    // These have no sizes to mix, and no edges to cross.
    if (family.call == Call::clear || family.call == Call::dot || family.call == Call::measure) return;
    const int middling = family.sizes[1];
    race(report, family, "mixed", middling, Spread::mixed);
    race(report, family, "clipped", middling, Spread::clipped);
}

}  // namespace

bool limited_to_avx2() { return std::getenv("BENCH_AVX2") != nullptr; }

void race_every_call(Report& report) {
    if (!has_blend2d())
        fmt::print("Blend2D is missing, so the calls have no peer. Name its place in CMAKE_PREFIX_PATH.\n");
    report.family("common calls", mean_ratio);
    for (const Family& family : common_families) race(report, family);
    report.family("other calls", mean_ratio);
    for (const Family& family : other_families) race(report, family);
}

}  // namespace upright::bench
