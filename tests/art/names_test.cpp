#include <gtest/gtest.h>

#include <algorithm>
#include <upright/draw/art.hpp>
#include <upright/import.hpp>
#include <upright/play/setup.hpp>

namespace upright::testing {
namespace {

namespace fs = std::filesystem;

/// The pictures of a folder, as a game would read them.
Art art_in(const fs::path& folder) {
    std::vector<OwnedFile> owned;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        const fs::path& path = entry.path();
        if (entry.is_regular_file()) owned.push_back({path.lexically_relative(folder).string(), read_file(path)});
    }
    return Art(std::vector<File>(owned.begin(), owned.end()));
}

/// Art refuses names that cover only a part of a sheet, so it is enough to find one.
void expect_named_frames(const fs::path& folder, int& checked) {
    const Art art = art_in(folder);
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".png") continue;
        const std::string path = entry.path().lexically_relative(folder).string();
        const std::string sheet = path.substr(0, path.find('.'));
        if (art[sheet].count() == 1) continue;
        const auto is_part = [&](std::string_view name) { return name.starts_with(sheet + "/"); };
        EXPECT_TRUE(std::ranges::any_of(art.names(), is_part))
            << entry.path() << " needs a \"frames " << sheet << "\" block in frames.art";
        ++checked;
    }
}

TEST(Pictures, EveryFrameOfAGamesPngHasAName) {
    int checked = 0;
    for (const auto& game : fs::directory_iterator(SOURCE "/games")) {
        for (const char* folder : {"assets", "art"}) {
            if (fs::is_directory(game.path() / folder)) expect_named_frames(game.path() / folder, checked);
        }
    }
    EXPECT_GE(checked, 25);
}

}  // namespace
}  // namespace upright::testing
