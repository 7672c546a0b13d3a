// Chooses the trials of convex pairs, checks that the peers agree with us, and times them.
#include <cmath>
#include <stdexcept>

#include "answers.hpp"
#include "races.hpp"

namespace upright::bench {
namespace {

constexpr double least_ratio = 2;
constexpr double mean_ratio = 5;

constexpr std::array all_kinds{Kind::circle,   Kind::rect,    Kind::capsule,  Kind::box,
                               Kind::heptagon, Kind::segment, Kind::triangle, Kind::dodecagon};
constexpr std::array pair_questions{Question::overlap, Question::contact, Question::sweep};

/// A contact's depth is not compared, because the peers give that of their clipped points, which may be less.
bool same(const Trial& trial, float ours, float theirs) {
    if (trial.measures()) return std::abs(ours - theirs) < 0.02f;
    return trial.moves() ? std::abs(ours - theirs) < 0.02f : (ours > 0) == (theirs > 0);
}

/// The peers have margins, and count touching as overlap, so they may differ where a small move changes our answer.
bool is_close_call(const Trial& trial, int index) {
    const float answer = trial.answer(index);
    const float step = trial.size / 200;
    return std::ranges::any_of(std::array<Vec2, 4>{{{step, step}, {step, -step}, {-step, step}, {-step, -step}}},
                               [&](Vec2 nudge) { return !same(trial, answer, trial.answer(index, nudge)); });
}

int differences(const Trial& trial, const std::vector<float>& ours, const std::vector<float>& theirs) {
    int count = 0;
    for (int i = 0; i < pair_count; ++i) {
        if (!same(trial, ours[i], theirs[i]) && !is_close_call(trial, i)) ++count;
    }
    return count;
}

int most_differences(const Entrant& entrant, const Style& style) {
    // Chipmunk differs from everyone on about 1% of paths to a capsule, and peers differ on ties among whole numbers.
    return entrant.name == "Chipmunk" || style.whole ? pair_count / 50 : pair_count / 500;
}

void race(Report& report, const Style& style, Question question, Kind first, Kind second) {
    std::string name = style.prefix + std::string(name_of(question));
    for (const Kind kind : {first, second}) {
        if (kind != Kind::point) name += "-" + std::string(name_of(kind));
    }
    if (!report.wants(name)) return;
    const Trial trial(question, first, second, style, name);
    const Answers ours = our_answers(trial);
    std::vector<float> expected(pair_count);
    ours(expected.data());

    std::vector<Entrant> entrants;
    add_box2d3(trial, entrants);
    add_box2d(trial, entrants);
    add_chipmunk(trial, entrants);
    std::vector<float> answers(pair_count);
    std::vector<Contender> peers;
    for (const Entrant& entrant : entrants) {
        if (!entrant.answers) continue;
        entrant.answers(answers.data());
        const int wrong = differences(trial, expected, answers);
        if (wrong > most_differences(entrant, style)) {
            throw std::runtime_error(entrant.name + " disagrees " + std::to_string(wrong) + " times on " + name);
        }
        peers.push_back({entrant.name, [&] { entrant.answers(answers.data()); }});
    }
    report.race(
        name, {"ns/test", 1e9 / pair_count}, least_ratio, [&] { ours(answers.data()); }, peers);
}

bool is_common(Kind kind) { return std::ranges::find(common_kinds, kind) != common_kinds.end(); }

/// Every two kinds, in both orders: those of which both are common, or the rest.
void race_kinds(Report& report, bool common) {
    report.family(common ? "common pairs" : "other pairs", mean_ratio);
    for (const Question question : pair_questions) {
        for (const Kind first : all_kinds) {
            for (const Kind second : all_kinds) {
                if ((is_common(first) && is_common(second)) == common) race(report, {}, question, first, second);
            }
        }
    }
    for (const Kind kind : all_kinds) {
        if (is_common(kind) == common) race(report, {}, Question::ray, Kind::point, kind);
    }
}

void race_plain(Report& report) {
    race_kinds(report, true);
    race_kinds(report, false);
    report.family("contains");
    for (const Kind kind : all_kinds) {
        if (kind != Kind::segment) race(report, {}, Question::contains, kind, Kind::point);
    }
    for (const Question question : {Question::distance, Question::closest}) {
        report.family(name_of(question));
        for (std::size_t i = 0; i < all_kinds.size(); ++i) {
            for (std::size_t j = 0; j <= i; ++j) race(report, {}, question, all_kinds[i], all_kinds[j]);
        }
    }
}

/// Every two common kinds. The order alternates, which saves half of the time.
void race_style(Report& report, const Style& style) {
    report.family(style.prefix.substr(0, style.prefix.size() - 1), mean_ratio);
    const auto turns = [](Kind kind) { return kind == Kind::box || kind == Kind::heptagon; };
    for (const Question question : pair_questions) {
        for (std::size_t i = 0; i < common_kinds.size(); ++i) {
            for (std::size_t j = 0; j <= i; ++j) {
                std::pair kinds{common_kinds[i], common_kinds[j]};
                if (style.turned && !turns(kinds.first)) continue;
                if ((i + j) % 2 == 0) std::swap(kinds.first, kinds.second);
                race(report, style, question, kinds.first, kinds.second);
            }
        }
        if (!style.values) continue;
        for (const Kind first : {Kind::any, Kind::circle, Kind::rect}) race(report, style, question, first, Kind::any);
    }
    std::vector<Kind> kinds(common_kinds.begin(), common_kinds.end());
    if (style.turned) std::erase_if(kinds, std::not_fn(turns));
    if (style.values) kinds.push_back(Kind::any);
    for (const Kind kind : kinds) race(report, style, Question::ray, Kind::point, kind);
}

}  // namespace

void race_pairs(Report& report) {
    race_plain(report);
    race_style(report, {.prefix = "shape-", .values = true});
    race_style(report, {.prefix = "turned-", .turned = true});
    race_style(report, {.prefix = "whole-", .whole = true});
    race_style(report, {.prefix = "small-", .scale = 1.f / 32});
    race_style(report, {.prefix = "large-", .scale = 32});
    race_style(report, {.prefix = "far-", .origin = {30'000, -20'000}});
}

}  // namespace upright::bench
