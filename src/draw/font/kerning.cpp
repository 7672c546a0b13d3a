// Kerning in TrueType and OpenType fonts. stb_truetype misses the extension lookups in which newer fonts keep it.
#include <bit>
#include <optional>
#include <set>

#include "draw/font/sfnt.hpp"

namespace upright::sfnt {
namespace {

constexpr int pair_lookup = 2;
constexpr int extension_lookup = 9;
/// Far more than any font has, so that a damaged one is refused quickly.
constexpr int most_entries = 20'000;

/// Of the ranges that start at that place with their count, the one that holds the glyph.
std::optional<Table> range_of(const Table& ranges, int glyph) {
    const auto range = [&](std::uint64_t i) { return ranges.from(2 + 6 * i); };
    const std::uint64_t count = ranges.u16(0);
    const std::uint64_t found = search(count, glyph, [&](std::uint64_t i) { return range(i).u16(2); });
    if (found == count || range(found).u16(0) > glyph) return std::nullopt;
    return range(found);
}

/// Of the records that start at that place with their count, the index of the one that starts with the glyph.
std::optional<int> index_of(const Table& records, int record_size, int glyph) {
    const auto key = [&](std::uint64_t i) { return records.u16(2 + record_size * i); };
    const std::uint64_t count = records.u16(0);
    const std::uint64_t found = search(count, glyph, key);
    if (found == count || key(found) != glyph) return std::nullopt;
    return static_cast<int>(found);
}

std::optional<int> coverage_index(const Table& coverage, int glyph) {
    if (coverage.u16(0) == 1) return index_of(coverage.from(2), 2, glyph);
    const std::optional<Table> range = range_of(coverage.from(2), glyph);
    if (!range) return std::nullopt;
    return range->u16(4) + glyph - range->u16(0);
}

int class_of(const Table& classes, int glyph) {
    if (classes.u16(0) == 1) {
        const int index = glyph - classes.u16(2);
        return index >= 0 && index < classes.u16(4) ? classes.u16(6 + 2 * index) : 0;
    }
    const std::optional<Table> range = range_of(classes.from(2), glyph);
    return range ? range->u16(4) : 0;
}

/// It is empty if the subtable says nothing of the pair, so that the next one is asked.
std::optional<int> pair_advance(const Table& table, int left, int right) {
    const std::optional<int> covered = coverage_index(table.follow(2), left);
    if (!covered) return std::nullopt;
    // Each bit of a format stands for one number in a record.
    constexpr unsigned x_advance = 4;
    const unsigned format = table.u16(4);
    const int value_size = 2 * (std::popcount(format) + std::popcount<unsigned>(table.u16(6)));
    const auto advance = [&](const Table& values) {
        return (format & x_advance) != 0 ? values.i16(2 * std::popcount(format & (x_advance - 1))) : 0;
    };
    if (table.u16(0) == 1) {
        const Table pairs = table.follow(10 + 2 * *covered);
        const std::optional<int> pair = index_of(pairs, 2 + value_size, right);
        if (!pair) return std::nullopt;
        return advance(pairs.from(4 + *pair * (2 + value_size)));
    }
    const std::uint64_t row = class_of(table.follow(8), left);
    return advance(table.from(16 + (row * table.u16(14) + class_of(table.follow(10), right)) * value_size));
}

std::vector<std::vector<Table>> kerning_lookups(const Table& gpos) {
    if (gpos.empty() || gpos.u16(6) == 0) return {};
    int entries = 0;
    std::set<int> indices;
    const Table features = gpos.follow(6);
    for (int i = 0; i < features.u16(0); ++i) {
        if (!features.from(2 + 6 * i).bytes.starts_with("kern")) continue;
        const Table feature = features.follow(6 + 6 * i);
        if ((entries += feature.u16(2)) > most_entries) gpos.fail();
        for (int j = 0; j < feature.u16(2); ++j) indices.insert(feature.u16(4 + 2 * j));
    }
    std::vector<std::vector<Table>> lookups;
    for (const int index : indices) {
        const Table lookup = gpos.follow(8).follow(2 + 2 * index);
        if ((entries += lookup.u16(4)) > most_entries) gpos.fail();
        std::vector<Table> subtables;
        for (int i = 0; i < lookup.u16(4); ++i) {
            const Table table = lookup.follow(6 + 2 * i);
            if (lookup.u16(0) == pair_lookup) subtables.push_back(table);
            if (lookup.u16(0) == extension_lookup && table.u16(2) == pair_lookup)
                subtables.push_back(table.from(table.u32(4)));
        }
        if (!subtables.empty()) lookups.push_back(std::move(subtables));
    }
    return lookups;
}

}  // namespace

Kerning::Kerning(const Directory& directory) : lookups_(kerning_lookups(directory.find("GPOS"))) {
    const Table kern = directory.find("kern");
    if (!lookups_.empty() || kern.empty() || kern.u16(0) != 0) return;
    constexpr int horizontal_pairs = 1;
    std::uint64_t place = 4;
    for (int i = 0; i < kern.u16(2); ++i) {
        const Table table = kern.from(place);
        const bool has_pairs = table.u16(4) == horizontal_pairs;
        if (has_pairs) old_tables_.push_back(table.from(6));
        // The length that a large subtable gives has overflowed.
        place += has_pairs ? 14 + 6 * table.u16(6) : table.u16(2);
    }
}

int Kerning::between(int left, int right) const {
    int sum = 0;
    for (const std::vector<Table>& lookup : lookups_) {
        for (const Table& table : lookup) {
            const std::optional<int> advance = pair_advance(table, left, right);
            sum += advance.value_or(0);
            if (advance) break;
        }
    }
    const std::uint64_t wanted = std::uint64_t{0x10000} * left + right;
    for (const Table& table : old_tables_) {
        const auto key = [&](std::uint64_t i) { return table.u32(8 + 6 * i); };
        const std::uint64_t count = table.u16(0);
        const std::uint64_t found = search(count, wanted, key);
        if (found < count && key(found) == wanted) return table.i16(12 + 6 * found);
    }
    return sum;
}

}  // namespace upright::sfnt
