#include "text/plural_rule.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <upright/data/text.hpp>

namespace upright {

enum class PluralRule::Operation : std::uint8_t {
    number,
    variable,
    negation,
    choice,
    either,
    both,
    equal,
    unequal,
    at_most,
    at_least,
    less,
    greater,
    sum,
    difference,
    product,
    quotient,
    remainder
};

class PluralRule::Parser {
public:
    Parser(std::string_view text, std::vector<Node>& nodes) : rest_(text), nodes_(nodes) {}

    /// Goes to the value of a setting such as "plural=".
    void find_setting(std::string_view name) {
        while (!rest_.empty()) {
            if (take(name) && take("=")) return;
            rest_.remove_prefix(std::min(rest_.find(';'), rest_.size() - 1) + 1);
        }
        throw Error(fmt::format("{}= is missing", name));
    }

    std::uint64_t number() {
        skip_blanks();
        std::uint64_t value = 0;
        const auto [end, fault] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (fault != std::errc{}) fail("a number");
        rest_.remove_prefix(end - rest_.data());
        return value;
    }

    void whole_expression() {
        expression();
        if (!take(";") && !rest_.empty()) fail("an operator");
    }

private:
    struct Operator {
        std::string_view sign;
        Operation operation;
        int precedence;
    };

    static constexpr int deepest = 64;

    int expression() {
        if (++depth_ > deepest) throw Error(fmt::format("it nests more than {} deep", deepest));
        int result = binary(0);
        if (take("?")) {
            const int chosen = expression();
            if (!take(":")) fail("a colon");
            const int other = expression();
            result = add({.operation = Operation::choice, .first = result, .second = chosen, .third = other});
        }
        --depth_;
        return result;
    }

    /// Reads operands, and the operators between them that bind at least that tightly.
    int binary(int least_precedence) {
        using enum Operation;
        static constexpr auto operators = std::to_array<Operator>({{"||", either, 0},
                                                                   {"&&", both, 1},
                                                                   {"==", equal, 2},
                                                                   {"!=", unequal, 2},
                                                                   {"<=", at_most, 3},
                                                                   {">=", at_least, 3},
                                                                   {"<", less, 3},
                                                                   {">", greater, 3},
                                                                   {"+", sum, 4},
                                                                   {"-", difference, 4},
                                                                   {"*", product, 5},
                                                                   {"/", quotient, 5},
                                                                   {"%", remainder, 5}});
        const auto is_taken = [&](const Operator& next) {
            return next.precedence >= least_precedence && take(next.sign);
        };
        for (int left = operand();;) {
            const auto found = std::ranges::find_if(operators, is_taken);
            if (found == operators.end()) return left;
            const int right = binary(found->precedence + 1);
            left = add({.operation = found->operation, .first = left, .second = right});
        }
    }

    int operand() {
        if (take("!")) return add({.operation = Operation::negation, .first = operand()});
        if (take("n")) return add({.operation = Operation::variable});
        if (!take("(")) return add({.operation = Operation::number, .number = number()});
        const int inside = expression();
        if (!take(")")) fail("a closing bracket");
        return inside;
    }

    int add(Node node) {
        nodes_.push_back(node);
        return static_cast<int>(nodes_.size()) - 1;
    }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t"), rest_.size())); }

    bool take(std::string_view word) {
        skip_blanks();
        if (!rest_.starts_with(word)) return false;
        rest_.remove_prefix(word.size());
        return true;
    }

    [[noreturn]] void fail(std::string_view wanted) const {
        throw Error(fmt::format("expected {} at {}", wanted, rest_.empty() ? "the end" : in_quotes(rest_)));
    }

    std::string_view rest_;
    std::vector<Node>& nodes_;
    int depth_ = 0;
};

PluralRule::PluralRule(std::string_view text) {
    if (text.size() > longest_text) throw Error(fmt::format("it has more than {} bytes", longest_text));
    Parser count(text, nodes_);
    count.find_setting("nplurals");
    const std::uint64_t forms = count.number();
    if (forms < 1 || forms > most_forms) throw Error(fmt::format("nplurals must be from 1 to {}", most_forms));
    forms_ = static_cast<std::size_t>(forms);
    Parser parser(text, nodes_);
    parser.find_setting("plural");
    parser.whole_expression();

    // These are the numbers that gettext's own check tries.
    constexpr std::uint64_t last_tried = 1000;
    for (std::uint64_t n = 0; n <= last_tried; ++n) {
        const std::optional<std::uint64_t> form = value_of(static_cast<int>(nodes_.size()) - 1, n);
        if (!form) throw Error(fmt::format("it divides by zero for n = {}", n));
        if (*form >= forms)
            throw Error(fmt::format("it gives form {} for n = {}, but nplurals is {}", *form, n, forms));
    }
}

std::optional<std::size_t> PluralRule::form_for(std::uint64_t n) const {
    const std::optional<std::uint64_t> form = value_of(static_cast<int>(nodes_.size()) - 1, n);
    if (!form || *form >= forms_) return std::nullopt;
    return static_cast<std::size_t>(*form);
}

std::optional<std::uint64_t> PluralRule::value_of(int index, std::uint64_t n) const {
    using enum Operation;
    const Node& node = nodes_[index];
    if (node.operation == number) return node.number;
    if (node.operation == variable) return n;
    const std::optional<std::uint64_t> first = value_of(node.first, n);
    if (!first) return std::nullopt;
    const std::uint64_t a = *first;
    if (node.operation == negation) return a == 0;
    if (node.operation == choice) return value_of(a != 0 ? node.second : node.third, n);
    // As in C, these two leave out an operand that cannot matter.
    if (node.operation == either && a != 0) return 1;
    if (node.operation == both && a == 0) return 0;

    const std::optional<std::uint64_t> second = value_of(node.second, n);
    if (!second) return std::nullopt;
    const std::uint64_t b = *second;
    switch (node.operation) {
    case equal: return a == b;
    case unequal: return a != b;
    case at_most: return a <= b;
    case at_least: return a >= b;
    case less: return a < b;
    case greater: return a > b;
    case sum: return a + b;
    case difference: return a - b;
    case product: return a * b;
    case quotient: return b == 0 ? std::nullopt : std::optional(a / b);
    case remainder: return b == 0 ? std::nullopt : std::optional(a % b);
    default: return b != 0;
    }
}

}  // namespace upright
