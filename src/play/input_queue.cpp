#include <algorithm>
#include <upright/play/input_queue.hpp>
#include <utility>

namespace upright {
namespace {

/// Far more than a person can tap ahead of the ticks. It bounds the delay that a chattering switch can build up.
constexpr std::size_t most_changes = 32;
/// About two seconds of ticks, for a long paste.
constexpr std::size_t most_waiting_text = 4096;
constexpr float most_notches = 127;

Buttons flipped(Buttons held, Buttons change) { return Buttons::from_bits(held.bits() ^ change.bits()); }

}  // namespace

void InputQueue::set(int player, const PlayerInput& now) {
    Player& queue = players_.at(player);
    const Buttons before = std::exchange(queue.latest, now);
    // Releases first: a stick that swings from left to right never holds both.
    for (const Buttons changed : {before.without(now), now.without(before)}) {
        for (int index = 0; index < max_buttons; ++index) {
            const auto button = static_cast<Button>(index);
            if (changed.has(button)) queue.changes.push_back({button, now.pointer});
        }
    }
    while (queue.changes.size() > most_changes) queue.take_changes();
}

void InputQueue::turn_wheel(int player, float notches) {
    float& wheel = players_.at(player).wheel;
    if (std::isfinite(notches)) wheel = std::clamp(wheel + notches, -most_notches, most_notches);
}

void InputQueue::type(int player, std::string_view utf8) {
    std::string& text = players_.at(player).text;
    while (!utf8.empty() && text.size() < most_waiting_text) {
        const TypedText piece(utf8);
        text += piece.view();
        utf8.remove_prefix(piece.view().size());
    }
}

std::optional<Cell> InputQueue::Player::take_changes() {
    Buttons changed;
    Buttons pressed;
    std::optional<Cell> clicked_at;
    auto change = changes.begin();
    for (; change != changes.end(); ++change) {
        const Buttons button = change->button;
        const bool press = !given.has(button);
        const bool second_direction = press && button.has(any_direction) && pressed.has(any_direction);
        const bool second_place = button.has(any_click) && clicked_at.value_or(change->pointer) != change->pointer;
        if (changed.has(button) || second_direction || second_place) break;
        changed |= button;
        if (press) pressed |= button;
        if (button.has(any_click)) clicked_at = change->pointer;
    }
    changes.erase(changes.begin(), change);
    given = flipped(given, changed);
    return clicked_at;
}

PlayerInput InputQueue::Player::next() {
    PlayerInput input = latest;
    input.pointer = take_changes().value_or(latest.pointer);
    input.set_buttons(given);
    input.wheel = static_cast<std::int8_t>(wheel);
    wheel -= input.wheel;
    input.text = TypedText(text);
    text.erase(0, input.text.view().size());
    return input;
}

Input InputQueue::next() {
    Input input;
    for (int player = 0; player < max_players; ++player) input[player] = players_[player].next();
    return input;
}

void InputQueue::drop_taps() {
    for (Player& player : players_) {
        player.changes.clear();
        player.given = player.latest;
        player.wheel = 0;
        player.text.clear();
    }
}

}  // namespace upright
