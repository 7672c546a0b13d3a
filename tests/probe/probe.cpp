// A program of one game, which reads every kind of input.
#include "probe.hpp"

#include "print_input.hpp"

int main(int argc, char** argv) {
    using namespace upright::testing;
    on_probe_tick = print_input;
    return run(probe_cabinet<everything_info>(upright::program_assets()), argc, argv);
}
