// The base that the players defend, and the wall around it.
#pragma once

#include "tanks/rules/events.hpp"
#include "tanks/rules/terrain.hpp"

namespace upright::tanks {

class Base {
public:
    /// In versus there is no base, and its box is empty.
    Base(Rect box, int armour) : box_(box), armour_(armour), full_armour_(armour) {}

    [[nodiscard]] Rect box() const { return box_; }
    [[nodiscard]] int armour() const { return armour_; }
    [[nodiscard]] bool fallen() const { return armour_ <= 0; }
    [[nodiscard]] bool unharmed() const { return armour_ == full_armour_; }
    /// The ticks for which its wall will still be steel.
    [[nodiscard]] int fortified() const { return fortified_; }

    void hit(Events& events);
    /// Builds its wall of steel, except where a tank stands.
    void fortify(int ticks, const Stage& stage, std::span<const Tank> tanks, Terrain& terrain);
    /// When the steel's time is up, this builds the wall of brick.
    void step(const Stage& stage, std::span<const Tank> tanks, Terrain& terrain);

private:
    void build_wall(Tile tile, const Stage& stage, std::span<const Tank> tanks, Terrain& terrain) const;

    Rect box_;
    int armour_;
    int full_armour_;
    int fortified_ = 0;
};

}  // namespace upright::tanks
