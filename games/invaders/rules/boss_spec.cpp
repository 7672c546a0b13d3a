#include "invaders/rules/boss_spec.hpp"

namespace upright::invaders {

std::vector<float> read_guns(const Json& json) {
    std::vector<float> guns = tuned::List{tuned::Real{-100, 100}, 0, 4}(json);
    if (guns.empty()) guns.push_back(0);
    return guns;
}

AlienKind read_minion(const Json& json) {
    const AlienKind kind = tuned::OneOf<AlienKind>{alien_names}(json);
    if (kind != AlienKind::mite && kind != AlienKind::diver) json.fail("a boss summons a mite or a diver");
    return kind;
}

SquadSpec EscortReader::operator()(const Json& json) const {
    SquadSpec squad = read_squad(json, alien_range - boss_swing);
    if (squad.motion == Motion::march) json.fail("an escort cannot march");
    return squad;
}

BossPhase BossPhaseReader::operator()(const Json& json) const {
    // The table does not know the boss's width, so the swing is first checked against the narrower range.
    const tuned::Point check_swing{0, (field.w - boss_width) / 2};
    check_swing(json["swing"]);
    return tuned::strict_table<BossPhase>(json);
}

}  // namespace upright::invaders
