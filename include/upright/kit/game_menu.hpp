// A menu inside a game, worked by keys, gamepad and pointer. On each tick that it is open, `step` reads the input, and
// one line for each item adds that item and says whether the player has used it.
//
//     menu.step(tick, {.top = {320, 140}});
//     if (menu.button("Play")) playing = true;
//     if (menu.button("Armour", {.enabled = gold >= 50, .value = "50"})) buy_armour();
//     menu.slider("Speed", speed, 1, 10);
//     menu.text_field("Name", name, 12);
//
// `menu.draw(canvas)` shows it. Give each screen a menu of its own. Places are in pixels of the canvas, and never
// depend on the words, which are translated only when they are drawn.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <upright/draw/canvas.hpp>
#include <upright/kit/pointer_drag.hpp>
#include <upright/play/tick.hpp>
#include <vector>

namespace upright {

struct GameMenuOptions {
    /// The middle of the menu's top edge.
    Vec2 top{320, 140};
    /// The size of each item. A button that is 36 or more high is drawn as a card.
    Vec2 size{200, 22};
    /// The items fill each row in turn.
    int columns = 1;
    float gap = 4;
    /// The most rows to show at once. More than that scroll. 0 shows them all.
    int rows = 0;
    /// Whose input works it.
    int player = 0;
    /// It ignores input for this many ticks after it opens, so that a player who is still firing chooses nothing.
    int delay = 0;
    /// Plays `sounds::move`, `select` and `denied`, which a game's own sounds of those names replace.
    bool sounds = true;
};

struct GameMenuItemOptions {
    /// A disabled item can be selected and read, but not used.
    bool enabled = true;
    /// A short text such as a price. It fills a `{}` in the label or the detail, or else is shown beside the label.
    /// A number here also chooses the form of a label or detail from `one_or_many`.
    std::string_view value{};
    /// A longer text. A card shows it under its label. For any other item, the menu shows it below itself.
    std::string_view detail{};
    /// The name of a sheet of the game's art, and which of its frames to show.
    std::string_view icon{};
    int frame = 0;
    /// Puts the item here, outside the rows and columns.
    std::optional<Rect> place{};
    /// The step in which a slider moves. With 0, keys move it by about a twentieth, and the pointer more finely.
    float step = 0;
};

struct GameMenuStyle {
    /// The colour of the selected item, and of values.
    Color accent = colors::amber;
    /// The colours of the other items' plates.
    Color face = colors::ink;
    Color border = colors::slate;
    /// The font and colour of labels and values. The menu aligns them itself.
    TextStyle text{};
    TextStyle detail{.color = colors::silver};
    /// The colour of text that stands on the accent.
    Color on_accent = colors::black;
};

/// An item as the last tick left it, for a game that draws its menu itself. Its words are not yet translated.
struct GameMenuItem {
    enum class Kind : std::uint8_t { button, toggle, choice, slider, text_field };

    Kind kind = Kind::button;
    Rect bounds;
    std::string label;
    /// The value from its options, or else a choice's word, a slider's number or a field's text.
    std::string value;
    std::string detail;
    std::string icon;
    int frame = 0;
    /// A slider's position from 0 to 1. A toggle has 1 while it is on.
    float level = 0;
    bool enabled = true;
    bool selected = false;
    bool hovered = false;
    /// Whether the pointer is held down on it.
    bool pressed = false;
    /// Is false while it is scrolled out of sight.
    bool visible = true;
    /// Its number among the items in rows and columns, or -1 if it has a place of its own.
    int slot = -1;

    /// The part that shows a choice's word or a field's text.
    [[nodiscard]] Rect value_area() const;
    /// The part along which a slider runs.
    [[nodiscard]] Rect track() const;
};

class GameMenu {
public:
    /// Adding more throws Error.
    static constexpr int most_items = 10'000;

    /// Call this on each tick that the menu is open, before its items. A menu opens when it is stepped again after a
    /// break, and keeps its selection.
    void step(Tick& tick, const GameMenuOptions& options = {});

    /// Gives true when it is chosen.
    bool button(std::string_view label, const GameMenuItemOptions& options = {});
    /// Switches `on`, and gives true when it has.
    bool toggle(std::string_view label, bool& on, const GameMenuItemOptions& options = {});
    /// Moves `index` through the words, and gives true when it has changed.
    bool choice(std::string_view label, int& index, std::span<const std::string_view> words,
                const GameMenuItemOptions& options = {});
    bool choice(std::string_view label, int& index, std::initializer_list<std::string_view> words,
                const GameMenuItemOptions& options = {});
    /// Moves `value` from `least` to `most`, and gives true when it has changed.
    bool slider(std::string_view label, int& value, int least, int most, const GameMenuItemOptions& options = {});
    bool slider(std::string_view label, float& value, float least = 0, float most = 1,
                const GameMenuItemOptions& options = {});
    /// Takes typing into `text` while it is selected, if the game's controls have `text`. Gives true on Enter, which
    /// also selects the next item. On a gamepad, Fire starts and finishes spelling: up and down then change the last
    /// letter, right adds one and left removes one.
    bool text_field(std::string_view label, std::string& text, int most_letters,
                    const GameMenuItemOptions& options = {});

    /// Whether the player has pressed Special or the right mouse button on this tick, to leave the menu.
    [[nodiscard]] bool back() const { return request_.back; }
    /// The selected item's number, from 0.
    [[nodiscard]] int selected() const { return selected_; }
    void select(int index);
    /// Forgets its items and its selection, as a menu should that is about to offer something else.
    void reset();
    /// Whether a point is on one of the items, so that the game can ignore a click there.
    [[nodiscard]] bool covers(Vec2 point) const { return item_at(point) >= 0; }

    /// Draws the menu, without camera or shake.
    void draw(Canvas& canvas, const GameMenuStyle& style = {}) const;
    [[nodiscard]] std::span<const GameMenuItem> items() const {
        return std::span(items_).first(forgotten_ ? 0 : count_);
    }
    /// The area that the rows and columns take, for a panel behind them.
    [[nodiscard]] Rect bounds() const;
    /// Whether a gamepad is changing the last letter of the selected text field.
    [[nodiscard]] bool spelling() const { return spelling_; }
    /// The ticks since it opened.
    [[nodiscard]] int age() const { return age_; }

private:
    using Kind = GameMenuItem::Kind;

    /// What the player has asked for on this tick.
    struct Request {
        int item = -1;
        bool use = false;
        int steps = 0;
        std::optional<float> level;
        std::optional<Direction> spell;
        bool starts_spelling = false;
        TypedText typed;
        bool back = false;
    };

    [[nodiscard]] std::optional<Direction> repeated_direction(const Pad& pad);
    void read_typing(const Pad& pad, std::optional<Direction> way);
    void read_buttons(const Pad& pad, std::optional<Direction> way);
    void read_pointer(const Pad& pad);
    void read_wheel(int notches, int under);
    void follow_press(bool held);
    void select_by_pointer(int index);
    void use(int steps);
    void finish_typing();
    void move_to(int index);

    [[nodiscard]] int neighbour(Direction way) const;
    [[nodiscard]] int item_at(Vec2 point) const;
    [[nodiscard]] int row_count() const;
    [[nodiscard]] int rows_shown() const;
    void scroll_to(int row);
    void reveal_selection();
    void place(GameMenuItem& item) const;

    [[nodiscard]] Request request_for(Kind kind, const GameMenuItemOptions& options) const;
    GameMenuItem& add(Kind kind, std::string_view label, const GameMenuItemOptions& options);

    GameMenuOptions options_;
    /// Only the first `count_` are in use. The rest keep their memory.
    std::vector<GameMenuItem> items_;
    int count_ = 0;
    int slots_ = 0;
    int selected_ = 0;
    int hovered_ = -1;
    int pressed_ = -1;
    bool sliding_ = false;
    bool spelling_ = false;
    /// The game has selected an item, which may have to be scrolled into sight.
    bool reveals_ = false;
    /// It has been reset, and shows nothing until its next step.
    bool forgotten_ = false;
    /// The first row that shows, now and when the pointer was pressed.
    int scroll_ = 0;
    int scroll_at_press_ = 0;
    PointerDrag drag_{8};
    std::optional<Direction> held_way_;
    int held_ticks_ = 0;
    int last_tick_ = -1;
    int age_ = 0;
    Request request_;
    /// The stock sound that is waiting to be played.
    std::string_view sound_;
};

}  // namespace upright
