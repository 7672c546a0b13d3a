// A catalogue's Plural-Forms header, which is an expression in C that chooses a form for each number `n`.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace upright {

class PluralRule {
public:
    static constexpr std::size_t most_forms = 16;
    /// In bytes. It also bounds the depth of the expression, and the time that choosing a form takes.
    static constexpr std::size_t longest_text = 1000;
    /// The rule of English, which gettext takes for a file that states none.
    static constexpr std::string_view usual = "nplurals=2; plural=n != 1;";

    /// Throws Error, with the cause alone, for a faulty rule. That includes one that has no form for a small number.
    explicit PluralRule(std::string_view text);

    [[nodiscard]] std::size_t forms() const { return forms_; }
    /// Gives nothing if the expression divides by zero, or gives a form that does not exist.
    [[nodiscard]] std::optional<std::size_t> form_for(std::uint64_t n) const;

private:
    class Parser;

    enum class Operation : std::uint8_t;
    struct Node {
        Operation operation;
        std::uint64_t number = 0;
        /// The indices of its operands.
        int first = 0;
        int second = 0;
        int third = 0;
    };

    [[nodiscard]] std::optional<std::uint64_t> value_of(int index, std::uint64_t n) const;

    std::size_t forms_ = 0;
    /// The whole expression is the last.
    std::vector<Node> nodes_;
};

}  // namespace upright
