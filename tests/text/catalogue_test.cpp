#include <fmt/core.h>
#include <gmock/gmock.h>

#include <upright/draw/canvas.hpp>
#include <upright/math/random.hpp>
#include <upright/text/catalogue.hpp>

#include "support/errors.hpp"

namespace upright {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;

/// Its one entry has the forms "0", "1" and so on.
std::string numbered_forms(std::string_view rule, int forms) {
    std::string text =
        fmt::format("msgid \"\"\nmsgstr \"Plural-Forms: {}\\n\"\nmsgid \"one\"\nmsgid_plural \"many\"\n", rule);
    for (int form = 0; form < forms; ++form) text += fmt::format("msgstr[{0}] \"{0}\"\n", form);
    return text;
}

Catalogue catalogue_of(std::string_view text) {
    Catalogue words;
    words.add({"ru.po", text});
    return words;
}

template <class Number>
std::string form_for(const Catalogue& words, Number count) {
    return words.format(one_or_many("one", "many"), fmt::make_format_args(count));
}

TEST(Plurals, FollowTheFilesRule) {
    const Catalogue words = catalogue_of(numbered_forms(
        "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);", 3));
    std::string forms;
    for (const int count : {0, 1, 2, 5, 11, 12, 21, 24, 111, -21}) forms += form_for(words, count);
    EXPECT_EQ(forms, "2012220120");
    EXPECT_EQ(form_for(words, 5'000'000'001), "0");
    EXPECT_EQ(form_for(words, "22"), "1");
    EXPECT_EQ(form_for(words, 1.5), "1");
    EXPECT_EQ(form_for(Catalogue(), 1) + form_for(Catalogue(), 0), "onemany");
}

TEST(Plurals, OperatorsBindAsInC) {
    const Catalogue words =
        catalogue_of(numbered_forms("plural = (n - 3 - 1 + 2 * n / 3 % 5 + !n + (n < 7 == n >= 2) + (n > 5 || n && n % "
                                    "2) + (n ? 9 / n : 4)) % 7; nplurals = 7",
                                    7));
    Random random(1);
    for (int trial = 0; trial < 200; ++trial) {
        const std::uint64_t n = trial < 20 ? trial : random.bits();
        const std::uint64_t sum =
            n - 3 - 1 + 2 * n / 3 % 5 + !n + ((n < 7) == (n >= 2)) + (n > 5 || (n && n % 2)) + (n ? 9 / n : 4);
        EXPECT_EQ(form_for(words, n), std::to_string(sum % 7)) << n;
    }
}

TEST(Plurals, AFaultyRuleLeavesOutOnlyThePlurals) {
    for (const auto& [rule, cause] : std::vector<std::pair<std::string, std::string>>{
             {"nplurals=2; plural=1/(n-7);", "divides by zero for n = 7"},
             {"nplurals=2; plural=n;", "gives form 2 for n = 2"},
             {"nplurals=INTEGER; plural=EXPRESSION;", "expected a number"},
             {"nplurals=0; plural=0;", "from 1 to 16"},
             {"nplurals=2;", "plural= is missing"},
             {"nplurals=2; plural=n=1;", "expected an operator"},
             {"nplurals=2; plural=" + std::string(900, '('), "nests more than"},
             {"nplurals=2; plural=" + std::string(9000, '!'), "more than 1000 bytes"}}) {
        const std::string text = numbered_forms(rule, 2) + "msgid \"a\"\nmsgstr \"b\"\n";
        EXPECT_THAT(catalogue_notes({"ru.po", text}), ElementsAre(AllOf(StartsWith("ru.po:3:1: "), HasSubstr(cause))));
        EXPECT_EQ(form_for(catalogue_of(text), 3), "many");
        EXPECT_EQ(catalogue_of(text)("a"), "b");
    }
    EXPECT_EQ(form_for(catalogue_of(numbered_forms("nplurals=2; plural=1/(n-5000);", 2)), 5000), "many");
}

TEST(Plurals, EachFileKeepsItsOwnRule) {
    Catalogue words = catalogue_of(numbered_forms("nplurals=3; plural=n%3", 3));
    words.add({"ru.po", "msgid \"egg\"\nmsgid_plural \"eggs\"\nmsgstr[0] \"x\"\nmsgstr[1] \"y{}\"\n"});
    EXPECT_EQ(form_for(words, 5), "2");
    EXPECT_EQ(Canvas({1, 1}, nullptr, &words).tr(one_or_many("egg", "eggs"), 5), "y5");
}

TEST(Contexts, TellEqualTextsApartAndNeverShow) {
    const Catalogue words = catalogue_of(R"(msgid "Open"
msgstr "Offen"
msgctxt "door"
msgid "Open"
msgstr "\303\x96" 
"ffnen"
msgctxt "shop"
msgid "{} key"
msgid_plural "{} keys"
msgstr[0] "ein Stück für {1}"
msgstr[1] "{} Stücke für {}")");
    const Canvas canvas({1, 1}, nullptr, &words);
    EXPECT_EQ(canvas.tr("Open"), "Offen");
    EXPECT_EQ(canvas.tr(in_context("door", "Open")), "Öffnen");
    EXPECT_EQ(canvas.tr(in_context("file", "Open")), "Open");
    EXPECT_EQ(canvas.tr(one_or_many("shop", "{} key", "{} keys"), 1, "Zoë"), "ein Stück für Zoë");
    EXPECT_EQ(canvas.tr(one_or_many("shop", "{} key", "{} keys"), 2, "Zoë"), "2 Stücke für Zoë");
    EXPECT_EQ(canvas.tr(one_or_many("{} key", "{} keys"), 2), "2 keys");
    EXPECT_EQ(Canvas({1, 1}).tr(in_context("door", "Open")), "Open");
}

TEST(Catalogues, NameWhatTheyPassOver) {
    const auto notes = [](std::string_view name, std::string_view text) { return catalogue_notes({name, text}); };
    const std::string entry = "msgid \"a {}\"\nmsgstr \"b {}\"\n";
    EXPECT_THAT(notes("de.po", entry), IsEmpty());
    EXPECT_THAT(notes("de.po", "#, fuzzy\n" + entry + "#, c-format, fuzzy\nmsgid \"c\"\nmsgstr \"d\""),
                ElementsAre("de.po:2:1: this entry is left out, because it is marked fuzzy. The same goes for 1 more"));
    EXPECT_THAT(notes("de.po", "msgid \"a {}\"\nmsgstr \"{} {}\""), ElementsAre(HasSubstr("do not fit")));
    EXPECT_THAT(notes("de.po", "msgid \"a\"\nmsgstr \"\xd6l\""), ElementsAre(StartsWith("de.po:2:9: not UTF-8")));
    EXPECT_THAT(notes("ru.po", numbered_forms("nplurals=3; plural=n%3", 2)), ElementsAre(HasSubstr("of its 3 plural")));
    EXPECT_THAT(notes("words.po", entry), ElementsAre(HasSubstr("names no language")));
    EXPECT_THAT(notes("fr.po", "msgid \"\"\nmsgstr \"Language: de\\n\""), ElementsAre(HasSubstr("header says de")));
    EXPECT_THAT(notes("game.pot", entry), ElementsAre(HasSubstr("template")));
    EXPECT_THAT(notes("game.pot", "msgid \"a\"\nmsgstr \"\""), IsEmpty());
    EXPECT_THAT(notes("level.txt", "\xff"), IsEmpty());
}

}  // namespace
}  // namespace upright
