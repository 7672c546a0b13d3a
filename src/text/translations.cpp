#include "text/translations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <upright/data/utf8.hpp>

#include "text/phrase_parts.hpp"

namespace upright {
namespace {

/// Gathers the entries that are left out, so that each cause gets one message however often it occurs.
class Omissions {
public:
    void add(const SourceText& place, std::string cause) {
        ++by_cause_.try_emplace(std::move(cause), Omission{place}).first->second.count;
    }

    [[nodiscard]] std::vector<std::string> notes() const {
        std::vector<std::string> all;
        for (const auto& [cause, omission] : by_cause_) {
            const SourceText& place = omission.first;
            all.push_back(fmt::format("{}:{}:{}: this entry is left out, because {}", place.file, place.line,
                                      place.column, cause));
            if (omission.count > 1) all.back() += fmt::format(". The same goes for {} more", omission.count - 1);
        }
        return all;
    }

private:
    struct Omission {
        SourceText first;
        int count = 0;
    };

    std::map<std::string, Omission> by_cause_;
};

class EntrySorter {
public:
    explicit EntrySorter(const std::vector<PoEntry>& entries) {
        // The header is used even if it is fuzzy, which it often is.
        const auto header = std::ranges::find_if(entries, &PoEntry::is_header);
        if (header != entries.end()) stated_rule_ = header->header_field("Plural-Forms");
    }

    /// Gives the reason why a translated entry cannot be used, or an empty text.
    std::string fault_of(const PoEntry& entry) {
        const auto is_garbled = [](const std::string& form) { return !encoding_fault({"", form}).empty(); };
        if (entry.fuzzy) return "it is marked fuzzy";
        if (std::ranges::any_of(entry.forms, is_garbled)) return "its escapes are not UTF-8";
        if (!entry.plural) return entry.forms.size() == 1 ? "" : "it has plural forms, but no msgid_plural";
        if (!rule_ && rule_fault_.empty()) read_rule();
        if (!rule_) return rule_fault_;
        // Forms that the rule never chooses do no harm, and real files have them.
        const std::size_t forms = rule_->forms();
        if (entry.forms.size() < forms || std::ranges::count(std::span(entry.forms).first(forms), "") > 0) {
            return fmt::format("it lacks some of its {} plural forms", forms);
        }
        if (stated_rule_.empty() && entry.forms.size() > forms) return "the header has no Plural-Forms line";
        return {};
    }

    [[nodiscard]] std::shared_ptr<const PluralRule> rule() const { return rule_; }

private:
    void read_rule() {
        try {
            rule_ = std::make_shared<PluralRule>(stated_rule_.empty() ? PluralRule::usual : stated_rule_);
        } catch (const Error& error) {
            rule_fault_ = fmt::format("the header's Plural-Forms is faulty: {}", error.what());
        }
    }

    std::string_view stated_rule_;
    std::shared_ptr<const PluralRule> rule_;
    std::string rule_fault_;
};

}  // namespace

Translations read_translations(File po) {
    const std::vector<PoEntry> entries = read_po(lines_of(po));
    EntrySorter sorter(entries);
    Omissions omissions;
    Translations result;
    std::map<std::string_view, const PoEntry*> earlier;
    for (const PoEntry& entry : entries) {
        if (entry.is_header() || std::ranges::all_of(entry.forms, &std::string::empty)) continue;
        if (std::string fault = sorter.fault_of(entry); !fault.empty()) {
            omissions.add(entry.start, std::move(fault));
            continue;
        }
        if (earlier.emplace(entry.key, &entry).first->second->forms != entry.forms) {
            entry.start.fail(fmt::format("{} has another translation above", in_quotes(PhraseParts(entry.key).one)));
        }
        result.entries.push_back(entry);
    }
    result.rule = sorter.rule();
    result.notes = omissions.notes();
    return result;
}

}  // namespace upright
