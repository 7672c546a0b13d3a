#include <sstream>
#include <upright/upright.hpp>

#include "cabinet/shelves.hpp"
#include "cases.hpp"
#include "gif/gif.hpp"

namespace upright::bench {
namespace {

Job mixing(int times) {
    return [=, samples = std::vector<float>(1600)]() mutable {
        Mixer mixer;
        mixer.play_music(SoundBank::stock().song(sounds::launcher));
        for (int tick = 0; tick < 60; ++tick) {
            mixer.next_frame();
            if (tick % (30 / times) == 0) mixer.play(SoundBank::stock().effect(sounds::explosion));
            mixer.fill(samples);
        }
    };
}

Job concave_overlaps(int times) {
    std::vector<Vec2> rim(100L * times);
    for (int i = 0; i < std::ssize(rim); ++i) rim[i] = polar(degrees(3.6f * i / times), i % 2 == 0 ? 200 : 190);
    return [cog = Polygon(rim)] {
        Random random(1);
        for (int i = 0; i < 1000; ++i) keep(overlaps(cog, Circle{random.inside(bounds(cog)), 8}));
    };
}

Job region_queries(int times) {
    const Rect world{0, 0, 2000 * times, 2000};
    Random scatter(1);
    std::vector<Rect> bodies(10'000L * times);
    for (Rect& body : bodies) body = {scatter.inside(world), {10, 10}};
    auto index = std::make_shared<BodyIndex>();
    index->assign(bodies);
    // New regions in each turn, or the processor would learn the few by heart.
    return [=, random = Random(2)]() mutable {
        for (int i = 0; i < 1000 * times; ++i) keep(index->overlapping(Circle{random.inside(world), 40}).size());
    };
}

Job tile_sweeps(int times) {
    TileGrid walls({1000, 1000}, {16, 16});
    Random scatter(1);
    for (const Cell cell : Cells(walls.size())) walls.set(cell, scatter.one_in(400));
    return [=] {
        Random random(2);
        for (int i = 0; i < 1000; ++i) {
            const Rect body{random.inside(bounds(walls)), {12, 14}};
            keep(sweep(body, polar(degrees(i), 20.f * times), walls).time);
        }
    };
}

Job seeking(int times) {
    auto timeline = std::make_shared<Timeline>(whole_cabinet().game("tanks"), MatchConfig{});
    Autopilot bot(timeline->match());
    while (timeline->length() < 10'000 * times && !timeline->match().over())
        timeline->play(bot.play(timeline->match()));
    return [timeline] {
        Random random(1);
        for (int i = 0; i < 100; ++i) timeline->seek(random.below(timeline->length()));
    };
}

Job gif_export(int times) {
    Timeline timeline(whole_cabinet().game("invaders"));
    Autopilot bot(timeline.match());
    while (timeline.length() < 300 + 60 * times) timeline.play(bot.play(timeline.match()));
    return [excerpt = timeline.excerpt(300)] {
        std::ostringstream gif;
        write_gif(excerpt, gif, {.first_tick = 300});
    };
}

}  // namespace

void time_at_two_sizes(Report& report, const std::string& name, const std::function<Job(int times)>& prepare) {
    if (!report.wants(name)) return;
    report.record(name, best_seconds(prepare(1)) * 1e3, "ms");
    report.record(name + "-x10", best_seconds(prepare(10)) * 1e3, "ms");
}

void time_growth(Report& report) {
    for (const auto& [name, prepare] : {std::pair{"mix-second", &mixing},
                                        {"concave", concave_overlaps},
                                        {"regions", region_queries},
                                        {"tile-sweeps", tile_sweeps},
                                        {"seek", seeking},
                                        {"gif-second", gif_export}}) {
        time_at_two_sizes(report, name, prepare);
    }
}

}  // namespace upright::bench
