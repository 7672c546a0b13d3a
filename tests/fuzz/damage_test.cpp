// A short, seeded cousin of `./run fuzz`, and all that the fuzzer has found.
#include <gtest/gtest.h>

#include <upright/error.hpp>
#include <upright/import.hpp>
#include <upright/math/random.hpp>

#include "fuzz/readers.hpp"

namespace upright::testing {
namespace {

/// Anything but an Error, such as std::bad_alloc or a sanitizer's report, fails the test.
bool accepts(const Reader& reader, std::string_view bytes) {
    try {
        reader.read(bytes);
        return true;
    } catch (const Error& error) {
        EXPECT_STRNE(error.what(), "");
        return false;
    }
}

std::string damaged(std::string bytes, Random& random) {
    constexpr std::array oddities{"0", "-1", "99999999999", "1e38", "0.0001", "\"", "\n", "\xff", "[", ""};
    const int at = random.below(static_cast<int>(bytes.size()));
    if (random.one_in(8)) return bytes.substr(0, at);
    // Numbers do the most harm.
    const std::size_t digit = random.one_in(3) ? at : std::min(bytes.find_first_of("0123456789", at), bytes.size());
    return bytes.replace(digit, 1, random.pick(oddities));
}

TEST(Readers, TakeTheirSeedsAndAnswerDamageWithAMessage) {
    Random random(1);
    for (const Reader& reader : readers()) {
        SCOPED_TRACE(reader.name);
        ASSERT_FALSE(reader.seeds.empty());
        for (const std::string& seed : reader.seeds) {
            EXPECT_NO_THROW(reader.read(seed)) << seed.substr(0, 80);
            for (int turn = 0; turn < 8; ++turn) accepts(reader, damaged(seed, random));
        }
        for (const auto& entry : std::filesystem::directory_iterator(SOURCE "/tests/fuzz/findings")) {
            if (entry.path().filename().string().starts_with(reader.name + "-"))
                accepts(reader, read_file(entry.path()));
        }
    }
}

}  // namespace
}  // namespace upright::testing
