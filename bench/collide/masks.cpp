// Two small masks, half of which overlap, against pygame's C code.
#include <dlfcn.h>
#include <glob.h>

#include <stdexcept>
#include <upright/collide.hpp>
#include <upright/math.hpp>

#include "races.hpp"

namespace upright::bench {
namespace {

constexpr int pair_count = 32'768;

/// pygame's bitmask_t, for a mask of one word across.
struct Bitmask {
    int w = 32;
    int h = 32;
    std::array<unsigned long, 32> rows{};
};
using BitmaskOverlap = int (*)(const Bitmask*, const Bitmask*, int, int);

BitmaskOverlap load_pygame() {
    void* module = nullptr;
    // The module takes some of its symbols from Python.
    for (const char* pattern : {"/usr/lib/*/libpython3.*.so.1", "/usr/lib/python3/dist-packages/pygame/mask.*.so"}) {
        glob_t found;
        if (glob(pattern, 0, nullptr, &found) == 0) module = dlopen(found.gl_pathv[0], RTLD_LAZY | RTLD_GLOBAL);
        globfree(&found);
    }
    void* function = module ? dlsym(module, "bitmask_overlap") : nullptr;
    if (function == nullptr) throw std::runtime_error("pygame's mask module is missing");
    return reinterpret_cast<BitmaskOverlap>(function);
}

}  // namespace

void race_masks(Report& report) {
    if (!report.wants("mask32")) return;
    constexpr int kinds = 64;
    Random random(seed_for("mask32"));
    std::vector<Mask> blobs(kinds, Mask({32, 32}));
    std::vector<Bitmask> theirs(kinds);
    for (int i = 0; i < kinds; ++i) {
        for (int lump = 0; lump < 4; ++lump) blobs[i].add(Circle{random.inside({9, 9, 14, 14}), 8});
        for (const Cell cell : Cells({32, 32})) theirs[i].rows[cell.y] |= (blobs[i].solid(cell) ? 1UL : 0UL) << cell.x;
    }
    struct Case {
        int a;
        int b;
        Cell offset;
    };
    std::vector<Case> cases;
    while (cases.size() < pair_count) {
        const Case made{random.below(kinds), random.below(kinds), cell_of(random.inside({-31, -31, 63, 63}))};
        if (overlaps(blobs[made.a], blobs[made.b] + made.offset) == (cases.size() % 2 == 0)) cases.push_back(made);
    }
    random.shuffle(cases);
    std::vector<Mask> placed;
    placed.reserve(pair_count);
    for (const Case& one : cases) placed.push_back(blobs[one.b] + one.offset);

    const BitmaskOverlap overlap = load_pygame();
    const auto pygame = [&](int i) {
        const Case& one = cases[i];
        return overlap(&theirs[one.a], &theirs[one.b], one.offset.x, one.offset.y) != 0;
    };
    const auto ours = [&](int i) { return overlaps(blobs[cases[i].a], placed[i]); };
    for (int i = 0; i < pair_count; ++i) {
        if (pygame(i) != ours(i)) throw std::runtime_error("pygame disagrees on mask32");
    }
    const auto all = [](auto test) {
        return [test] {
            for (int i = 0; i < pair_count; ++i) keep(test(i));
        };
    };
    report.family("mask");
    report.race("mask32", {"ns/test", 1e9 / pair_count}, 3, all(ours), {{"pygame", all(pygame)}});
}

}  // namespace upright::bench
