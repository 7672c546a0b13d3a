#include <gtest/gtest.h>

#include <upright/kit/tuning.hpp>

#include "support/errors.hpp"

namespace upright::testing {
namespace {

enum class Fuel : std::uint8_t { coal, oil };
constexpr std::array<std::string_view, 2> fuel_names{"coal", "oil"};

struct Gun : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Renamed{"pace", tuned::Real{1, 12}});
    UPRIGHT_TUNED(shots, tuned::Default{tuned::Int{1, 16}, 1});
};

struct Ship : tuned::Table {
    UPRIGHT_TUNED(lives, tuned::Int{1, 99});
    UPRIGHT_TUNED(guns, tuned::array<2>(tuned::strict_table<Gun>));
    UPRIGHT_TUNED(fuels, tuned::List{tuned::OneOf<Fuel>{fuel_names}, 0, 3});
    UPRIGHT_TUNED(start, tuned::Default{tuned::Point{0, 100}, std::optional<Vec2>()});
    UPRIGHT_TUNED(armed, tuned::Default{tuned::flag, true});
};

Ship ship(std::string_view json) { return tuned::table<Ship>(Json::parse({"ship.json", json})); }
std::string fault(std::string_view json) {
    return error_of([&] { ship(json); });
}

TEST(Tuning, EachFieldIsReadUnderItsOwnName) {
    const Ship read = ship(R"({"note": "ignored", "lives": 3, "guns": [{"speed": 2.5, "shots": 4}, {"pace": 7}],
                               "fuels": ["Oil", "coal"], "start": [5, 6]})");
    EXPECT_EQ(read.lives, 3);
    EXPECT_EQ(read.guns[0].speed, 2.5f);
    EXPECT_EQ(read.guns[0].shots, 4);
    EXPECT_EQ(read.guns[1].speed, 7);
    EXPECT_EQ(read.guns[1].shots, 1);
    EXPECT_EQ(read.fuels, (std::vector{Fuel::oil, Fuel::coal}));
    EXPECT_EQ(read.start, Vec2(5, 6));
    EXPECT_TRUE(read.armed);
}

TEST(Tuning, ATableWithoutAFileHasItsDefaults) {
    const Ship plain;
    EXPECT_EQ(plain.lives, 0);
    EXPECT_EQ(plain.guns[1].shots, 1);
    EXPECT_EQ(plain.start, std::nullopt);
}

struct Turret : tuned::Table {
    UPRIGHT_TUNED(armour, tuned::Int{1, 9});
    Gun gun = read_inline<Gun>();
};

TEST(Tuning, AnInlineTableSharesItsOwnersObject) {
    const auto turret = [](std::string_view json) { return tuned::strict_table<Turret>(Json::parse({"t", json})); };
    const Turret read = turret(R"({"armour": 2, "speed": 5})");
    EXPECT_EQ(read.armour, 2);
    EXPECT_EQ(read.gun.speed, 5);
    EXPECT_EQ(read.gun.source, nullptr);
    EXPECT_EQ(Turret().gun.shots, 1);
    EXPECT_NE(error_of([&] { turret(R"({"armour": 2, "speed": 5, "shot": 2})"); }).find("\"shot\""), std::string::npos);
}

struct Level : tuned::Table {
    UPRIGHT_TUNED(speed, tuned::Inherited{tuned::Int{1, 9}, 1});
    UPRIGHT_TUNED(walls, tuned::Inherited{tuned::Int{0, 9}, 2});
    UPRIGHT_TUNED(bonus, tuned::Default{tuned::Renamed{"prize", tuned::Int{0, 9}}, 0});
};

TEST(Tuning, AChildTakesOnlyInheritedFieldsFromItsParent) {
    const Json json =
        Json::parse({"levels.json", R"({"usual": {"speed": 4, "bonus": 5}, "a": {}, "b": {"speed": 6}})"});
    const auto plain = tuned::child_table<Level>(json["a"], json["usual"]);
    EXPECT_EQ(plain.speed, 4);
    EXPECT_EQ(plain.walls, 2);
    EXPECT_EQ(plain.bonus, 0);
    EXPECT_EQ(tuned::child_table<Level>(json["b"], json["usual"]).speed, 6);
    EXPECT_NE(error_of([&] { tuned::child_table<Level>(json, json["usual"]); }).find("\"usual\""), std::string::npos);
}

TEST(Tuning, AnOptionalFieldIsReadUnderItsOldKey) {
    EXPECT_EQ(tuned::strict_table<Level>(Json::parse({"level.json", R"({"prize": 7})"})).bonus, 7);
}

TEST(Tuning, AFaultIsNamedWithItsPlace) {
    EXPECT_EQ(fault(R"({"lives": 3, "guns": [{"speed": 2}, {"speed": 900}]})"),
              "ship.json: guns[1].speed: 900 is not from 1 to 12");
    EXPECT_NE(fault(R"({"lives": 3, "guns": [{"speed": 2}]})").find("guns: has 1 items"), std::string::npos);
    EXPECT_NE(fault(R"({"lives": 3, "guns": [{"speed": 2, "shot": 2}, {}]})").find("\"shot\""), std::string::npos);
    EXPECT_NE(fault(R"({"lives": 3, "guns": [{"speed": 2, "pace": 2}, {}]})").find("\"pace\""), std::string::npos);
    EXPECT_NE(fault(R"({"lives": 3, "guns": [{"sped": 2}, {}]})").find("\"sped\""), std::string::npos);
    EXPECT_NE(fault("{}").find("lives"), std::string::npos);
}

}  // namespace
}  // namespace upright::testing
