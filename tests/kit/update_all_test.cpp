#include <gtest/gtest.h>

#include <upright/collide/overlap.hpp>
#include <upright/error.hpp>
#include <upright/kit.hpp>

namespace upright {
namespace {

struct Crate {
    std::string name;
    Rect body;
    int health = 3;
};

TEST(UpdateAll, ACrateDoesNotHitItself) {
    std::vector<Rect> crates{{0, 0, 16, 16}, {17.5, 0, 16, 16}};
    for (int tick = 0; tick < 2; ++tick) {
        update_all(crates, [&](Rect& crate) {
            move_and_slide(crate, {1, 0}, crates);
            move_and_slide(crate, {0, 1}, crates);
            return true;
        });
    }
    EXPECT_EQ(crates, (std::vector<Rect>{{2, 2, 16, 16}, {19.5, 2, 16, 16}}));
}

TEST(UpdateAll, AMemberDoesNotHitItselfAfterRemovingAddingOrInAnInnerWalk) {
    std::vector<Crate> crates{{"gone", {0, 90, 16, 16}}, {"a", {0, 0, 16, 16}}, {"b", {19, 0, 16, 16}}};
    std::vector<int> pushes{2, 2};
    update_all(crates, [&](Crate& crate) {
        crates.resize(crates.capacity() + 1);
        update_all(pushes, [&](int push) {
            move_and_slide(crate.body, {push, 0}, ShapeList(crates, &Crate::body));
            return true;
        });
        return crate.name != "gone";
    });
    EXPECT_EQ(crates[0].name, "a");
    EXPECT_EQ(crates[0].body, Rect(3, 0, 16, 16));
    EXPECT_EQ(crates[1].body, Rect(23, 0, 16, 16));
}

TEST(UpdateAll, AnotherBodyMeetsTheItemWhereItIsNow) {
    std::vector<Rect> crates{{0, 0, 16, 16}};
    Rect hero{60, 0, 16, 16};
    update_all(crates, [&](Rect& crate) {
        crate.x = 20;
        move_and_slide(hero, {-50, 0}, crates);
        return true;
    });
    EXPECT_EQ(hero.x, 36);
}

TEST(UpdateAll, EveryOtherItemIsSeenOnceAndKeepsItsDamage) {
    std::vector<Crate> crates{{"a"}, {"b"}, {"c"}, {"d"}};
    std::string seen;
    update_all(crates, [&](Crate& crate) {
        for (Crate& other : crates) {
            if (same_item(crate, other)) continue;
            seen += other.name;
            --other.health;
        }
        seen += ' ';
        return crate.name != "a";
    });
    EXPECT_EQ(seen, "bcd acd abd abc ");
    ASSERT_EQ(crates.size(), 3);
    for (const Crate& crate : crates) EXPECT_EQ(crate.health, 0) << crate.name;
}

TEST(UpdateAll, DamageByIndexReachesAnEarlierItem) {
    std::vector<int> health{0, 10, 20, 30};
    update_all(health, [&](int own) {
        if (own == 30) health[1] -= 3;
        return own > 0;
    });
    EXPECT_EQ(health, (std::vector{7, 20, 30}));
}

TEST(UpdateAll, AFaultLeavesEveryItemOnce) {
    std::vector<std::string> names{"a", "b", "c"};
    const auto update = [](const std::string& name) { return name == "c" ? throw Error("c") : name == "b"; };
    EXPECT_THROW(update_all(names, update), Error);
    EXPECT_EQ(names, (std::vector<std::string>{"a", "b", "c"}));
}

TEST(UpdateAll, EndsIfTheListIsCleared) {
    std::vector<int> items{1, 2, 3};
    int calls = 0;
    update_all(items, [&](int item) {
        ++calls;
        if (item == 2) items.clear();
        return false;
    });
    EXPECT_EQ(calls, 2);
    EXPECT_TRUE(items.empty());
}

TEST(UpdateAll, AgreesWithPlainLoops) {
    Random random(1);
    for (int round = 0; round < 200; ++round) {
        std::vector<int> items(random.below(12));
        for (int& item : items) item = random.below(100);
        std::vector<int> expected;
        for (const int item : items) {
            if (item % 2 == 0) expected.push_back(item + 1);
        }
        for (const int item : items) expected.insert(expected.end(), item % 3 * 50, -item);
        update_all(items, [&](int& item) {
            items.insert(items.end(), item % 3 * 50, -item);
            return item++ % 2 == 0;
        });
        ASSERT_EQ(items, expected);
    }
}

}  // namespace
}  // namespace upright
