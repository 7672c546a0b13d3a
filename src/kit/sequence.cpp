#include <algorithm>
#include <limits>
#include <upright/kit/sequence.hpp>
#include <utility>

namespace upright {

TimedSequence TimedSequence::stopped() {
    TimedSequence sequence;
    sequence.stop();
    return sequence;
}

void TimedSequence::step() {
    lines_before_ = std::exchange(lines_, 0);
    skipping_ = false;
}

bool TimedSequence::during(int ticks, std::string_view name) {
    if (!takes_turn(name)) return false;
    // A step makes way on the tick after its last, so that `draw` sees it complete.
    if (age_ >= ticks) {
        advance();
        return false;
    }
    if (skips()) return true;
    ++age_;
    part_ = static_cast<float>(age_) / static_cast<float>(ticks);
    return true;
}

bool TimedSequence::until(bool condition, std::string_view name) {
    if (!takes_turn(name)) return false;
    if (age_ > 0 && condition) {
        advance();
        return false;
    }
    if (skips()) return true;
    ++age_;
    part_ = 0;
    return true;
}

bool TimedSequence::once() {
    if (!takes_turn({})) return false;
    if (!skips()) advance();
    return true;
}

void TimedSequence::skip() { skip_to_ = std::numeric_limits<int>::max(); }

void TimedSequence::skip_step() { skip_to_ = std::max(skip_to_, current_ + 1); }

void TimedSequence::restart() {
    current_ = 0;
    age_ = 0;
    part_ = 0;
    skip_to_ = 0;
    stopped_ = false;
}

void TimedSequence::stop() { stopped_ = true; }

bool TimedSequence::done() const { return stopped_ || current_ >= std::max({lines_, lines_before_, 1}); }

bool TimedSequence::at(std::string_view name) const {
    return !done() && current_ < std::ssize(names_) && names_[current_] == name;
}

float TimedSequence::part(std::string_view name) const {
    if (at(name)) return age_ > 0 ? part_ : 0;
    const auto found = std::find(names_.begin(), names_.end(), name);
    return found != names_.end() && found - names_.begin() < current_ ? 1 : 0;
}

/// Counts a line, and says whether it is the current step.
bool TimedSequence::takes_turn(std::string_view name) {
    const int line = lines_++;
    skipping_ = false;
    if (line >= std::ssize(names_)) names_.resize(line + 1);
    if (names_[line] != name) names_[line] = name;
    return !stopped_ && line == current_;
}

/// Ends the current step if it is to be skipped.
bool TimedSequence::skips() {
    skipping_ = current_ < skip_to_;
    if (skipping_) advance();
    return skipping_;
}

void TimedSequence::advance() {
    ++current_;
    age_ = 0;
    part_ = 1;
}

}  // namespace upright
