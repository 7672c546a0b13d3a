// Region, ray and sweep queries among many bodies, and the cost of giving the index new places for them all.
#include <cmath>
#include <optional>
#include <stdexcept>

#include "indexes.hpp"
#include "races.hpp"
#include "world.hpp"

namespace upright::bench {
namespace {

/// So many that the processor cannot learn their branches by heart.
constexpr int query_count = 4096;
constexpr double least_ratio = 2;
constexpr double mean_ratio = 5;

struct Query {
    std::string_view family;
    std::string_view name;
    /// The shape that asks, and about how far across it is.
    Kind kind;
    float size;
    /// How far it moves, or 0 for a region.
    float reach = 0;
};

constexpr std::array queries{
    Query{"region", "near", Kind::rect, 16},       Query{"region", "blast", Kind::circle, 80},
    Query{"region", "view", Kind::rect, 400},      Query{"region", "box", Kind::box, 60},
    Query{"raycast", "short", Kind::point, 0, 40}, Query{"raycast", "long", Kind::point, 0, 600},
    Query{"cast", "step", Kind::rect, 10, 8},      Query{"cast", "shot", Kind::circle, 6, 200},
};

class Arena {
public:
    explicit Arena(World made) : world_(std::move(made)) {
        index_.assign(world_.bodies());
        add_box2d3(world_.bodies(), peers_);
        add_box2d(world_.bodies(), peers_);
    }

    void race(Report& report, const std::string& name, const Query& query) {
        prepare(name, query);
        std::vector<Contender> contenders;
        for (const IndexPeer& peer : peers_) {
            int wrong = 0;
            for (int i = 0; i < std::ssize(askers_); ++i) wrong += agrees(peer, query, i) ? 0 : 1;
            // The peers' bounds have no margin for rounding.
            if (wrong > 2) throw std::runtime_error(peer.name + " disagrees on " + name);
            contenders.push_back({peer.name, each([this, &peer, &query](int i) { return ask(peer, query, i); })});
        }
        report.family(query.family, mean_ratio);
        report.race(name, {"ns/query", 1e9 / askers_.size()}, least_ratio,
                    each([this, &query](int i) { return ask(query, i); }), contenders);
    }

private:
    /// Queries are made where the bodies are.
    void prepare(const std::string& name, const Query& query) {
        Random random(seed_for(name));
        const float size = query.size * stretch_for(name);
        askers_.resize(query.size > 100 ? query_count / 8 : query_count);
        motions_.clear();
        for (Shape& asker : askers_) {
            const Shape shape =
                query.kind == Kind::circle ? Circle{{}, size / 2} : random_shape(query.kind, size, random);
            asker = translated(shape, world_.place(random));
            motions_.push_back(polar(degrees(random.between(0.f, 360.f)), query.reach * stretch_for(name)));
        }
    }

    template <class Ask>
    std::function<void()> each(Ask ask) {
        return [this, ask] {
            for (int i = 0; i < std::ssize(askers_); ++i) keep(ask(i));
        };
    }

    /// These give the number of bodies in a region, or the time of a hit.
    float ask(const Query& query, int i) {
        if (query.reach == 0) return static_cast<float>(index_.overlapping(askers_[i]).size());
        if (const auto* from = std::get_if<Vec2>(&askers_[i])) return index_.raycast(*from, *from + motions_[i]).time;
        return index_.sweep(askers_[i], motions_[i]).time;
    }
    float ask(const IndexPeer& peer, const Query& query, int i) {
        const Narrow narrow{world_.bodies(), askers_[i]};
        if (query.reach > 0) return (query.kind == Kind::point ? peer.ray : peer.sweep)(narrow, motions_[i]);
        found_.clear();
        peer.overlapping(narrow, found_);
        return static_cast<float>(found_.size());
    }

    bool agrees(const IndexPeer& peer, const Query& query, int i) {
        const float theirs = ask(peer, query, i);
        if (query.reach > 0) return std::abs(theirs - ask(query, i)) < 0.01f;
        std::ranges::sort(found_);
        return std::ranges::equal(found_, index_.overlapping(askers_[i]));
    }

    World world_;
    BodyIndex index_;
    std::vector<IndexPeer> peers_;
    std::vector<Shape> askers_;
    std::vector<Vec2> motions_;
    std::vector<int> found_;
};

/// Each contender moves a copy of the world, which is part of its time.
void race_updates(Report& report, const std::string& name, const World& world) {
    constexpr int frames_per_run = 4;
    const auto frames = [&](auto update) {
        return [own = world, update = std::move(update)]() mutable {
            for (int i = 0; i < frames_per_run; ++i) update(own.step());
        };
    };
    std::vector<UpdatePeer> peers;
    add_box2d3(peers);
    // It takes seconds for so many.
    if (world.bodies().size() < 50'000 || peers.empty()) add_box2d(peers);
    std::vector<Contender> contenders;
    contenders.reserve(peers.size());
    for (const UpdatePeer& peer : peers) contenders.push_back({peer.name, frames(peer.update)});
    BodyIndex index;
    const auto ours = [&](ShapeList bodies) {
        index.assign(bodies);
        // The first query is what arranges them.
        keep(index.overlapping(Vec2{}).size());
    };
    report.family("assign");
    report.race(name, {"ns/body", 1e9 / frames_per_run / world.bodies().size()}, 1, frames(ours), contenders);
}

void race_world(Report& report, Kind kind, Layout layout, int count) {
    const std::string suffix = "-" + name_of(kind, layout, count);
    std::optional<Arena> arena;
    for (const Query& query : queries) {
        const std::string name = std::string(query.family) + "-" + std::string(query.name) + suffix;
        if (!report.wants(name)) continue;
        if (!arena) arena.emplace(World(kind, layout, count));
        arena->race(report, name, query);
    }
    if (report.wants("assign" + suffix)) race_updates(report, "assign" + suffix, World(kind, layout, count));
}

}  // namespace

void race_queries(Report& report) {
    for (const Kind kind : {Kind::circle, Kind::rect, Kind::any}) {
        for (const int count : {100, 1000, 100'000}) race_world(report, kind, Layout::spread, count);
        race_world(report, kind, Layout::clustered, 10'000);
    }
    race_world(report, Kind::circle, Layout::islands, 10'000);
    race_world(report, Kind::rect, Layout::uneven, 10'000);
}

}  // namespace upright::bench
