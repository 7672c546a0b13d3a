// Flattens the layers of an .aseprite file, as Aseprite does for an export.
#pragma once

#include "import/sheets/aseprite_file.hpp"

namespace upright::aseprite {

class Painter {
public:
    Painter(const Document& document, std::string_view file, sheets::Notes& notes);

    /// Throws Error if a cel is damaged, or once the frames have taken too much work.
    [[nodiscard]] Image paint(int frame);

private:
    /// How one cel is laid on.
    struct Brush {
        sheets::LayerBlend blend;
        int opacity;
        bool is_background;
    };

    void paint_group(Image& image, int group);
    void paint_cel(Image& image, const Cel& cel);
    void paint_tiles(Image& image, const Cel& cel, Brush brush);
    void paint_tile(Image& image, Cell corner, Size size, std::string_view pixels, std::uint32_t tile,
                    const TileFormat& format, Brush brush) const;
    void paint_pixel(Color& pixel, std::string_view pixels, std::size_t index, Brush brush) const;

    [[nodiscard]] std::string unpacked(Packed data, std::int64_t items, int item_bytes, int layer);
    void spend(std::int64_t pixels);
    [[nodiscard]] std::string place(int layer) const;
    [[nodiscard]] int pixel_bytes() const { return static_cast<int>(document_.mode); }

    const Document& document_;
    std::string_view file_;
    sheets::Notes& notes_;
    int frame_ = 0;
    std::int64_t work_ = 0;
    /// For each group that is drawn by itself, the groups in it.
    std::map<int, std::vector<int>> groups_;
    /// The same for the cels of the frame in hand.
    std::map<int, std::vector<const Cel*>> cels_;
    /// Each layer's last cel, which the next frame is likely to link to, with where it lies in the file.
    std::map<int, std::pair<const char*, std::string>> last_cels_;
    std::map<std::uint32_t, std::string> tilesets_;
    std::set<int> layers_with_stray_tiles_;
};

}  // namespace upright::aseprite
