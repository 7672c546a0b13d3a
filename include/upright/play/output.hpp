// What a game has sent out through its Tick. It is copied and rewound with the game, but the rules cannot read it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <upright/play/saved_changes.hpp>
#include <upright/play/tick.hpp>
#include <vector>

namespace upright {

/// The sounds of one tick. Its slots are reused, so that a steady tick allocates nothing.
class SoundEvents {
public:
    struct Event {
        std::string name;
        SoundOptions options;
        /// Tells loops of one sound apart.
        int copy = 0;
    };

    /// The same sound twice in one tick plays once.
    void add(std::string_view name, const SoundOptions& options = {}, int copy = 0);
    /// Takes out the sounds of that name, or all of them if it is empty.
    void remove(std::string_view name);
    void clear() { count_ = 0; }

    [[nodiscard]] const Event* begin() const { return slots_.data(); }
    [[nodiscard]] const Event* end() const { return slots_.data() + count_; }

private:
    std::vector<Event> slots_;
    std::size_t count_ = 0;
};

/// The shake, the flash and the transition. Their lengths are in seconds, so they look the same at any tick rate.
class ScreenEffects {
public:
    void shake(float pixels);
    void flash(Color color);
    void transition() { since_transition_ = 0; }
    void step(float seconds);

    [[nodiscard]] Cell shake_offset(int tick) const;
    void draw_flash(Canvas& canvas) const;
    void draw_transition(Canvas& canvas) const;

private:
    static constexpr float long_ago = 10;

    float shake_ = 0;
    Color flash_;
    float since_flash_ = long_ago;
    float since_transition_ = long_ago;
};

/// A shake that starts on this tick. It has no strength if none does.
struct RumbleEvent {
    float strength = 0;
    int ticks = 0;
};

struct GameOutput {
    /// Forgets what belongs to one tick alone.
    void begin_tick();

    SoundEvents sounds;
    /// The loops that this tick has asked for.
    SoundEvents loops;
    /// The sounds to stop before `sounds` start. An empty name means all of them.
    SoundEvents stops;
    std::string music;
    MusicOptions music_options;
    std::array<RumbleEvent, max_players> rumbles;
    /// Whether this tick has called `want_text`.
    bool wants_text = false;
    Particles particles;
    ScreenEffects screen;
    /// The highest value given to `tick.reach` for each goal.
    std::map<std::string, int, std::less<>> reached;
    std::string status = "playing";
    /// The end screen's message, in English.
    std::string message;
    /// What this tick has asked of the cabinet.
    std::optional<Request> request;
    /// What the run has earned, saved and erased so far.
    SavedChanges saved;
    /// The run's last checkpoint, or null.
    std::shared_ptr<const SavedCheckpoint> checkpoint;
    /// One that has been marked during this tick, and is completed at its end.
    std::shared_ptr<SavedCheckpoint> marked;
    /// Values are encoded here, so that a steady tick allocates nothing.
    std::string buffer;
};

}  // namespace upright
