#include <upright/play/input_queue.hpp>
#include <utility>

namespace upright {
namespace {

/// Far more than a person can tap ahead of the ticks. It bounds the delay that a chattering switch can build up.
constexpr std::size_t most_changes = 32;

Buttons flipped(Buttons held, Buttons change) { return Buttons::from_bits(held.bits() ^ change.bits()); }

}  // namespace

void InputQueue::set(int player, Buttons held) {
    Player& queue = players_.at(player);
    const Buttons before = std::exchange(queue.latest, held);
    // Releases first: a stick that swings from left to right never holds both.
    for (const Buttons changed : {before.without(held), held.without(before)}) {
        for (std::size_t index = 0; index < button_names.size(); ++index) {
            if (changed.has(static_cast<Button>(index))) queue.changes.emplace_back(static_cast<Button>(index));
        }
    }
    while (queue.changes.size() > most_changes) queue.next();
}

Buttons InputQueue::Player::next() {
    Buttons changed;
    Buttons pressed;
    auto change = changes.begin();
    for (; change != changes.end(); ++change) {
        const bool press = !given.has(*change);
        const bool second_direction = press && change->has(any_direction) && pressed.has(any_direction);
        if (changed.has(*change) || second_direction) break;
        changed |= *change;
        if (press) pressed |= *change;
    }
    changes.erase(changes.begin(), change);
    return given = flipped(given, changed);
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
    }
}

}  // namespace upright
