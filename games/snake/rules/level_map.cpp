#include "snake/rules/level_map.hpp"

#include <fmt/core.h>

#include "snake/rules/steering.hpp"

namespace upright::snake {
namespace {

constexpr Size least_board{5, 3};

struct Symbol {
    char letter;
    Square square;
    Item item;
};

constexpr Square arrow(Direction way) { return {Tile::arrow, static_cast<std::uint8_t>(way)}; }

constexpr char head_symbol = '@';
constexpr char rival_symbol = '&';
constexpr char body_symbol = 's';

constexpr auto symbols = std::to_array<Symbol>({
    {'.'},
    {',', {Tile::path}},
    {'#', {Tile::wall}},
    {'~', {Tile::water}},
    {'=', {Tile::ice}},
    {'<', arrow(Direction::left)},
    {'^', arrow(Direction::up)},
    {'>', arrow(Direction::right)},
    {'v', arrow(Direction::down)},
    {'*', {Tile::spikes, 0}},
    {'+', {Tile::spikes, 1}},
    {'e', {Tile::burrow}},
    {'1', {Tile::portal, 0}},
    {'2', {Tile::portal, 1}},
    {'3', {Tile::portal, 2}},
    {'4', {Tile::portal, 3}},
    {'A', {Tile::lock, 0}},
    {'B', {Tile::lock, 1}},
    {'C', {Tile::lock, 2}},
    {'a', {}, {ItemKind::key, 0}},
    {'b', {}, {ItemKind::key, 1}},
    {'c', {}, {ItemKind::key, 2}},
    {'o', {}, {ItemKind::egg}},
    {'x', {}, {ItemKind::toadstool}},
    {'-', {}, {.kind = ItemKind::hedgehog, .way = Direction::right}},
    {'|', {}, {.kind = ItemKind::hedgehog, .way = Direction::down}},
    {head_symbol},
    {rival_symbol},
    {body_symbol},
});

/// Only keys and locks differ by letter case.
const Symbol& symbol_of(const SourceText& square) {
    for (const char letter : {square.text[0], lowercase(square.text)[0]}) {
        const auto* found = std::ranges::find(symbols, letter, &Symbol::letter);
        if (found != symbols.end()) return *found;
    }
    std::string known;
    for (const Symbol& symbol : symbols) known += {' ', symbol.letter};
    const bool ascii = static_cast<unsigned char>(square.text[0]) < 0x80;
    square.fail(fmt::format("{} is not a square of the map. The choices are:{}",
                            ascii ? in_quotes(square.text) : "this character", known));
}

class MapReader {
public:
    MapReader(const SourceText& heading, Level& level) : heading_(heading), level_(level) {}

    void read(std::span<const SourceText> rows) {
        for (const SourceText& row : rows) add_row(row);
        set_size();
        read_snakes();
        pair_portals();
        check_reach();
        settle_goal();
        check_steering();
    }

private:
    [[nodiscard]] SourceText place(Cell cell) const { return rows_[cell.y].part(cell.x, 1); }
    [[nodiscard]] Cells cells() const { return Cells(level_.board.size); }

    void add_row(const SourceText& row) {
        if (row.text.empty()) return;
        if (std::ssize(rows_) == max_board.h) row.fail(fmt::format("a map has at most {} rows", max_board.h));
        const int width = static_cast<int>(row.text.size());
        for (int x = 0; x < std::min(width, max_board.w); ++x) {
            const Cell cell{x, static_cast<int>(rows_.size())};
            const Symbol& symbol = symbol_of(row.part(x, 1));
            letters_[cell] = symbol.letter;
            level_.board.squares[cell] = symbol.square;
            level_.items[cell] = symbol.item;
        }
        if (width > max_board.w) row.part(max_board.w).fail(fmt::format("a row has at most {} squares", max_board.w));
        if (!rows_.empty() && row.text.size() != rows_[0].text.size()) {
            row.part(std::min(row.text.size(), rows_[0].text.size()))
                .fail(fmt::format("this row has {} squares, but the first has {}", width, rows_[0].text.size()));
        }
        rows_.push_back(row);
    }

    void set_size() {
        if (std::ssize(rows_) < least_board.h || std::ssize(rows_[0].text) < least_board.w) {
            heading_.fail(fmt::format("a map needs at least {} rows of {} squares", least_board.h, least_board.w));
        }
        level_.board.size = {static_cast<int>(rows_[0].text.size()), static_cast<int>(rows_.size())};
        level_.board.wraps = level_.has(Modifier::wrap);
    }

    /// Follows a body from its head, and rubs it out of `letters_`.
    Start follow_body(Cell head) {
        Start body{head};
        for (std::size_t i = 0; i < body.size(); ++i) {
            for (const Direction way : directions) {
                const Cell to = body[i] + offset(way);
                if (!level_.board.size.contains(to) || letters_[to] != body_symbol) continue;
                if (body.size() > i + 1)
                    place(body[i]).fail("the snake's body forks here: leave a gap between its coils");
                letters_[to] = '.';
                body.push_back(to);
            }
        }
        if (body.size() < 2) place(head).fail("this head needs a body beside it, as in ss@");
        return body;
    }

    void read_snakes() {
        std::vector<Start>& starts = level_.starts;
        for (const Cell cell : cells()) {
            if (letters_[cell] != head_symbol) continue;
            if (!starts.empty()) place(cell).fail("there is already a snake: a rival's head is &");
            starts.push_back(follow_body(cell));
        }
        if (starts.empty()) heading_.fail("the map has no snake: draw one as ss@");
        const int room = level_.has(Modifier::twin) ? max_snakes - 1 : max_snakes;
        for (const Cell cell : cells()) {
            if (letters_[cell] != rival_symbol) continue;
            if (std::ssize(starts) == room) place(cell).fail(fmt::format("a level has at most {} snakes", max_snakes));
            // The last in the file comes second, so that two snakes in an arena start in opposite corners.
            starts.insert(starts.begin() + 1, follow_body(cell));
        }
        for (const Cell cell : cells()) {
            if (letters_[cell] == body_symbol) place(cell).fail("this piece of body is not joined to a head");
        }
        if (level_.has(Modifier::twin)) check_twin();
    }

    void check_twin() const {
        for (const Cell part : level_.starts[0]) {
            const Cell cell = level_.board.mirrored(part);
            const bool taken = std::ranges::any_of(
                level_.starts, [&](const Start& start) { return std::ranges::count(start, cell) > 0; });
            if (taken || letters_[cell] != '.') place(cell).fail("the twin starts here, so this must be plain floor");
        }
    }

    void pair_portals() {
        std::array<int, portal_pairs> found{};
        for (const Cell cell : cells()) {
            const Square square = level_.board.squares[cell];
            if (square.tile != Tile::portal) continue;
            if (found[square.variant] == 2) place(cell).fail("there are already two portals with this number");
            level_.board.portals[square.variant][found[square.variant]] = cell;
            ++found[square.variant];
        }
        for (int pair = 0; pair < portal_pairs; ++pair) {
            if (found[pair] == 1) place(level_.board.portals[pair][0]).fail("this portal has no partner");
        }
    }

    /// Fetches every key that can be reached, and then looks for what still cannot.
    void check_reach() const {
        Board board = level_.board;
        const CellMap<bool> reached =
            reach_with_keys(board, level_.items, [&] { return board.reachable_from(level_.starts[0][0]); });
        for (const Cell cell : cells()) {
            if (board.at(cell).tile == Tile::lock) {
                place(cell).fail(
                    fmt::format("the snake can reach no key {} for this lock", lowercase(place(cell).text)));
            }
            const bool needed = level_.items[cell].kind == ItemKind::egg || board.at(cell).tile == Tile::burrow;
            if (needed && !reached[cell]) place(cell).fail("the snake cannot reach this");
        }
    }

    void settle_goal() {
        if (level_.goal == 0) level_.goal = std::ranges::count(level_.items, ItemKind::egg, &Item::kind);
        for (const Cell cell : cells()) {
            if (level_.goal == 0 && level_.board.at(cell).tile == Tile::burrow) {
                place(cell).fail("this burrow would never open: set a goal, or put eggs on the map");
            }
        }
    }

    /// Ice and arrows can keep the snake from cells that no wall cuts off.
    void check_steering() {
        // Portals that are placed at random may lead anywhere.
        if (level_.has(Modifier::portals)) return;
        const CellMap<bool> steerable = steerable_cells(level_);
        const CellMap<bool> connected = level_.board.reachable_from(level_.starts[0][0]);
        std::vector<Cell> lost_eggs;
        std::vector<Cell> lost_burrows;
        for (const Cell cell : cells()) {
            if (steerable[cell]) continue;
            const Tile tile = level_.board.at(cell).tile;
            if (tile == Tile::burrow) lost_burrows.push_back(cell);
            if (level_.items[cell].kind == ItemKind::egg && !level_.has(Modifier::runners)) lost_eggs.push_back(cell);
            if (tile == Tile::floor && connected[cell] && level_.caution.empty()) {
                level_.caution =
                    message_at(cell, "ice or arrows keep the snake from this ground, where an egg may lie");
            }
        }
        const auto eggs = std::ranges::count(level_.items, ItemKind::egg, &Item::kind) - std::ssize(lost_eggs);
        // Eggs that stay on the board keep others from being laid.
        if (std::ssize(lost_eggs) >= level_.eggs && eggs < level_.goal) {
            level_.unwinnable =
                message_at(lost_eggs[0], "the level cannot be won: ice or arrows keep the snake from this egg");
        }
        const auto burrows = std::ranges::count(level_.board.squares, Tile::burrow, &Square::tile);
        if (burrows > 0 && burrows == std::ssize(lost_burrows)) {
            level_.unwinnable =
                message_at(lost_burrows[0], "the level cannot be won: ice or arrows keep the snake from this burrow");
        }
    }

    [[nodiscard]] std::string message_at(Cell cell, std::string_view cause) const {
        const SourceText at = place(cell);
        return fmt::format("{}:{}:{}: {}", at.file, at.line, at.column, cause);
    }

    SourceText heading_;
    Level& level_;
    std::vector<SourceText> rows_;
    CellMap<char> letters_;
};

}  // namespace

void read_map(const SourceText& heading, std::span<const SourceText> rows, Level& level) {
    MapReader(heading, level).read(rows);
}

}  // namespace upright::snake
