#include <cstdio>
#include <exception>

#include "races.hpp"

int main(int argc, char** argv) try {
    using namespace upright::bench;
    Report report(argc, argv);
#ifndef HAVE_BOX2D3
    std::puts("Box2D 3, the fastest peer, was not found under CMAKE_PREFIX_PATH. These ratios are to the other peers.");
#endif
    race_pairs(report);
    race_masks(report);
    race_queries(report);
    race_frames(report);
    time_concave(report);
    time_moves(report);
    return report.finish();
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
