// The languages that a program offers, as its player meets them.
#include "shell/counter.hpp"

namespace upright::testing {
namespace {

constexpr std::array files{
    File{"de_AT.po", "msgid \"Stage\"\nmsgstr \"Runde\""},
    File{"en_GB.po", "msgid \"Counter\"\nmsgstr \"Tally\""},
    File{"fr.po", "msgid \"Counter\"\nmsgstr \"Z\xe9ro\""},
    File{"locale/de/LC_MESSAGES/game.po", "msgid \"Counter\"\nmsgstr \"Zähler\"\nmsgid \"Play\"\nmsgstr \"Spielen\""},
    File{"th.po", "msgid \"Counter\"\nmsgstr \"ไทย\""},
    File{"tuning.json", R"({"step": 1})"},
    File{"zh_CN.po", "msgid \"Counter\"\nmsgstr \"计数器\""},
    File{"zh_TW.po", "msgid \"Counter\"\nmsgstr \"計數器\""}};

class Languages : public ::testing::Test {
protected:
    std::string title_for(const std::string& language) { return Arcade(cabinet, disk, {}, language).caption(); }

    Cabinet cabinet{.id = "counter", .title = "Counter", .games = {cartridge<Counter>(files)}};
    MemoryStorage disk;
};

TEST_F(Languages, TheSystemsIsMatchedAndTheGameMayTranslateTheMenus) {
    EXPECT_EQ(title_for("de-CH"), "Zähler: Spielen");
    EXPECT_EQ(title_for("de_AT.UTF-8"), "Zähler: Spielen");
    EXPECT_EQ(title_for("zh-HK"), "計數器: Play");
    EXPECT_TRUE(title_for("zh").starts_with("计数器: 开始")) << title_for("zh");
    EXPECT_EQ(title_for("en-GB"), "Tally: Play");
    EXPECT_EQ(title_for("en-US"), "Counter: Play");
    EXPECT_EQ(title_for("sv"), "Counter: Play");
}

TEST_F(Languages, AFaultyFileOrAMissingFontGetsAMessageAndTheGamePlays) {
    EXPECT_TRUE(title_for("th").starts_with("ไทย: Play\nth.po: no font of the game has 3 of its characters"));
    Arcade arcade(cabinet, disk, {}, "fr");
    EXPECT_EQ(arcade.caption(), "Counter: Play\nfr.po:2:10: not UTF-8 text; save the file as UTF-8");
    arcade.press(Key::enter);
    EXPECT_NE(arcade.frame.playing, nullptr);
}

TEST_F(Languages, SettingsListsEachUnderItsOwnNameAndStoresTheChoice) {
    {
        Arcade arcade(cabinet, disk, {}, "en");
        arcade.choose("Settings");
        arcade.select("Language");
        for (const char* name :
             {"简体中文", "日本語", "Deutsch", "Deutsch (AT)", "English (UK)", "Français", "Thai", "繁體中文"}) {
            arcade.press(Key::right);
            EXPECT_TRUE(arcade.caption().substr(0, arcade.caption().find('\n')).ends_with(name)) << arcade.caption();
        }
    }
    EXPECT_EQ(title_for("de"), "計數器: Play");
}

TEST_F(Languages, AStoredOneIsMatchedTooOrGivesWayToTheSystems) {
    disk.files["config/settings.json"] = R"({"version": 1, "language": "zh"})";
    EXPECT_EQ(Arcade(cabinet, disk, {}, "de").shell().language(), "zh-CN");
    disk.files["config/settings.json"] = R"({"version": 1, "language": "sv"})";
    EXPECT_EQ(Arcade(cabinet, disk, {}, "de").shell().language(), "de");
}

TEST(Fonts, OneOfTheGamesStandsInForCharactersThatTheBuiltInFontLacks) {
    constexpr std::array own{File{"th.art", "sheet thai\nWW.. .WW. ..WW\nW... .W.. ..W.\n\nfont thai \"ไทย\""},
                             files[4]};
    const Assets assets(own);
    EXPECT_TRUE(assets.word_faults("th").empty());
    Canvas unnamed({60, 20}, &assets.art());
    Canvas named({60, 20}, &assets.art());
    unnamed.text("ไทย", {0, 0});
    named.text("ไทย", {0, 0}, {.font = "thai", .size = 12});
    EXPECT_EQ(unnamed.hash(), named.hash());
    EXPECT_EQ(unnamed.measure("ไทย"), named.measure("ไทย", {.font = "thai", .size = 12}));
}

TEST(Fonts, TheBuiltInOneHasTheLettersOfManyLanguages) {
    constexpr std::array own{File{"pl.po",
                                  "msgid \"a\"\nmsgstr \"Zażółć gęślą; řůšť; őű; İış; șț; người; œ\u202f; "
                                  "їєґ; ђљњћџ; қәң; ώ; 한국어; 遊戲\""}};
    EXPECT_EQ(Assets(own).word_faults("pl"), std::vector<std::string>());
}

struct Shop {
    static constexpr GameInfo info{.id = "shop", .title = "Shop"};
    static inline std::string_view label;
    static inline std::string_view value;
    GameMenu menu;

    void step(Tick& tick) {
        menu.step(tick);
        menu.button(label, {.value = value});
    }
    void draw(Canvas& canvas) const { menu.draw(canvas); }
};

TEST(GameMenus, ShowPluralsAndContexts) {
    constexpr std::array own{
        File{"de.po",
             "msgid \"{} egg\"\nmsgid_plural \"{} eggs\"\nmsgstr[0] \"{} Ei\"\nmsgstr[1] \"{} Eier\"\n"
             "msgctxt \"door\"\nmsgid \"Open\"\nmsgstr \"Auf\""}};
    const auto picture = [&](std::string_view label, std::string_view value = {}) {
        Shop::label = label;
        Shop::value = value;
        Match match(cartridge<Shop>(own));
        match.step();
        Canvas canvas(Shop::info.canvas);
        match.draw(canvas, {.language = "de"});
        return canvas.hash();
    };
    EXPECT_EQ(picture(one_or_many("{} egg", "{} eggs"), "1"), picture("1 Ei"));
    EXPECT_EQ(picture(one_or_many("{} egg", "{} eggs"), "3"), picture("3 Eier"));
    EXPECT_EQ(picture(one_or_many("{} hen", "{} hens"), "3"), picture("3 hens"));
    EXPECT_EQ(picture(in_context("door", "Open")), picture("Auf"));
    EXPECT_NE(picture("Open"), picture("Auf"));
}

}  // namespace
}  // namespace upright::testing
