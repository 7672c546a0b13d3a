#include "cabinet/shelves.hpp"

int main(int argc, char** argv) { return upright::run(upright::whole_cabinet(), argc, argv); }
