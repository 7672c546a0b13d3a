#include <algorithm>
#include <upright/play/masher.hpp>

namespace upright {
namespace {

constexpr int mean_hold = 12;
constexpr float pointer_speed = 40;
/// It has what a careless text field would trip over.
constexpr std::array<std::string_view, 12> typed{"a", "e", "Z", "7", " ", "ë", "游", "😀", "{}", "\b", "\b", "\n"};

}  // namespace

Masher::Masher(std::uint64_t seed, const GameInfo& game)
    : controls_(game.controls), canvas_(game.canvas), random_(seed), rest_random_(~seed) {}

void Masher::mash_buttons(Buttons& held) {
    if (!random_.one_in(mean_hold)) return;
    held = random_.pick(directions);
    if (random_.one_in(3)) held |= random_.pick(directions);
    if (random_.one_in(8)) held = {};
    if (random_.one_in(2)) held |= Button::fire;
    if (random_.one_in(4)) held |= Button::focus;
    if (random_.one_in(16)) held |= Button::special;
}

void Masher::mash_gamepad(PlayerInput& input) {
    Random& random = rest_random_;
    for (StickTilt* tilt : {&input.stick, &input.aim}) {
        if (random.one_in(mean_hold)) *tilt = random.one_in(3) ? Vec2{} : random.inside({-1, -1, 2, 2});
    }
    for (std::uint8_t* pull : {&input.left_trigger, &input.right_trigger}) {
        if (random.one_in(mean_hold)) *pull = std::clamp(random.between(-255, 2 * 255), 0, 255);
    }
    if (!random.one_in(mean_hold)) return;
    input.set_buttons(Buttons::from_bits(input.bits() & any_click.bits()));
    for (int action = 0; action < controls_.actions.size(); ++action) {
        if (random.one_in(4)) input |= action_button(action);
    }
}

// Most clicks are made at rest, since only those work a button. The others drag.
void Masher::mash_pointer(Hand& hand) {
    Random& random = rest_random_;
    PlayerInput& input = hand.input;
    const bool resting = input.pointer == cell_of(hand.target);
    if (resting && random.one_in(input.has(any_click) ? 4 * mean_hold : mean_hold)) {
        hand.target = random.inside({-8, -8, canvas_.w + 16, canvas_.h + 16});
    }
    input.point_at(approach(input.pointer, hand.target, pointer_speed));
    input.wheel = static_cast<std::int8_t>(random.one_in(5 * mean_hold) ? random.between(-2, 2) : 0);
    if (!resting || !random.one_in(mean_hold / 2)) return;
    if (input.has(any_click)) {
        input.set_buttons(input.without(any_click));
    } else if (random.one_in(6)) {
        input |= random.one_in(4) ? Button::middle_click : Button::right_click;
    } else {
        input |= Button::click;
    }
}

Input Masher::next() {
    Input input;
    for (int player = 0; player < max_players; ++player) {
        Hand& hand = hands_[player];
        mash_buttons(held_[player]);
        mash_gamepad(hand.input);
        mash_pointer(hand);
        hand.input.text = TypedText(rest_random_.one_in(mean_hold) ? rest_random_.pick(typed) : "");
        input[player] = hand.input;
        input[player] |= held_[player];
    }
    return controls_.filtered(input);
}

std::vector<Input> Masher::take(int ticks) {
    std::vector<Input> inputs(ticks);
    for (Input& input : inputs) input = next();
    return inputs;
}

}  // namespace upright
