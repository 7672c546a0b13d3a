// Sets Barrage up for a test. A test takes the real content, changes what it needs, and plays that with buttons.
#pragma once

#include <gtest/gtest.h>

#include "barrage/barrage.hpp"
#include "support/playing.hpp"

namespace upright::barrage {

const Cartridge& game();

/// The real content for those choices. The difficulty is Normal unless they name another.
Content real_content(Choices choices = {});
/// The same without formations, and with bosses that fire nothing.
Content peaceful_content(Choices choices = {});
/// A game whose first formations are these, and never end.
Content content_with(std::vector<Spawn> spawns, Choices choices = {});

/// Fires one bullet straight down.
Pattern bullet_down(float speed, std::string_view label = "orb");
/// Fires one bullet at the nearest ship.
Pattern aimed_bullet(float speed);
/// An enemy that appears at a place on the field and stays there. It has 1 health and is worth 100 points.
Spawn standing_enemy(Vec2 place, int time = 0, std::optional<Pattern> gun = {});

/// Where the ship of a one-player game starts.
inline constexpr Vec2 ship_start{320, 310};

class Arena {
public:
    explicit Arena(Content content);

    void play(int ticks, Buttons first = {}, Buttons second = {});
    /// Plays until the condition holds, and returns the ticks that it took. The test fails if it never holds.
    int play_until(const std::function<bool()>& done, Buttons first = {}, Buttons second = {});
    int play_until(Phase phase, Buttons first = {}, Buttons second = {});
    int play_to_the_end(Buttons first = {}, Buttons second = {});
    /// Plays until the next event of that kind.
    template <class Kind>
    int play_until(Buttons first = {}, Buttons second = {}) {
        play(1, first, second);
        return 1 + play_until([&] { return just<Kind>(); }, first, second);
    }

    /// Every event of that kind since the game began.
    template <class Kind>
    [[nodiscard]] std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : history_) {
            if (const Kind* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
        }
        return found;
    }
    /// Whether the last tick had an event of that kind.
    template <class Kind>
    [[nodiscard]] bool just() const {
        return std::ranges::any_of(rules().events(),
                                   [](const Event& event) { return std::holds_alternative<Kind>(event); });
    }

    [[nodiscard]] const Rules& rules() const { return game_.rules; }
    [[nodiscard]] const Ship& ship(int player = 0) const { return rules().ships()[player]; }
    [[nodiscard]] int points() const { return rules().scoring().points(); }
    [[nodiscard]] int final_score() const { return game_.score(); }
    [[nodiscard]] int bullets() const { return static_cast<int>(rules().enemy_fire().bullets().all().size()); }
    [[nodiscard]] Outcome outcome() const { return clock_.outcome; }
    [[nodiscard]] const GameOutput& output() const { return output_; }

private:
    Barrage game_;
    TickState clock_;
    GameOutput output_;
    Events history_;
};

}  // namespace upright::barrage
