// Where BulletML's reference is silent, this does as libbulletml does, since most patterns were written against it.
#include "pattern/script.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <upright/error.hpp>

namespace upright::bulletml {
namespace {

constexpr double full_turn = 360;
constexpr double half_turn = 180;
/// Keeps every speed, and so every position, finite.
constexpr double max_speed = 1e6;
/// About half a year of ticks, which leaves room to add the present tick.
constexpr double max_count = 1e9;
/// With the limit on bullets, this bounds the memory of all scripts together.
constexpr int frames_per_bullet = 8;

/// From 0 to 360.
double wrapped(double direction) {
    // fmod is slow, and few directions need it.
    if (std::abs(direction) > 2 * full_turn) direction = std::fmod(direction, full_turn);
    if (direction > full_turn) return direction - full_turn;
    while (direction < 0) direction += full_turn;
    return direction;
}

double bounded(double speed) { return std::clamp(speed, -max_speed, max_speed); }

}  // namespace

void SharedMemory::release_frames(Thread& thread) {
    while (thread.frame != no_frame) frames.remove(std::exchange(thread.frame, frames[thread.frame].below));
}

Interpreter::Interpreter(SharedMemory& memory, const BulletLimits& limits, int live_bullets, int now,
                         std::span<const Vec2> targets, Random& random)
    : memory_(memory),
      limits_(limits),
      room_for_bullets_(limits.max_bullets - live_bullets),
      steps_left_(limits.max_steps),
      now_(now),
      targets_(targets),
      random_(random) {}

void Interpreter::fail(std::string_view cause) const {
    throw Error(fmt::format("{}:{}: {}", thread_->inherited.program->name, instruction_->line, cause));
}

inline double Interpreter::evaluate() {
    const Term* first = &thread_->inherited.program->terms[instruction_->first_term];
    if (instruction_->term_count == 1 && first->symbol == Symbol::number) return first->number;
    return evaluate_terms({first, first + instruction_->term_count});
}

double Interpreter::evaluate_terms(std::span<const Term> terms) {
    steps_left_ -= static_cast<int>(terms.size());
    std::array<double, max_operands> below;
    int depth = 0;
    double top = 0;
    for (const Term& term : terms) {
        switch (term.symbol) {
        case Symbol::number: below[depth++] = std::exchange(top, term.number); break;
        case Symbol::parameter: below[depth++] = std::exchange(top, thread_->parameters[term.parameter]); break;
        case Symbol::rank: below[depth++] = std::exchange(top, thread_->inherited.rank); break;
        case Symbol::rand: below[depth++] = std::exchange(top, random_.unit()); break;
        case Symbol::negate: top = -top; break;
        case Symbol::add: top = below[--depth] + top; break;
        case Symbol::subtract: top = below[--depth] - top; break;
        case Symbol::multiply: top = below[--depth] * top; break;
        case Symbol::divide: top = below[--depth] / top; break;
        case Symbol::modulo: top = std::fmod(below[--depth], top); break;
        }
    }
    if (!(std::abs(top) <= max_value)) fail("this expression divides by zero, or gives a number beyond 1e15");
    return top;
}

/// Fractions are dropped.
inline int Interpreter::evaluate_count() { return static_cast<int>(std::clamp(evaluate(), 0.0, max_count)); }

void Interpreter::push_frame() {
    Thread& thread = *thread_;
    if (++thread.depth > Bullets::max_depth ||
        memory_.frames.size() - Bullets::max_depth > std::int64_t{limits_.max_bullets} * frames_per_bullet) {
        fail(
            fmt::format("references and repeats nest too deeply (the limit is {}); does an action call itself "
                        "without end?",
                        Bullets::max_depth));
    }
    thread.frame = memory_.frames.add({thread.frame, thread.next, thread.repeats_left, thread.parameters});
}

void Interpreter::pop_frame() {
    Thread& thread = *thread_;
    if (thread.frame == no_frame) return;
    const Frame& frame = memory_.frames[thread.frame];
    thread.repeats_left = frame.repeats_left;
    thread.parameters = frame.parameters;
    --thread.depth;
    memory_.frames.remove(std::exchange(thread.frame, frame.below));
}

void Interpreter::enter(int target) {
    thread_->parameters = arguments_;
    thread_->next = target;
    argument_count_ = 0;
}

double Interpreter::aim() const {
    if (targets_.empty()) return half_turn;
    Vec2 nearest = targets_[0] - position_;
    for (const Vec2 target : targets_.subspan(1)) {
        if (length_squared(target - position_) < length_squared(nearest)) nearest = target - position_;
    }
    return direction_of(angle_of(nearest));
}

double Interpreter::choose_direction() {
    Thread& thread = *thread_;
    double direction = evaluate() * thread.inherited.handedness;
    switch (instruction_->mode) {
    case Mode::absolute: break;
    case Mode::relative: direction += course_->direction.at(now_); break;
    case Mode::sequence: direction = thread.has_direction ? thread.direction + direction : aim(); break;
    case Mode::aim: direction += aim(); break;
    }
    thread.has_direction = true;
    return thread.direction = wrapped(direction);
}

double Interpreter::choose_speed() {
    Thread& thread = *thread_;
    double speed = evaluate() * thread.inherited.speed_scale;
    if (instruction_->mode == Mode::relative) speed += course_->speed.at(now_);
    if (instruction_->mode == Mode::sequence) {
        speed = thread.has_speed ? thread.speed + speed : thread.inherited.speed_scale;
    }
    thread.has_speed = true;
    return thread.speed = bounded(speed);
}

void Interpreter::fire() {
    if (--room_for_bullets_ < 0) {
        fail(fmt::format("more than {} bullets at once; does a bullet split without end?", limits_.max_bullets));
    }
    Thread& thread = *thread_;
    if (!std::exchange(shot_has_speed_, false)) thread.speed = thread.inherited.speed_scale;
    if (!std::exchange(shot_has_direction_, false)) thread.direction = wrapped(aim());
    thread.has_speed = thread.has_direction = true;

    const bool scripted = instruction_->target != thread.next;
    memory_.shots.push_back({position_, static_cast<float>(thread.direction), static_cast<float>(thread.speed),
                             thread.inherited.program->looks[instruction_->label], scripted});
    if (scripted) {
        memory_.shot_threads.push_back(
            {.due = now_ + 1, .next = thread.next, .inherited = thread.inherited, .parameters = thread.parameters});
    }
    thread.next = instruction_->target;
}

/// A change first shows on the next tick, however short its term.
inline void Interpreter::start_ramp(Ramp& ramp, double from, double to) const {
    ramp = {static_cast<float>(from), static_cast<float>(to), now_, now_ + std::max(term_, 1)};
}

void Interpreter::change_direction() {
    const double from = wrapped(course_->direction.at(now_));
    double turn = 0;
    if (instruction_->mode == Mode::sequence) {
        turn = evaluate() * thread_->inherited.handedness * term_;
    } else {
        turn = choose_direction() - from;
        if (std::abs(turn) >= half_turn) turn -= std::copysign(full_turn, turn);
    }
    start_ramp(course_->direction, from, from + turn);
}

void Interpreter::change_speed() {
    const double from = course_->speed.at(now_);
    const bool gradual = instruction_->mode == Mode::sequence;
    start_ramp(course_->speed, from,
               gradual ? bounded(from + evaluate() * thread_->inherited.speed_scale * term_) : choose_speed());
}

void Interpreter::accelerate(Ramp& drift, float sign) {
    const double from = drift.at(now_);
    double to = evaluate() * thread_->inherited.speed_scale * sign;
    if (instruction_->mode == Mode::relative) to += from;
    if (instruction_->mode == Mode::sequence) to = from + to * term_;
    start_ramp(drift, from, bounded(to));
}

bool Interpreter::run(Thread& thread, Course& course, Vec2 position) {
    thread_ = &thread;
    course_ = &course;
    position_ = position;
    const Instruction* code = thread.inherited.program->code.data();
    bool alive = true;
    for (;;) {
        instruction_ = &code[thread.next++];
        if (--steps_left_ < 0) {
            fail(fmt::format("more than {} steps in one tick; is a <wait> missing?", limits_.max_steps));
        }
        switch (instruction_->op) {
        case Op::end:
            if (thread.frame == no_frame) {
                thread.due = never;
                return alive;
            }
            thread.next = memory_.frames[thread.frame].return_to;
            pop_frame();
            break;
        case Op::wait:
            if (const int ticks = evaluate_count(); ticks > 0) {
                thread.due = now_ + ticks;
                return alive;
            }
            break;
        // What follows it in the same tick still happens.
        case Op::vanish: alive = false; break;
        case Op::repeat:
            push_frame();
            thread.repeats_left = evaluate_count();
            break;
        case Op::loop:
            if (thread.repeats_left > 1) {
                --thread.repeats_left;
                thread.next = instruction_->target;
            } else {
                pop_frame();
            }
            break;
        case Op::argument:
            if (argument_count_ < Pattern::max_parameters) arguments_[argument_count_++] = evaluate();
            break;
        case Op::call:
            push_frame();
            enter(instruction_->target);
            break;
        case Op::jump: enter(instruction_->target); break;
        case Op::shot_direction:
            choose_direction();
            shot_has_direction_ = true;
            break;
        case Op::shot_speed:
            choose_speed();
            shot_has_speed_ = true;
            break;
        case Op::fire: fire(); break;
        case Op::term: term_ = evaluate_count(); break;
        case Op::change_direction: change_direction(); break;
        case Op::change_speed: change_speed(); break;
        case Op::accelerate_x: accelerate(course.drift_x, thread.inherited.handedness); break;
        case Op::accelerate_y: accelerate(course.drift_y, 1); break;
        }
    }
}

}  // namespace upright::bulletml
