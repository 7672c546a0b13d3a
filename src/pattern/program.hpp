// The compiled form of a BulletML file: flat instructions, each with at most one postfix expression.
// The interpreter is safe on any program whose indices are in range, so that is all that decoding has to prove.
#pragma once

#include <cstdint>
#include <string>
#include <upright/pattern/pattern.hpp>
#include <vector>

namespace upright::bulletml {

inline constexpr int max_terms = 256;
inline constexpr int max_operands = 64;

// The numbers of these three enumerations are stored in replays: add only at the end.

enum class Op : std::uint8_t {
    /// Returns to the caller, or ends the script.
    end,
    vanish,
    /// Goes back to `target` until the innermost repeat is used up.
    loop,
    /// Runs `target` with the pending arguments.
    call,
    /// A call that nothing follows, which therefore needs no frame: an action may loop by calling itself.
    jump,
    /// Fires a bullet, and goes on at `target`. The instructions before that are the bullet's script.
    fire,
    // The rest have an expression.
    wait,
    repeat,
    argument,
    shot_direction,
    shot_speed,
    /// The duration of the changes that follow.
    term,
    change_direction,
    change_speed,
    accelerate_x,
    accelerate_y,
};

enum class Mode : std::uint8_t { absolute, relative, sequence, aim };

enum class Symbol : std::uint8_t { number, parameter, rank, rand, negate, add, subtract, multiply, divide, modulo };

[[nodiscard]] constexpr bool has_expression(Op op) { return op >= Op::wait; }
[[nodiscard]] constexpr bool has_target(Op op) { return op >= Op::loop && op <= Op::fire; }
[[nodiscard]] constexpr int operand_count(Symbol symbol) {
    if (symbol < Symbol::negate) return 0;
    return symbol == Symbol::negate ? 1 : 2;
}

struct Term {
    Symbol symbol = Symbol::number;
    /// From 0, for `$1`.
    int parameter = 0;
    double number = 0;
};

struct Instruction {
    Op op = Op::end;
    Mode mode = Mode::absolute;
    int line = 0;
    int target = 0;
    int label = 0;
    int first_term = 0;
    int term_count = 0;
};

struct Program {
    /// The file's name, for messages.
    std::string name;
    /// The last is always `end`.
    std::vector<Instruction> code;
    std::vector<Term> terms;
    /// Where the top actions start.
    std::vector<int> tops;
    std::vector<std::string> labels{""};
    std::vector<std::uint16_t> looks{0};
};

inline constexpr int max_tops = 256;
inline constexpr int max_labels = 4096;
/// Numbers in a file, and the results of its expressions, stay below this.
inline constexpr double max_value = 1e15;

[[nodiscard]] std::string encode(const Program& program);

}  // namespace upright::bulletml
