// A bullet costs as little as its script allows. One that flies straight, or waits, is only moved. One in the middle
// of a change is steered by a few additions and a rotation, without trigonometry. Only one whose wait or change ends
// on this tick meets the interpreter.
#include <algorithm>
#include <upright/error.hpp>

#include "pattern/script.hpp"

namespace upright {
namespace bulletml {
namespace {

/// Steering gathers rounding errors, so it starts afresh from the exact course this often.
constexpr int longest_steering = 128;
constexpr std::size_t batch_size = 512;

/// A course, in the form that is quickest to follow.
struct Steering {
    Vec2 heading;
    /// The cosine and sine of one tick's turn.
    Vec2 turn{1, 0};
    Vec2 drift;
    Vec2 drift_step;
    float speed = 0;
    float speed_step = 0;
    /// The direction that `heading` was last worked out from.
    float direction = 0;
    /// The tick on which this no longer holds.
    int until = 0;

    [[nodiscard]] Vec2 velocity() const { return heading * speed + drift; }

    void advance() {
        heading = turn * heading.x + perpendicular(turn) * heading.y;
        speed += speed_step;
        drift += drift_step;
    }

    /// Follows `course` from this tick until its next change, or until `thread_due`. True if it bends before that.
    bool follow(const Course& course, int now, int thread_due) {
        const float exact_direction = course.direction.at(now);
        if (exact_direction != direction || turn != Vec2{1, 0}) heading = heading_of(exact_direction);
        direction = exact_direction;
        speed = course.speed.at(now);
        drift = {course.drift_x.at(now), course.drift_y.at(now)};
        turn = {1, 0};

        int change_ends = never;
        for (const int end : {course.direction.end, course.speed.end, course.drift_x.end, course.drift_y.end}) {
            if (end > now) change_ends = std::min(change_ends, end);
        }
        until = std::min(thread_due, change_ends);
        if (change_ends == never || until == now + 1) return false;

        until = std::min(until, now + longest_steering);
        if (course.direction.end > now) turn = polar(degrees(course.direction.slope(now)));
        speed_step = course.speed.slope(now);
        drift_step = {course.drift_x.slope(now), course.drift_y.slope(now)};
        return true;
    }
};

struct Script {
    Course course;
    Thread thread;
};

struct Emitter {
    EmitterId id{};
    Vec2 position;
    Course course;
    int thread_count = 0;
    bool stopped = false;
};

Vec2 reflected(Vec2 v, Vec2 normal) { return v - normal * (2 * dot(v, normal)); }

Vec2 velocity_on(const Course& course, int now) {
    const Vec2 drift{course.drift_x.at(now), course.drift_y.at(now)};
    const float speed = course.speed.at(now);
    return speed == 0 ? drift : heading_of(course.direction.at(now)) * speed + drift;
}

}  // namespace

class Field {
public:
    explicit Field(const BulletLimits& limits) : limits_(limits) {}

    EmitterId start(const std::shared_ptr<const Program>& program, const EmitterOptions& options) {
        if (emitters_.empty() && scripts_.size() == 0) programs_.clear();
        if (std::find(programs_.begin(), programs_.end(), program) == programs_.end()) programs_.push_back(program);
        const Inherited inherited{program.get(), options.rank, options.speed_scale, options.mirrored ? -1.f : 1.f};
        for (const int top : program->tops) top_threads_.push_back({.next = top, .inherited = inherited});
        const Course course{Ramp::steady(direction_of(options.direction)), Ramp::steady(options.speed)};
        emitters_.push_back({EmitterId{++last_id_}, options.position, course, static_cast<int>(program->tops.size())});
        return emitters_.back().id;
    }

    /// Emitters stay in the order of their ids.
    [[nodiscard]] Emitter* find(EmitterId id) {
        const auto found = std::partition_point(emitters_.begin(), emitters_.end(),
                                                [&](const Emitter& emitter) { return emitter.id < id; });
        return found != emitters_.end() && found->id == id && !found->stopped ? &*found : nullptr;
    }

    void step(std::span<const Vec2> targets, Random& random) {
        ++now_;
        Interpreter interpreter(memory_, limits_, static_cast<int>(bullets_.size()), now_, targets, random);
        step_emitters(interpreter);
        step_bullets(interpreter);
        add_shots();
    }

    [[nodiscard]] std::span<Bullet> bullets() { return bullets_; }
    [[nodiscard]] int age(const Bullet& bullet) const { return now_ - bullet.born_; }
    [[nodiscard]] std::int64_t fired() const { return fired_; }

    [[nodiscard]] Angle direction(const Bullet& bullet) const {
        const bool held_still = bullet.script_ != Bullet::no_script && bullet.velocity == Vec2{};
        return angle_of(held_still ? steerings_[bullet.script_].heading : bullet.velocity);
    }

    void bounce(Bullet& bullet, Vec2 normal) {
        bullet.velocity = reflected(bullet.velocity, normal);
        if (bullet.script_ == Bullet::no_script) return;
        Course& course = scripts_[bullet.script_].course;
        const float twice_wall = 2 * direction_of(angle_of(perpendicular(normal)));
        course.direction.from = twice_wall - course.direction.from;
        course.direction.to = twice_wall - course.direction.to;
        const Vec2 from = reflected({course.drift_x.at(now_), course.drift_y.at(now_)}, normal);
        const Vec2 to = reflected({course.drift_x.to, course.drift_y.to}, normal);
        const int end = std::max(course.drift_x.end, course.drift_y.end);
        course.drift_x = {from.x, to.x, now_, end};
        course.drift_y = {from.y, to.y, now_, end};
        bullet.due_ = steerings_[bullet.script_].until = now_;
    }

    void remove_cancelled() {
        std::erase_if(bullets_, [&](Bullet& bullet) {
            if (bullet.due_ != Bullet::cancelled) return false;
            release_script(bullet);
            return true;
        });
    }

    void clear() {
        bullets_.clear();
        scripts_.clear();
        emitters_.clear();
        top_threads_.clear();
        memory_.frames.clear();
        memory_.shots.clear();
        memory_.shot_threads.clear();
    }

private:
    /// False once it has nothing left to do.
    bool step_emitter(Emitter& emitter, std::span<Thread> threads, Interpreter& interpreter) const {
        if (emitter.stopped) return false;
        bool alive = true;
        bool busy = false;
        for (Thread& thread : threads) {
            if (thread.due <= now_ && !interpreter.run(thread, emitter.course, emitter.position)) alive = false;
            busy = busy || thread.due != never;
        }
        emitter.position += velocity_on(emitter.course, now_);
        return alive && busy;
    }

    void step_emitters(Interpreter& interpreter) {
        auto first_thread = top_threads_.begin();
        for (Emitter& emitter : emitters_) {
            const auto last_thread = first_thread + emitter.thread_count;
            emitter.stopped = !step_emitter(emitter, {first_thread, last_thread}, interpreter);
            for (; first_thread != last_thread; ++first_thread) {
                if (!emitter.stopped) continue;
                memory_.release_frames(*first_thread);
                first_thread->inherited.program = nullptr;
            }
        }
        if (std::erase_if(emitters_, [](const Emitter& emitter) { return emitter.stopped; }) == 0) return;
        std::erase_if(top_threads_, [](const Thread& thread) { return thread.inherited.program == nullptr; });
    }

    /// False if it vanishes.
    bool run_script(Bullet& bullet, Interpreter& interpreter) {
        Script& script = scripts_[bullet.script_];
        return script.thread.due > now_ || interpreter.run(script.thread, script.course, bullet.position);
    }

    void steer_afresh(Bullet& bullet) {
        const Script& script = scripts_[bullet.script_];
        Steering& steering = steerings_[bullet.script_];
        bullet.due_ = steering.follow(script.course, now_, script.thread.due) ? now_ : steering.until;
        bullet.velocity = steering.velocity();
        if (steering.until == never) release_script(bullet);
    }

    void step_bullets(Interpreter& interpreter) {
        bool any_gone = false;
        for (std::span rest(bullets_); !rest.empty();) {
            const std::span batch = rest.first(std::min(rest.size(), batch_size));
            any_gone |= step_batch(batch, interpreter);
            rest = rest.subspan(batch.size());
        }
        if (any_gone) remove_cancelled();
    }

    /// True if any were cancelled. The processor cannot foresee whose script is due, so those bullets are listed
    /// without a branch, and run afterwards.
    bool step_batch(std::span<Bullet> batch, Interpreter& interpreter) {
        const Vec2 least = limits_.area.corner();
        const Vec2 most = least + limits_.area.size();
        const auto outside = [&](Vec2 at) {
            return !(at.x >= least.x && at.y >= least.y && at.x <= most.x && at.y <= most.y);
        };
        bool any_gone = false;
        const auto cancel = [&](Bullet& bullet) {
            bullet.due_ = Bullet::cancelled;
            any_gone = true;
        };
        const int now = now_;
        Steering* const steerings = steerings_.data();
        std::array<Bullet*, batch_size> listed;
        int count = 0;
        for (Bullet& bullet : batch) {
            bool waits = false;
            Vec2 move = bullet.velocity;
            if (bullet.due_ <= now) {
                Steering& steering = steerings[bullet.script_];
                steering.advance();
                bullet.velocity = steering.velocity();
                waits = now >= steering.until;
                move = bullet.velocity * std::array{1.f, 0.f}[waits];
                listed[count] = &bullet;
                count += static_cast<int>(waits);
            }
            if (outside(bullet.position += move) && !waits) cancel(bullet);
        }
        // In two short loops, the processor works on several bullets at once.
        for (Bullet* bullet : std::span(listed).first(count)) {
            if (!run_script(*bullet, interpreter)) cancel(*bullet);
        }
        for (Bullet* bullet : std::span(listed).first(count)) {
            if (bullet->due_ == Bullet::cancelled) continue;
            steer_afresh(*bullet);
            if (outside(bullet->position += bullet->velocity)) cancel(*bullet);
        }
        return any_gone;
    }

    void add_shots() {
        auto thread = memory_.shot_threads.begin();
        for (const Shot& shot : memory_.shots) {
            const Vec2 heading = heading_of(shot.direction);
            Bullet& bullet = bullets_.emplace_back();
            bullet.position = shot.position;
            bullet.velocity = heading * shot.speed;
            bullet.look = shot.look;
            bullet.born_ = now_;
            if (!shot.scripted) continue;
            bullet.due_ = now_;
            bullet.script_ = scripts_.add({{Ramp::steady(shot.direction), Ramp::steady(shot.speed)}, *thread++});
            if (bullet.script_ >= std::ssize(steerings_)) steerings_.emplace_back();
            steerings_[bullet.script_] = {.heading = heading, .direction = shot.direction};
        }
        fired_ += std::ssize(memory_.shots);
        memory_.shots.clear();
        memory_.shot_threads.clear();
    }

    void release_script(Bullet& bullet) {
        if (bullet.script_ == Bullet::no_script) return;
        memory_.release_frames(scripts_[bullet.script_].thread);
        scripts_.remove(std::exchange(bullet.script_, Bullet::no_script));
    }

    BulletLimits limits_;
    int now_ = 0;
    int last_id_ = 0;
    std::int64_t fired_ = 0;
    std::vector<Bullet> bullets_;
    Pool<Script> scripts_;
    /// Beside each script, but apart from it, so that steering stays in the cache.
    std::vector<Steering> steerings_;
    std::vector<Emitter> emitters_;
    /// The threads of each emitter in turn.
    std::vector<Thread> top_threads_;
    SharedMemory memory_;
    /// Keeps alive what the threads point to.
    std::vector<std::shared_ptr<const Program>> programs_;
};

}  // namespace bulletml

Bullets::Bullets(const BulletLimits& limits) : field_(std::make_unique<bulletml::Field>(limits)) {}
Bullets::Bullets(const Bullets& other) : field_(std::make_unique<bulletml::Field>(*other.field_)) {}
Bullets::Bullets(Bullets&& other) noexcept = default;
Bullets& Bullets::operator=(Bullets&& other) noexcept = default;
Bullets::~Bullets() = default;

Bullets& Bullets::operator=(const Bullets& other) {
    if (!field_) return *this = Bullets(other);
    if (this != &other) *field_ = *other.field_;
    return *this;
}

EmitterId Bullets::start(const Pattern& pattern, const EmitterOptions& options) {
    return field_->start(pattern.program_, options);
}

void Bullets::move(EmitterId emitter, Vec2 position) {
    if (auto* found = field_->find(emitter)) found->position = position;
}

void Bullets::stop(EmitterId emitter) {
    if (auto* found = field_->find(emitter)) found->stopped = true;
}

std::optional<Vec2> Bullets::position(EmitterId emitter) const {
    const auto* found = field_->find(emitter);
    return found ? std::optional(found->position) : std::nullopt;
}

void Bullets::step(std::span<const Vec2> targets, Random& random) {
    try {
        field_->step(targets, random);
    } catch (const Error&) {
        clear();
        throw;
    }
}

std::span<Bullet> Bullets::all() { return field_->bullets(); }
std::span<const Bullet> Bullets::all() const { return field_->bullets(); }
int Bullets::age(const Bullet& bullet) const { return field_->age(bullet); }
Angle Bullets::direction(const Bullet& bullet) const { return field_->direction(bullet); }
std::int64_t Bullets::fired() const { return field_->fired(); }
void Bullets::bounce(Bullet& bullet, Vec2 normal) { field_->bounce(bullet, normal); }
void Bullets::clear() { field_->clear(); }
void Bullets::remove_cancelled() { field_->remove_cancelled(); }

}  // namespace upright
