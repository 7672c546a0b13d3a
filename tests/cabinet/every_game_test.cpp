#include "cabinet/every_game.hpp"

#include <upright/text/catalogue.hpp>

#include "shell/translator.hpp"
#include "support/errors.hpp"

namespace upright::testing {
namespace {

std::vector<std::string> game_ids() {
    const Cabinet cabinet = whole_cabinet();
    std::vector<std::string> ids;
    for (const Cartridge* game : cabinet.cartridges()) ids.emplace_back(game->info.id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(All, EveryGame, ::testing::ValuesIn(game_ids()), [](const auto& each) {
    std::string name = each.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST_P(EveryGame, ACopyPlaysOnToTheSameFrames) {
    Random random(1);
    for (const MatchConfig& config : modes(random)) {
        Match match(game, config);
        Autopilot bot(match);
        for (int round = 0; round < 3; ++round) {
            for (int left = random.below(200); left > 0; --left) match.step(bot.play(match));
            Match copy = match;
            const std::vector<Input> inputs = Masher(round).take(60);
            for (const auto half : {std::span(inputs).first(30), std::span(inputs).last(30)}) {
                for (const Input& input : half) match.step(input);
                for (const Input& input : half) copy.step(input);
                ASSERT_EQ(copy.hash(), match.hash()) << described(config) << ", tick " << match.ticks();
            }
        }
    }
}

TEST_P(EveryGame, LongPassesTheDeterminismCheck) {
    Random random(2);
    for (const MatchConfig& config : modes(random)) {
        EXPECT_EQ(error_of([&] { check_determinism(game, config, Masher(1).take(400)); }), "no error")
            << described(config);
    }
}

TEST_P(EveryGame, HasEveryLabelInEveryLanguage) {
    std::vector<std::string_view> labels{game.info.blurb};
    for (const Option& option : game.options) {
        labels.insert(labels.end(), {option.label, option.help});
        for (const Choice& choice : option.choices) labels.insert(labels.end(), {choice.label, choice.help});
    }
    const Assets common(shell_assets());
    for (const std::string_view language : {"zh", "ja"}) {
        const Catalogue::Entries& known = game.assets.words(language).entries();
        for (const std::string_view label : labels) {
            const bool has_words = std::ranges::any_of(label, [](char c) { return c >= 'a' && c <= 'z'; });
            const bool from_the_shell = common.words(language).entries().contains(label);
            EXPECT_TRUE(!has_words || from_the_shell || known.contains(label)) << language << " lacks: " << label;
        }
    }
}

}  // namespace
}  // namespace upright::testing
