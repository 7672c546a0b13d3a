#include "play/input_codec.hpp"

#include <algorithm>

namespace upright {
namespace {

/// The parts of a player's input. A tick's mask has a bit for each part that has changed, the first player's lowest.
enum Part : std::uint8_t { buttons_part, pointer_part, stick_part, aim_part, triggers_part, rare_part, part_count };

/// Two differences as one number with their bits in turn, so that a small movement takes one byte for both axes.
std::uint64_t woven(Cell step) {
    const auto zigzag = [](int value) { return static_cast<std::uint32_t>(value < 0 ? -2 * value - 1 : 2 * value); };
    std::uint64_t both = 0;
    int shift = 0;
    for (std::uint64_t x = zigzag(step.x), y = zigzag(step.y); (x | y) != 0; x >>= 1, y >>= 1, shift += 2) {
        both |= ((x & 1) | (y & 1) << 1) << shift;
    }
    return both;
}

/// Reads a woven step, and gives where it leads, which must be from `least` to `most` on both axes.
Cell read_step(ByteReader& in, Cell from, int least, int most) {
    std::uint64_t both = in.unsigned_number();
    if (both >> 40 != 0) in.fail("a stick or pointer is out of range");
    Cell step;
    for (int shift = 0; both != 0; both >>= 2, ++shift) {
        step += {static_cast<int>(both & 1) << shift, static_cast<int>(both >> 1 & 1) << shift};
    }
    const auto signed_value = [](int zigzag) { return zigzag % 2 == 1 ? -(zigzag + 1) / 2 : zigzag / 2; };
    const Cell to = from + Cell{signed_value(step.x), signed_value(step.y)};
    if (std::min(to.x, to.y) < least || std::max(to.x, to.y) > most) in.fail("a stick or pointer is out of range");
    return to;
}

Cell steps_of(StickTilt tilt) { return {tilt.x, tilt.y}; }
Cell triggers_of(const PlayerInput& input) { return {input.left_trigger, input.right_trigger}; }

Cell pointer_of(const PlayerInput& input) {
    constexpr int most = PlayerInput::max_pointer;
    return {std::clamp(input.pointer.x, -most, most), std::clamp(input.pointer.y, -most, most)};
}

void read_tilt(ByteReader& in, StickTilt& tilt) {
    const Cell steps = read_step(in, steps_of(tilt), -128, 127);
    tilt.x = static_cast<std::int8_t>(steps.x);
    tilt.y = static_cast<std::int8_t>(steps.y);
}

/// Writes the parts that differ, and gives their mask.
std::uint32_t write_changes(ByteWriter& out, const PlayerInput& before, const PlayerInput& now) {
    std::uint32_t mask = 0;
    const auto write = [&](Part part, std::uint64_t change) {
        if (change == 0) return;
        mask |= 1 << part;
        out.unsigned_number(change);
    };
    write(buttons_part, (now.bits() ^ before.bits()) & ((1 << max_buttons) - 1));
    write(pointer_part, woven(pointer_of(now) - pointer_of(before)));
    write(stick_part, woven(steps_of(now.stick) - steps_of(before.stick)));
    write(aim_part, woven(steps_of(now.aim) - steps_of(before.aim)));
    write(triggers_part, woven(triggers_of(now) - triggers_of(before)));
    if (now.pointer_kind != before.pointer_kind || now.wheel != before.wheel || now.text != before.text) {
        mask |= 1 << rare_part;
        out.integer(static_cast<int>(now.pointer_kind));
        out.integer(now.wheel);
        out.text(now.text.view());
    }
    return mask;
}

void read_changes(ByteReader& in, std::uint64_t mask, PlayerInput& input) {
    const auto has = [&](Part part) { return (mask >> part & 1) != 0; };
    if (has(buttons_part)) {
        const std::uint64_t flipped = in.unsigned_number();
        if (flipped >> max_buttons != 0) in.fail("it holds a button that does not exist");
        input.set_buttons(Buttons::from_bits(input.bits() ^ flipped));
    }
    if (has(pointer_part)) {
        input.pointer = read_step(in, input.pointer, -PlayerInput::max_pointer, PlayerInput::max_pointer);
    }
    if (has(stick_part)) read_tilt(in, input.stick);
    if (has(aim_part)) read_tilt(in, input.aim);
    if (has(triggers_part)) {
        const Cell pulls = read_step(in, triggers_of(input), 0, 255);
        input.left_trigger = pulls.x;
        input.right_trigger = pulls.y;
    }
    if (has(rare_part)) {
        input.pointer_kind = static_cast<PointerKind>(in.integer(0, static_cast<int>(PointerKind::finger)));
        input.wheel = static_cast<std::int8_t>(in.integer(-128, 127));
        input.text = TypedText(in.raw(in.count(TypedText::max_bytes)));
    }
}

}  // namespace

void pack_inputs(ByteWriter& out, std::span<const Input> ticks) {
    const Input rest{};
    for (std::size_t start = 0, end = 0; start < ticks.size(); start = end) {
        while (end < ticks.size() && ticks[end] == ticks[start]) ++end;
        const Input& before = start == 0 ? rest : ticks[start - 1];
        ByteWriter changes;
        std::uint32_t mask = 0;
        for (int player = 0; player < max_players; ++player) {
            mask |= write_changes(changes, before[player], ticks[start][player]) << (player * part_count);
        }
        const bool repeats = end - start > 1;
        out.unsigned_number(mask << 1 | (repeats ? 1 : 0));
        out.raw(changes.bytes());
        if (repeats) out.count(end - start);
    }
}

void unpack_inputs(ByteReader& in, std::span<Input> ticks) {
    Input input;
    while (!ticks.empty()) {
        const std::uint64_t head = in.unsigned_number();
        const std::uint64_t mask = head >> 1;
        if (mask >> (max_players * part_count) != 0) in.fail("it holds input that does not exist");
        for (int player = 0; player < max_players; ++player) {
            read_changes(in, mask >> (player * part_count), input[player]);
        }
        const std::uint64_t run = head % 2 == 1 ? in.unsigned_number() : 1;
        if (run == 0 || run > ticks.size()) in.fail("a run of ticks has the wrong length");
        std::ranges::fill(ticks.first(run), input);
        ticks = ticks.subspan(run);
    }
}

}  // namespace upright
