// Any number that a game accepts from its JSON files must be safe to play with. TUNING_ROUNDS sets how many tunings are
// tried. The sanitize build is the one that notices a read of an empty optional, or past the end of a list.
#include <cstdlib>
#include <sstream>

#include "cabinet/every_game.hpp"

namespace upright::testing {
namespace {

struct Place {
    std::size_t start = 0;
    std::size_t length = 0;
};

std::vector<Place> numbers_in(std::string_view json) {
    std::vector<Place> places;
    for (std::size_t at = 0; (at = json.find_first_of("\"/-0123456789", at)) != std::string_view::npos; ++at) {
        if (json[at] == '"' || json[at] == '/') {
            at = std::min(json.find(json[at] == '"' ? '"' : '\n', at + 1), json.size());
        } else {
            places.push_back({at, json.find_first_not_of("-.0123456789", at) - at});
            at += places.back().length;
        }
    }
    return places;
}

class Retuner {
public:
    Retuner(const Cartridge& game, const MatchConfig& config)
        : game_(game), config_(Match(game, config).config()), random_(config.seed) {
        for (const auto& [name, bytes] : config_.content) {
            if (name.ends_with(".json")) files_.push_back(name);
        }
    }

    /// Puts one number at an end of its range, unless the game then refuses the whole. Gives whether it did.
    bool push_a_number() {
        const bool main_file = config_.content.contains("tuning.json") && !random_.one_in(3);
        std::string& text = config_.content[main_file ? "tuning.json" : random_.pick(files_)];
        const std::string before = text;
        const Place place = random_.pick(numbers_in(before));
        const auto refusal_of = [&](const std::string& number) {
            text = std::string(before).replace(place.start, place.length, number);
            return refusal();
        };
        // The message for a number that is far too large tells the range.
        const std::string message = refusal_of("2000000000");
        const std::size_t from = message.rfind("is not from ");
        std::string least, to, most;
        if (from != std::string::npos) std::istringstream(message.substr(from + 12)) >> least >> to >> most;
        if (most.empty() || !refusal_of(random_.one_in(3) ? most : least).empty()) text = before;
        return text != before;
    }

    [[nodiscard]] bool has_numbers() const { return !files_.empty(); }
    [[nodiscard]] const MatchConfig& config() const { return config_; }

private:
    [[nodiscard]] std::string refusal() const {
        try {
            static_cast<void>(Match(game_, config_));
        } catch (const Error& error) {
            return error.what();
        }
        return "";
    }

    const Cartridge& game_;
    MatchConfig config_;
    Random random_;
    std::vector<std::string> files_;
};

void play_and_draw(Match match, Random& random) {
    Autopilot bot(match);
    Masher masher(random.bits());
    const bool mashes = random.one_in(3);
    Canvas canvas(match.info().canvas);
    while (!match.over() && match.ticks() < 1500) {
        match.step(mashes ? masher.next() : bot.play(match));
        if (match.over() || random.one_in(50)) match.draw(canvas, {.hitboxes = true});
    }
}

TEST_P(EveryGame, SurvivesTheEndsOfItsTuning) {
    const char* const wanted = std::getenv("TUNING_ROUNDS");
    Random random(5);
    int pushed = 0;
    for (int round = 0; round < (wanted ? std::stoi(wanted) : 4); ++round) {
        const std::vector<MatchConfig> configs = modes(random);
        Retuner retuner(game, configs[round % configs.size()]);
        if (!retuner.has_numbers()) return;
        for (int left = random.between(5, 60); left > 0; --left) pushed += retuner.push_a_number();
        ASSERT_NO_THROW(play_and_draw(Match(game, retuner.config()), random)) << "round " << round;
    }
    EXPECT_GT(pushed, 20);
}

}  // namespace
}  // namespace upright::testing
