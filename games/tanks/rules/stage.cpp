#include "tanks/rules/stage.hpp"

namespace upright::tanks {
namespace {

constexpr Size footprint{2, 2};

void add_piece(Stage& stage, Random& random, bool versus) {
    constexpr std::array materials{Tile::brick, Tile::brick, Tile::brick, Tile::brick,  Tile::brick,  Tile::brick,
                                   Tile::steel, Tile::water, Tile::water, Tile::forest, Tile::forest, Tile::ice};
    const Tile tile = random.pick(materials);
    Size size{1, random.between(1, tile == Tile::steel ? 2 : 5)};
    if (tile == Tile::forest || tile == Tile::ice) size.w = 2;
    if (random.one_in(2)) std::swap(size.w, size.h);
    const int x = random.below(11) * 2;
    const Cell corner{x, random.between(1, 11) * 2};
    for (const Cell part : Cells({size.w * 2, size.h * 2})) {
        const Cell near = corner + part;
        const Cell far{field_cells.w - 1 - near.x, versus ? field_cells.h - 1 - near.y : near.y};
        if (near.y >= field_cells.h - 4 || near.x > field_cells.w / 2) continue;
        for (const Cell cell : {near, far, Cell{near.x, far.y}, Cell{far.x, near.y}}) stage.tiles[cell] = tile;
    }
}

}  // namespace

std::vector<Cell> Stage::marks(Tile mark) const {
    std::vector<Cell> found;
    for (const Cell cell : Cells(field_cells)) {
        if (tiles[cell] == mark) found.push_back(cell);
    }
    return found;
}

Tile Stage::terrain(Cell cell) const {
    if (!tiles.contains(cell)) return Tile::steel;
    for (const Cell part : Cells(footprint)) {
        if (tiles.at(cell - part) >= Tile::base) return Tile::ground;
    }
    return tiles[cell];
}

FlowField Stage::reachable(Cell from) const {
    const auto open = [&](Cell place) {
        for (const Cell part : Cells(footprint)) {
            const Tile tile = terrain(place + part);
            if (tile == Tile::steel || tile == Tile::water) return false;
        }
        return true;
    };
    PathGrid grid(field_cells);
    for (const Cell place : Cells(field_cells)) grid.set_wall(place, place != from && !open(place));
    return {grid, from};
}

std::string_view Stage::fault(bool versus) const {
    const std::vector<Cell> bases = marks(Tile::base);
    const std::vector<Cell> starts = marks(Tile::start);
    std::vector<Cell> all = marks(Tile::enemy);
    if (!versus && bases.empty())
        return starts.empty() ? "This stage has no base and no start." : "This stage has no base.";
    if (starts.empty()) return "This stage has no start.";
    if (!versus && all.empty()) return "This stage has no place for enemies to arrive.";
    if (bases.size() > 1) return "This stage has more than one base.";
    all.insert(all.end(), starts.begin(), starts.end());
    all.insert(all.end(), bases.begin(), bases.end());
    const FlowField reached = reachable(starts[0]);
    for (const Cell mark : all) {
        if (!tiles.contains(mark + Cell{1, 1})) return "A base, start or arrival is over the edge.";
        if (!reached.reaches(mark)) return "Steel or water cuts off the base, a start or an arrival.";
    }
    return {};
}

Stage blank_stage() {
    Stage stage;
    constexpr Cell base{field_cells.w / 2 - 1, field_cells.h - 2};
    for (const Cell part : Cells({4, 3}))
        stage.tiles[base + part - Cell{1, 1}] = part.y == 0 || part.x % 3 == 0 ? Tile::brick : Tile::ground;
    stage.tiles[base] = Tile::base;
    for (const int side : {-1, 1}) stage.tiles[base + Cell{4 * side, 0}] = Tile::start;
    for (const int x : {0, base.x, field_cells.w - 2}) stage.tiles[{x, 0}] = Tile::enemy;
    return stage;
}

Stage generate_stage(Random& random, bool versus) {
    Stage stage = versus ? Stage() : blank_stage();
    stage.theme = random.below(theme_names.size());
    for (const Cell corner : Cells(versus ? footprint : Size())) {
        stage.tiles[{corner.x * (field_cells.w - 2), corner.y * (field_cells.h - 2)}] = Tile::start;
    }
    // A piece stays only if everything is still connected.
    for (int tries = versus ? 13 : 24; tries > 0; --tries) {
        Stage next = stage;
        add_piece(next, random, versus);
        if (next.marks(Tile::start) == stage.marks(Tile::start) && next.fault(versus).empty()) stage = std::move(next);
    }
    return stage;
}

}  // namespace upright::tanks
