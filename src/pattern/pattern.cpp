// The stored form of a pattern.
#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <limits>
#include <upright/data/bytes.hpp>
#include <upright/error.hpp>

#include "pattern/program.hpp"

namespace upright {
namespace bulletml {
namespace {

constexpr std::string_view signature = "UPBM";
constexpr int format_version = 1;

/// A round number ends in zero bytes, which LEB128 drops once they come first.
std::uint64_t reversed_bytes(std::uint64_t bits) {
    std::uint64_t result = 0;
    for (int byte = 0; byte < 8; ++byte, bits >>= 8) result = (result << 8) | (bits & 0xff);
    return result;
}

template <class Enum>
Enum read_enum(ByteReader& in, Enum last) {
    return static_cast<Enum>(in.integer(0, static_cast<int>(last)));
}

void write_term(ByteWriter& out, const Term& term) {
    out.integer(static_cast<int>(term.symbol));
    if (term.symbol == Symbol::parameter) out.integer(term.parameter);
    if (term.symbol == Symbol::number) out.unsigned_number(reversed_bytes(std::bit_cast<std::uint64_t>(term.number)));
}

Term read_term(ByteReader& in) {
    Term term{read_enum(in, Symbol::modulo)};
    if (term.symbol == Symbol::parameter) term.parameter = in.integer(0, Pattern::max_parameters - 1);
    if (term.symbol == Symbol::number) term.number = std::bit_cast<double>(reversed_bytes(in.unsigned_number()));
    if (!(std::abs(term.number) <= max_value)) in.fail("a number is too large");
    return term;
}

void read_expression(ByteReader& in, Instruction& instruction, std::vector<Term>& terms) {
    instruction.mode = read_enum(in, Mode::aim);
    instruction.first_term = static_cast<int>(terms.size());
    instruction.term_count = in.count(max_terms);
    int operands = 0;
    for (int index = 0; index < instruction.term_count; ++index) {
        terms.push_back(read_term(in));
        operands += 1 - operand_count(terms.back().symbol);
        if (operands < 1 || operands > max_operands) in.fail("an expression is broken");
    }
    if (operands != 1) in.fail("an expression is broken");
}

Program read_program(File file) {
    if (!file.bytes.starts_with(signature)) throw Error(fmt::format("{}: not a compiled bullet pattern", file.name));
    ByteReader in(file);
    in.raw(signature.size());
    const int version = in.integer(1, std::numeric_limits<int>::max());
    if (version > format_version) in.fail(fmt::format("pattern format {} needs a newer Upright", version));

    Program program{.name = std::string(file.name)};
    for (int left = in.count(max_labels - 1); left > 0; --left) {
        program.looks.push_back(static_cast<std::uint16_t>(program.labels.size()));
        program.labels.emplace_back(in.text());
    }
    const int size = in.count(Pattern::max_instructions);
    program.code.resize(size);
    for (Instruction& instruction : program.code) {
        instruction.op = read_enum(in, Op::accelerate_y);
        instruction.line = in.integer(0, std::numeric_limits<int>::max());
        if (has_target(instruction.op)) instruction.target = in.integer(0, size - 1);
        if (instruction.op == Op::fire) instruction.label = in.integer(0, static_cast<int>(program.labels.size()) - 1);
        if (has_expression(instruction.op)) read_expression(in, instruction, program.terms);
    }
    if (size > 0 && program.code.back().op != Op::end) in.fail("the last action has no end");
    for (int left = in.count(max_tops); left > 0; --left) program.tops.push_back(in.integer(0, size - 1));
    if (in.remaining() > 0) in.fail("there is data after the pattern");
    return program;
}

}  // namespace

std::string encode(const Program& program) {
    ByteWriter out;
    out.raw(signature);
    out.integer(format_version);
    out.count(program.labels.size() - 1);
    for (const std::string& label : std::span(program.labels).subspan(1)) out.text(label);
    out.count(program.code.size());
    for (const Instruction& instruction : program.code) {
        out.integer(static_cast<int>(instruction.op));
        out.integer(instruction.line);
        if (has_target(instruction.op)) out.integer(instruction.target);
        if (instruction.op == Op::fire) out.integer(instruction.label);
        if (!has_expression(instruction.op)) continue;
        out.integer(static_cast<int>(instruction.mode));
        out.count(instruction.term_count);
        for (const Term& term : std::span(program.terms).subspan(instruction.first_term, instruction.term_count)) {
            write_term(out, term);
        }
    }
    out.count(program.tops.size());
    for (const int top : program.tops) out.integer(top);
    return out.bytes();
}

}  // namespace bulletml

Pattern::Pattern() : Pattern(bulletml::Program{}) {}

Pattern::Pattern(bulletml::Program program) : program_(std::make_shared<bulletml::Program>(std::move(program))) {}

Pattern Pattern::decode(File file) { return Pattern(bulletml::read_program(file)); }

std::string Pattern::encode() const { return bulletml::encode(*program_); }

std::span<const std::string> Pattern::labels() const { return program_->labels; }

Pattern Pattern::with_looks(const std::function<int(std::string_view label)>& look_of) const {
    bulletml::Program program = *program_;
    program.looks.clear();
    for (const std::string& label : program.labels) program.looks.push_back(static_cast<std::uint16_t>(look_of(label)));
    return Pattern(std::move(program));
}

}  // namespace upright
