#include "shell/session.hpp"

#include "shell/store/room.hpp"

namespace upright::shell {

bool seek_towards(Timeline& timeline, int tick, const Host& host) {
    constexpr int stride = 2048;
    const double until = host.seconds() + 0.03;
    tick = std::clamp(tick, 0, timeline.length());
    do {
        timeline.seek(std::min(tick, timeline.match().ticks() + stride));
    } while (timeline.match().ticks() != tick && host.seconds() < until);
    return timeline.match().ticks() == tick;
}

Session::Session(Context& context, PlayRequest request)
    : context_(context),
      game_data_(context.game_data(request.timeline.match().info().id)),
      timeline_(std::move(request.timeline)),
      stored_(!request.trial),
      taken_over_(request.taken_over),
      run_(context.store.unique_token()),
      branch_(context.store.unique_token()) {
    if (!request.continues) return;
    const Save& save = *request.continues;
    taken_over_ = save.taken_over;
    run_ = save.record.run;
    follows_ = save.record.follows;
    parent_ = save_ = save.record.id;
}

void Session::play(const Input& input) {
    if (context_.settings().speed < 100) timeline_.mark_assisted();
    timeline_.play(input);
    unsaved_ = true;
    if (stored_ && !match().config().level) game_data_.progress.reach(match().output().reached);
}

void Session::rewind(int ticks) {
    timeline_.mark_assisted();
    timeline_.seek(match().ticks() - ticks);
    unsaved_ = true;
}

void Session::suspend() {
    if (!stored_ || !unsaved_ || match().over()) return;
    std::vector<std::string> old_ids;
    if (!save_.empty()) old_ids.push_back(save_);
    save_ = game_data_.saves.write(describe(), game_data_.packer.pack(timeline_), old_ids);
    unsaved_ = false;
    if (!std::exchange(reserve_checked_, true)) keep_reserve(context_.store);
}

void Session::finish() {
    rank_.reset();
    if (!stored_) return;
    std::vector<std::string> replaces;
    if (!save_.empty()) replaces.push_back(game_data_.saves.file_of(std::exchange(save_, "")));
    const Record record =
        game_data_.history.add(describe().record, game_data_.packer.pack(timeline_), std::move(replaces));
    record_ = record.id;
    rank_ = game_data_.history.rank(record);
    follows_ = branch_;
    game_data_.saves.reload();
    context_.keep_within_budget();
}

bool Session::at_stake() const {
    return stored_ && !match().over() && is_real_run(Record::of(timeline_), match().info());
}

void Session::restart() {
    const MatchConfig& config = match().config();
    Timeline fresh = new_game(context_, game_data_.cartridge, config.choices, config.level);
    suspend();
    if (!save_.empty()) {
        game_data_.saves.replace(std::exchange(save_, ""));
        context_.keep_within_budget();
    }
    timeline_ = std::move(fresh);
    run_ = context_.store.unique_token();
    branch_ = context_.store.unique_token();
    follows_.clear();
    parent_.clear();
    taken_over_ = unsaved_ = false;
}

void Session::play_again() {
    timeline_ = upright::play_again(game_data_.cartridge, timeline_.recording());
    unsaved_ = true;
}

void Session::sign(const std::string& initials) {
    game_data_.history.sign(record_, initials);
    if (!initials.empty()) context_.change_settings([&](Settings& settings) { settings.initials = initials; });
}

Save Session::describe() const {
    Save save = Save::of(timeline_);
    save.record.run = run_;
    save.record.branch = branch_;
    save.record.follows = follows_;
    save.record.date = context_.host.date();
    save.taken_over = taken_over_;
    save.parent = parent_;
    return save;
}

}  // namespace upright::shell
