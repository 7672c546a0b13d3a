#include <fmt/core.h>

#include <algorithm>
#include <upright/draw/canvas.hpp>
#include <upright/play/output.hpp>

namespace upright {
namespace {

constexpr std::size_t most_sounds_in_a_tick = 32;
constexpr float strongest_shake = 16;
constexpr float shake_lost_per_second = 9;
constexpr float flash_seconds = 0.25f;
// More than three flashes a second can bring on a seizure.
constexpr float least_flash_gap = 0.34f;
constexpr float transition_seconds = 0.5f;

}  // namespace

void SoundEvents::add(std::string_view name, const SoundOptions& options, int copy) {
    if (count_ == most_sounds_in_a_tick) return;
    if (std::any_of(begin(), end(), [&](const Event& event) { return event.name == name && event.copy == copy; }))
        return;
    if (count_ == slots_.size()) slots_.emplace_back();
    slots_[count_].name = name;
    slots_[count_].copy = copy;
    slots_[count_++].options = options;
}

void SoundEvents::remove(std::string_view name) {
    const auto named = [&](const Event& event) { return name.empty() || event.name == name; };
    count_ = std::remove_if(slots_.begin(), slots_.begin() + count_, named) - slots_.begin();
}

void GameOutput::begin_tick() {
    sounds.clear();
    loops.clear();
    stops.clear();
    rumbles = {};
    wants_text = false;
    request.reset();
    marked.reset();
    buffer.clear();
}

void ScreenEffects::shake(float pixels) {
    if (pixels > shake_) shake_ = std::min(pixels, strongest_shake);
}

void ScreenEffects::flash(Color color) {
    if (since_flash_ < least_flash_gap) return;
    flash_ = color;
    since_flash_ = 0;
}

void ScreenEffects::step(float seconds) {
    shake_ = shake_ < 0.5f ? 0 : shake_ * std::max(0.f, 1 - shake_lost_per_second * seconds);
    since_flash_ = std::min(since_flash_ + seconds, long_ago);
    since_transition_ = std::min(since_transition_ + seconds, long_ago);
}

Cell ScreenEffects::shake_offset(int tick) const {
    return cell_of(polar(degrees(Random(tick).below(360)), shake_) + Vec2{0.5f, 0.5f});
}

void ScreenEffects::draw_flash(Canvas& canvas) const {
    if (since_flash_ >= flash_seconds) return;
    Color faded = flash_;
    faded.a = static_cast<std::uint8_t>(flash_.a * (1 - since_flash_ / flash_seconds));
    canvas.fill(canvas.bounds(), faded);
}

// Black slats that narrow, one after another, from the top.
void ScreenEffects::draw_transition(Canvas& canvas) const {
    if (since_transition_ >= transition_seconds) return;
    constexpr int slats = 15;
    const int height = canvas.size().h / slats + 1;
    for (int slat = 0; slat < slats; ++slat) {
        const float open = 2 * since_transition_ / transition_seconds - static_cast<float>(slat) / slats;
        const float closed = std::clamp(1 - open, 0.f, 1.f) * height;
        canvas.fill(Rect{0, (slat + 1) * height - closed, canvas.size().w, closed}, colors::black);
    }
}

void Tick::play(std::string_view sound, const SoundOptions& options) {
    if (output()) output()->sounds.add(sound, options);
}

void Tick::loop(std::string_view sound, const SoundOptions& options, int copy) {
    if (output()) output()->loops.add(sound, options, copy);
}

void Tick::stop(std::string_view sound) {
    if (!output()) return;
    output()->sounds.remove(sound);
    output()->stops.add(sound);
}

void Tick::music(std::string_view song, const MusicOptions& options) {
    if (!output()) return;
    output()->music = song;
    output()->music_options = options;
}

void Tick::rumble(float strength, int ticks, std::optional<int> player) {
    if (!output() || ticks <= 0) return;
    for (int index = 0; index < max_players; ++index) {
        RumbleEvent& event = output()->rumbles[index];
        if (player.value_or(index) == index && strength > event.strength) event = {std::min(strength, 1.f), ticks};
    }
}

void Tick::burst(Vec2 at, const Burst& burst) {
    if (output()) output()->particles.add(at, burst);
}

void Tick::shake(float pixels) {
    if (output()) output()->screen.shake(pixels);
}

void Tick::flash(Color color) {
    if (output()) output()->screen.flash(color);
}

void Tick::transition() {
    if (output()) output()->screen.transition();
}

void RulesTick::want_text() {
    if (output_) output_->wants_text = true;
}

void RulesTick::reach(std::string_view goal, int value) {
    if (!output_) return;
    const auto best = output_->reached.find(goal);
    if (best == output_->reached.end()) {
        output_->reached.emplace(goal, value);
    } else {
        best->second = std::max(best->second, value);
    }
}

std::string& RulesTick::empty_buffer() {
    output_->buffer.clear();
    return output_->buffer;
}

void RulesTick::save_bytes(std::string_view name, std::string_view bytes) {
    if (output_) output_->saved.save(name, bytes, number());
}

void RulesTick::earn(std::string_view name, std::int64_t amount) {
    if (output_) output_->saved.earn(name, amount);
}

void RulesTick::mark_checkpoint(std::string_view bytes) {
    if (bytes.size() > SavedCheckpoint::max_bytes) {
        throw Error(fmt::format("the checkpoint at tick {} has {} kB, and may have at most {} kB", number(),
                                bytes.size() >> 10, SavedCheckpoint::max_bytes >> 10));
    }
    output_->marked = std::make_shared<SavedCheckpoint>();
    output_->marked->state.bytes = bytes;
    output_->marked->random_when_marked = state_.random;
}

void RulesTick::ask(Request request) {
    if (output_) output_->request = request;
}

void RulesTick::finish(Outcome outcome, const EndWords& words) {
    if (state_.outcome != Outcome::playing || outcome == Outcome::playing) return;
    state_.outcome = outcome;
    if (!output_) return;
    const EndWords usual = outcome == Outcome::won ? EndWords{"Game won!", "won"} : EndWords{"Game Over", "lost"};
    output_->message = words.message.empty() ? usual.message : words.message;
    output_->status = words.status.empty() ? usual.status : words.status;
}

}  // namespace upright
