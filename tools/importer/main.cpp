// The build's way into the import layer: see upright_embed_assets.
#include <cstdio>
#include <fstream>
#include <upright/error.hpp>
#include <upright/import.hpp>

int main(int argc, char** argv) {
    if (argc != 3) {
        std::fputs("Usage: upright_importer IN OUT\n", stderr);
        return 2;
    }
    try {
        const std::string data = upright::import_file(argv[1]);
        std::ofstream out(argv[2], std::ios::binary);
        if (!(out << data).flush()) throw upright::Error(std::string(argv[2]) + ": cannot be written");
        return 0;
    } catch (const std::exception& fault) {
        std::fprintf(stderr, "%s\n", fault.what());
        return 1;
    }
}
