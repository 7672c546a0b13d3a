// The levels of free play and the daily challenge, which have no files.
#include "snake/rules/level.hpp"

namespace upright::snake {
namespace {

constexpr int start_length = 4;

/// The widths and heights of the walls and ponds on a daily board.
constexpr std::array<Size, 7> obstacle_sizes{{{1, 1}, {2, 1}, {3, 1}, {4, 1}, {1, 2}, {1, 3}, {2, 2}}};

bool all_floor(const Board& board, Cell corner, Size size) {
    for (const Cell cell : Cells(size)) {
        if (board.at(corner + cell).tile != Tile::floor) return false;
    }
    return true;
}

/// Puts one piece in each quarter of the board, with a lane two cells wide all round it.
void add_obstacles(Board& board, int start_row, Random& random) {
    constexpr int lane = 2;
    const Size piece = random.pick(obstacle_sizes);
    const int x = random.between(lane, board.size.w / 2 - piece.w - 1);
    const Cell corner{x, random.between(lane, board.size.h / 2 - piece.h - 1)};
    const Tile tile = random.one_in(3) ? Tile::water : Tile::wall;
    if (corner.y + piece.h > start_row) return;
    if (!all_floor(board, corner - Cell{lane, lane}, {piece.w + 2 * lane, piece.h + 2 * lane})) return;
    for (const Cell part : Cells(piece)) {
        const Cell near = corner + part;
        const Cell far = board.mirrored(near);
        for (const Cell cell : {near, far, Cell{near.x, far.y}, Cell{far.x, near.y}}) board.squares[cell] = {tile};
    }
}

Modifiers daily_modifiers(int count, Random& random) {
    // The day gets at most one of the modifiers that are hard to keep track of.
    constexpr std::array demanding{Modifier::swap, Modifier::twin, Modifier::night, Modifier::rush};
    std::array others{Modifier::wrap,    Modifier::walls, Modifier::portals,  Modifier::poison,
                      Modifier::runners, Modifier::keys,  Modifier::hedgehogs};
    random.shuffle(others);
    if (!random.one_in(3)) others[0] = random.pick(demanding);
    Modifiers chosen;
    for (int i = 0; i < count; ++i) chosen.add(others[i]);
    return chosen;
}

}  // namespace

Level open_level(Size size, Modifiers modifiers) {
    Level level{.modifiers = modifiers, .board = {.size = size, .wraps = modifiers.has(Modifier::wrap)}};
    // Twins keep off the middle row, where they would meet head on.
    const int row = size.h / 2 - (modifiers.has(Modifier::twin) ? 1 : 0);
    Start& start = level.starts.emplace_back();
    for (int x = start_length; x > 0; --x) start.push_back({x, row});
    return level;
}

Level daily_level(const DailyTuning& daily, Random& random) {
    Level level = open_level(daily.size, daily_modifiers(daily.modifiers, random));
    level.name = "Daily challenge";
    level.theme = static_cast<Theme>(random.below(theme_names.size()));
    level.speed = daily.speed;
    level.goal = daily.goal;
    level.par = daily.par;
    level.eggs = random.between(1, daily.most_eggs);
    for (int i = 0; i < daily.obstacles; ++i) add_obstacles(level.board, level.starts[0][0].y, random);
    return level;
}

}  // namespace upright::snake
