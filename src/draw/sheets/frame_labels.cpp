#include "draw/sheets/frame_labels.hpp"

#include <charconv>
#include <set>

#include "draw/sheets/atlas.hpp"

namespace upright::sheets {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::size_t none = std::string_view::npos;

std::optional<int> number_of(std::string_view text) {
    int number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_whole = fault == std::errc() && end == text.data() + text.size();
    return is_whole && number >= 0 ? std::optional(number) : std::nullopt;
}

using TagNames = std::set<std::string_view>;

/// Takes " #TAG" off the end, if it names one of the tags.
bool take_tag(std::string_view& name, const TagNames& tags, Label& label) {
    for (std::size_t mark = name.find(" #"); mark != none; mark = name.find(" #", mark + 1)) {
        if (!tags.contains(name.substr(mark + 2))) continue;
        label.tag = name.substr(mark + 2);
        name = name.substr(0, mark);
        return true;
    }
    return false;
}

void take_number(std::string_view& name, Label& label) {
    const std::size_t space = name.rfind(' ');
    if (space != none) label.number = number_of(name.substr(space + 1));
    if (label.number) name = name.substr(0, space);
}

/// Takes " (LAYER)" off the end. The layer's name may hold brackets of its own.
void take_layer(std::string_view& name, Label& label) {
    if (!name.ends_with(')')) return;
    int depth = 0;
    for (std::size_t at = name.size() - 1; at > 0; --at) {
        depth += (name[at] == ')') - (name[at] == '(');
        if (depth > 0) continue;
        if (name[at - 1] != ' ') return;
        label.layer = name.substr(at + 1, name.size() - at - 2);
        name = name.substr(0, at - 1);
        return;
    }
}

bool is_letter(char letter) { return (letter | 0x20) >= 'a' && (letter | 0x20) <= 'z'; }

/// Takes out the word that ends last, and of those the longest. It may not be a part of a longer word.
std::string take_word(std::string& name, Names words) {
    std::string_view best;
    std::size_t best_end = 0;
    for (const std::string_view word : words) {
        const std::size_t start = word.empty() ? none : name.rfind(word);
        if (start == none) continue;
        const std::size_t end = start + word.size();
        const auto joins = [&](std::size_t at) { return at > 0 && is_letter(name[at - 1]) && is_letter(name[at]); };
        if (joins(start) || joins(end) || std::pair{end, word.size()} < std::pair{best_end, best.size()}) continue;
        best = word;
        best_end = end;
    }
    if (!best.empty()) name.replace(best_end - best.size(), best.size(), " ");
    return std::string(best);
}

}  // namespace

std::optional<std::vector<Label>> usual_labels(Names frames, const std::vector<Tag>& tags) {
    TagNames all;
    // The frame of a tag that has only one gets no number.
    TagNames lone;
    std::map<std::string_view, int> lengths;
    for (const Tag& tag : tags) {
        all.insert(tag.name);
        if (tag.length() == 1) lone.insert(tag.name);
        lengths[tag.name] = std::max(lengths[tag.name], tag.length());
    }
    std::set<std::string_view> seen;
    std::vector<Label> labels;
    std::string_view title;
    for (const std::string_view whole : frames) {
        std::string_view name = without_picture_ending(whole);
        if (name == whole) return std::nullopt;
        std::string_view lone_name = name;
        Label lone_label;
        const bool may_be_lone = take_tag(lone_name, lone, lone_label);
        Label numbered;
        take_number(name, numbered);
        // "#run 2" may be the tag "run 2", or the third frame of "run".
        const bool is_next_of_tag = take_tag(name, all, numbered) && !labels.empty() &&
                                    labels.back().tag == numbered.tag && numbered.number < lengths[numbered.tag] &&
                                    seen.insert(whole).second;
        const bool is_lone = may_be_lone && !is_next_of_tag;
        if (is_lone) name = lone_name;
        Label& label = labels.emplace_back(is_lone ? lone_label : numbered);
        take_layer(name, label);
        if (labels.size() > 1 && name != title) return std::nullopt;
        title = name;
        if (!label.number && label.tag.empty() && label.layer.empty() && frames.size() > 1) return std::nullopt;
    }
    return labels;
}

std::vector<Label> custom_labels(Names frames, Names tags, Names layers) {
    std::vector<Label> labels;
    for (const std::string_view whole : frames) {
        std::string name(without_picture_ending(whole));
        Label& label = labels.emplace_back();
        label.tag = take_word(name, tags);
        label.layer = take_word(name, layers);
        name.erase(name.find_last_of(digits) + 1);
        label.number = number_of(std::string_view(name).substr(name.find_last_not_of(digits) + 1));
    }
    return labels;
}

}  // namespace upright::sheets
