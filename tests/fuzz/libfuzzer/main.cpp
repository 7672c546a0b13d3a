// libFuzzer's way in. READER names the reader, whose seeds are first written to the folder CORPUS.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <upright/error.hpp>

#include "fuzz/readers.hpp"

namespace {

upright::testing::Reader chosen_reader() {
    const char* name = std::getenv("READER");
    const char* corpus = std::getenv("CORPUS");
    for (const auto& reader : upright::testing::readers()) {
        if (name == nullptr || corpus == nullptr) std::puts(reader.name.c_str());
        if (name == nullptr || corpus == nullptr || reader.name != name) continue;
        for (std::size_t i = 0; i < reader.seeds.size(); ++i) {
            std::ofstream(std::string(corpus) + "/seed-" + std::to_string(i), std::ios::binary) << reader.seeds[i];
        }
        return reader;
    }
    std::exit(name == nullptr ? 0 : 2);
}

const upright::testing::Reader& reader() {
    static const upright::testing::Reader chosen = chosen_reader();
    return chosen;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    reader();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        reader().read({reinterpret_cast<const char*>(data), size});
    } catch (const upright::Error&) {
        // A message is the right answer to a faulty file.
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
