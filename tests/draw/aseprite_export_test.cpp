// Exports are made here as Aseprite makes them, and must give back the timeline that they came from.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <upright/draw.hpp>
#include <upright/math/random.hpp>

#include "support/errors.hpp"

namespace upright::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct Tag {
    std::string name;
    int from = 0;
    int to = 0;
};

/// Each layer draws one pixel of a row. Its red is 10 more than the frame's position.
struct Exporter {
    static constexpr std::array<std::string_view, 3> layer_names{"body", "hat (old)", "Layer 2"};
    static constexpr int width = layer_names.size();

    int frames = 4;
    std::vector<Tag> tags;
    /// The layers and positions that have no cel.
    std::vector<Cell> empty;
    bool ignore_empty = false;
    bool split_layers = false;
    bool split_tags = false;
    std::optional<int> chosen_tag;
    /// It takes the layer, the tag, the frame, the tag's frame, and the frame counted from 1. Empty is the usual one.
    std::string format;
    std::string meta;
    /// As a tool that tidies JSON leaves them.
    bool is_sorted = false;

    [[nodiscard]] Image picture(int position, int only_layer = -1) const {
        Image image({width, 1}, colors::clear);
        for (int layer = 0; layer < width; ++layer) {
            if ((only_layer >= 0 && layer != only_layer) || std::ranges::count(empty, Cell{layer, position})) continue;
            image[{layer, 0}] = {static_cast<std::uint8_t>(10 + position), 0, 0};
        }
        return image;
    }

    [[nodiscard]] std::string name_of(const Tag& range, int layer, int position) const {
        const std::string_view layer_name = layer < 0 ? "" : layer_names[layer];
        const int frame = position - range.from;
        if (format.empty()) {
            return fmt::format("my hero{}{}{}.aseprite", layer < 0 ? "" : fmt::format(" ({})", layer_name),
                               range.name.empty() ? "" : " #" + range.name,
                               range.from == range.to ? "" : fmt::format(" {}", frame));
        }
        Tag inner = range;
        for (const Tag& tag : tags) {
            if (range.name.empty() && tag.from <= position && position <= tag.to) inner = tag;
        }
        return fmt::format(fmt::runtime(format), layer_name, inner.name, frame, position - inner.from, frame + 1);
    }

    [[nodiscard]] Art art() const {
        std::vector<Tag> ranges = split_tags ? tags : std::vector<Tag>{{"", 0, frames - 1}};
        if (chosen_tag) ranges = {tags[*chosen_tag]};
        Image sheet({width, 200}, colors::clear);
        std::vector<std::string> entries;
        for (const Tag& range : ranges) {
            for (int layer = split_layers ? 0 : -1; layer < (split_layers ? width : 0); ++layer) {
                for (int position = range.from; position <= range.to; ++position) {
                    const Image image = picture(position, layer);
                    const Rect kept = Sprite(image).tight_bounds();
                    if (ignore_empty && kept.w == 0) continue;
                    const int row = static_cast<int>(entries.size());
                    std::ranges::copy(image, &sheet[{0, row}]);
                    entries.push_back(fmt::format(
                        R"({{"filename": "{0}", "frame": {{"x": {1}, "y": {2}, "w": {3}, "h": 1}}, "duration": {4},
                        "spriteSourceSize": {{"x": {1}, "y": 0, "w": {3}, "h": 1}}, "sourceSize": {{"w": 3, "h": 1}}}})",
                        name_of(range, layer, position), kept.x, row, std::max(kept.w, 1.0f), 50 + position));
                }
            }
        }
        if (is_sorted) std::ranges::sort(entries);
        std::vector<std::string> listed;
        listed.reserve(tags.size());
        for (const auto& [name, from, to] : tags) {
            listed.push_back(fmt::format(R"({{"name": "{}", "from": {}, "to": {}}})", name, from, to));
        }
        const std::string json = fmt::format(R"({{"frames": [{}], "meta": {{{}"frameTags": [{}]}}}})",
                                             fmt::join(entries, ","), meta, fmt::join(listed, ","));
        const std::string png = encode_png(sheet);
        return Art(std::array{File{"hero.json", json}, File{"hero.png", png}});
    }
};

const std::string listed_layers = R"*("layers": [{"name": "body", "opacity": 255}, {"name": "Head"},
    {"name": "hat (old)", "opacity": 255}, {"name": "Layer 2", "opacity": 255}],)*";

/// The position that each frame shows, or -1 if it is clear.
std::vector<int> positions_of(const Sheet& sheet) {
    std::vector<int> positions;
    for (int frame = 0; frame < sheet.count(); ++frame) {
        const Color color = sheet[frame].image()[{0, 0}];
        positions.push_back(color.a == 0 ? -1 : color.r - 10);
    }
    return positions;
}

Exporter random_exporter(Random& random, bool may_overlap) {
    Exporter exporter{.split_layers = random.one_in(2), .split_tags = random.one_in(2)};
    int next = 0;
    for (const char* name : {"idle", "run 2", "run", "hit"}) {
        const int from = may_overlap ? std::max(next + random.between(-2, 1), 0) : next;
        exporter.tags.push_back({name, from, from + random.below(4)});
        next = std::max(next, exporter.tags.back().to + 1);
    }
    exporter.frames = next;
    return exporter;
}

void expect_the_timeline(const Exporter& exporter) {
    const Art art = exporter.art();
    for (int index = 0; index < std::ssize(exporter.tags); ++index) {
        const Tag& tag = exporter.tags[index];
        if (exporter.chosen_tag.value_or(index) != index) continue;
        const Sheet& sheet = art["hero/" + tag.name];
        ASSERT_EQ(sheet.count(), tag.to - tag.from + 1);
        for (int frame = 0; frame < sheet.count(); ++frame) {
            ASSERT_EQ(sheet[frame].image(), exporter.picture(tag.from + frame)) << tag.name << frame;
            if (sheet[frame].tight_bounds().w == 0) continue;
            ASSERT_EQ(sheet.duration(frame), 50 + tag.from + frame);
        }
    }
}

TEST(AsepriteExport, AnyOptionsWithTheUsualNamesGiveBackTheTimeline) {
    Random random(1);
    for (int round = 0; round < 300; ++round) {
        SCOPED_TRACE(round);
        Exporter exporter = random_exporter(random, true);
        exporter.ignore_empty = random.one_in(2);
        if (random.one_in(4)) exporter.chosen_tag = random.below(4);
        if (random.one_in(2)) exporter.meta = listed_layers;
        for (int position = 0; position < exporter.frames; ++position) {
            const bool starts_tag = std::ranges::count(exporter.tags, position, &Tag::from) > 0;
            const bool is_blank = !starts_tag && random.one_in(3);
            for (int layer = 0; layer < Exporter::width; ++layer) {
                if (is_blank || (layer > 0 && random.one_in(3))) exporter.empty.push_back({layer, position});
            }
        }
        ASSERT_NO_FATAL_FAILURE(expect_the_timeline(exporter));
    }
}

TEST(AsepriteExport, SoDoFramesThatWereSortedByName) {
    for (const int options : {0, 1, 2, 3}) {
        expect_the_timeline({.frames = 25,
                             .tags = {{"idle", 0, 11}, {"run", 12, 24}},
                             .split_layers = options % 2 == 1,
                             .split_tags = options >= 2,
                             .is_sorted = true});
    }
}

TEST(AsepriteExport, SoDoNamesOfTheArtistsOwn) {
    Random random(2);
    for (const char* format :
         {"{2}", "{4:03}", "hero_idle_{1}_{3}", "{1}:{2}", "{0}/{1}/{4:02}.png", "{1}", "{0} {2}"}) {
        for (int round = 0; round < 40; ++round) {
            SCOPED_TRACE(fmt::format("{} {}", format, round));
            Exporter exporter = random_exporter(random, false);
            exporter.format = format;
            exporter.meta = listed_layers;
            // Without numbers or layers in the names, nothing tells where one layer ends.
            if (exporter.format == "{1}") exporter.split_layers = false;
            ASSERT_NO_FATAL_FAILURE(expect_the_timeline(exporter));
        }
    }
}

TEST(AsepriteExport, AFrameThatWasLeftOutIsClearAndNoted) {
    Exporter exporter{6, {{"blink", 0, 1}, {"run", 2, 3}}, {{0, 1}, {1, 1}, {2, 1}}, true};
    for (const char* format : {"", "{2}", "{1}-{2}"}) {
        exporter.format = format;
        const Art art = exporter.art();
        EXPECT_THAT(positions_of(art["hero"]), ElementsAre(0, 2, 3, 4, 5));
        EXPECT_THAT(positions_of(art["hero/blink"]), ElementsAre(0, -1));
        EXPECT_THAT(positions_of(art["hero/run"]), ElementsAre(2, 3));
        EXPECT_THAT(art.notes(),
                    ElementsAre(HasSubstr("hero.json: tag \"blink\": 1 of its 2 frames were not exported")));
    }
}

TEST(AsepriteExport, OldReleasesCountedTheFramesThatWereLeft) {
    Exporter exporter{4, {{"run", 1, 2}}, {{0, 1}, {1, 1}, {2, 1}}, true};
    exporter.meta = R"("version": "1.2.25-x64",)";
    EXPECT_THAT(positions_of(exporter.art()["hero/run"]), ElementsAre(2, 3));
    exporter.meta = R"("version": "1.2.40-x64",)";
    EXPECT_THAT(positions_of(exporter.art()["hero/run"]), ElementsAre(-1, 2));
}

TEST(AsepriteExport, TwinTagsCanBothBeHad) {
    for (const bool split : {false, true}) {
        const Art art =
            Exporter{.frames = 5, .tags = {{"a", 0, 1}, {"a", 2, 3}, {"a 2", 4, 4}}, .split_tags = split}.art();
        EXPECT_THAT(positions_of(art["hero/a"]), ElementsAre(0, 1));
        EXPECT_THAT(positions_of(art["hero/a 3"]), ElementsAre(2, 3));
        EXPECT_THAT(positions_of(art["hero/a 2"]), ElementsAre(4));
    }
}

TEST(AsepriteExport, ATagThatWasNotExportedSaysSo) {
    const Art art = Exporter{.tags = {{"idle", 0, 1}, {"run", 2, 3}}, .chosen_tag = 1}.art();
    EXPECT_THAT(art.names(), ElementsAre("hero", "hero/run"));
    EXPECT_THAT(error_of([&] { return art["hero/idle"]; }), HasSubstr("its frames were not exported"));
}

TEST(AsepriteExport, SaysWhatToExportWhereTheNamesDoNotTell) {
    Exporter exporter{.frames = 5, .tags = {{"idle", 0, 1}, {"run", 2, 3}}, .chosen_tag = 1, .format = "{2}"};
    EXPECT_THAT(error_of([&] { return exporter.art(); }), HasSubstr("use the .aseprite file itself"));
    exporter.tags[1].to = 4;
    EXPECT_THAT(error_of([&] { return exporter.art(); }), HasSubstr("hero.json: meta.frameTags: they reach past"));
    exporter.tags = {{"idle", 0, 2}, {"run", 3, 4}};
    EXPECT_THAT(positions_of(exporter.art()["hero/run"]), ElementsAre(3, 4));
    EXPECT_THAT(exporter.art().notes(), Contains(HasSubstr("use the .aseprite file itself")));
}

TEST(AsepriteExport, SlicesCountTheTimelineToo) {
    Exporter exporter{.tags = {{"idle", 0, 1}, {"run", 2, 3}}, .chosen_tag = 1};
    exporter.meta = R"("slices": [{"name": "hit", "keys": [{"frame": 3, "bounds": {"x": 1, "y": 2, "w": 5, "h": 6},
        "center": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 3, "y": 4}}]}],)";
    const Slices slices = exporter.art()["hero/run"].slices();
    EXPECT_EQ(slices.find("hit", 0), std::nullopt);
    EXPECT_EQ(slices.find("hit", 1), (Slice{{1, 2, 5, 6}, Vec2{4, 6}, Rect{2, 3, 2, 2}}));
}

TEST(AsepriteExport, SplitLayersAreBlendedAndCanBeHadAlone) {
    Image image({2, 1});
    image[{0, 0}] = {200, 200, 200};
    image[{1, 0}] = {128, 0, 255};
    const std::string png = encode_png(image);
    const auto art_with = [&](std::string_view members) {
        const auto frame = [](std::string_view layer, int x) {
            return fmt::format(R"("a ({}).ase": {{"frame": {{"x": {}, "y": 0, "w": 1, "h": 1}},
                "spriteSourceSize": {{"x": 0, "y": 0, "w": 1, "h": 1}}}})",
                               layer, x);
        };
        const std::string json = fmt::format(R"({{"frames": {{{}, {}}}, "meta": {{
            "frameTags": [{{"name": "t", "from": 0, "to": 0}}],
            "layers": [{{"name": "low", "opacity": 255}}, {{"name": "top", {}}}]}}}})",
                                             frame("low", 0), frame("top", 1), members);
        return Art(std::array{File{"a.json", json}, File{"a.png", png}});
    };
    const auto color_of = [](const Sheet& sheet) { return sheet[0].image()[{0, 0}]; };
    const Art multiplied = art_with(R"("blendMode": "multiply")");
    EXPECT_EQ(color_of(multiplied["a/t"]), (Color{100, 0, 200}));
    EXPECT_EQ(color_of(multiplied["a (top)/t"]), (Color{128, 0, 255}));
    EXPECT_THAT(multiplied.notes(), IsEmpty());
    // Aseprite has already put a layer's opacity into its exported pixels.
    EXPECT_EQ(color_of(art_with(R"("opacity": 9)")["a"]), (Color{128, 0, 255}));
    EXPECT_EQ(color_of(art_with(R"("opacity": 255, "cels": [{"frame": 0, "zIndex": -1}])")["a"]),
              (Color{200, 200, 200}));
}

}  // namespace
}  // namespace upright::testing
