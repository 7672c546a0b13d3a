#include "tanks/rules/enemy_kinds.hpp"

#include <fmt/core.h>

#include <charconv>

namespace upright::tanks {
namespace {

std::string usual_picture(const std::string& id) { return "enemies/" + id; }

/// A stored replay may hold a tuning.json whose six entries have only their numbers, and no letter. This supplies the
/// rest. It must never change, and a new kind does not belong here.
std::vector<EnemyKind> read_kinds_without_letters(const Json& tuning) {
    const auto read = [&](const char* id, char letter, Tactic tactic, std::uint32_t color) {
        EnemyKind kind;
        kind.id = id;
        kind.picture = usual_picture(id);
        kind.letter = letter;
        kind.model = tuned::table<Model>(tuning["enemies"][id]);
        kind.tactic = tactic;
        kind.color = color;
        return kind;
    };
    EnemyKind grunt = read("grunt", 'g', Tactic::raid, 0xcdd3e6);
    EnemyKind scout = read("scout", 's', Tactic::chase, 0x4de8dc);
    EnemyKind marksman = read("marksman", 'm', Tactic::snipe, 0xd04fc9);
    EnemyKind crusher = read("crusher", 'c', Tactic::charge, 0xee4450);
    EnemyKind skimmer = read("skimmer", 'k', Tactic::flank, 0x3b8cf0);
    EnemyKind miner = read("miner", 'i', Tactic::roam, 0xe67e30);
    marksman.aims = true;
    crusher.model.crushes = true;
    skimmer.model.floats = true;
    skimmer.treads = false;
    miner.model.mines = tuning["times"]["mine_gap"].integer(1, longest_time);

    std::vector<EnemyKind> kinds{grunt, scout, marksman, crusher, skimmer, miner};
    // Survival starts with two kinds, and each stage adds the next.
    for (int index = 0; index < std::ssize(kinds); ++index) kinds[index].survival_from = std::max(index, 1);
    return kinds;
}

}  // namespace

char read_letter(const Json& json) {
    const std::string& text = json.text();
    if (text.size() != 1 || enemy_letters.find(text) == std::string_view::npos)
        json.fail("expected one letter from a to z");
    return text[0];
}

std::uint32_t read_hex(const Json& json) {
    const std::string& text = json.text();
    const char* const end = text.data() + text.size();
    std::uint32_t value = 0;
    if (text.size() != 6 || std::from_chars(text.data(), end, value, 16).ptr != end)
        json.fail("expected a colour as RRGGBB");
    return value;
}

std::vector<EnemyKind> read_enemy_kinds(const Json& tuning) {
    const std::vector<Json> entries = tuning["enemies"].members();
    const auto has_letter = [](const Json& entry) { return entry.is_object() && entry.find("letter"); };
    if (std::ranges::none_of(entries, has_letter)) return read_kinds_without_letters(tuning);

    std::vector<EnemyKind> kinds;
    for (const Json& entry : entries) {
        auto kind = tuned::strict_table<EnemyKind>(entry);
        kind.id = entry.key();
        if (kind.picture.empty()) kind.picture = usual_picture(kind.id);
        const auto other = std::ranges::find(kinds, kind.letter, &EnemyKind::letter);
        if (other != kinds.end()) entry["letter"].fail(fmt::format("{} has this letter already", in_quotes(other->id)));
        kinds.push_back(std::move(kind));
    }
    return kinds;
}

}  // namespace upright::tanks
