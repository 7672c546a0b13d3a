#include "shell/store/replay_packer.hpp"

#include <algorithm>
#include <upright/data/bytes.hpp>

namespace upright::shell {
namespace {

constexpr std::string_view content_ending = ".content";

std::string hash_of(const MatchConfig& config) {
    std::uint64_t hash = 0;
    for (const auto& [name, bytes] : config.content) hash = hash_bytes(bytes, hash_bytes(name, hash));
    return fmt::format("{:016x}", hash);
}

}  // namespace

ReplayPacker::ReplayPacker(Store& store, std::string_view game)
    : store_(store), folder_(fmt::format("content/{}/", game)) {}

PackedReplay ReplayPacker::pack(Timeline& timeline) {
    return shares() ? pack(timeline.recording()) : PackedReplay{timeline.encode()};
}

PackedReplay ReplayPacker::pack(Replay replay) {
    if (!shares() || replay.config.content.empty()) return {encode_replay(replay)};
    const std::string hash = hash_of(replay.config);
    // Content is stored as a replay of no ticks, and so has that format's limits, version and seal.
    Replay carrier{.config = {.game = replay.config.game, .rules_version = 1}};
    carrier.config.content.swap(replay.config.content);
    // Looked for every time, as another copy of the program may have found it unused.
    const std::vector<std::string> stored = stored_contents();
    if (std::ranges::find(stored, hash) == stored.end()) store_.write(file_of(hash), encode_replay(carrier));
    return {encode_replay(replay), hash};
}

std::optional<Replay> ReplayPacker::load(const std::string& name, const std::string& content, File (*part)(File)) {
    std::optional<Replay> replay;
    store_.load(name, [&](File file) { replay = decode_replay(part ? part(file) : file); });
    if (!replay || content.empty()) return replay;
    const auto add_content = [&](File file) { replay->config.content = decode_replay(file).config.content; };
    if (store_.load(file_of(content), add_content)) return replay;
    store_.report_missing(file_of(content));
    return std::nullopt;
}

std::string ReplayPacker::file_of(const std::string& content) const {
    return content.empty() ? "" : folder_ + content + std::string(content_ending);
}

std::vector<std::string> ReplayPacker::stored_contents() { return store_.list(folder_, content_ending); }

}  // namespace upright::shell
