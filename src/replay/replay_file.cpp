#include "replay/replay_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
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
/// The content, with room for the choices and lengths around it.
constexpr std::size_t most_config_bytes = MatchConfig::max_content_bytes + (1 << 20);

static_assert(std::endian::native == std::endian::little, "an Input is stored as one number, the first player lowest");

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
    return config;
}

void write_inputs(ByteWriter& out, std::span<const Input> inputs) {
    out.integer(static_cast<int>(inputs.size()));
    for (std::size_t start = 0, end = 0; start < inputs.size(); start = end) {
        const auto held = std::bit_cast<std::uint32_t>(inputs[start]);
        while (end < inputs.size() && std::bit_cast<std::uint32_t>(inputs[end]) == held) ++end;
        out.integer(static_cast<int>(end - start));
        out.unsigned_number(held);
    }
}

std::vector<Input> read_inputs(ByteReader& in) {
    const int ticks = in.integer(0, Match::max_ticks);
    std::vector<Input> inputs;
    while (std::ssize(inputs) < ticks) {
        const int run = in.integer(1, ticks - static_cast<int>(inputs.size()));
        const std::uint64_t held = in.unsigned_number();
        if ((held & ~std::uint64_t{0x7f7f7f7f}) != 0) in.fail("it holds a button that does not exist");
        inputs.insert(inputs.end(), run, std::bit_cast<Input>(static_cast<std::uint32_t>(held)));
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

    ByteWriter packed;
    packed.count(out.bytes().size());
    packed.text(deflate(out.bytes()));
    return packed.bytes();
}

std::string write_replay(std::string_view packed_config, const Replay& replay, int ticks, std::uint32_t last_checksum) {
    ByteWriter body;
    body.raw(packed_config);
    body.integer(replay.assisted ? 1 : 0);
    body.count(replay.checked_fields.size());
    for (const std::string& field : replay.checked_fields) body.text(field);
    write_inputs(body, std::span(replay.inputs).first(ticks));
    for (int i = 0; i < ticks / Replay::checksum_period; ++i) write_fixed(body, replay.checksums.at(i), checksum_bytes);
    write_fixed(body, last_checksum, checksum_bytes);
    return seal(replay_format, body.bytes());
}

std::string encode_replay(const Replay& replay) {
    return write_replay(pack_config(replay.config), replay, static_cast<int>(replay.inputs.size()),
                        replay.last_checksum.value_or(0));
}

bool is_replay(std::string_view bytes) { return bytes.starts_with(replay_format.signature); }

Replay decode_replay(File file) {
    ByteReader in = open_sealed(replay_format, file);
    Replay replay{.config = unpack_config(in, file.name)};
    replay.assisted = in.integer(0, 1) == 1;
    for (int left = in.count(most_fields); left > 0; --left) replay.checked_fields.push_back(read_name(in));
    replay.inputs = read_inputs(in);
    replay.checksums.resize(replay.inputs.size() / Replay::checksum_period);
    for (std::uint32_t& checksum : replay.checksums) checksum = read_fixed(in, checksum_bytes);
    replay.last_checksum = read_fixed(in, checksum_bytes);
    if (in.remaining() != SealedFormat::seal_bytes) in.fail("the replay's length is wrong");
    return replay;
}

}  // namespace upright
