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
    const Save* save = request.continues ? &*request.continues : nullptr;
    if (save != nullptr) {
        taken_over_ = save->taken_over;
        run_ = save->record.run;
        follows_ = save->record.follows;
        if (!request.keeps_save) parent_ = save_ = save->record.id;
        if (!save->on_title) active_ticks_ = Match::max_ticks;
    }
    open_account(save);
}

void Session::open_account(const Save* continued) {
    account_.reset();
    if (stored_ && !taken_over_) account_.emplace(game_data_.values, run_, branch_, continued);
}

void Session::begin_change() {
    if (account_) account_->open(match());
    unsaved_ = true;
}

void Session::play(const Input& input) {
    begin_change();
    if (timeline_.match().over()) {
        if (!ending_) ending_ = timeline_.match();
        ending_->step(input);
    } else {
        if (context_.settings().speed < 100) timeline_.mark_assisted();
        timeline_.play(input);
    }
    const auto active = [](const PlayerInput& player) { return !player.empty() || player.stick != StickTilt(); };
    if (std::ranges::any_of(input, active)) ++active_ticks_;
    if (stored_ && !match().config().level) game_data_.progress.reach(match().output().reached);
}

void Session::rewind(int ticks) {
    begin_change();
    ending_.reset();
    timeline_.mark_assisted();
    timeline_.seek(match().ticks() - ticks);
    finished_ &= match().over();
    if (account_) account_->rewound_to(match());
}

void Session::suspend() {
    if (match().over()) {
        store_ending();
    } else if (stored_ && (unsaved_ || lacks_pictures_)) {
        write_save(match().output().checkpoint ? end_pictures_of(match()) : std::nullopt);
        lacks_pictures_ = false;
    }
}

void Session::autosave() {
    if (match().over()) {
        store_ending();
    } else if (stored_ && unsaved_ && (!on_title() || (account_ && account_->differs_from(match())))) {
        // Drawing two more pictures would make this frame late.
        write_save(std::nullopt);
        lacks_pictures_ = match().output().checkpoint != nullptr;
    }
}

void Session::write_save(std::optional<EndPictures> pictures) {
    Save save = describe();
    save.pictures = pictures;
    if (account_) save.values = account_->enter(timeline_.match());
    std::vector<std::string> old_ids;
    if (!save_.empty()) old_ids.push_back(save_);
    save_ = game_data_.saves.write(std::move(save), game_data_.packer.pack(timeline_), old_ids);
    if (account_) account_->store(game_data_.saves.file_of(save_));
    unsaved_ = false;
    if (!std::exchange(reserve_checked_, true)) keep_reserve(context_.store);
}

void Session::store_ending() {
    if (!finished_ || !account_ || !account_->differs_from(match())) return;
    account_->enter(match());
    account_->store("");
}

void Session::finish() {
    if (std::exchange(finished_, true)) return;
    rank_.reset();
    if (!stored_) return;
    // Otherwise a kill could leave the last earnings stored, and with them a save from which to earn them again.
    if (account_ && account_->differs_from(match())) write_save(std::nullopt);
    std::vector<std::string> replaces;
    if (!save_.empty()) replaces.push_back(game_data_.saves.file_of(std::exchange(save_, "")));
    PackedReplay replay = match().info().shell.replays ? game_data_.packer.pack(timeline_) : PackedReplay();
    const Record record = game_data_.history.add(describe().record, std::move(replay), std::move(replaces),
                                                 account_ ? account_->file() : "");
    record_ = record.id;
    if (match().info().shell.top_ten) rank_ = game_data_.history.rank(record);
    follows_ = branch_;
    game_data_.saves.reload();
    context_.keep_within_budget();
}

bool Session::at_stake() const { return stored_ && !match().over() && is_real_run(describe(), match().info()); }

bool Session::on_title() const {
    if (const std::optional<bool> said = match().game().on_title()) return *said;
    if (match().info().shell.title) return false;
    // Working a menu takes only a few short presses.
    constexpr double least_active_seconds = 1;
    return match().score() == 0 && !match().output().checkpoint &&
           active_ticks_ < least_active_seconds * match().info().ticks_per_second;
}

void Session::restart() {
    // The new game reads what this one has saved.
    suspend();
    const MatchConfig& config = match().config();
    Timeline fresh = new_game(context_, game_data_.cartridge, config.choices, config.level);
    if (!save_.empty()) {
        game_data_.saves.replace(std::exchange(save_, ""));
        context_.keep_within_budget();
    }
    timeline_ = std::move(fresh);
    ending_.reset();
    run_ = context_.store.unique_token();
    branch_ = context_.store.unique_token();
    follows_.clear();
    parent_.clear();
    taken_over_ = unsaved_ = lacks_pictures_ = finished_ = false;
    active_ticks_ = 0;
    open_account(nullptr);
}

void Session::play_again() {
    // The stored values must be as the run now has them, so that those it has not touched are truly untouched.
    suspend();
    Replay replay = timeline_.recording();
    if (!taken_over_) replay.config.saved.merge(game_data_.values_untouched_by(match().output().saved));
    Timeline again = upright::play_again(game_data_.cartridge, replay);
    begin_change();
    timeline_ = std::move(again);
    if (account_) account_->rewound_to(match());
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
    save.on_title = on_title();
    return save;
}

}  // namespace upright::shell
