// A folder to write Tiled's files in, with a sheet of 8 x 8 pixels.
#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <fstream>
#include <upright/import.hpp>
#include <upright/map.hpp>

#include "support/errors.hpp"

namespace upright {

using testing::error_of;

#define EXPECT_MENTIONS(message, part) EXPECT_PRED_FORMAT2(::testing::IsSubstring, part, message)

inline constexpr std::string_view sheet_tileset = R"(<tileset firstgid="1" name="sheet" tilewidth="2" tileheight="2">
    <image source="sheet.png"/></tileset>)";

/// Every pixel of the sheet tells where it came from.
inline Color sheet_pixel(int x, int y) {
    return {static_cast<std::uint8_t>(x * 10), static_cast<std::uint8_t>(y * 10), 200};
}

inline std::string csv_layer(std::string_view gids, std::string_view attributes = "", std::string_view inside = "") {
    return fmt::format(R"(<layer width="2" height="2" {}>{}<data encoding="csv">{}</data></layer>)", attributes, inside,
                       gids);
}

class Tiled : public ::testing::Test {
protected:
    void SetUp() override {
        std::string name = ::testing::TempDir() + "upright-tiled-XXXXXX";
        folder = mkdtemp(name.data());
        Image sheet({8, 8});
        for (const Cell cell : Cells(sheet.size())) sheet[cell] = sheet_pixel(cell.x, cell.y);
        write("sheet.png", encode_png(sheet));
    }
    void TearDown() override { std::filesystem::remove_all(folder); }

    void write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories((folder / name).parent_path());
        std::ofstream(folder / name, std::ios::binary) << bytes;
    }

    TileMap load(const std::string& name, std::string_view bytes) {
        write(name, bytes);
        return TileMap::decode({name, import_file(folder / name, report)});
    }

    /// A map of 2 x 2 tiles of 2 x 2 pixels.
    TileMap map(std::string_view body, std::string_view tileset = sheet_tileset, std::string_view more = "") {
        return load("map.tmx", fmt::format(R"(<map width="2" height="2" tilewidth="2" tileheight="2" {}>{}{}</map>)",
                                           more, tileset, body));
    }

    /// Those of the last import, a line each.
    [[nodiscard]] std::string notes() const {
        std::string all;
        for (const std::string& note : report.notes) all += note + "\n";
        return all;
    }

    std::filesystem::path folder;
    ImportReport report;
};

}  // namespace upright
