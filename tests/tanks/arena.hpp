// Plays the rules of Tanks on a stage that a test lays out, with a driver of the test's choice for the enemies.
#pragma once

#include <gtest/gtest.h>

#include <upright/play/testing.hpp>

#include "tanks/ai/computer.hpp"
#include "tanks/tanks.hpp"

namespace upright {
Files tanks_assets();
}

namespace upright::tanks {

inline const Cartridge& game() {
    static const Cartridge made = cartridge<Tanks>(tanks_assets());
    return made;
}

inline std::string tuning_text() {
    const Files files = tanks_assets();
    return std::string(std::ranges::find(files, "tuning.json", &File::name)->bytes);
}

/// The game's own tuning, on Normal.
inline const Tuning& normal_tuning() {
    static const Tuning tuning = read_tuning(Json::parse({"tuning.json", tuning_text()}), 1);
    return tuning;
}

inline Order stand_still(const Battle& /*battle*/, const Tank& /*tank*/, Route& /*route*/, Random& /*random*/) {
    return {};
}
inline Order keep_firing(const Battle& /*battle*/, const Tank& /*tank*/, Route& /*route*/, Random& /*random*/) {
    return {.fire = true};
}
inline Order drive_down(const Battle& /*battle*/, const Tank& /*tank*/, Route& /*route*/, Random& /*random*/) {
    return {.way = Direction::down};
}

/// An open field with these enemies and gates. The base is at (240, 312), and players start at (192, 312) and (288,
/// 312).
inline Scenario field_with(std::string enemies, std::initializer_list<Cell> gates) {
    Stage stage = blank_stage();
    stage.enemies = std::move(enemies);
    std::ranges::replace(stage.tiles, Tile::enemy, Tile::ground);
    for (const Cell gate : gates) stage.tiles[gate] = Tile::enemy;
    return {.tuning = normal_tuning(), .stages = {stage}};
}

/// Gates that are in line with the first player's gun, and with the base.
inline constexpr Cell above_player{16, 20};
inline constexpr Cell above_base{20, 20};

inline void fill(Scenario& scenario, Cell corner, Size size, Tile tile) {
    for (const Cell part : Cells(size)) scenario.stages[0].tiles[corner + part] = tile;
}

inline void shield_players(Scenario& scenario) { scenario.tuning.times.respawn_shield = longest_time; }

class Arena {
public:
    explicit Arena(Scenario scenario, Driver driver = stand_still)
        : game_{Rules(std::move(scenario), driver, state_.random)} {}

    void play(int ticks, Buttons first = {}, Buttons second = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            state_.step(game_, {first, second}, &output_);
            log_.insert(log_.end(), rules().events().begin(), rules().events().end());
        }
    }

    /// Gives the ticks that it took. The test fails if it does not happen.
    template <class Done>
    int play_until(Done done, Buttons first = {}, Buttons second = {}) {
        constexpr int most_ticks = 5000;
        for (int ticks = 0; ticks < most_ticks; ++ticks) {
            if (done()) return ticks;
            play(1, first, second);
        }
        throw Error("the test waited in vain");
    }
    /// Plays until the next event of that type.
    template <class Type>
    int wait_for(Buttons first = {}, Buttons second = {}) {
        const int before = count<Type>();
        return play_until([&] { return count<Type>() > before; }, first, second);
    }
    int wait_for(Phase phase, Buttons first = {}, Buttons second = {}) {
        return play_until([&] { return rules().phase().is(phase); }, first, second);
    }
    int wait_for_end(Buttons first = {}) {
        return play_until([&] { return outcome() != Outcome::playing; }, first);
    }
    void wait_for_enemies(int count = 1) {
        play_until([&] { return count_enemies(battle().tanks()) == count; });
    }

    /// The events of that type so far.
    template <class Type>
    [[nodiscard]] int count() const {
        return std::ranges::count_if(log_, [](const Event& any) { return std::holds_alternative<Type>(any); });
    }
    [[nodiscard]] const Rules& rules() const { return game_.rules; }
    [[nodiscard]] const Battle& battle() const { return rules().battle(); }
    [[nodiscard]] const Player& player(int index = 0) const { return rules().players()[index]; }
    [[nodiscard]] int score() const { return rules().players().score(); }
    [[nodiscard]] int wall_pieces() const { return battle().terrain().walls().tiles().count(); }
    [[nodiscard]] Outcome outcome() const { return state_.outcome; }
    [[nodiscard]] const GameOutput& output() const { return output_; }

    // These throw if there is no such tank.
    [[nodiscard]] const Tank& tank(int player = 0) const { return must_be(find_player(battle().tanks(), player)); }
    [[nodiscard]] const Tank& enemy() const { return tank(nobody); }
    [[nodiscard]] const Tank& boss() const { return must_be(find_boss(battle().tanks())); }

private:
    struct Game {
        Rules rules;
        void step(Tick& tick) { rules.step(tick); }
    };

    static const Tank& must_be(const Tank* tank) {
        if (tank == nullptr) throw Error("there is no such tank");
        return *tank;
    }

    TickState state_;
    Game game_;
    GameOutput output_;
    Events log_;
};

}  // namespace upright::tanks
