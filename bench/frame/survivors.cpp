// The survivors example, through a whole night that reaches 2,000 enemies.
#include <fstream>

#include "cases.hpp"
#include "survivors_bot.hpp"

namespace upright {
Files survivors_assets();
}

namespace upright::bench {
namespace {

constexpr std::size_t whole_crowd = 2000;

/// Plays until the game ends, or until `stop` holds.
Timeline night(MatchConfig config, const std::function<bool(const Match&)>& stop = {}) {
    Timeline timeline(cartridge<survivors::Tallow>(survivors_assets()), std::move(config));
    const Match& match = timeline.match();
    std::size_t most = 0;
    while (!match.over() && !(stop && stop(match))) {
        timeline.play({survivors_bot(match.game<survivors::Tallow>())});
        most = std::max(most, match.game<survivors::Tallow>().enemies.size());
    }
    if (most < whole_crowd) throw Error("the bot did not last until there were 2,000 enemies");
    return timeline;
}

}  // namespace

void time_survivors(Report& report) {
    if (report.wants("worst-survivors"))
        report.record("worst-survivors", worst_tick(night(survivors_config())), "ms", 2);
}

void write_survivors_replay(const std::string& path) {
    MatchConfig config = survivors_config();
    const auto crowded = [](const Match& match) {
        const auto& checkpoint = match.output().checkpoint;
        return checkpoint && checkpoint->tick == match.ticks() &&
               match.game<survivors::Tallow>().enemies.size() >= whole_crowd;
    };
    config.checkpoint = night(config, crowded).match().output().checkpoint;
    std::ofstream(path, std::ios::binary) << night(config).encode();
}

}  // namespace upright::bench
