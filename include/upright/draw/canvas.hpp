// The picture that a game draws on. It is opaque, is drawn by the CPU, and has the same pixels on every machine.
//
// Positions are in the game's own coordinates: the camera is taken off them. Shapes cover the pixels whose centres they
// hold, sprites and text snap to the nearest pixel, and `dot` and `line` use the pixels that hold their points.
// Any number is safe to pass. What is not finite draws nothing, and what is out of sight costs next to nothing.
#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>
#include <upright/draw/present.hpp>
#include <upright/draw/sprite.hpp>
#include <upright/draw/style.hpp>
#include <vector>

namespace upright {

class Art;
class Catalogue;
struct Surface;

struct Oval {
    Rect bounds;
};

class Canvas {
public:
    class Scope;

    /// Starts black. Throws Error unless both sides are from 1 to max_image_side.
    /// The canvas that a game is given has its art and translations already. One of your own can share them:
    /// `Canvas(size, canvas.art(), canvas.catalogue())`. They must outlive it.
    explicit Canvas(Size size, const Art* art = nullptr, const Catalogue* catalogue = nullptr);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] Rect bounds() const { return Rect(size_); }
    /// Reads a pixel, whatever the camera. One outside the canvas is `colors::clear`.
    [[nodiscard]] Color pixel(Cell cell) const;
    [[nodiscard]] Image image() const;
    [[nodiscard]] std::uint64_t hash() const;
    /// Gives the pixels for a platform to show. Rows follow each other without a gap.
    [[nodiscard]] Pixels pixels() const { return {pixels_.data() + margin, size_, size_.w}; }

    // Shapes. Outlines lie inside a rectangle, circle or oval, and along a polygon's edges.

    /// Fills the clip with the colour, made solid.
    void clear(Color color);
    void fill(Rect rect, Color color, Blend blend = Blend::alpha);
    void fill(Circle circle, Color color, Blend blend = Blend::alpha);
    void fill(Oval oval, Color color, Blend blend = Blend::alpha);
    /// Fills any polygon. Where it crosses itself, the even-odd rule holds.
    void fill(std::span<const Vec2> polygon, Color color, Blend blend = Blend::alpha);
    void outline(Rect rect, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(Circle circle, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(Oval oval, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(std::span<const Vec2> polygon, Color color, int thickness = 1, Blend blend = Blend::alpha);
    /// Draws a line that includes both of its ends.
    void line(Vec2 from, Vec2 to, Color color, int thickness = 1, Blend blend = Blend::alpha);
    /// Draws one pixel.
    void dot(Vec2 point, Color color, Blend blend = Blend::alpha);
    /// Fills a rectangle with a colour that changes from top to bottom.
    void gradient(Rect rect, Color top, Color bottom, Blend blend = Blend::alpha);
    /// Draws a round light that is brightest in the middle and fades to nothing at the rim.
    void glow(Circle circle, Color color, Blend blend = Blend::add);

    // Pictures.

    /// Draws a sprite with its top-left corner at that place, unless the style centres it.
    void draw(const Sprite& sprite, Vec2 at, const Style& style = {});
    /// Draws the sheet's first frame.
    void draw(const Sheet& sheet, Vec2 at, const Style& style = {});
    /// Draws the first frame of a sheet of the game's art.
    void draw(std::string_view art_name, Vec2 at, const Style& style = {});
    /// Draws a sprite in many places at once, which is faster than one by one.
    void draw(const Sprite& sprite, std::span<const Vec2> places, const Style& style = {});
    /// Draws another canvas, stretched to fill `into`. Shrinking averages its pixels.
    void draw(const Canvas& other, Rect into);
    /// Draws an image that changes too often to be worth making a Sprite of.
    void draw(const Image& image, Vec2 at);
    /// Finds a sheet of the game's art. Throws Error if there is none of that name.
    [[nodiscard]] const Sheet& sheet(std::string_view art_name) const;

    // Text, in UTF-8. A character that the font lacks is drawn as a box.

    /// Draws text. `top` is the top of its first line.
    void text(std::string_view utf8, Vec2 top, const TextStyle& style = {});
    /// Measures text, without its shadow or outline.
    [[nodiscard]] Size measure(std::string_view utf8, const TextStyle& style = {}) const;
    /// Translates a text into the player's language.
    [[nodiscard]] std::string_view tr(std::string_view english) const;
    /// Translates and fills in a text, as in `tr("Score {}", score)`. If the translation is faulty, the English is
    /// used.
    template <class First, class... Rest>
    [[nodiscard]] std::string tr(std::string_view english, const First& first, const Rest&... rest) const {
        return translate(english, fmt::make_format_args(first, rest...));
    }

    // Camera and clip.

    /// The point that is drawn at the canvas's top-left corner.
    [[nodiscard]] Vec2 camera() const { return view_.camera; }
    void set_camera(Vec2 camera) { view_.camera = camera; }
    /// Centres the camera on a point, as nearly as it can without showing what lies outside the world.
    void follow(Vec2 point, Rect world);
    /// The area to which drawing is limited, in canvas pixels, whatever the camera.
    [[nodiscard]] Rect clip() const;
    void set_clip(Rect pixels);
    /// The part of the game's world that can be seen through the clip.
    [[nodiscard]] Rect visible() const { return clip() + origin(); }

    /// Until the scope ends, draws only inside `area` (in game coordinates) as well as the present clip.
    [[nodiscard]] Scope clipped(Rect area);
    /// Until the scope ends, draws everything `offset` further on.
    [[nodiscard]] Scope shifted(Vec2 offset);
    /// Until the scope ends, draws without camera or shake, as scores and panels need.
    [[nodiscard]] Scope steady();

    /// Removes the camera, the clip and the shake.
    void reset();

    /// Where `sheet` finds its pictures, or null.
    [[nodiscard]] const Art* art() const { return art_; }
    /// Where `tr` finds its translations, or null.
    [[nodiscard]] const Catalogue* catalogue() const { return catalogue_; }

private:
    friend struct CanvasAccess;

    /// The spare pixels before and after the picture, which drawing may read.
    static constexpr int margin = 16;

    struct View {
        Vec2 camera;
        Cell shake;
        Cell clip_start;
        Cell clip_end;
    };

    [[nodiscard]] Vec2 origin() const { return view_.camera + view_.shake; }
    [[nodiscard]] Surface surface();
    [[nodiscard]] std::string translate(std::string_view english, fmt::format_args arguments) const;

    Size size_;
    std::vector<std::uint32_t> pixels_;
    View view_;
    const Art* art_ = nullptr;
    const Catalogue* catalogue_ = nullptr;
};

/// Puts camera, shake and clip back when it ends: `const auto scope = canvas.clipped(field);`
class Canvas::Scope {
public:
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { canvas_.view_ = saved_; }

private:
    friend class Canvas;
    Scope(Canvas& canvas, const View& view) : canvas_(canvas), saved_(canvas.view_) { canvas.view_ = view; }

    Canvas& canvas_;
    View saved_;
};

}  // namespace upright
