// A kind of enemy is one entry of "enemies" in tuning.json. docs/tanks.md says how to add one.
#pragma once

#include <string>

#include "tanks/rules/model.hpp"
#include "tanks/rules/stage.hpp"

namespace upright::tanks {

inline constexpr int most_enemy_kinds = enemy_letters.size();

/// Where an enemy wants to go. goal_of, in ai/enemies.cpp, has a case for each.
enum class Tactic : std::uint8_t { raid, chase, snipe, charge, flank, roam };
inline constexpr auto tactic_names =
    std::to_array<std::string_view>({"raid", "chase", "snipe", "charge", "flank", "roam"});

/// Reads one of `enemy_letters`.
[[nodiscard]] char read_letter(const Json& json);
[[nodiscard]] inline std::string read_name(const Json& json) { return json.text(); }
/// Reads "RRGGBB" as 0xRRGGBB.
[[nodiscard]] std::uint32_t read_hex(const Json& json);

struct EnemyKind : tuned::Table {
    /// The key of its entry.
    std::string id;
    /// It stands for this kind in a stage's list of enemies.
    UPRIGHT_TUNED(letter, read_letter);
    Model model = read_inline<Model>();
    UPRIGHT_TUNED(tactic, tuned::Default{tuned::OneOf<Tactic>{tactic_names}, Tactic::raid});
    /// It stops and shows its aim before it fires at a player.
    UPRIGHT_TUNED(aims, tuned::Default{tuned::flag, false});
    /// The first stage of survival that may have it, counted from 1. At 0 it stays out of survival.
    UPRIGHT_TUNED(survival_from, tuned::Default{tuned::Int{0, 1000}, 0});

    // Only the view reads these.
    /// The name of its sheet. Where the entry has none, this is "enemies/ID".
    UPRIGHT_TUNED(picture, tuned::Default{read_name, std::string()});
    /// Its icon has this tint in the side panel.
    UPRIGHT_TUNED(color, tuned::Default{read_hex, std::uint32_t{0xffffff}});
    /// It leaves tread marks.
    UPRIGHT_TUNED(treads, tuned::Default{tuned::flag, true});
};

/// Reads "enemies" from the whole of tuning.json, in the file's order. Throws Error for a faulty entry.
[[nodiscard]] std::vector<EnemyKind> read_enemy_kinds(const Json& tuning);

}  // namespace upright::tanks
