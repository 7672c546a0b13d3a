// The weapons and moves of each boss.
#include <set>

#include "arena.hpp"

namespace upright::tanks {
namespace {

struct Expected {
    const char* name;
    int number;
    int armour;
    int points;
    int pixels_in_200_ticks;
    /// The projectiles of one shot that go forwards, and that go to the other three sides.
    int forwards;
    int sideways;
    int power;
    int reload;
    int mortar_gap;
    int mine_gap;
};

const std::array<Expected, boss_count> bosses{{
    {.name = "Ox",
     .number = 1,
     .armour = 45,
     .points = 3000,
     .pixels_in_200_ticks = 100,
     .forwards = 2,
     .power = 2,
     .reload = 90},
    {.name = "Scorpion",
     .number = 2,
     .armour = 60,
     .points = 5000,
     .pixels_in_200_ticks = 110,
     .forwards = 1,
     .power = 1,
     .reload = 100,
     .mortar_gap = 210},
    {.name = "Mammoth",
     .number = 3,
     .armour = 75,
     .points = 8000,
     .pixels_in_200_ticks = 130,
     .forwards = 1,
     .sideways = 3,
     .power = 1,
     .reload = 90,
     .mine_gap = 200},
    {.name = "Colossus",
     .number = 4,
     .armour = 100,
     .points = 15000,
     .pixels_in_200_ticks = 130,
     .forwards = 3,
     .sideways = 3,
     .power = 2,
     .reload = 100,
     .mortar_gap = 250},
}};

/// The escort stands still.
template <Driver BossDriver>
Order only_boss(const Battle& battle, const Tank& tank, Route& route, Random& random) {
    return tank.role == Role::boss ? BossDriver(battle, tank, route, random) : Order();
}

class Boss : public ::testing::TestWithParam<Expected> {
protected:
    /// The boss arrives one cell to the left of that gate, and its escort of one in the corner.
    static Scenario field_for_boss(Cell gate = {9, 6}) {
        Scenario scenario = field_with("g", {{40, 0}, gate});
        scenario.stages[0].boss = GetParam().number;
        shield_players(scenario);
        return scenario;
    }

    static Arena once_it_arrives(const Scenario& scenario, Driver driver) {
        Arena arena(scenario, driver);
        arena.wait_for_enemies(2);
        return arena;
    }

    const Expected& expected = GetParam();
};

TEST_P(Boss, FiresItsBarrelsSideBySideAndItsBroadside) {
    Arena arena = once_it_arrives(field_for_boss(), only_boss<keep_firing>);
    arena.wait_for<TankFired>();
    std::vector<float> forwards;
    std::set<Direction> other_ways;
    for (const Projectile& projectile : arena.battle().projectiles().all()) {
        EXPECT_EQ(projectile.power, expected.power);
        if (projectile.way == Direction::down) {
            forwards.push_back(std::abs(projectile.position.x - arena.boss().center().x));
        } else {
            other_ways.insert(projectile.way);
        }
    }
    const std::vector<std::vector<float>> offsets{{0}, {7, 7}, {14, 0, 14}};
    EXPECT_EQ(forwards, offsets[expected.forwards - 1]);
    EXPECT_EQ(other_ways.size(), expected.sideways);
    EXPECT_EQ(arena.wait_for<TankFired>(), expected.reload);
}

TEST_P(Boss, LaysMinesAndFiresMortarsOnItsOwnSchedule) {
    Arena arena = once_it_arrives(field_for_boss(), stand_still);
    const auto so_far = [&](int gap) { return gap == 0 ? 0 : arena.boss().age / gap; };
    while (arena.boss().age < 800) {
        arena.play(1);
        ASSERT_EQ(arena.count<MineLaid>(), so_far(expected.mine_gap));
        ASSERT_EQ(arena.count<MortarFired>(), so_far(expected.mortar_gap));
    }
}

TEST_P(Boss, DrivesAtItsSpeedAndOverWaterAndThroughBrickButNotSteel) {
    Scenario scenario = field_for_boss();
    fill(scenario, {8, 12}, {4, 2}, Tile::water);
    fill(scenario, {8, 22}, {4, 1}, Tile::brick);
    fill(scenario, {8, 26}, {4, 1}, Tile::steel);
    Arena arena = once_it_arrives(scenario, only_boss<drive_down>);
    arena.play(199);
    EXPECT_NEAR(arena.boss().position.y - 72, expected.pixels_in_200_ticks, 1);
    arena.play(400);
    EXPECT_EQ(arena.boss().box().bottom(), 26 * cell_side);
    EXPECT_EQ(arena.count<BrickCrushed>(), 2);
}

TEST_P(Boss, RoamsTowardsThePlayerButLeavesTheBaseAlone) {
    Arena arena = once_it_arrives(field_for_boss({31, 2}), only_boss<computer_order>);
    const Rect base = arena.battle().base().box();
    std::set<Direction> headings;
    float nearest = field.w;
    for (int tick = 0; tick < 3000; ++tick) {
        const int shots = arena.count<TankFired>();
        const float from_base = std::abs(arena.boss().center().x - base.center().x);
        arena.play(1);
        const Tank& boss = arena.boss();
        headings.insert(boss.heading);
        nearest = std::min(nearest, std::abs(boss.center().x - arena.tank().center().x));
        ASSERT_FALSE(overlaps(boss.box(), base.grown(4 * tank_side - cell_side))) << tick;
        const bool fired_down =
            arena.count<TankFired>() > shots && (boss.heading == Direction::down || expected.sideways > 0);
        ASSERT_FALSE(fired_down && from_base < 2 * tank_side) << tick;
    }
    EXPECT_EQ(headings.size(), 4);
    EXPECT_LT(nearest, 1);
    EXPECT_GT(arena.count<TankFired>(), 10);
}

TEST_P(Boss, FallsAfterItsArmourInHitsAndLeavesPointsAndAPickup) {
    Arena arena = once_it_arrives(field_for_boss({16, 18}), stand_still);
    arena.wait_for<TankDestroyed>(Button::fire);
    EXPECT_EQ(arena.count<ProjectileHitTank>(), expected.armour);
    EXPECT_EQ(arena.score(), expected.points);
    EXPECT_EQ(arena.battle().pickups().all().size(), 1);
    EXPECT_EQ(arena.player().kills, Player().kills);
}

TEST_P(Boss, HasHalfAsMuchArmourAgainForTwoPlayersAndBreaksTheWallsWhereItArrives) {
    Scenario scenario = field_for_boss();
    scenario.people = 2;
    fill(scenario, {8, 9}, {4, 1}, Tile::steel);
    const Arena arena = once_it_arrives(scenario, stand_still);
    EXPECT_EQ(arena.boss().armour, expected.armour * 3 / 2);
    EXPECT_EQ(arena.boss().box(), (Rect{96, 72, 48, 48}));
    EXPECT_EQ(arena.battle().terrain().at({8, 9}), Tile::ground);
}

INSTANTIATE_TEST_SUITE_P(Each, Boss, ::testing::ValuesIn(bosses), [](const auto& test) { return test.param.name; });

TEST(Bosses, ACrusherComesInPlaceOfOneThatCannotFitBesideTheBase) {
    Scenario scenario = field_with("g", {{18, 23}});
    fill(scenario, {19, 25}, {4, 3}, Tile::ground);
    scenario.stages[0].tiles[{20, 26}] = Tile::base;
    scenario.stages[0].boss = 1;
    Arena arena(scenario);
    arena.play(1000);
    const std::vector<Arrival>& waiting = arena.battle().arrivals().waiting();
    ASSERT_EQ(waiting.size(), 1);
    EXPECT_EQ(waiting[0].tank.role, Role::enemy);
    EXPECT_EQ(waiting[0].tank.kind, normal_tuning().kind_of('c'));
}

TEST(Mortars, ARoundFallsWhereEachPlayerStoodAndSparesOneWhoMoves) {
    Scenario scenario = field_with("g", {{40, 0}, {9, 6}});
    scenario.stages[0].boss = 2;
    scenario.people = 2;
    Arena arena(scenario);
    arena.wait_for<MortarFired>();
    const auto& rounds = arena.battle().explosives().all();
    ASSERT_EQ(rounds.size(), 2);
    EXPECT_EQ(rounds[0].position, arena.tank(0).center());
    EXPECT_EQ(rounds[1].position, arena.tank(1).center());
    EXPECT_EQ(arena.wait_for<MortarLanded>(Button::up), 89);
    EXPECT_EQ(arena.player(0).lives, 3);
    EXPECT_EQ(arena.player(1).lives, 2);
}

}  // namespace

}  // namespace upright::tanks
