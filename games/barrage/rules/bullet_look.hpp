// What kind of bullet a BulletML label stands for, such as "orb-red", "rice-blue-bounce" or "laser". The engine keeps
// this as a number in each bullet's `look`.
#pragma once

#include <array>
#include <string_view>
#include <upright/pattern/bullets.hpp>

namespace upright::barrage {

/// A ghost is unseen and harmless, and only carries a script. A laser becomes a Beam as it is fired.
enum class Form : std::uint8_t { pellet, orb, rice, dart, star, globe, ghost, laser };
inline constexpr std::array<std::string_view, 8> form_names{"pellet", "orb",   "rice",  "dart",
                                                            "star",   "globe", "ghost", "laser"};
/// Each form's hitbox is well inside its picture.
inline constexpr std::array form_radii{1.5f, 3.f, 2.f, 2.f, 2.5f, 7.f, 0.f, 0.f};
inline constexpr std::array<std::string_view, 6> hue_names{"red", "gold", "green", "cyan", "blue", "pink"};

struct BulletLook {
    Form form = Form::pellet;
    /// An index into `hue_names`. The rules only carry it for the view.
    int hue = 0;
    /// It bounces once, off a side or the top.
    bool bounces = false;

    /// Words that it does not know are ignored, so that a label can also be a name.
    [[nodiscard]] static int code_of(std::string_view label);
    [[nodiscard]] static BulletLook of(const Bullet& bullet) {
        return {.form = static_cast<Form>(bullet.look & three_bits),
                .hue = (bullet.look >> hue_shift & three_bits) % static_cast<int>(hue_names.size()),
                .bounces = (bullet.look & bounce_bit) != 0};
    }
    /// This is 0 for a bullet that cannot hit.
    [[nodiscard]] float radius() const { return form_radii[static_cast<int>(form)]; }

private:
    // A code has three bits for the form, then three for the hue, and then one for bouncing.
    static constexpr int three_bits = 0b111;
    static constexpr int hue_shift = 3;
    static constexpr int bounce_bit = 1 << 6;
};

}  // namespace upright::barrage
