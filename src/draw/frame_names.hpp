// The `frames` blocks of .art files, which name the frames of another sheet, such as a PNG's.
#pragma once

#include <span>
#include <upright/data/text.hpp>
#include <upright/draw/art.hpp>
#include <vector>

namespace upright {

struct FrameNames {
    /// A name, and how many frames in a row it stands for.
    struct Run {
        SourceText name;
        int count = 1;
    };

    SourceText sheet;
    std::vector<Run> runs;

    /// Takes one line of names, each of which may have a count after it.
    void read_line(std::span<const SourceText> words);
    [[nodiscard]] std::string name_of(const Run& run) const;
    /// Adds the sheet SHEET/NAME for each name. Throws Error unless the names cover every frame that is not clear.
    void add_to(Art& art) const;
};

}  // namespace upright
