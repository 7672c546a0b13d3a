// The `font` blocks of .art files, which make a font of a sheet's frames.
#pragma once

#include <memory>
#include <span>
#include <upright/data/text.hpp>
#include <upright/draw/art.hpp>
#include <vector>

#include "draw/font/glyph_source.hpp"

namespace upright {

class GridFont {
public:
    /// Whether these lines, of which the first starts with "font", go on to say what characters a font has.
    [[nodiscard]] static bool names_characters(std::span<const SourceText> lines);

    /// Takes the block's first line.
    explicit GridFont(const SourceText& heading);
    /// Takes a line of characters between quotes.
    void read_characters(const SourceText& line);

    [[nodiscard]] const SourceText& name() const { return name_; }
    /// Throws Error unless the characters cover every frame that is not clear.
    [[nodiscard]] std::unique_ptr<GlyphSource> cut_from(const Art& art) const;

private:
    [[nodiscard]] std::vector<char32_t> characters_for(const Sheet& sheet) const;

    SourceText name_;
    SourceText sheet_;
    bool fixed_ = false;
    bool any_case_ = false;
    std::optional<int> gap_;
    std::optional<int> space_;
    std::optional<int> start_;
    std::vector<char32_t> characters_;
};

}  // namespace upright
