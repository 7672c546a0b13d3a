// A tool in a window of its own.
#pragma once

#include <set>

#include "support/arcade.hpp"

namespace upright::testing {

/// Letting it go out of scope is a kill.
struct ToolWindow {
    ToolWindow(const Cabinet& cabinet, std::string_view id, Storage& disk)
        : cartridge(*std::ranges::find(cabinet.tools, id, &ToolCartridge::id)),
          tool(cartridge.open(std::nullopt)),
          arcade(cabinet, disk, launch::Use{cartridge, tool}) {}

    /// The file of what it shows.
    [[nodiscard]] std::string text() const { return tool->document()->write(); }

    /// An edit that differs for each number below 100: a block of brick, or a point that is added.
    void edit(int number) {
        arcade.click(cartridge.id == "lab" ? Vec2(18 + 32 * (number % 5), 38)
                                           : Vec2(20 + 24 * (number % 20), 70 + 24 * (number / 20)));
    }

    /// Presses New.
    void start_anew() { arcade.click(cartridge.id == "lab" ? Vec2(400, 12) : Vec2(550, 260)); }

    ToolCartridge cartridge;
    std::shared_ptr<Tool> tool;
    Arcade arcade;
};

/// What the documents in storage hold.
inline std::multiset<std::string> documents_in(const MemoryStorage& disk) {
    std::multiset<std::string> found;
    for (const auto& [name, bytes] : disk.files) {
        if (name.starts_with("tools/") && !name.ends_with(".png") && !name.ends_with(".origin")) found.insert(bytes);
    }
    return found;
}

}  // namespace upright::testing
