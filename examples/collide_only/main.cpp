// The collision library without the engine.
#include <cstdio>
#include <upright/collide.hpp>
using namespace upright;

int main() {
    const Circle bullet{{0, 0}, 2};
    const Rect wall{100, -50, 1, 100};
    if (const Hit hit = sweep(bullet, {400, 0}, wall)) std::printf("It hits the wall after %g.\n", 400 * hit.time);
}
