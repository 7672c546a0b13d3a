#include "shell/store/save.hpp"

#include <limits>

#include <upright/data/file_name.hpp>
#include "shell/store/store.hpp"

namespace upright::shell {

bool Save::supersedes(const Save& other) const {
    return parent == other.record.id || (record.branch == other.record.branch && record.id > other.record.id);
}

Save Save::of(const Timeline& timeline) {
    const Match& match = timeline.match();
    const StageLabel stage = match.game().current_stage();
    Save save{.record = Record::of(timeline), .stage_word = std::string(stage.word), .stage = stage.number};
    if (const std::optional<OwnedFile>& level = match.config().level) {
        // Without its folders, as in a replay.
        save.level = file_name(level->name);
    }
    return save;
}

Save Save::decode(File file, std::string id) {
    using Limits = std::numeric_limits<int>;
    const Json json = Store::parse_json({file.name, file.bytes.substr(0, file.bytes.find('\n'))});
    Save save{.record = Record::decode(json, std::move(id))};
    save.stage_word = json["stage_word"].text();
    save.stage = json["stage"].integer(Limits::min(), Limits::max());
    save.level = json["level"].text();
    save.taken_over = json["taken_over"].flag();
    save.replaced = json["replaced"].flag();
    save.parent = json["parent"].text();
    if (std::ssize(replay_in(file).bytes) != save.record.replay_bytes) json.fail("the saved game is cut short");
    return save;
}

std::string Save::encode(std::string_view replay) const {
    JsonWriter out = Store::begin_json();
    record.encode(out);
    out.field("stage_word", stage_word).field("stage", stage).field("level", level);
    out.field("taken_over", taken_over).field("replaced", replaced).field("parent", parent);
    return out.end_object().text() + "\n" + std::string(replay);
}

File Save::replay_in(File file) { return {file.name, file.bytes.substr(file.bytes.find('\n') + 1)}; }

bool is_real_run(const Record& record, const GameInfo& game) {
    constexpr double least_seconds = 3;
    return record.score != 0 || record.ticks >= least_seconds * game.ticks_per_second;
}

}  // namespace upright::shell
