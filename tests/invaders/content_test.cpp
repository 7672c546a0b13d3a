#include "arena.hpp"
#include "support/errors.hpp"

namespace upright::invaders {
namespace {

/// The error that comes of replacing the first `from` in a file.
std::string fault(const std::string& file, std::string_view from, std::string_view to) {
    return upright::testing::error_of([&] { content_of(edited(config_of(), file, from, to)); });
}

TEST(Content, AWaveTakesWhatItLeavesOutFromTheUsualOne) {
    const Content content = content_of(config_of());
    EXPECT_EQ(content.waves.size(), campaign_waves);
    EXPECT_EQ(content.wave(0).bomb_period, 95);
    EXPECT_EQ(content.wave(0).most_bombs, 5);
    EXPECT_EQ(content.wave(0).bomb_speed, 1);
}

TEST(Content, TheKeysOfOlderReplaysAreStillRead) {
    MatchConfig config = edited(config_of(), "tuning.json", R"("pickups")", R"("gifts")");
    config = edited(config, "tuning.json", R"("points_per_damage")", R"("hit_points")");
    config = edited(config, "campaign.json", R"("pickups")", R"("gifts")");
    config = edited(config, "campaign.json", R"("pickup")", R"("gift")");
    const Content content = content_of(config);
    EXPECT_EQ(content.tuning.pickups.weapon_time, 480);
    EXPECT_EQ(content.tuning.boss.points_per_damage, 10);
    EXPECT_EQ(content.wave(0).pickups, std::vector{PickupKind::rapid});
    EXPECT_EQ(content.wave(5).boss->phases[0].pickup, PickupKind::rapid);
}

TEST(Content, AFaultIsNamedWithItsPlace) {
    EXPECT_EQ(fault("tuning.json", R"("lives": 3)", R"("lives": 0)"),
              "tuning.json: cannon.lives: 0 is not from 1 to 9");
    EXPECT_EQ(fault("campaign.json", "jjjjjjj", "jjj?jjj"),
              "campaign.json: waves[0].squads[0].rows[0]: a row is made of the letters gmjdwstph, and . for a gap");
    EXPECT_EQ(fault("campaign.json", "jjjjjjj", "jjjjjjjjjjjjjjj"),
              "campaign.json: waves[0].squads[0]: this squad is too wide for the field, or for its lane");
    EXPECT_EQ(fault("campaign.json", "[120, 10]", "[900, 10]"),
              "campaign.json: waves[5].boss.phases[0].swing[0]: 900 is not from 0 to 176");
    EXPECT_EQ(fault("campaign.json", R"("kind": "diver")", R"("kind": "pod")"),
              "campaign.json: waves[11].boss.phases[1].attacks[1].kind: a boss summons a mite or a diver");
    EXPECT_EQ(fault("campaign.json", R"("motion": "sway", "at": [0, 52])", R"("at": [0, 52])"),
              "campaign.json: waves[11].boss.phases[1].escort[0]: an escort cannot march");
    EXPECT_EQ(fault("campaign.json", R"("waves": [)", R"("waves": [{},)"),
              "campaign.json: waves[0]: a wave needs either squads or a boss");
    EXPECT_EQ(fault("campaign.json", "First Contact", std::string(101, 'x')),
              "campaign.json: waves[0].name: longer than 100 bytes");
}

TEST(Content, AMisspeltKeyIsRefused) {
    for (const std::string key : {"hint", "most_bombs", "escort", "sweep", "sink"}) {
        const std::string misspelt = '"' + key + "_\"";
        EXPECT_NE(fault("campaign.json", '"' + key + '"', misspelt).find(misspelt), std::string::npos) << key;
    }
    EXPECT_NE(fault("tuning.json", R"("grub")", R"("grab")").find("grub"), std::string::npos);
}

}  // namespace
}  // namespace upright::invaders
