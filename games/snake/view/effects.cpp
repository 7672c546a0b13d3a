#include "snake/view/effects.hpp"

#include <upright/sound/stock.hpp>

#include "snake/view/layout.hpp"
#include "snake/view/pictures.hpp"

namespace upright::snake {
namespace {

/// When play stops, the last step is finished at this rate a tick.
constexpr float settling_rate = 0.15f;
constexpr Rect firework_sky{60, 50, 520, 220};
/// A crash bursts from every segment of a snake that is shorter than this, and from fewer of a longer one.
constexpr int most_crash_bursts = 40;

std::string_view song(const Rules& rules) {
    constexpr std::array<std::string_view, theme_names.size()> theme_songs{"meadow",  "shore",  "temple",
                                                                           "skating", "forest", "volcano"};
    if (rules.phase().is(Phase::victory)) return "meadow";
    if (rules.config().battle()) return "duel";
    return theme_songs[static_cast<int>(rules.world().level().theme)];
}

/// The sights and sounds of each kind of event.
class EventPlayer {
public:
    EventPlayer(Tick& tick, const Rules& rules, Popups& popups)
        : tick_(tick), rules_(rules), popups_(popups), layout_(rules.world().board().size) {}

    void operator()(const Turned& event) {
        if (!is_person(event.snake)) return;
        play("turn", event.cell, horizontal(snake(event.snake).turns.heading()) ? 1 : 1.125f);
    }
    void operator()(const Warped& event) { play("warp", event.cell); }
    void operator()(const EggEaten& event) {
        play(sounds::eat, event.cell, is_person(event.snake) ? 0.9f + event.chain / 10.f : 0.6f);
        scatter(event.cell, colors::white, 10);
    }
    void operator()(const GoldEaten& event) { pick_up(sounds::coin, event.cell); }
    void operator()(const KeyTaken& event) { pick_up(sounds::power_up, event.cell); }
    void operator()(const Poisoned& event) {
        play("dizzy", event.cell);
        scatter(event.cell, colors::violet, 20);
    }
    void operator()(const Crashed& event) {
        const SnakeState& crashed = snake(event.snake);
        play("bump", event.cell);
        tick_.shake(is_person(event.snake) ? 6 : 2);
        if (is_person(event.snake)) tick_.rumble(0.8f, 18, crashed.owner);
        const Vec2 nose = layout_.center(event.cell) + Vec2(offset(crashed.turns.heading())) * (layout_.cell / 2.f);
        sparkle(tick_, nose, colors::yellow, 20);
        const int stride = 1 + crashed.length() / most_crash_bursts;
        for (int i = 0; i < crashed.length(); i += stride) scatter(crashed.body[i].cell, color_of(crashed.owner), 4);
    }
    void operator()(const Burrowed& event) { play("warp", event.cell, 0.5f); }
    void operator()(const BurrowOpened& /*event*/) { tick_.play("open"); }
    void operator()(const GoldAppeared& event) { twinkle(event.cell); }
    void operator()(const EggUnlocked& event) { twinkle(event.cell); }
    void operator()(const RockRose& event) {
        play("rumble", event.cell);
        scatter(event.cell, colors::steel, 12);
    }
    void operator()(const Flooded& /*event*/) {
        tick_.play("rumble");
        tick_.shake(2);
    }

    void operator()(const AttemptBegan& /*event*/) { tick_.transition(); }
    void operator()(const CountedDown& /*event*/) { tick_.play("count"); }
    void operator()(const CountdownEnded& /*event*/) { tick_.play("count", {.pitch = 2}); }
    void operator()(const BeatTaken& /*event*/) {}
    void operator()(const EndsSwapped& /*event*/) { tick_.play("swap"); }
    void operator()(const Scored& event) {
        const bool more_than_an_egg = event.points > rules_.config().egg_points;
        popups_.add(layout_.center(event.cell), event.points, more_than_an_egg ? colors::yellow : colors::white);
    }
    void operator()(const LevelFinished& /*event*/) { tick_.play("stars"); }
    void operator()(const RoundWon& event) {
        if (is_person(event.snake)) tick_.play("stars");
    }

private:
    [[nodiscard]] const SnakeState& snake(int index) const { return rules_.world().snakes()[index]; }
    [[nodiscard]] bool is_person(int index) const { return rules_.config().is_person(snake(index).owner); }

    void play(std::string_view sound, Cell cell, float pitch = 1) {
        play_at(tick_, sound, layout_.center(cell), pitch);
    }
    void scatter(Cell cell, Color color, int count) {
        tick_.burst(layout_.center(cell), {.count = count, .color = color, .speed = 2.2f, .size = 4, .gravity = 0.05f});
    }
    void pick_up(std::string_view sound, Cell cell) {
        play(sound, cell);
        sparkle(tick_, layout_.center(cell), colors::yellow, 24);
    }
    void twinkle(Cell cell) {
        play("twinkle", cell);
        sparkle(tick_, layout_.center(cell), colors::white, 14);
    }

    Tick& tick_;
    const Rules& rules_;
    Popups& popups_;
    Layout layout_;
};

}  // namespace

void Effects::step(Tick& tick, const Rules& rules) {
    ++age_;
    step_glide(rules);
    popups_.step();
    EventPlayer player(tick, rules, popups_);
    for (const Event& event : rules.events()) std::visit(player, event);
    if (rules.phase().is(Phase::victory) && rules.phase().age() > 0) fireworks(tick, firework_sky);
    tick.music(song(rules));
}

void Effects::step_glide(const Rules& rules) {
    const bool took_beat = std::ranges::any_of(
        rules.events(), [](const Event& event) { return std::holds_alternative<BeatTaken>(event); });
    if (took_beat || rules.phase().is(Phase::ready) || rules.phase().is(Phase::playing)) {
        glide_ = rules.clock().progress();
    } else {
        glide_ = std::min(glide_ + settling_rate, 1.f);
    }
}

}  // namespace upright::snake
