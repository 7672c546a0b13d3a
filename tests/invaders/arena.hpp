// Plays Invaders for a test, on the game's own waves or on ones that the test writes.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <upright/play/match.hpp>

#include "invaders/invaders.hpp"

namespace upright {
Files invaders_assets();
}

namespace upright::invaders {

inline const Cartridge& invaders_cartridge() {
    static const Cartridge game = cartridge<Invaders>(invaders_assets());
    return game;
}

/// The game's own content.
inline MatchConfig config_of(Choices choices = {}) {
    return Match(invaders_cartridge(), {.choices = std::move(choices)}).config();
}

inline Content content_of(const MatchConfig& config) {
    return Match(invaders_cartridge(), config).game<Invaders>().rules.content();
}

/// A campaign of these waves, each a JSON object. Unless a wave says otherwise, it has no bunkers and no bombs.
inline MatchConfig campaign_of(std::string_view waves, Choices choices = {}) {
    MatchConfig config = config_of(std::move(choices));
    config.content["campaign.json"] = fmt::format(
        R"({{"shots": 2, "reload": 17, "extra_lives": [5000], "saucer_points": [100, 300], "waves": [{}],
             "usual": {{"bomb_period": 60, "dive_period": 100, "volley_period": 100}}}})",
        waves);
    return config;
}

/// A wave whose aliens stand still, with the top row's middle at (320, 100). `rows` and `more` are pieces of JSON.
inline std::string still_wave(std::string_view rows, std::string_view more = R"("name": "Still")") {
    return fmt::format(
        R"({{{}, "squads": [{{"motion": "sway", "radius": [0, 0], "turn": 0, "at": [0, 100], "rows": [{}]}}]}})", more,
        rows);
}

/// Replaces a piece of one of the content files.
inline MatchConfig edited(MatchConfig config, const std::string& file, std::string_view from, std::string_view to) {
    std::string& text = config.content.at(file);
    text.replace(text.find(from), from.size(), to);
    return config;
}

template <class Kind>
std::vector<Kind> only(const Events& events) {
    std::vector<Kind> found;
    for (const Event& event : events) {
        if (const Kind* one = std::get_if<Kind>(&event)) found.push_back(*one);
    }
    return found;
}

/// A match that starts at its first fight, and keeps every event.
class Arena {
public:
    explicit Arena(const MatchConfig& config) : match(invaders_cartridge(), config) { play_until(Phase::fight); }

    void play(int ticks, Buttons first = {}, Buttons second = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            match.step({first, second});
            events_.insert(events_.end(), rules().events().begin(), rules().events().end());
        }
    }

    // These return the ticks that it took, and fail the test if it never happens.
    template <class Done>
    int play_until(Done done, Buttons first = {}, Buttons second = {}) {
        int ticks = 0;
        for (; !done() && ticks < most_ticks; ++ticks) play(1, first, second);
        EXPECT_TRUE(done());
        return ticks;
    }
    int play_until(Phase phase, Buttons first = {}, Buttons second = {}) {
        return play_until([&] { return rules().phase().is(phase); }, first, second);
    }
    template <class Kind>
    int play_until_next(Buttons first = {}, Buttons second = {}) {
        play(1, first, second);
        return 1 + play_until([&] { return !only<Kind>(rules().events()).empty(); }, first, second);
    }

    /// Fires one shot, and plays until it is gone.
    void shoot() {
        play_until_next<ShotFired>(Button::fire);
        play_until([&] { return rules().weapons().shots().empty(); });
    }
    /// Takes the first cannon to within a step of `x`.
    void go_to(float x) {
        const Button way = x < cannon().x ? Button::left : Button::right;
        play_until([&] { return std::abs(cannon().x - x) <= rules().tuning().cannon.speed / 2; }, way);
    }

    [[nodiscard]] const Rules& rules() const { return match.game<Invaders>().rules; }
    [[nodiscard]] const Cannon& cannon(int player = 0) const { return rules().cannons()[player]; }
    [[nodiscard]] const std::vector<Alien>& aliens() const { return rules().fleet().aliens(); }
    [[nodiscard]] int score() const { return rules().scoring().score(); }
    /// All events of this kind so far.
    template <class Kind>
    [[nodiscard]] std::vector<Kind> seen() const {
        return only<Kind>(events_);
    }

    Match match;

private:
    static constexpr int most_ticks = 20'000;
    Events events_;
};

}  // namespace upright::invaders
