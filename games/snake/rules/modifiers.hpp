// The modifiers, each of which changes one rule. A level lists those that it uses, and free play has an option for
// each.
#pragma once

#include <cstdint>
#include <string_view>

#include "snake/rules/containers.hpp"

namespace upright::snake {

enum class Modifier : std::uint8_t {
    wrap,
    walls,
    portals,
    poison,
    runners,
    keys,
    swap,
    twin,
    hedgehogs,
    night,
    rush,
    peaceful
};

struct ModifierWords {
    std::string_view id;
    std::string_view label;
    std::string_view help;
};

/// These are in the order of the enum.
inline constexpr auto modifier_words = std::to_array<ModifierWords>({
    {"wrap", "Wrap around", "Leave by one edge and come back by the other."},
    {"walls", "Growing walls", "A rock rises for every second egg."},
    {"portals", "Portals", "Go into one and come out of its partner."},
    {"poison", "Poison", "Toadstools shrink you and reverse your controls."},
    {"runners", "Running eggs", "The eggs have legs."},
    {"keys", "Keys and locks", "Every egg is locked up until you fetch a key."},
    {"swap", "Head and tail", "Each egg swaps your head and your tail."},
    {"twin", "Twin", "A second snake mirrors every move."},
    {"hedgehogs", "Hedgehogs", "Prickly neighbours pace the board."},
    {"night", "Night", "You see only what is near."},
    {"rush", "Rush", "Every egg makes you faster."},
    {"peaceful", "Peaceful", "Nothing can hurt you."},
});

class Modifiers {
public:
    void add(Modifier modifier) { bits_ |= 1 << static_cast<int>(modifier); }
    [[nodiscard]] bool has(Modifier modifier) const { return (bits_ >> static_cast<int>(modifier) & 1) != 0; }
    [[nodiscard]] FixedList<Modifier, modifier_words.size()> list() const {
        FixedList<Modifier, modifier_words.size()> all;
        for (int i = 0; i < std::ssize(modifier_words); ++i) {
            if (has(static_cast<Modifier>(i))) all.push_back(static_cast<Modifier>(i));
        }
        return all;
    }

private:
    int bits_ = 0;
};

}  // namespace upright::snake
