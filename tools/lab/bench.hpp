// A scene with the library's answers about it, and how they are drawn.
#pragma once

#include "lab/crowd.hpp"
#include "lab/paths.hpp"
#include "lab/playground.hpp"

namespace upright::lab {

class Bench {
public:
    /// Where the scene is shown.
    static constexpr Rect area{0, 52, 640, 280};

    Scene scene;
    Camera camera;

    /// Brings a scene that lies elsewhere into sight.
    void open(Scene opened);
    /// Asks all the questions again, after an edit.
    void solve();
    void step_crowd(const ToolContext& context);
    /// Moves the bodies along their paths, or the walker by the keys.
    void step_bodies(Buttons keys = {});
    void restart() { age_ = 0; }
    /// Null unless the scene has a walker.
    [[nodiscard]] const Playground* playground() const { return playground_ ? &*playground_ : nullptr; }

    void show_grid(bool shown);
    [[nodiscard]] bool shows_grid() const { return shows_grid_; }

    struct Pick {
        int body = -1;
        /// From where it starts to where it was picked.
        Vec2 offset;
    };
    /// The last body that is drawn near a point of the screen, or else that starts there.
    [[nodiscard]] Pick body_at(Vec2 point);
    void draw(Canvas& canvas) const;

private:
    struct Touch {
        Pair pair;
        Contact contact;
        /// Found only while there are few touches.
        Vec2 point;
    };

    void find_touches();
    void find_cells();
    [[nodiscard]] Vec2 offset_of(int body) const;
    [[nodiscard]] Color color_of(int body) const;
    void draw_touches(Canvas& canvas) const;
    void draw_grid(Canvas& canvas) const;
    void draw_magnified_crowd(Canvas& canvas) const;
    void draw_figures(Canvas& canvas) const;
    void draw_body(Canvas& canvas, const Body& body, Vec2 offset, Color color) const;
    void draw_path(Canvas& canvas, const Path& path) const;
    void draw_hit_times(Canvas& canvas) const;
    void draw_circle_measure(Canvas& canvas) const;

    PairFinder finder_;
    BodyIndex index_;
    /// Nothing, if there are more than the library will list.
    std::optional<std::size_t> pair_count_;
    std::vector<Touch> touches_;
    std::vector<char> touched_;
    std::vector<Path> paths_;
    std::optional<Playground> playground_;
    bool some_held_back_ = false;
    int age_ = 0;
    Crowd crowd_;

    bool shows_grid_ = false;
    std::vector<Rect> cells_;
    BodyIndex crowd_index_;
    std::vector<Rect> crowd_cells_;
};

void draw_arrow(Canvas& canvas, Vec2 from, Vec2 to, Color color);

}  // namespace upright::lab
