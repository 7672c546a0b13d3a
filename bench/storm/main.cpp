// The storm as a page, for `./run bench web`.
#include "storm.hpp"

int main(int argc, char** argv) { return upright::run<upright::bench::Storm>(argc, argv); }
