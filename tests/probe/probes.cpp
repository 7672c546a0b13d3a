// A cabinet of the games with the fewest and the most touch controls.
#include "print_input.hpp"
#include "probe.hpp"

int main(int argc, char** argv) {
    using namespace upright::testing;
    on_probe_tick = print_input;
    upright::Cabinet cabinet = probe_cabinet<pointer_info>();
    cabinet.games.push_back(upright::cartridge<Probe<crowded_info>>());
    return run(cabinet, argc, argv);
}
