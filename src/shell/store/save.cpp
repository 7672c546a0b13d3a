#include "shell/store/save.hpp"

#include <charconv>
#include <limits>
#include <upright/data/base64.hpp>
#include <upright/data/file_name.hpp>
#include "shell/store/store.hpp"

namespace upright::shell {
namespace {

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::uint64_t read_hash(const Json& json) {
    const std::string& text = json.text();
    std::uint64_t hash = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), hash, 16).ec != std::errc()) json.fail("is no hash");
    return hash;
}

}  // namespace

std::string RunValues::encode() const {
    ByteWriter out;
    changes.write(out);
    part.write(out);
    return out.bytes();
}

RunValues RunValues::decode(File file) {
    ByteReader in(file);
    return {SavedChanges::read(in), Ledger::read(in)};
}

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
    save.on_title = json.flag_or("on_title", false);
    if (json.find("last_picture")) save.pictures = {read_hash(json["first_picture"]), read_hash(json["last_picture"])};
    if (const std::optional<Json> values = json.find("values")) {
        const std::string bytes = decode_base64(values->text()).value_or("");
        if (read_hash(json["values_hash"]) != hash_bytes(bytes)) values->fail("they are damaged");
        save.values = std::make_shared<RunValues>(RunValues::decode({file.name, bytes}));
    }
    if (std::ssize(replay_in(file).bytes) != save.record.replay_bytes) json.fail("the saved game is cut short");
    return save;
}

std::string Save::encode(std::string_view replay) const {
    JsonWriter out = Store::begin_json();
    record.encode(out);
    out.field("stage_word", stage_word).field("stage", stage).field("level", level);
    out.field("taken_over", taken_over).field("replaced", replaced).field("parent", parent);
    if (on_title) out.field("on_title", true);
    if (pictures)
        out.field("first_picture", hash_text(pictures->first)).field("last_picture", hash_text(pictures->last));
    if (values) {
        const std::string bytes = values->encode();
        out.field("values", encode_base64(bytes)).field("values_hash", hash_text(hash_bytes(bytes)));
    }
    return out.end_object().text() + "\n" + std::string(replay);
}

File Save::replay_in(File file) { return {file.name, file.bytes.substr(file.bytes.find('\n') + 1)}; }

bool is_real_run(const Save& save, const GameInfo& game) {
    constexpr double least_seconds = 3;
    return !save.on_title && (save.record.score != 0 || save.record.ticks >= least_seconds * game.ticks_per_second);
}

}  // namespace upright::shell
