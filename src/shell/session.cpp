#include "shell/session.hpp"

namespace upright::shell {

Timeline new_game(Context& context, const Cartridge& cartridge, Choices choices, std::optional<OwnedFile> level) {
    // Seeds stay within 32 bits, so that they are easy to pass on.
    return Timeline(cartridge, {.seed = context.host.entropy() & 0xffff'ffff,
                                .choices = std::move(choices),
                                .level = std::move(level),
                                .date = context.host.date()});
}

bool seek_towards(Timeline& timeline, int tick, const Host& host) {
    constexpr int stride = 2048;
    const double until = host.seconds() + 0.03;
    tick = std::clamp(tick, 0, timeline.length());
    do {
        timeline.seek(std::min(tick, timeline.match().ticks() + stride));
    } while (timeline.match().ticks() != tick && host.seconds() < until);
    return timeline.match().ticks() == tick;
}

Session::Session(Context& context, Entrance entrance)
    : context_(context),
      entry_(context.entry(entrance.timeline.match().info().id)),
      timeline_(std::move(entrance.timeline)),
      stored_(!entrance.trial),
      run_(entrance.continues ? entrance.continues->run : context.store.unique_token()),
      suspension_(entrance.continues ? entrance.continues->id : "") {}

void Session::play(const Input& input) {
    if (context_.settings().speed < 100) timeline_.mark_assisted();
    timeline_.play(input);
    unsaved_ = true;
    if (stored_ && !match().recipe().level) entry_.progress.reach(match().signals().reached);
}

void Session::rewind(int ticks) {
    timeline_.mark_assisted();
    timeline_.seek(match().ticks() - ticks);
    unsaved_ = true;
}

void Session::suspend() {
    if (!stored_ || !unsaved_ || match().over()) return;
    if (suspension_.empty()) {
        // Each game has one Continue. The one that was there is still among the replays, to be taken over.
        entry_.history.give_up_suspended();
        suspension_ = entry_.history.new_id();
    }
    Record record = describe();
    record.id = suspension_;
    entry_.history.suspend(std::move(record), timeline_.encode());
    unsaved_ = false;
}

void Session::finish() {
    rank_.reset();
    if (!stored_) return;
    const Record record = entry_.history.add(describe(), timeline_.encode());
    record_ = record.id;
    rank_ = entry_.history.rank(record);
    drop_suspension();
}

void Session::restart() {
    const Recipe& recipe = match().recipe();
    Timeline fresh = new_game(context_, entry_.cartridge, recipe.choices, recipe.level);
    if (stored_ && !match().over() && match().ticks() > 0) entry_.history.add(describe(), timeline_.encode());
    drop_suspension();
    timeline_ = std::move(fresh);
    run_ = context_.store.unique_token();
    unsaved_ = false;
}

void Session::play_again() {
    timeline_ = upright::play_again(entry_.cartridge, decode_replay({"", timeline_.encode()}));
    unsaved_ = true;
}

void Session::sign(const std::string& initials) {
    entry_.history.sign(record_, initials);
    context_.change_settings([&](Settings& settings) { settings.initials = initials; });
}

Record Session::describe() const {
    return {.run = run_,
            .board = {mode_of(entry_.cartridge.options, match().recipe().choices), timeline_.assisted()},
            .score = match().score(),
            .ticks = match().ticks(),
            .date = context_.host.date(),
            .initials = clean_initials(context_.settings().initials),
            .finished = match().over(),
            .won = match().outcome() == Outcome::won,
            .custom_level = match().recipe().level.has_value()};
}

void Session::drop_suspension() {
    if (!suspension_.empty()) entry_.history.drop_suspended(std::exchange(suspension_, ""));
}

}  // namespace upright::shell
