#include <fmt/core.h>
#include <gtest/gtest.h>

#include <upright/text/catalogue.hpp>
#include <upright/text/language.hpp>

namespace upright {
namespace {

TEST(Languages, EverySpellingHasOneTag) {
    for (const auto& [spelling, tag] : std::map<std::string, std::string>{{"PT-br", "pt-BR"},
                                                                          {"de_AT.UTF-8@euro", "de-AT"},
                                                                          {"sr_RS@latin", "sr-Latn-RS"},
                                                                          {"zh_hant", "zh-Hant"},
                                                                          {"es-419", "es-419"},
                                                                          {"ca@valencia", "ca-valencia"},
                                                                          {"no", "nb"},
                                                                          {"de-u-co-phonebk", "de"},
                                                                          {"C", ""},
                                                                          {"", ""},
                                                                          {"German", ""},
                                                                          {"de-", ""},
                                                                          {"d3", ""}}) {
        EXPECT_EQ(language_tag(spelling), tag) << spelling;
    }
}

TEST(Languages, TheNearestKeepsTheScriptAndThenTheRegion) {
    const std::vector<std::string> offered{"de",    "de-CH", "es",      "es-MX", "pt-BR",
                                           "pt-PT", "sr",    "sr-Latn", "zh-CN", "zh-TW"};
    for (const auto& [wanted, nearest] : std::map<std::string, std::string>{{"de_AT", "de"},
                                                                            {"de-ch", "de-CH"},
                                                                            {"es-AR", "es-MX"},
                                                                            {"es-ES", "es"},
                                                                            {"pt", "pt-PT"},
                                                                            {"pt_BR", "pt-BR"},
                                                                            {"sr-RS", "sr"},
                                                                            {"sr-Latn-RS", "sr-Latn"},
                                                                            {"zh", "zh-CN"},
                                                                            {"zh-SG", "zh-CN"},
                                                                            {"zh-HK", "zh-TW"},
                                                                            {"zh-Hant-CN", "zh-TW"},
                                                                            {"zh-Hans-TW", "zh-CN"},
                                                                            {"fr", ""},
                                                                            {"", ""}}) {
        EXPECT_EQ(nearest_language(wanted, offered), nearest) << wanted;
    }
    EXPECT_EQ(nearest_language("zh-TW", std::array<std::string, 1>{"zh"}), "zh");
}

TEST(Languages, AFileHasThatOfItsNameItsFolderOrItsHeader) {
    using Case = std::array<std::string_view, 3>;
    for (const auto& [name, header, tag] :
         {Case{"zh_CN.po", "", "zh-CN"}, Case{"po/FR.PO", "", "fr"}, Case{"sr@latin.po", "sr", "sr-Latn"},
          Case{"locale/de/LC_MESSAGES/it.po", "", "de"}, Case{"de/it.po", "de", "de"}, Case{"de/game.po", "", "de"},
          Case{"game.pt_BR.po", "", "pt-BR"}, Case{"my-game-de.po", "", "de"}, Case{"ui.po", "uk_UA", "uk-UA"},
          Case{"zh.po", "zh_TW", "zh-TW"}, Case{"ja.po", "zh", "ja"}, Case{"mjw.po", "mjw", "mjw"},
          Case{"my-game.po", "fr", "fr"}, Case{"de_menus.po", "de", "de"}, Case{"hud.po", "", ""}}) {
        EXPECT_EQ(Catalogue::language_of({name, fmt::format("msgid \"\"\nmsgstr \"Language: {}\\n\"", header)}), tag)
            << name;
    }
}

}  // namespace
}  // namespace upright
