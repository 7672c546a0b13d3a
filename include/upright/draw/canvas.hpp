// The picture that a game draws on. It is opaque, is drawn by the CPU, and has the same pixels on every machine.
//
// Positions are in the game's own coordinates: the camera moves, zooms and turns them. Shapes cover the pixels whose
// centres they hold, sprites and text snap to the nearest pixel, and `dot` and `line` use the pixels that hold their
// points. Any number is safe to pass. What is not finite draws nothing, and what is out of sight costs next to nothing.
#pragma once

#include <fmt/core.h>

#include <span>
#include <string>
#include <string_view>
#include <upright/draw/camera.hpp>
#include <upright/draw/present.hpp>
#include <upright/draw/sprite.hpp>
#include <upright/draw/style.hpp>
#include <upright/text/phrase.hpp>
#include <vector>

namespace upright {

class Art;
class Catalogue;
struct Surface;

struct Oval {
    Rect bounds;
};

struct RoundedRect {
    Rect bounds;
    /// The radius of the corners. It counts as no more than half the shorter side.
    float radius = 0;
};

namespace detail {
/// All that a scope puts back.
struct CanvasView {
    /// The point at the canvas's top-left corner.
    Vec2 camera;
    Cell shake;
    Cell clip_start;
    Cell clip_end;
    /// Whether the camera zooms or turns.
    bool transformed = false;
    bool in_layer = false;
    float zoom = 1;
    Angle rotation{};
    /// The direction of `rotation`.
    Vec2 axis{1, 0};
};
}  // namespace detail

class Canvas {
public:
    class Scope;

    /// Starts black. Throws Error unless both sides are from 1 to max_image_side.
    /// While a game draws, a canvas that was given no art or translations uses the game's. Any that are given must
    /// outlive it. For drawing off screen, `layer` is quicker and can be see-through.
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

    /// Fills the clip with the colour, made solid. In a layer, the colour keeps its alpha.
    void clear(Color color);
    void fill(Rect rect, Color color, Blend blend = Blend::alpha);
    void fill(Circle circle, Color color, Blend blend = Blend::alpha);
    void fill(Oval oval, Color color, Blend blend = Blend::alpha);
    void fill(RoundedRect rect, Color color, Blend blend = Blend::alpha);
    /// Fills any polygon. Where it crosses itself, the even-odd rule holds.
    void fill(std::span<const Vec2> polygon, Color color, Blend blend = Blend::alpha);
    void outline(Rect rect, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(Circle circle, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(Oval oval, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(RoundedRect rect, Color color, int thickness = 1, Blend blend = Blend::alpha);
    void outline(std::span<const Vec2> polygon, Color color, int thickness = 1, Blend blend = Blend::alpha);
    /// Draws a line that includes both of its ends.
    void line(Vec2 from, Vec2 to, Color color, int thickness = 1, Blend blend = Blend::alpha);
    /// Draws a line through the points. No pixel is drawn twice, so a translucent line is even.
    void polyline(std::span<const Vec2> points, Color color, const PolylineStyle& style = {});
    /// Fills the slice of a circle between two directions. It is whole if they are 360 degrees or more apart.
    void pie(Circle circle, Angle from, Angle to, Color color, Blend blend = Blend::alpha);
    /// Draws the part of a circle's outline between two directions.
    void arc(Circle circle, Angle from, Angle to, Color color, int thickness = 1, Blend blend = Blend::alpha);
    /// Draws one pixel, which the camera's zoom enlarges.
    void dot(Vec2 point, Color color, Blend blend = Blend::alpha);
    /// Fills a rectangle with a colour that changes from top to bottom.
    void gradient(Rect rect, Color top, Color bottom, Blend blend = Blend::alpha);
    /// Draws a round light that is brightest in the middle and fades to nothing at the rim.
    void glow(Circle circle, Color color, Blend blend = Blend::add);

    // Pictures.

    /// Draws a sprite with its top-left corner at that place, unless the style centres it or gives a pivot.
    void draw(const Sprite& sprite, Vec2 at, const Style& style = {});
    /// Draws the sheet's first frame, or the one that the style gives.
    void draw(const Sheet& sheet, Vec2 at, const Style& style = {});
    /// Does the same for a sheet of the game's art.
    void draw(std::string_view art_name, Vec2 at, const Style& style = {});
    /// Draws a sprite in many places at once, which is faster than one by one.
    void draw(const Sprite& sprite, std::span<const Vec2> places, const Style& style = {});
    /// Draws another canvas, stretched to fill `into`. Shrinking averages its pixels.
    void draw(const Canvas& other, Rect into);
    /// The same with a blend. Each pixel takes the nearest of the other canvas.
    void draw(const Canvas& other, Rect into, Blend blend, float opacity = 1);
    /// Draws an image that changes too often to be worth making a Sprite of.
    void draw(const Image& image, Vec2 at);
    /// Fills a rectangle of any size with a panel's picture. Its corners keep their size, and the rest stretches or
    /// repeats. If the corners do not fit, they lose their inner pixels.
    void nine_slice(const Sprite& sprite, Rect into, const NineSliceStyle& style = {});
    /// The same with the first frame of a sheet of the game's art.
    void nine_slice(std::string_view art_name, Rect into, const NineSliceStyle& style = {});
    /// Covers an area with copies of a picture, one of which has its corner at `origin`. For endless ground, the area
    /// is `canvas.visible()`.
    void tile(const Sprite& sprite, Rect area, Vec2 origin = {}, Color tint = rgb(0xffffff));
    /// The same with the first frame of a sheet of the game's art.
    void tile(std::string_view art_name, Rect area, Vec2 origin = {}, Color tint = rgb(0xffffff));
    /// Finds a sheet of the game's art. Throws Error if there is none of that name.
    [[nodiscard]] const Sheet& sheet(std::string_view art_name) const;

    // Text, in UTF-8. A character that no font of the game has is drawn as a box.

    /// Draws text. `top` is the top of its first line.
    void text(std::string_view utf8, Vec2 top, const TextStyle& style = {});
    /// Measures text, without its shadow or outline.
    [[nodiscard]] Size measure(std::string_view utf8, const TextStyle& style = {}) const;
    /// Translates a text into the player's language.
    [[nodiscard]] std::string_view tr(std::string_view english) const;
    /// Translates and fills in a text, as in `tr("Score {}", score)`. If the translation is faulty, the English is
    /// used. For `one_or_many("{} life", "{} lives")`, the first value is the number that chooses the form.
    template <class First, class... Rest>
    [[nodiscard]] std::string tr(std::string_view english, const First& first, const Rest&... rest) const {
        return translate(english, fmt::make_format_args(first, rest...));
    }

    // Camera and clip.

    /// The point that is drawn at the canvas's top-left corner.
    [[nodiscard]] Vec2 camera() const { return view_.camera; }
    /// Sets that point, and takes away any zoom and rotation.
    void set_camera(Vec2 camera);
    /// Draws everything from now on as the camera sees it. Lines grow thicker and thinner with the zoom, down to one
    /// pixel. (It is a template only so that `set_camera({})` means the point.)
    template <class = void>
    void set_camera(const Camera2D& camera) {
        view_ = seen_by(camera);
    }
    /// A camera that shows what the canvas shows now, without the shake.
    [[nodiscard]] Camera2D view() const;
    /// The place on the canvas where a point is drawn now, with the shake: for a label that should not zoom.
    [[nodiscard]] Vec2 to_screen(Vec2 point) const;
    /// Centres the camera on a point, as nearly as it can without showing what lies outside the world. The zoom
    /// and the rotation stay.
    void follow(Vec2 point, Rect world);
    /// The area to which drawing is limited, in canvas pixels, whatever the camera.
    [[nodiscard]] Rect clip() const;
    void set_clip(Rect pixels);
    /// The part of the game's world that can be seen through the clip, or the rectangle round it if the camera is
    /// turned.
    [[nodiscard]] Rect visible() const;

    /// Until the scope ends, draws only inside `area` (in game coordinates) as well as the present clip.
    [[nodiscard]] Scope clipped(Rect area);
    /// Until the scope ends, draws everything `offset` further on.
    [[nodiscard]] Scope shifted(Vec2 offset);
    /// Until the scope ends, draws without camera or shake, as scores and panels need.
    [[nodiscard]] Scope steady();
    /// Until the scope ends, draws as this camera sees it.
    [[nodiscard]] Scope with_camera(const Camera2D& camera);

    // Layers. They can lie inside each other, and their pixels are used again in the next frame.

    /// Until the scope ends, draws on a layer with the same size, camera and clip. Then the layer is blended onto what
    /// lies under it: `const auto night = canvas.layer({.background = colors::navy, .blend = Blend::multiply});`
    [[nodiscard]] Scope layer(const LayerStyle& style = {});
    /// The same with one of the modes of a paint program, such as `BlendMode::overlay`. It is slower than a `Blend`.
    [[nodiscard]] Scope layer(BlendMode mode, float opacity = 1);
    /// Until the scope ends, the canvas is a layer as large as `into`, with no camera or clip: `size` and `bounds` are
    /// the layer's. Then the layer is drawn at `into`, as a sprite would be.
    [[nodiscard]] Scope layer_at(Rect into, const LayerStyle& style = {});
    /// The same with a size of its own, which is stretched to fill `into`. Throws Error for a size that no canvas has.
    [[nodiscard]] Scope layer_at(Size size, Rect into, const LayerStyle& style = {});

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

    using View = detail::CanvasView;

    /// The canvas's own art and translations, or else those of the game that is drawing. Either may be null.
    [[nodiscard]] const Art* known_art() const;
    [[nodiscard]] const Catalogue* known_catalogue() const;
    [[nodiscard]] View seen_by(Camera2D camera) const;
    /// For what cannot zoom or turn by itself. Until the scope ends, draws at its own size on a layer, in the same
    /// coordinates. Then the layer is drawn through the camera. Whatever lies outside `bounds` is cut off.
    [[nodiscard]] Scope unzoomed(Rect bounds, Blend blend = Blend::alpha);
    /// What to take off a position, if the view is not transformed.
    [[nodiscard]] Vec2 origin() const { return view_.camera + view_.shake; }
    [[nodiscard]] Surface surface();
    [[nodiscard]] std::string translate(std::string_view english, fmt::format_args arguments) const;

    Size size_;
    std::vector<std::uint32_t> pixels_;
    View view_;
    const Art* art_ = nullptr;
    const Catalogue* catalogue_ = nullptr;
};

/// Finishes a layer, and puts camera, shake and clip back, when it ends:
/// `const auto scope = canvas.clipped(field);`
class Canvas::Scope {
public:
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
        if (ending_ != Ending::none) finish();
        canvas_.view_ = saved_;
    }

private:
    friend class Canvas;

    enum class Ending : std::uint8_t { none, whole_layer, placed_layer, turned_clip };

    Scope(Canvas& canvas, const View& view) : canvas_(canvas), saved_(canvas.view_) { canvas.view_ = view; }
    /// Starts a layer of that size.
    Scope(Canvas& canvas, const View& view, Ending ending, Size size, Rect area, const LayerStyle& style,
          BlendMode mode = BlendMode::normal);
    void finish();

    Canvas& canvas_;
    View saved_;
    Ending ending_ = Ending::none;
    /// The picture under the layer.
    std::vector<std::uint32_t> under_;
    Size under_size_;
    Rect area_;
    LayerStyle style_;
    BlendMode mode_ = BlendMode::normal;
};

}  // namespace upright
