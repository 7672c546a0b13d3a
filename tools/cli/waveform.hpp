// A picture of a sound, as the mixer makes it.
#pragma once

#include <array>
#include <upright/draw/canvas.hpp>
#include <upright/sound/bank.hpp>
#include <vector>

namespace upright::cli {

class Waveform {
public:
    /// Listens to one pass of the sound, and sums it up in that many columns.
    Waveform(const Sound& sound, int columns);

    /// The largest sample, where full scale is 1.
    [[nodiscard]] float peak() const { return peak_; }
    /// Fills the area's height, with a lane for each side unless they are alike. The columns before `lit` are bright.
    void draw(Canvas& canvas, Rect area, int lit) const;

private:
    struct Column {
        float low = 0;
        float high = 0;
        /// The mean of the squares.
        float power = 0;

        friend bool operator==(Column, Column) = default;
    };

    std::array<std::vector<Column>, 2> sides_;
    float peak_ = 0;
};

}  // namespace upright::cli
