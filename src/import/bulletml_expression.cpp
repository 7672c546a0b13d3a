#include "import/bulletml_expression.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <upright/data/text.hpp>

namespace upright::bulletml {
namespace {

/// Each level holds at most two operands back.
constexpr int max_brackets = max_operands / 2 - 2;

double apply(Symbol symbol, double left, double right) {
    switch (symbol) {
    case Symbol::add: return left + right;
    case Symbol::subtract: return left - right;
    case Symbol::multiply: return left * right;
    case Symbol::divide: return left / right;
    default: return std::fmod(left, right);
    }
}

class Parser {
public:
    Parser(const XmlFile& file, pugi::xml_node element) : file_(file), element_(element) {
        // A comment may split the text.
        for (const pugi::xml_node child : element) {
            if (child.type() == pugi::node_element) {
                file.fail(child, fmt::format("<{}> holds a number, not another element", element.name()));
            }
            text_ += child.value();
        }
        rest_ = text_;
    }

    std::vector<Term> parse() {
        skip_blanks();
        if (rest_.empty()) file_.fail(element_, fmt::format("<{}> is empty, but needs a number", element_.name()));
        sum(0);
        if (!rest_.empty()) expected("an operator");
        return std::move(terms_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        file_.fail(element_, fmt::format("in <{}>: {}", element_.name(), cause));
    }

    [[noreturn]] void expected(std::string_view what) const {
        fail(fmt::format("expected {} at {}", what, rest_.empty() ? "the end" : in_quotes(rest_)));
    }

    void skip_blanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r\n"), rest_.size())); }

    bool take(std::string_view token) {
        if (lowercase(rest_.substr(0, token.size())) != token) return false;
        rest_.remove_prefix(token.size());
        skip_blanks();
        return true;
    }

    template <class T>
    bool take_number(T& value) {
        if (rest_.find_first_of("0123456789.") != 0) return false;
        const auto result = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (result.ec != std::errc()) return false;
        rest_.remove_prefix(result.ptr - rest_.data());
        skip_blanks();
        return true;
    }

    void emit(Term term) {
        if (!(std::abs(term.number) <= max_value)) fail("a division by zero, or a number beyond 1e15");
        // The compiler may add two of its own.
        if (std::ssize(terms_) >= max_terms - 2) fail(fmt::format("more than {} numbers and operators", max_terms - 2));
        terms_.push_back(term);
    }

    void emit_operator(Symbol symbol) {
        const auto right = terms_.end() - 1;
        const auto left = terms_.end() - operand_count(symbol);
        if (left->symbol != Symbol::number || right->symbol != Symbol::number) {
            emit({symbol});
            return;
        }
        const double result = symbol == Symbol::negate ? -right->number : apply(symbol, left->number, right->number);
        terms_.erase(left, terms_.end());
        emit({.number = result});
    }

    void sum(int depth) {
        if (depth > max_brackets) fail(fmt::format("brackets nest more than {} deep", max_brackets));
        product(depth);
        while (rest_.starts_with('+') || rest_.starts_with('-')) {
            const Symbol symbol = rest_[0] == '+' ? Symbol::add : Symbol::subtract;
            take(rest_.substr(0, 1));
            product(depth);
            emit_operator(symbol);
        }
    }

    void product(int depth) {
        signed_operand(depth);
        for (;;) {
            Symbol symbol = Symbol::multiply;
            if (take("/")) {
                symbol = Symbol::divide;
            } else if (take("%")) {
                symbol = Symbol::modulo;
            } else if (!take("*")) {
                return;
            }
            signed_operand(depth);
            emit_operator(symbol);
        }
    }

    void signed_operand(int depth) {
        bool negative = false;
        while (take("+") || rest_.starts_with('-')) negative = negative != take("-");
        operand(depth);
        if (negative) emit_operator(Symbol::negate);
    }

    void operand(int depth) {
        if (take("(")) {
            sum(depth + 1);
            if (!take(")")) expected("\")\"");
        } else if (take("$rank")) {
            emit({Symbol::rank});
        } else if (take("$rand")) {
            emit({Symbol::rand});
        } else if (take("$")) {
            int place = 0;
            if (!take_number(place) || place < 1 || place > Pattern::max_parameters) {
                fail(fmt::format("the variables are $rank, $rand, and $1 to ${}", Pattern::max_parameters));
            }
            emit({Symbol::parameter, place - 1});
        } else {
            double number = 0;
            if (!take_number(number)) expected("a number");
            emit({.number = number});
        }
    }

    const XmlFile& file_;
    pugi::xml_node element_;
    std::string text_;
    std::string_view rest_;
    std::vector<Term> terms_;
};

}  // namespace

std::vector<Term> parse_expression(const XmlFile& file, pugi::xml_node element) {
    return Parser(file, element).parse();
}

}  // namespace upright::bulletml
