// Sprites beside SDL2 and pixman: clear 800 x 600, then draw sprites one call at a time, in a random order of images.
#include <fmt/core.h>
#include <hwy/targets.h>

#include <upright/error.hpp>

#include "calls.hpp"

namespace upright::bench {
namespace {

struct Case {
    std::string_view name;
    Effect effect;
    int side;
    double target;
};

struct Variant {
    std::string_view suffix;
    int sprites = 10'000;
    int images = 8;
    Cell shrink;
};

constexpr std::array cases{Case{"soft16", Effect::soft, 16, 3.5}, Case{"hard32", Effect::hard, 32, 2},
                           Case{"add16", Effect::add, 16, 2}, Case{"tint16", Effect::tint, 16, 9},
                           Case{"turn32", Effect::turn, 32, 6}};
constexpr std::array variants{Variant{""}, Variant{"-1k", 1'000}, Variant{"-100k", 100'000},
                              Variant{.suffix = "-odd", .shrink = {3, 1}}, Variant{.suffix = "-256", .images = 256}};
constexpr double least_target = 2;

Scene make_scene(const Case& kind, const Variant& variant, std::string_view name) {
    Random random(seed_for(name));
    Scene scene{kind.effect};
    const bool turns = kind.effect == Effect::turn;
    // The plain cases' goals are for the sizes in their names.
    const int side = variant.suffix.empty() ? kind.side : static_cast<int>(kind.side * stretch_for(name));
    const Size size{side - variant.shrink.x, side - (turns ? variant.shrink.x : variant.shrink.y)};
    const Alpha alpha = kind.effect == Effect::hard ? Alpha::hard : Alpha::soft;
    for (int i = 0; i < variant.images; ++i) scene.images.push_back(picture(size, alpha, random));
    for (int i = 0; i < variant.sprites; ++i) {
        Placed& sprite = scene.sprites.emplace_back();
        sprite.image = random.below(variant.images);
        sprite.corner = cell_of(random.inside(Rect(screen)) - Vec2(size) / 2);
        sprite.tint = kind.effect == Effect::tint ? any_color(random) : rgb(0xffffff);
        sprite.rotation = degrees(turns ? random.between(1.f, 359.f) : 0);
    }
    return scene;
}

/// Libraries round differently, and SDL places a turned sprite up to a pixel away, so only the mean is compared.
void check_alike(const Image& ours, const Peer& peer, Effect effect) {
    peer.draw();
    const Image theirs = peer.picture();
    double total = 0;
    for (const Cell cell : Cells(screen)) {
        const Color a = ours[cell];
        const Color b = theirs[cell];
        total += std::abs(a.r - b.r) + std::abs(a.g - b.g) + std::abs(a.b - b.b);
    }
    const double mean = total / 3 / screen.area();
    const double allowed = effect == Effect::turn && peer.name != "pixman" ? 8 : 4;
    if (mean > allowed) throw Error(fmt::format("{} draws another picture: off by {:.1f} on average", peer.name, mean));
}

void race(Report& report, std::string_view name, const Scene& scene, double target) {
    const std::vector<Sprite> sprites(scene.images.begin(), scene.images.end());
    const Blend blend = scene.effect == Effect::add ? Blend::add : Blend::alpha;
    Canvas canvas(screen);
    const auto ours = [&] {
        canvas.clear(background);
        for (const Placed& placed : scene.sprites) {
            canvas.draw(sprites[placed.image], placed.corner,
                        {.tint = placed.tint, .blend = blend, .rotation = placed.rotation});
        }
    };
    ours();
    std::vector<Contender> contenders;
    for (const Peer& peer : peers_for(scene)) {
        check_alike(canvas.image(), peer, scene.effect);
        contenders.push_back({peer.name, peer.draw});
    }
    report.race(name, {"ns/sprite", 1e9 / scene.sprites.size()}, target, ours, contenders);
}

int run(int argc, char** argv) {
    Report report(argc, argv);
    if (limited_to_avx2()) hwy::DisableTargets(HWY_AVX3 | HWY_AVX3_DL);
    race_every_call(report);
    report.family("SDL2 and pixman");
    for (const Variant& variant : variants) {
        for (const Case& kind : cases) {
            const std::string name = fmt::format("{}{}", kind.name, variant.suffix);
            if (!report.wants(name)) continue;
            race(report, name, make_scene(kind, variant, name), variant.suffix.empty() ? kind.target : least_target);
        }
    }
    time_the_rest(report);
    return report.finish();
}

}  // namespace

Image picture(Size size, Alpha alpha, Random& random) {
    const Color left = any_color(random);
    const Color right = any_color(random);
    Image image(size, colors::clear);
    for (const Cell cell : Cells(size)) {
        const Vec2 place{(cell.x + 0.5f) / size.w, (cell.y + 0.5f) / size.h};
        const float depth = 1 - 2 * distance(place, {0.5f, 0.5f});
        if (depth <= 0 && alpha != Alpha::opaque) continue;
        image[cell] = mix(left, right, place.x).with_alpha(alpha == Alpha::soft ? 2 * depth : 1);
    }
    return image;
}

}  // namespace upright::bench

int main(int argc, char** argv) {
    try {
        return upright::bench::run(argc, argv);
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return 1;
    }
}
