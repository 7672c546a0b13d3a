#include "sound/sequencer.hpp"

#include <algorithm>
#include <span>

namespace upright::sound {

void Sequencer::start(const Note& note) {
    Voice* faintest = nullptr;
    int notes = 0;
    for (Voice& voice : std::span(voices_).first(sounding_)) {
        if (voice.stolen()) continue;
        ++notes;
        if (faintest == nullptr || voice.prominence() < faintest->prominence()) faintest = &voice;
    }
    if (sounding_ == static_cast<int>(voices_.size())) return;
    if (notes >= max_notes) faintest->steal();
    voices_[sounding_++].start(note_list_->patches[note.patch], note, options_, rate_,
                               static_cast<std::uint32_t>(next_note_));
}

void Sequencer::start_due_notes() {
    const std::vector<Note>& notes = note_list_->notes;
    for (; next_note_ < notes.size() && notes[next_note_].start < time_; ++next_note_) start(notes[next_note_]);
}

bool Sequencer::add_to(Bus& bus) {
    const std::vector<Note>& notes = note_list_->notes;
    time_ += block_frames / static_cast<double>(rate_);
    start_due_notes();
    if (note_list_->loops && time_ >= note_list_->seconds) {
        time_ -= note_list_->seconds - note_list_->loop_start;
        const auto before_loop = [&](const Note& note) { return note.start < note_list_->loop_start; };
        next_note_ = std::partition_point(notes.begin(), notes.end(), before_loop) - notes.begin();
        start_due_notes();
    }

    for (int i = sounding_ - 1; i >= 0; --i) {
        voices_[i].add_to(bus);
        if (voices_[i].sounding()) continue;
        --sounding_;
        voices_[i] = voices_[sounding_];
    }
    return note_list_->loops || sounding_ > 0 || next_note_ < notes.size();
}

}  // namespace upright::sound
