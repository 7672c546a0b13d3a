#include "replay/replay_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <climits>
#include <upright/data/bytes.hpp>
#include <upright/play/match.hpp>

#include <upright/data/file_name.hpp>
#include "replay/sealed_file.hpp"

namespace upright {
namespace {

constexpr SealedFormat replay_format{"replay", "UPRIGHT REPLAY\n", Replay::format_version, Replay::max_file_bytes};
constexpr int checksum_bytes = 4;
constexpr int most_names = 65'536;
constexpr int most_fields = 1024;
/// The content, with room for a checkpoint, and for the choices and lengths around it.
constexpr std::size_t most_config_bytes = MatchConfig::max_content_bytes + (4 << 20);

void write_table(ByteWriter& out, const Choices& table) {
    out.count(table.size());
    for (const auto& [name, value] : table) {
        out.text(name);
        out.text(value);
    }
}

bool is_control(unsigned char c) { return c < ' ' || c == 0x7f; }

/// Names end up in messages, where a control character could drive the terminal.
std::string read_name(ByteReader& in) {
    const std::string_view name = in.text();
    if (name.size() > 1024 || std::any_of(name.begin(), name.end(), is_control)) in.fail("a name is not valid");
    return std::string(name);
}

Choices read_table(ByteReader& in) {
    Choices table;
    for (int left = in.count(most_names); left > 0; --left) {
        std::string name = read_name(in);
        table.emplace(std::move(name), in.text());
    }
    return table;
}

std::shared_ptr<const SavedCheckpoint> read_checkpoint(ByteReader& in, int last_tick) {
    return std::make_shared<SavedCheckpoint>(SavedCheckpoint::read(in, last_tick));
}

MatchConfig unpack_config(ByteReader& packed, std::string_view file_name) {
    const std::uint64_t size = packed.unsigned_number();
    if (size > most_config_bytes) {
        packed.fail(fmt::format("the content is larger than {} MB", MatchConfig::max_content_bytes >> 20));
    }
    const std::string bytes = inflate({file_name, packed.text()}, size);
    ByteReader in({file_name, bytes});
    MatchConfig config;
    config.game = read_name(in);
    if (config.game.empty()) in.fail("it names no game");
    config.rules_version = in.integer(1, INT_MAX);
    config.seed = in.unsigned_number();
    config.date = in.integer(0, 99'991'231);
    config.choices = read_table(in);
    if (in.integer(0, 1) == 1) config.level = OwnedFile{read_name(in), std::string(in.text())};
    config.content = read_table(in);
    if (in.remaining() == 0) return config;
    for (int left = in.count(INT_MAX); left > 0; --left) {
        const std::string name(in.text());
        config.saved[name].bytes = in.text();
    }
    if (in.remaining() > 0) config.checkpoint = read_checkpoint(in, Match::max_ticks - 1);
    return config;
}

void write_names(ByteWriter& out, std::span<const std::string> names) {
    out.count(names.size());
    for (const std::string& name : names) out.text(name);
}

std::vector<std::string> read_names(ByteReader& in, int most) {
    std::vector<std::string> names;
    for (int left = in.count(most); left > 0; --left) names.push_back(read_name(in));
    return names;
}

/// Version 1 has only the seven buttons, in a byte for each player.
InputLog read_button_runs(ByteReader& in) {
    InputLog inputs;
    for (int left = in.integer(0, Match::max_ticks); left > 0;) {
        const int run = in.integer(1, left);
        const std::uint64_t held = in.unsigned_number();
        if ((held & ~std::uint64_t{0x7f7f7f7f}) != 0) in.fail("it holds a button that does not exist");
        Input input;
        for (int player = 0; player < max_players; ++player)
            input[player] = Buttons::from_bits(held >> 8 * player & 0xff);
        inputs.append(input, run);
        left -= run;
    }
    return inputs;
}

}  // namespace

std::string pack_config(const MatchConfig& config) {
    ByteWriter out;
    out.text(config.game);
    out.integer(config.rules_version);
    out.unsigned_number(config.seed);
    out.integer(config.date);
    write_table(out, config.choices);
    out.integer(config.level ? 1 : 0);
    if (config.level) {
        // Without its folders, which are no business of whoever gets the replay.
        std::string name(file_name(config.level->name));
        std::erase_if(name, is_control);
        out.text(name);
        out.text(config.level->bytes);
    }
    write_table(out, config.content);
    if (!config.saved.empty() || config.checkpoint) out.count(config.saved.size());
    for (const auto& [name, value] : config.saved) {
        out.text(name);
        out.text(value.bytes);
    }
    if (config.checkpoint) config.checkpoint->write(out);

    ByteWriter packed;
    packed.count(out.bytes().size());
    packed.text(deflate(out.bytes()));
    return packed.bytes();
}

std::string write_replay(std::string_view packed_config, const Replay& replay, int ticks, std::uint32_t last_checksum,
                         const SavedCheckpoint* last_checkpoint) {
    ByteWriter body;
    body.raw(packed_config);
    body.integer(replay.assisted ? 1 : 0);
    write_names(body, replay.checked_fields);
    write_names(body, replay.actions);
    replay.inputs.write(body, ticks);
    for (int i = 0; i < ticks / Replay::checksum_period; ++i) write_fixed(body, replay.checksums.at(i), checksum_bytes);
    write_fixed(body, last_checksum, checksum_bytes);
    if (last_checkpoint) last_checkpoint->write(body);
    return seal(replay_format, body.bytes());
}

std::string encode_replay(const Replay& replay) {
    return write_replay(pack_config(replay.config), replay, static_cast<int>(replay.inputs.size()),
                        replay.last_checksum.value_or(0), replay.last_checkpoint.get());
}

bool is_replay(std::string_view bytes) { return bytes.starts_with(replay_format.signature); }

Replay decode_replay(File file) {
    auto [in, version] = open_sealed(replay_format, file);
    Replay replay{.config = unpack_config(in, file.name)};
    replay.assisted = in.integer(0, 1) == 1;
    replay.checked_fields = read_names(in, most_fields);
    const int first_tick = replay.config.checkpoint ? replay.config.checkpoint->tick : 0;
    if (version < 2) {
        replay.inputs = read_button_runs(in);
    } else {
        replay.actions = read_names(in, max_actions);
        replay.inputs = InputLog::read(in, Match::max_ticks - first_tick);
    }
    replay.checksums.resize(replay.inputs.size() / Replay::checksum_period);
    for (std::uint32_t& checksum : replay.checksums) checksum = read_fixed(in, checksum_bytes);
    replay.last_checksum = read_fixed(in, checksum_bytes);
    if (version >= 2 && in.remaining() > SealedFormat::seal_bytes) {
        const int last_tick = first_tick + static_cast<int>(replay.inputs.size());
        replay.last_checkpoint = read_checkpoint(in, std::min(last_tick, Match::max_ticks - 1));
        if (replay.last_checkpoint->tick <= first_tick) in.fail("its last checkpoint is before its start");
    }
    if (in.remaining() != SealedFormat::seal_bytes) in.fail("the replay's length is wrong");
    return replay;
}

}  // namespace upright
