// The state of one running script, and the interpreter that advances it.
// Directions here are BulletML's: degrees clockwise from straight up.
#pragma once

#include <array>
#include <upright/pattern/bullets.hpp>

#include "pattern/program.hpp"

namespace upright::bulletml {

inline constexpr int never = std::numeric_limits<int>::max();
inline constexpr float quarter_turn = 90;

[[nodiscard]] inline Vec2 heading_of(float direction) { return polar(degrees(direction - quarter_turn)); }
[[nodiscard]] inline float direction_of(Angle angle) { return angle.degrees + quarter_turn; }

/// Slots that are reused, and that copy as one block.
template <class T>
class Pool {
public:
    int add(const T& item) {
        if (free_.empty()) {
            items_.push_back(item);
            return static_cast<int>(items_.size()) - 1;
        }
        const int slot = free_.back();
        free_.pop_back();
        items_[slot] = item;
        return slot;
    }
    void remove(int slot) {
        free_.push_back(slot);
        if (free_.size() == items_.size()) clear();
    }
    void clear() {
        items_.clear();
        free_.clear();
    }
    [[nodiscard]] int size() const { return static_cast<int>(items_.size() - free_.size()); }
    T& operator[](int slot) { return items_[slot]; }
    const T& operator[](int slot) const { return items_[slot]; }

private:
    std::vector<T> items_;
    std::vector<int> free_;
};

/// A value that changes evenly between two ticks.
struct Ramp {
    float from = 0;
    float to = 0;
    int start = 0;
    int end = 0;

    [[nodiscard]] static Ramp steady(float value) { return {value, value}; }
    [[nodiscard]] float slope(int now) const { return now < end ? (to - from) / static_cast<float>(end - start) : 0; }
    [[nodiscard]] float at(int now) const {
        return now < end ? from + slope(now) * static_cast<float>(now - start) : to;
    }
};

/// What a script has asked of its bullet's motion.
struct Course {
    Ramp direction;
    Ramp speed;
    /// The velocity that <accel> adds.
    Ramp drift_x;
    Ramp drift_y;
};

/// What a bullet's script takes over from the script that fired it.
struct Inherited {
    const Program* program = nullptr;
    double rank = 0;
    float speed_scale = 1;
    /// -1 when mirrored.
    float handedness = 1;
};

// Doubles, because `<wait>$1 * 10</wait>` must give 7 for 0.7, and not 6.
using Parameters = std::array<double, Pattern::max_parameters>;

inline constexpr int no_frame = -1;

/// What a call or a repeat puts aside.
struct Frame {
    int below = no_frame;
    int return_to = 0;
    int repeats_left = 0;
    Parameters parameters{};
};

struct Thread {
    /// The tick on which it goes on, or `never` once it has ended.
    int due = 0;
    int next = 0;
    int repeats_left = 0;
    int frame = no_frame;
    int depth = 0;
    bool has_direction = false;
    bool has_speed = false;
    /// Of the last shot, which `sequence` goes on from.
    double direction = 0;
    double speed = 0;
    Inherited inherited;
    Parameters parameters{};
};

/// A bullet fired during this tick.
struct Shot {
    Vec2 position;
    float direction = 0;
    float speed = 0;
    std::uint16_t look = 0;
    bool scripted = false;
};

/// The memory that all scripts share.
struct SharedMemory {
    Pool<Frame> frames;
    std::vector<Shot> shots;
    /// One for each scripted shot, in order.
    std::vector<Thread> shot_threads;

    void release_frames(Thread& thread);
};

/// Runs scripts during one tick, within that tick's limits.
class Interpreter {
public:
    Interpreter(SharedMemory& memory, const BulletLimits& limits, int live_bullets, int now,
                std::span<const Vec2> targets, Random& random);

    /// Runs a thread up to its next wait. False if its bullet vanishes.
    bool run(Thread& thread, Course& course, Vec2 position);

private:
    [[noreturn]] void fail(std::string_view cause) const;
    [[nodiscard]] double evaluate();
    [[nodiscard]] double evaluate_terms(std::span<const Term> terms);
    [[nodiscard]] int evaluate_count();

    void push_frame();
    void pop_frame();
    void enter(int target);

    [[nodiscard]] double aim() const;
    double choose_direction();
    double choose_speed();
    void fire();
    void change_direction();
    void change_speed();
    void accelerate(Ramp& drift, float sign);
    void start_ramp(Ramp& ramp, double from, double to) const;

    SharedMemory& memory_;
    const BulletLimits& limits_;
    int room_for_bullets_;
    int steps_left_;
    int now_;
    std::span<const Vec2> targets_;
    Random& random_;

    // The script that is running.
    Thread* thread_ = nullptr;
    Course* course_ = nullptr;
    Vec2 position_;
    const Instruction* instruction_ = nullptr;

    // What one instruction leaves for the next. No wait comes between them.
    Parameters arguments_{};
    int argument_count_ = 0;
    int term_ = 0;
    bool shot_has_direction_ = false;
    bool shot_has_speed_ = false;
};

}  // namespace upright::bulletml
