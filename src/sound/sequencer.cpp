#include "sound/sequencer.hpp"

#include <algorithm>
#include <span>

namespace upright::sound {

void Sequencer::loop_effect(std::uint32_t seed) {
    loops_effect_ = true;
    seed_ = seed;
}

std::size_t Sequencer::first_note_from(double seconds) const {
    const std::vector<Note>& notes = note_list_->notes;
    const auto is_before = [&](const Note& note) { return note.start < seconds; };
    return std::partition_point(notes.begin(), notes.end(), is_before) - notes.begin();
}

void Sequencer::skip_to(double seconds) {
    time_ = seconds;
    next_note_ = first_note_from(seconds);
}

void Sequencer::start(const Note& note) {
    const bool drones = loops_effect_ && note.drone;
    if (drones && !first_pass_) return;
    Voice* faintest = nullptr;
    int notes = 0;
    for (Voice& voice : std::span(voices_).first(sounding_)) {
        if (voice.stolen()) continue;
        ++notes;
        // A drone would never come back.
        if (voice.held()) continue;
        if (faintest == nullptr || voice.prominence() < faintest->prominence()) faintest = &voice;
    }
    if (sounding_ == static_cast<int>(voices_.size())) return;
    if (notes >= max_notes && faintest != nullptr) faintest->steal();
    Voice& voice = voices_[sounding_++];
    voice.start(note_list_->patches[note.patch], note, options_, rate_, seed_ + static_cast<std::uint32_t>(next_note_));
    if (drones) voice.hold();
}

void Sequencer::start_due_notes() {
    const std::vector<Note>& notes = note_list_->notes;
    for (; next_note_ < notes.size() && notes[next_note_].start < time_; ++next_note_) start(notes[next_note_]);
}

void Sequencer::go_back(double from, double to) {
    if (time_ < from) return;
    time_ -= from - to;
    first_pass_ = false;
    next_note_ = first_note_from(to);
    start_due_notes();
}

bool Sequencer::add_to(Bus& bus, float pitch) {
    time_ += block_frames / static_cast<double>(rate_);
    start_due_notes();
    if (note_list_->loops) {
        go_back(note_list_->seconds, note_list_->loop_start);
    } else if (loops_effect_ && note_list_->repeat_seconds > 0) {
        go_back(note_list_->repeat_seconds, 0);
    }

    for (int i = sounding_ - 1; i >= 0; --i) {
        voices_[i].add_to(bus, pitch);
        if (voices_[i].sounding()) continue;
        --sounding_;
        voices_[i] = voices_[sounding_];
    }
    return loops_effect_ || note_list_->loops || sounding_ > 0 || next_note_ < note_list_->notes.size();
}

}  // namespace upright::sound
