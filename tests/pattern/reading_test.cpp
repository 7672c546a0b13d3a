#include <gmock/gmock.h>

#include "pattern/support.hpp"
#include "support/errors.hpp"

namespace upright::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

float value_of(const std::string& expression) {
    return Range(pattern_of("<fire><speed>" + expression + "</speed><bullet/></fire>"), {.rank = 0.25})
        .after(1)[0]
        .velocity.y;
}

std::string compile_error(const std::string& top, const std::string& definitions = "") {
    return error_of([&] { pattern_of(top, definitions); });
}

TEST(Expressions, FollowTheRulesOfArithmetic) {
    EXPECT_FLOAT_EQ(value_of("2+3*4"), 14);
    EXPECT_FLOAT_EQ(value_of(" 10 - 4 -\n 3 "), 3);
    EXPECT_FLOAT_EQ(value_of("360/16/2"), 11.25f);
    EXPECT_FLOAT_EQ(value_of("-(2+$rank)*-.5"), 1.125f);
    EXPECT_FLOAT_EQ(value_of("(7+$rank)%4"), 3.25f);
    EXPECT_FLOAT_EQ(value_of("1--$rank"), 1.25f);
    EXPECT_FLOAT_EQ(value_of("1<!-- and -->+1"), 2);
    EXPECT_FLOAT_EQ(value_of("$rand"), Random().unit());
}

TEST(Faults, NameTheLineAndTheCause) {
    EXPECT_EQ(compile_error("\n<wait/>"), "p.xml:3: <wait> is empty, but needs a number");
    EXPECT_EQ(compile_error("\r\n\r\n<wait>2*(3</wait>"), "p.xml:4: in <wait>: expected \")\" at the end");
    EXPECT_EQ(compile_error("<wait>1,5</wait>"), "p.xml:2: in <wait>: expected an operator at \",5\"");
    EXPECT_EQ(compile_error("<fire/>"), "p.xml:2: <fire> needs a <bullet>");
    EXPECT_THAT(compile_error("<wait>$time</wait>"), HasSubstr("the variables are"));
    EXPECT_THAT(compile_error("<wait>1/0</wait>"), HasSubstr("division by zero"));
    EXPECT_THAT(compile_error("<wiat>1</wiat>"), HasSubstr("did you mean \"wait\""));
    EXPECT_THAT(compile_error("<fire><speed type='aim'>1</speed><bullet/></fire>"), HasSubstr("unknown type \"aim\""));
    EXPECT_THAT(compile_error("<fire><bullet/><bullet/></fire>"), HasSubstr("only one <bullet>"));
    EXPECT_THAT(compile_error("30"), HasSubstr("stray text"));
    EXPECT_THAT(compile_error("<fire>"), HasSubstr("bad XML"));
}

TEST(Faults, InReferences) {
    EXPECT_THAT(compile_error("<actionRef label='rnig'/>", "<action label='ring'/>"),
                HasSubstr("did you mean \"ring\""));
    EXPECT_THAT(compile_error("<fireRef label='a'/>"), HasSubstr("no <fire> has the label"));
    EXPECT_EQ(compile_error("<actionRef label='a'/>", "<action label='a'/>\n<action label='a'/>"),
              "p.xml:2: the label \"a\" is on both line 3 and line 4");
    EXPECT_EQ(compile_error("<actionRef label='a'><param>1</param></actionRef>",
                            "<action label='a'><wait>$2</wait></action>"),
              "p.xml:2: \"a\" uses $2, but gets 1 <param>");
}

TEST(Faults, InTheWholeFile) {
    const auto error = [](std::string_view xml) {
        return error_of([&] { static_cast<void>(compile_bulletml({"p.xml", xml})); });
    };
    EXPECT_THAT(error("<bulletml/>"), StartsWith("p.xml:1: nothing to run"));
    EXPECT_THAT(error("<map/>"), StartsWith("p.xml:1: not BulletML"));
    EXPECT_THAT(error("<!DOCTYPE bulletml [<!ENTITY n SYSTEM 'n.txt'>]>"
                      "<bulletml><action label='top'><wait>&n;</wait></action></bulletml>"),
                HasSubstr("expected a number at \"&n;\""));
}

TEST(Faults, DeepNestingMeetsALimit) {
    std::string opening;
    std::string closing;
    for (int depth = 0; depth < 5000; ++depth) {
        opening += "<action>";
        closing += "</action>";
    }
    EXPECT_THAT(compile_error(opening + closing), HasSubstr("nest more than"));
    EXPECT_THAT(compile_error("<wait>" + std::string(5000, '(') + "</wait>"), HasSubstr("nest more than"));
}

Pattern busy_pattern() {
    return pattern_of("<repeat><times>3</times><actionRef label='a'><param>2+$rand</param></actionRef></repeat>",
                      "<action label='a'>" +
                          scripted_shot("<changeSpeed><speed>$1*$rank</speed><term>5</term></changeSpeed><wait>3</wait>"
                                        "<fire><bullet label='x'/></fire><vanish/>") +
                          "<wait>$1</wait></action>");
}

TEST(StoredForm, ReadsBackTheSame) {
    const std::string bytes = busy_pattern().encode();
    EXPECT_EQ(Pattern::decode({"p", bytes}).encode(), bytes);
    EXPECT_EQ(Range(Pattern::decode({"p", Pattern().encode()})).after(2).count(), 0);
}

TEST(StoredForm, VersionOneStillRuns) {
    // A shot at speed 2.
    using namespace std::string_view_literals;
    const auto bytes = "UPBM\x02\x00\x03\x14\x02\x00\x01\x00\x40\x0a\x02\x04\x00\x00\x02\x01\x00"sv;
    EXPECT_EQ(Range(Pattern::decode({"p", bytes})).after(1)[0].velocity, Vec2(0, 2));
}

TEST(StoredForm, DamageGivesAnErrorOrAPatternThatRunsSafely) {
    const std::string bytes = busy_pattern().encode();
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        EXPECT_THROW(static_cast<void>(Pattern::decode({"p", bytes.substr(0, size)})), Error);
    }
    Random random(1);
    int ran = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string damaged = bytes;
        const int place = random.below(static_cast<int>(bytes.size()));
        damaged[place] = static_cast<char>(random.below(16) * 2);
        const auto run = [&] {
            Range(Pattern::decode({"p", damaged}), {}, {.max_bullets = 99, .max_steps = 500}).after(20);
        };
        ran += error_of(run) == "no error" ? 1 : 0;
    }
    EXPECT_GT(ran, 200);
}

}  // namespace
}  // namespace upright::testing
