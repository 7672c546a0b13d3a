#include "survivors.hpp"

int main(int argc, char** argv) { return upright::run<survivors::Tallow>(argc, argv); }
