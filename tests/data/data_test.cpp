#include <gtest/gtest.h>

#include <array>
#include <climits>
#include <upright/data.hpp>
#include <upright/data/utf8.hpp>

#include "support/errors.hpp"

namespace upright {
namespace {

using testing::error_of;

TEST(Text, EveryWayOfSavingGivesTheSameLines) {
    for (const char* bytes : {"a b\n\nc\n", "a b\r\n\r\nc",
                              "\xef\xbb\xbf"
                              "a b \r\t\rc\r"}) {
        const auto lines = lines_of({"f", bytes});
        ASSERT_EQ(lines.size(), 3);
        EXPECT_EQ(lines[0].text, "a b");
        EXPECT_EQ(lines[1].text, "");
        EXPECT_EQ(lines[2].text, "c");
    }
}

TEST(Text, LongRefusesTooManyLinesAndTooLongALine) {
    EXPECT_EQ(error_of([] {
                  return lines_of({"f", std::string(2'000'000, '\n')});
              }),
              "f:1000001:1: a file may have 1000000 lines");
    EXPECT_EQ(error_of([] {
                  return lines_of({"f", std::string(100'001, 'a')});
              }),
              "f:1:1: a line may have 100000 bytes");
}

TEST(Text, ANameMayHaveSpacesAroundIt) {
    EXPECT_EQ(find_name(" Up\t", std::array<std::string_view, 2>{"left", "up"}), 1);
}

TEST(Text, AWordKnowsItsPlace) {
    const auto words = lines_of({"f.txt", "\n蛇\t12  FIER # note"})[1].words();
    ASSERT_EQ(words.size(), 3);
    EXPECT_EQ(words[1].integer(0, 20), 12);
    EXPECT_EQ(words[1].number(0, 20), 12);
    EXPECT_EQ(error_of([&] { return words[1].integer(0, 9); }),
              "f.txt:2:3: expected a whole number from 0 to 9, but found \"12\"");
    constexpr std::array<std::string_view, 2> choices{"left", "fire"};
    EXPECT_EQ(error_of([&] { return words[2].choice("button", choices); }),
              "f.txt:2:7: unknown button \"FIER\"; did you mean \"fire\"? The choices are: left, fire");
}

TEST(Json, MessagesNameThePlace) {
    const Json json = Json::parse({"t.json", "\xef\xbb\xbf{\"waves\": [{}, {\"speed\": 900}] // fast\n}"});
    const auto waves = json["waves"].items();
    EXPECT_EQ(waves[0].number_or("speed", 2, 0, 20), 2);
    EXPECT_EQ(error_of([&] { return waves[1]["speed"].number(0, 20); }),
              "t.json: waves[1].speed: 900 is not from 0 to 20");
    EXPECT_EQ(error_of([&] { return waves[0]["speed"]; }), "t.json: waves[0]: \"speed\" is missing");
    EXPECT_TRUE(error_of([] { return Json::parse({"t.json", "{\n,"}); }).starts_with("t.json: parse error at line 2"));
}

TEST(Json, RefusesDeepNesting) {
    EXPECT_EQ(error_of([] { return Json::parse({"t", std::string(100000, '[')}); }), "t: nested more than 64 deep");
}

TEST(Json, ReadsBackWhatWasWritten) {
    JsonWriter out;
    out.begin_object().field("z", "\"<\n").field("a", Vec2{0.1f, -3}).end_object();
    const auto members = Json::parse({"t", out.text()}).members();
    ASSERT_EQ(members.size(), 2);
    EXPECT_EQ(members[0].text(), "\"<\n");
    EXPECT_EQ(members[1].point(-9, 9), Vec2(0.1f, -3));
}

TEST(Bytes, ReadsBackWhatWasWrittenAndRefusesEveryCut) {
    ByteWriter out;
    out.integer(INT_MIN);
    out.number(-1.5f);
    out.text("abc");
    const auto read = [](std::string_view bytes) {
        ByteReader in({"f", bytes});
        return in.integer(INT_MIN, 0) == INT_MIN && in.number(-2, 2) == -1.5f && in.text() == "abc";
    };
    EXPECT_TRUE(read(out.bytes()));
    for (std::size_t size = 0; size < out.bytes().size(); ++size) {
        EXPECT_TRUE(error_of([&] { read(out.bytes().substr(0, size)); }).ends_with("cut short"));
    }
}

TEST(Bytes, InflateStopsAtTheStatedSize) {
    const std::string plain(100000, 'x');
    const std::string packed = deflate(plain);
    EXPECT_EQ(inflate({"f", packed}, plain.size()), plain);
    EXPECT_EQ(error_of([&] { return inflate({"f", packed}, 100); }), "f: the compressed data is damaged");
}

TEST(Bytes, AStreamUnpacksOnlyWholeAndToItsStatedSize) {
    const auto fault = [](std::string_view packed, std::size_t size) {
        return error_of([&] { return inflate({"f", packed}, size); });
    };
    for (const std::size_t size : {0, 1, 65'535, 65'536, 65'537, 300'000}) {
        const std::string plain(size, 'a');
        std::string packed = deflate(plain);
        EXPECT_EQ(inflate({"f", packed}, size), plain);
        EXPECT_EQ(fault(packed, size + 1), "f: the compressed data is damaged");
        EXPECT_EQ(fault(deflate(plain + "a"), size), "f: the compressed data is damaged");
        EXPECT_EQ(fault(packed.substr(0, packed.size() - 1), size), "f: the compressed data is damaged");
        packed.back() ^= 1;
        EXPECT_EQ(fault(packed, size), "f: the compressed data is damaged") << "its checksum is wrong";
    }
}

TEST(Text, AnotherEncodingIsNamedWithItsLineAndColumn) {
    using namespace std::string_view_literals;
    const auto fault = [](std::string_view bytes) {
        return testing::error_of([&] { static_cast<void>(lines_of({"a.txt", bytes})); });
    };
    // GBK, Shift-JIS, Latin-1, UTF-16 with and without its mark, a surrogate, a long form, and a cut character.
    for (const auto& [bytes, place] :
         {std::pair("a\r\n得 \xb5\xc3"sv, "2:3"), std::pair("a\r\r\x93\xbe"sv, "3:1"), std::pair("caf\xe9\n"sv, "1:4"),
          std::pair("\xff\xfez\0"sv, "1:1"), std::pair("z\0y\0"sv, "1:2"), std::pair("\xed\xa0\x80"sv, "1:1"),
          std::pair("\xef\xbb\xbf\xc0\x80"sv, "1:1"), std::pair("\n\xe5\xbe"sv, "2:1")}) {
        EXPECT_EQ(fault(bytes), std::string("a.txt:") + place + ": not UTF-8 text; save the file as UTF-8");
    }
    EXPECT_EQ(fault("\xef\xbb\xbfZoë 得分 \uFFFD \U0001F0A1"), "no error");
    EXPECT_EQ(lines_of({.name = "a.txt", .bytes = "caf\xe9\n", .recorded = true}).size(), 1);
    EXPECT_TRUE(testing::error_of([] {
                    static_cast<void>(Json::parse({"a.json", "[\n\"\xe9\"]"}));
                }).starts_with("a.json:2:2: not UTF-8"));
}

}  // namespace
}  // namespace upright
