// Compiles BulletML 0.21. Each top action, and each element that a reference names, becomes a routine;
// everything inside it is compiled in line.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>
#include <upright/data/text.hpp>
#include <upright/import.hpp>

#include "import/bulletml_expression.hpp"

namespace upright {
namespace bulletml {
namespace {

using namespace std::string_view_literals;
using Node = pugi::xml_node;
using Names = std::span<const std::string_view>;

constexpr std::size_t max_source_bytes = std::size_t{4} << 20;
constexpr int max_nesting = 200;

constexpr std::array definitions{"action"sv, "bullet"sv, "fire"sv};
constexpr std::array action_parts{"repeat"sv, "fire"sv, "fireRef"sv, "changeSpeed"sv, "changeDirection"sv,
                                  "accel"sv,  "wait"sv, "vanish"sv,  "action"sv,      "actionRef"sv};
/// In the order of Mode. Only a direction may aim.
constexpr std::array modes{"absolute"sv, "relative"sv, "sequence"sv, "aim"sv};

/// Without any namespace prefix.
std::string_view name_of(Node element) {
    const std::string_view name = element.name();
    return name.substr(name.find(':') + 1);
}

bool is(Node element, std::string_view name) { return SourceText{name_of(element)}.is(name); }

std::string label_of(Node element) { return element.attribute("label").value(); }

class Compiler {
public:
    explicit Compiler(File file) : file_(file) { program_.name = file.name; }

    Program compile() {
        const Node root = file_.root();
        if (!is(root, "bulletml")) {
            file_.fail(root, fmt::format("not BulletML: it starts with {}, not <bulletml>", in_quotes(root.name())));
        }
        constexpr std::array orientations{"none"sv, "vertical"sv, "horizontal"sv};
        horizontal_ = orientations[type_of(root, orientations, 0)] == "horizontal";
        collect_labels(root, 0);

        std::vector<int> tops;
        for (const Node element : children(root, definitions)) {
            const int routine = routine_for(element);
            if (is(element, "action") && label_of(element).starts_with("top")) tops.push_back(routine);
        }
        // Compiling a routine may ask for more of them.
        for (current_ = 0; current_ < std::ssize(routines_); ++current_) compile_routine();
        link_calls();

        if (tops.empty()) file_.fail(root, "nothing to run: no <action> has a label that starts with \"top\"");
        if (std::ssize(tops) > max_tops) file_.fail(root, fmt::format("more than {} top actions", max_tops));
        for (const int top : tops) {
            require_arguments(routines_[top].element, routines_[top], 0);
            program_.tops.push_back(routines_[top].start);
        }
        return std::move(program_);
    }

private:
    struct Routine {
        Node element;
        int start = 0;
        /// The highest `$n` in it.
        int parameters = 0;
    };

    struct Call {
        Node reference;
        int instruction;
        int routine;
        int arguments;
    };

    // Reading elements.

    [[nodiscard]] std::vector<Node> children(Node parent, Names allowed) const {
        std::vector<Node> found;
        for (const Node child : parent) {
            if (child.type() != pugi::node_element) {
                file_.fail(parent,
                           fmt::format("<{}> holds the stray text {}", name_of(parent), in_quotes(child.value())));
            }
            if (find_name(name_of(child), allowed) < 0) {
                file_.fail(child, fmt::format("in <{}>: {}", name_of(parent),
                                              unknown_name("element", name_of(child), allowed)));
            }
            found.push_back(child);
        }
        return found;
    }

    void allow_only(Node parent, std::initializer_list<std::string_view> names) const {
        static_cast<void>(children(parent, {names.begin(), names.end()}));
    }

    /// The one child of that name, or a reference in its place.
    [[nodiscard]] Node optional(Node parent, std::string_view name) const {
        Node found;
        for (const Node child : parent) {
            if (!is(child, name) && !is(child, std::string(name) + "Ref")) continue;
            if (found) file_.fail(child, fmt::format("<{}> may hold only one <{}>", name_of(parent), name));
            found = child;
        }
        return found;
    }

    [[nodiscard]] Node required(Node parent, std::string_view name) const {
        const Node found = optional(parent, name);
        if (!found) file_.fail(parent, fmt::format("<{}> needs a <{}>", name_of(parent), name));
        return found;
    }

    [[nodiscard]] int type_of(Node element, Names choices, int fallback) const {
        const pugi::xml_attribute type = element.attribute("type");
        if (!type) return fallback;
        const int index = find_name(type.value(), choices);
        if (index < 0) file_.fail(element, unknown_name("type", type.value(), choices));
        return index;
    }

    // Labels and references.

    void collect_labels(Node parent, int depth) {
        if (depth > max_nesting) file_.fail(parent, fmt::format("elements nest more than {} deep", max_nesting));
        for (const Node child : parent) {
            const int kind = find_name(name_of(child), definitions);
            if (kind >= 0 && child.attribute("label")) labelled_[definitions[kind]][label_of(child)].push_back(child);
            collect_labels(child, depth + 1);
        }
    }

    /// A label may be repeated, to give bullets the same look, as long as no reference has to choose between them.
    Node resolve(Node reference, std::string_view kind) {
        if (!reference.attribute("label")) file_.fail(reference, fmt::format("<{}Ref> needs a label", kind));
        const auto& known = labelled_[kind];
        const auto found = known.find(label_of(reference));
        if (found == known.end()) {
            std::vector<std::string_view> labels;
            labels.reserve(known.size());
            for (const auto& entry : known) labels.emplace_back(entry.first);
            file_.fail(reference, labels.empty()
                                      ? fmt::format("no <{}> has the label {}", kind, in_quotes(label_of(reference)))
                                      : unknown_name(fmt::format("{} label", kind), label_of(reference), labels));
        }
        const std::vector<Node>& elements = found->second;
        if (elements.size() > 1) {
            file_.fail(reference, fmt::format("the label {} is on both line {} and line {}", in_quotes(found->first),
                                              file_.line_of(elements[0]), file_.line_of(elements[1])));
        }
        return elements[0];
    }

    int routine_for(Node element) {
        const auto [place, is_new] = routine_numbers_.try_emplace(element, static_cast<int>(routines_.size()));
        if (is_new) routines_.push_back({element});
        return place->second;
    }

    void require_arguments(Node place, const Routine& routine, int given) const {
        if (given >= routine.parameters) return;
        file_.fail(place, fmt::format("{} uses ${}, but gets {} <param>", in_quotes(label_of(routine.element)),
                                      routine.parameters, given));
    }

    void link_calls() {
        for (const Call& call : calls_) {
            require_arguments(call.reference, routines_[call.routine], call.arguments);
            Instruction& instruction = program_.code[call.instruction];
            instruction.target = routines_[call.routine].start;
            if (program_.code[call.instruction + 1].op == Op::end) instruction.op = Op::jump;
        }
    }

    // Writing instructions.

    [[nodiscard]] int here() const { return static_cast<int>(program_.code.size()); }

    Instruction& emit(Op op, Node element) {
        if (here() >= Pattern::max_instructions) {
            file_.fail(element, fmt::format("the pattern needs more than {} instructions", Pattern::max_instructions));
        }
        program_.code.push_back({.op = op, .line = file_.line_of(element)});
        return program_.code.back();
    }

    void append_term(Term term) {
        program_.terms.push_back(term);
        ++program_.code.back().term_count;
        int& parameters = routines_[current_].parameters;
        if (term.symbol == Symbol::parameter) parameters = std::max(parameters, term.parameter + 1);
    }

    void emit_value(Op op, Node element, Mode mode = Mode::absolute) {
        Instruction& instruction = emit(op, element);
        instruction.mode = mode;
        instruction.first_term = static_cast<int>(program_.terms.size());
        for (const Term& term : parse_expression(file_, element)) append_term(term);
    }

    void emit_speed(Op op, Node element) {
        if (element) emit_value(op, element, static_cast<Mode>(type_of(element, Names(modes).first(3), 0)));
    }

    /// A horizontal pattern is turned to play upwards, as on a vertical screen.
    void emit_direction(Op op, Node element) {
        if (!element) return;
        const auto mode = static_cast<Mode>(type_of(element, modes, static_cast<int>(Mode::aim)));
        emit_value(op, element, mode);
        if (!horizontal_ || mode != Mode::absolute) return;
        append_term({.number = 90});
        append_term({Symbol::subtract});
    }

    // Compiling elements.

    void compile_routine() {
        routines_[current_].start = here();
        const Node element = routines_[current_].element;
        compile_element(element);
        emit(Op::end, element);
    }

    void compile_element(Node element) {
        if (is(element, "action")) {
            for (const Node part : children(element, action_parts)) compile_element(part);
        } else if (is(element, "fire")) {
            allow_only(element, {"direction", "speed", "bullet", "bulletRef"});
            compile_aim(element);
            compile_element(required(element, "bullet"));
        } else if (is(element, "bullet")) {
            compile_bullet(element);
        } else if (is(element, "repeat")) {
            compile_repeat(element);
        } else if (is(element, "wait")) {
            emit_value(Op::wait, element);
        } else if (is(element, "vanish")) {
            emit(Op::vanish, element);
        } else if (is(element, "changeDirection")) {
            allow_only(element, {"direction", "term"});
            emit_value(Op::term, required(element, "term"));
            emit_direction(Op::change_direction, required(element, "direction"));
        } else if (is(element, "changeSpeed")) {
            allow_only(element, {"speed", "term"});
            emit_value(Op::term, required(element, "term"));
            emit_speed(Op::change_speed, required(element, "speed"));
        } else if (is(element, "accel")) {
            compile_acceleration(element);
        } else {
            compile_reference(element);
        }
    }

    /// The speed comes first, as in libbulletml: the order decides which of them gets which random number.
    void compile_aim(Node element) {
        emit_speed(Op::shot_speed, optional(element, "speed"));
        emit_direction(Op::shot_direction, optional(element, "direction"));
    }

    void compile_bullet(Node element) {
        const std::vector<Node> parts =
            children(element, std::array{"direction"sv, "speed"sv, "action"sv, "actionRef"sv});
        compile_aim(element);
        const int fire = here();
        const int label = label_number(element);
        emit(Op::fire, element).label = label;
        for (const Node part : parts) {
            if (is(part, "action") || is(part, "actionRef")) compile_element(part);
        }
        if (here() > fire + 1) emit(Op::end, element);
        program_.code[fire].target = here();
    }

    int label_number(Node bullet) {
        const auto [place, is_new] = label_numbers_.try_emplace(label_of(bullet), std::ssize(program_.labels));
        if (is_new) program_.labels.push_back(place->first);
        if (place->second >= max_labels) file_.fail(bullet, fmt::format("more than {} bullet labels", max_labels - 1));
        return place->second;
    }

    void compile_repeat(Node element) {
        allow_only(element, {"times", "action", "actionRef"});
        emit_value(Op::repeat, required(element, "times"));
        const int body = here();
        compile_element(required(element, "action"));
        emit(Op::loop, element).target = body;
    }

    void compile_acceleration(Node element) {
        allow_only(element, {"horizontal", "vertical", "term"});
        emit_value(Op::term, required(element, "term"));
        const Node across = optional(element, horizontal_ ? "vertical" : "horizontal");
        const Node down = optional(element, horizontal_ ? "horizontal" : "vertical");
        emit_speed(Op::accelerate_x, across);
        emit_speed(Op::accelerate_y, down);
        if (horizontal_ && down) append_term({Symbol::negate});
    }

    void compile_reference(Node element) {
        const std::string_view name = name_of(element);
        const std::string_view kind = definitions[find_name(name.substr(0, name.size() - "Ref"sv.size()), definitions)];
        const std::vector<Node> arguments = children(element, std::array{"param"sv});
        if (std::ssize(arguments) > Pattern::max_parameters) {
            file_.fail(element, fmt::format("more than {} parameters", Pattern::max_parameters));
        }
        for (const Node argument : arguments) emit_value(Op::argument, argument);
        calls_.push_back({element, here(), routine_for(resolve(element, kind)), static_cast<int>(arguments.size())});
        emit(Op::call, element);
    }

    XmlFile file_;
    bool horizontal_ = false;
    Program program_;
    /// By kind, then by label.
    std::map<std::string_view, std::map<std::string, std::vector<Node>>> labelled_;
    std::map<std::string, int> label_numbers_{{"", 0}};
    std::map<Node, int> routine_numbers_;
    std::vector<Routine> routines_;
    std::vector<Call> calls_;
    int current_ = 0;
};

}  // namespace
}  // namespace bulletml

Pattern compile_bulletml(File xml) {
    if (xml.bytes.size() > bulletml::max_source_bytes) {
        throw Error(
            fmt::format("{}: a pattern may not be larger than {} MB", xml.name, bulletml::max_source_bytes >> 20));
    }
    return Pattern::decode({xml.name, encode(bulletml::Compiler(xml).compile())});
}

}  // namespace upright
