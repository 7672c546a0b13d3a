#include "invaders/rules/squad_spec.hpp"

#include <algorithm>
#include <upright/data/text.hpp>

namespace upright::invaders {
namespace {

constexpr std::array<std::string_view, 4> motion_names{"march", "sway", "ring", "eight"};
constexpr int most_rows = 8;
constexpr std::size_t longest_row = 32;
constexpr char gap = '.';

AlienKind kind_of(char letter, const Json& row) {
    const std::size_t kind = alien_letters.find(letter);
    if (kind == std::string_view::npos) {
        std::string letters(alien_letters);
        std::erase(letters, gap);
        row.fail("a row is made of the letters " + letters + ", and . for a gap");
    }
    return static_cast<AlienKind>(kind);
}

std::vector<Place> read_places(const Json& json, Motion motion) {
    const bool is_loop = motion == Motion::ring || motion == Motion::eight;
    const std::vector<Json> rows = json.items(1, is_loop ? 1 : most_rows);
    std::vector<Place> places;
    for (int y = static_cast<int>(rows.size()) - 1; y >= 0; --y) {
        const std::string row = lowercase(rows[y].text());
        if (row.size() > longest_row) rows[y].fail("longer than 32 places");
        const int width = static_cast<int>(row.size());
        for (int x = 0; x < width; ++x) {
            if (row[x] == gap) continue;
            const Vec2 offset = is_loop ? Vec2{} : Vec2{(x - (width - 1) / 2.f) * spacing.x, y * spacing.y};
            places.push_back({.kind = kind_of(row[x], rows[y]), .offset = offset, .along = 360.f * x / width});
        }
    }
    if (places.empty()) json.fail("it holds no aliens");
    return places;
}

}  // namespace

// This is no tuned table, because the motion decides which of the other keys are read, and which must be there.
SquadSpec read_squad(const Json& json, float room) {
    json.allow_only({"motion", "rows", "at", "heading", "lane", "radius", "swing", "turn", "sink"});
    SquadSpec squad;
    if (const auto motion = json.find("motion")) squad.motion = static_cast<Motion>(motion->choice(motion_names));
    squad.places = read_places(json["rows"], squad.motion);
    squad.at = json["at"].point(-alien_range, bunker_y);
    if (squad.motion == Motion::march) {
        squad.heading = json.integer_or("heading", 1, -1, 1) < 0 ? -1 : 1;
        if (const auto lane = json.find("lane")) {
            const Vec2 ends = lane->point(-alien_range, alien_range);
            squad.lane_left = ends.x;
            squad.lane_right = ends.y;
        }
    } else {
        squad.radius = json["radius"].point(0, alien_range);
        squad.swing = json.number_or("swing", 0, -alien_range, alien_range);
        squad.turn = json["turn"].number(-5, 5);
        squad.sink = json.number_or("sink", 0, 0, 1);
    }
    const float reach = squad.radius.x + std::abs(squad.swing);
    for (const Place& place : squad.places) {
        const float x = squad.at.x + place.offset.x;
        if (x - reach < std::max(squad.lane_left, -room) || x + reach > std::min(squad.lane_right, room)) {
            json.fail("this squad is too wide for the field, or for its lane");
        }
    }
    return squad;
}

}  // namespace upright::invaders
