// A kind of enemy is an entry in tuning.json, and old entries and new ones must both play.
#include <upright/draw/art.hpp>
#include <upright/text/catalogue.hpp>

#include "arena.hpp"
#include "support/errors.hpp"
#include "support/playing.hpp"
#include "tanks/view/tally.hpp"

namespace upright::tanks {
namespace {

/// The kinds as the first release gave them, and as its replays hold them.
constexpr std::string_view first_release = R"(
    "grunt": {"speed": 0.8, "armour": 1, "points": 100, "shell_speed": 2.8, "reload": 64},
    "scout": {"speed": 1.6, "armour": 1, "points": 200, "shell_speed": 3, "reload": 80},
    "marksman": {"speed": 0.9, "armour": 1, "points": 300, "shell_speed": 7, "reload": 70},
    "crusher": {"speed": 0.5, "armour": 4, "points": 400, "shell_speed": 2.6, "reload": 90, "power": 2},
    "skimmer": {"speed": 1.2, "armour": 1, "points": 300, "shell_speed": 3, "reload": 70},
    "miner": {"speed": 1, "armour": 2, "points": 300, "shell_speed": 2.6, "reload": 110})";

constexpr std::string_view numbers_only = R"("speed": 1, "armour": 2, "points": 700, "shell_speed": 3, "reload": 60)";

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

/// The game's tuning with these entries as its enemies. Its own are left under a key that nothing reads.
std::string tuning_with(std::string_view entries) {
    return replaced(tuning_text(), R"("enemies": {)", fmt::format(R"("enemies": {{{}}}, "unused": {{)", entries));
}

/// The game's first six kinds, and then a "dummy" with these keys.
std::string with_dummy(std::string_view keys) {
    JsonWriter six;
    six.begin_object();
    const std::vector<Json> entries = Json::parse({"", tuning_text()})["enemies"].members();
    for (int index = 0; index < 6; ++index) six.field(entries[index].key(), entries[index]);
    const std::string dummy = keys.empty() ? "" : fmt::format(R"(, "dummy": {{{}, {}}})", numbers_only, keys);
    return tuning_with(six.text().substr(1) + dummy);
}

std::string six_kinds() { return with_dummy(""); }

/// A match with that tuning, on an open field with those enemies.
Match match_with(const std::string& tuning, std::string enemies) {
    Stage stage = blank_stage();
    stage.enemies = std::move(enemies);
    return Match(game(), {.choices = {{"difficulty", "easy"}},
                          .level = OwnedFile{"my.tmj", write_stage(stage)},
                          .content = {{"tuning.json", tuning}}});
}

/// The picture at every 50th tick of the bot's game, to the end of the tally.
std::vector<std::uint64_t> film_of(Match match) {
    std::vector<std::uint64_t> film;
    Autopilot bot(match);
    while (!match.over()) {
        match.step(bot.play(match));
        if (match.ticks() % 50 == 0) film.push_back(match.hash());
    }
    EXPECT_EQ(match.outcome(), Outcome::won);
    return film;
}

/// The enemies of the first few stages of survival.
std::vector<std::string> survival_with(const std::string& tuning) {
    const Scenario scenario{.mode = Mode::survival, .tuning = read_tuning(Json::parse({"tuning.json", tuning}), 1)};
    Random random(1);
    std::vector<std::string> stages(6);
    for (int index = 0; index < 6; ++index) stages[index] = scenario.make_stage(index, random).enemies;
    return stages;
}

TEST(EnemyKinds, EachOfTheGamesHasAPictureAndATranslatedName) {
    const Art art(tanks_assets());
    for (const EnemyKind& kind : normal_tuning().enemies) {
        const Sheet* sheet = art.find(kind.picture);
        ASSERT_NE(sheet, nullptr) << kind.id << " has no sheet named " << kind.picture;
        EXPECT_EQ(sheet->size(), (Size{tank_side, tank_side})) << kind.id;
        for (const char* language : {"zh", "ja"})
            EXPECT_TRUE(game().assets.words(language).entries().contains(name_of(kind)))
                << language << ".po lacks " << name_of(kind);
    }
}

TEST(EnemyKinds, TheFirstReleasesTuningGetsTheTraitsThatItsRulesHad) {
    std::string old = replaced(tuning_with(first_release), R"("times": {)", R"("times": {"mine_gap": 77, )");
    old = replaced(old, "versus_pickup", "versus_gift");
    old = replaced(old, R"("pickups")", R"("gifts")");
    old = replaced(old, "reload_factor", "sloth");
    const Tuning tuning = read_tuning(Json::parse({"tuning.json", old}), 0);
    EXPECT_EQ(tuning.difficulty.reload_factor, 1.5f);
    EXPECT_EQ(tuning.enemies[tuning.kind_of('i')].model.mines, 77);

    old = replaced(old, R"("mine_gap": 77)", R"("mine_gap": 200)");
    EXPECT_EQ(film_of(match_with(old, "gsmcki")), film_of(match_with(six_kinds(), "gsmcki")));
    EXPECT_EQ(survival_with(old), survival_with(six_kinds()));
}

TEST(EnemyKinds, ANewOneChangesNeitherSurvivalNorAStageWithoutIt) {
    const std::string tuning = with_dummy(R"("letter": "z")");
    EXPECT_EQ(film_of(match_with(tuning, "gk")), film_of(match_with(six_kinds(), "gk")));
    EXPECT_EQ(survival_with(tuning), survival_with(six_kinds()));
}

TEST(EnemyKinds, ANewOneJoinsSurvivalAtTheStageThatItNames) {
    const std::vector<std::string> stages = survival_with(with_dummy(R"("letter": "z", "survival_from": 3)"));
    EXPECT_EQ(stages[0].find_first_not_of("gs"), std::string::npos);
    EXPECT_EQ(stages[1].find_first_not_of("gsm"), std::string::npos);
    EXPECT_NE(stages[2].find('z'), std::string::npos);
}

TEST(EnemyKinds, ANewOneFightsWithItsTraitsAndIsScoredAndTallied) {
    Match match = match_with(with_dummy(R"("letter": "z", "barrels": 2, "mortars": 30, "tactic": "chase")"), "zz");
    const auto reaches = [&](auto done) { return testing::bot_reaches<Tanks>(match, 9000, done); };
    EXPECT_TRUE(reaches([](const Tanks& now) { return !now.rules.battle().explosives().all().empty(); }));
    EXPECT_TRUE(reaches([](const Tanks& now) {
        return std::ranges::count(now.rules.battle().projectiles().all(), nobody, &Projectile::owner) == 2;
    }));
    ASSERT_TRUE(reaches([](const Tanks& now) { return now.rules.phase().is(Phase::tally); }));
    EXPECT_EQ(match.game<Tanks>().rules.players()[0].kills[6], 2);
    EXPECT_EQ(match.game<Tanks>().score(), 2 * 700 + match.game<Tanks>().rules.stage_bonus());

    int rows = 0;
    while (!match.over()) {
        match.step({});
        if (tally_adds_row(match.game<Tanks>().rules)) ++rows;
    }
    EXPECT_EQ(rows, 7);
    // It has no picture of its own, which must not stop the game.
    EXPECT_NO_THROW(static_cast<void>(match.hash()));
}

TEST(EnemyKinds, AFaultyEntryOrAnUnknownLetterIsNamed) {
    const auto fault = [](std::string_view keys, const char* enemies = "g") {
        return testing::error_of([&] { match_with(with_dummy(keys), enemies); });
    };
    EXPECT_EQ(fault(R"("letter": "g")"), R"(tuning.json: enemies.dummy.letter: "grunt" has this letter already)");
    for (const char* letter : {R"("letter": "zz")", R"("letter": "Z")", R"("letter": "")"})
        EXPECT_EQ(fault(letter), "tuning.json: enemies.dummy.letter: expected one letter from a to z");
    EXPECT_EQ(fault(R"("floats": true)"), R"(tuning.json: enemies.dummy: "letter" is missing)");
    EXPECT_EQ(fault(R"("letter": "z", "color": "orange")"),
              "tuning.json: enemies.dummy.color: expected a colour as RRGGBB");
    EXPECT_NE(fault(R"("letter": "z", "flaots": true)").find(R"(did you mean "floats"?)"), std::string::npos);
    EXPECT_NE(fault(R"("letter": "z", "tactic": "hide")").find("raid, chase, snipe"), std::string::npos);
    EXPECT_EQ(fault(R"("letter": "z")", "gy"),
              "my.tmj: the property enemies needs from 1 to 200 of the letters gsmckiz");
}

}  // namespace

}  // namespace upright::tanks
