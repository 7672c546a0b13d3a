#include "game.hpp"

int main(int argc, char** argv) { return upright::run<Starfall>(argc, argv); }
