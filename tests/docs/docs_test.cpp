#include <gtest/gtest.h>

#include <algorithm>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

namespace upright::testing {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pages() {
    std::vector<fs::path> found;
    for (const char* folder : {SOURCE, SOURCE "/docs"}) {
        for (const auto& entry : fs::directory_iterator(folder)) {
            if (entry.path().extension() == ".md") found.push_back(entry.path());
        }
    }
    return found;
}

/// Every text that stands between the two.
std::vector<std::string> between(const std::string& text, std::string_view before, std::string_view after) {
    std::vector<std::string> found;
    for (std::size_t at = text.find(before); at != std::string::npos; at = text.find(before, at)) {
        at += before.size();
        found.push_back(text.substr(at, text.find(after, at) - at));
    }
    return found;
}

std::string unindented(std::string_view code) {
    std::string joined;
    for (const SourceText& line : lines_of({"", code})) {
        if (!line.text.empty()) joined.append(line.text.substr(line.text.find_first_not_of(' '))).append("\n");
    }
    return joined;
}

TEST(Docs, QuoteTheExamplesAsTheyAre) {
    int quotes = 0;
    for (const fs::path& page : pages()) {
        for (const std::string& quote : between(read_file(page), "<!-- ", "\n```\n")) {
            const std::string source = quote.substr(0, quote.find(' '));
            const std::string code = unindented(quote.substr(quote.find("```cpp\n") + 7));
            EXPECT_NE(unindented(read_file(fs::path(SOURCE) / source)).find(code), std::string::npos)
                << page << " differs from " << source;
            ++quotes;
        }
    }
    EXPECT_GE(quotes, 8);
}

TEST(Docs, TheFirstProgramHasAtMostFifteenLines) {
    EXPECT_LE(std::ranges::count(read_file(SOURCE "/examples/first.cpp"), '\n'), 15);
}

}  // namespace
}  // namespace upright::testing
