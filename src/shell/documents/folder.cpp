#include "shell/documents/folder.hpp"

#include <upright/data/bytes.hpp>
#include <upright/data/text.hpp>

namespace upright::shell {
namespace {

constexpr std::string_view untouched_mark = "-new";
/// Of the small file that goes with a document from one of the user's own files.
constexpr const char* origin_ending = ".origin";
constexpr int last_number = 999'999'999;

/// Takes digits and then a dash or the end from the text. Gives 0 for anything else.
int take_number(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find('-'));
    text.remove_prefix(std::min(digits.size() + 1, text.size()));
    int number = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9' || number > last_number / 10) return 0;
        number = number * 10 + (digit - '0');
    }
    return number;
}

StoredDocument parse_name(const std::string& file, std::string_view base) {
    const std::size_t dot = base.rfind('.');
    std::string_view rest = base.substr(dot + 1);
    const int order = take_number(rest);
    const int date = take_number(rest);
    if (dot == std::string_view::npos || order == 0 || date == 0) return {file, std::string(base)};
    return {file, std::string(base.substr(0, dot)), order, date, base.ends_with(untouched_mark)};
}

}  // namespace

DocumentFolder::DocumentFolder(Context& context, const ToolCartridge& tool)
    : context_(context), format_(tool.format.value()), assets_(tool.assets), path_(fmt::format("tools/{}/", tool.id)) {}

std::vector<StoredDocument> DocumentFolder::list() const {
    std::vector<StoredDocument> documents;
    // Names come sorted, so among files without an order, "unsaved" ends up first and the highest number next.
    for (const std::string& file : context_.store.list(path_, "")) {
        for (const std::string_view ending : format_.endings) {
            if (!lowercase(file).ends_with(ending)) continue;
            StoredDocument document = parse_name(file, std::string_view(file).substr(0, file.size() - ending.size()));
            const auto place =
                std::ranges::lower_bound(documents, document.order, std::greater(), &StoredDocument::order);
            documents.insert(place, std::move(document));
        }
    }
    return documents;
}

bool DocumentFolder::has(std::string_view file) const {
    const std::vector<std::string> files = context_.store.list(path_, "");
    return std::ranges::find(files, file) != files.end();
}

std::optional<std::string> DocumentFolder::read(const std::string& file) const {
    std::optional<std::string> bytes;
    context_.store.load(path_ + file, [&](File found) { bytes = found.bytes; });
    return bytes;
}

std::uint64_t DocumentFolder::hash_of(const std::string& file) const {
    const std::optional<std::string> bytes = file.empty() ? std::nullopt : read(file);
    return bytes ? hash_bytes(*bytes) : 0;
}

std::optional<Origin> DocumentFolder::origin_of(const std::string& file) const {
    std::optional<Origin> origin;
    context_.store.load_json(path_ + file + origin_ending, [&](const Json& json) {
        origin = {json["path"].text(), std::strtoull(json["hash"].text().c_str(), nullptr, 16)};
    });
    return origin;
}

std::optional<StoredDocument> DocumentFolder::find(std::string_view bytes) const {
    for (const StoredDocument& document : list()) {
        if (read(document.file) == bytes) return document;
    }
    return std::nullopt;
}

void DocumentFolder::name_next_version(StoredDocument& document, std::string_view bytes) const {
    const std::vector<StoredDocument> all = list();
    if (document.stem.empty() || document.stem == "unsaved") document.stem = next_stem();
    if (document.date == 0) document.date = context_.host.date();
    document.order = all.empty() ? 1 : std::min(all[0].order + 1, last_number);
    const std::string_view ending = format_.ending_of(bytes);
    document.file = fmt::format("{}.{:06}-{}-{}{}{}", stem_from(document.stem), document.order, document.date,
                                context_.store.unique_token(), document.untouched ? untouched_mark : "",
                                ending.empty() ? format_.endings.at(0) : ending);
}

int DocumentFolder::number_of(std::string_view stem) const {
    const std::string prefix = stem_from(format_.noun) + "-";
    if (!stem.starts_with(prefix)) return 0;
    stem.remove_prefix(prefix.size());
    return take_number(stem);
}

std::string DocumentFolder::next_stem(std::string_view leaving) const {
    int highest = 0;
    for (const StoredDocument& document : list()) {
        if (document.file != leaving) highest = std::max(highest, number_of(document.stem));
    }
    return fmt::format("{}-{:03}", stem_from(format_.noun), highest + 1);
}

std::string DocumentFolder::stem_for(std::string_view path) const {
    const std::string_view name = file_name(path);
    std::string stem = stem_from(name.substr(0, name.find('.')));
    const auto has_stem = [&](const StoredDocument& document) { return document.stem == stem; };
    return number_of(stem) > 0 && std::ranges::any_of(list(), has_stem) ? next_stem() : stem;
}

std::string DocumentFolder::name_of(std::string_view stem) const {
    if (stem == "unsaved") return context_.tr("Unsaved work");
    const int number = number_of(stem);
    if (number == 0 && !stem.empty()) return std::string(stem);
    return fmt::format("{} {}", context_.tr.of(assets_, format_.noun), std::max(number, 1));
}

void DocumentFolder::write(const std::string& file, std::string bytes, const std::optional<Origin>& origin,
                           const std::string& replaces, OnWritten done) const {
    Store& store = context_.store;
    // The document's own write speaks for these.
    const WriteOptions quietly{.done = [](const WriteResult&) {}};
    if (origin) {
        JsonWriter out = Store::begin_json();
        out.field("path", std::string_view(origin->path));
        out.field("hash", std::string_view(fmt::format("{:x}", origin->hash)));
        store.write(path_ + file + origin_ending, out.end_object().text(), quietly);
    }
    WriteOptions options{.done = std::move(done)};
    if (!options.done) {
        options.done = [&context = context_](const WriteResult& result) {
            if (result.written()) return;
            context.notices.warn_once(context.tr("Your work cannot be saved, and lasts only until you quit.") + "\n" +
                                      context.tr(result.failure));
        };
    }
    if (!replaces.empty()) options.replaces = {path_ + replaces, path_ + replaces + origin_ending};
    store.write(path_ + file, std::move(bytes), std::move(options));
    for (const File& companion : format_.companions) {
        const std::string name(companion.name);
        if (!has(name)) store.write(path_ + name, std::string(companion.bytes), quietly);
    }
}

bool DocumentFolder::has_unstored_work() const {
    WriteQueue& queue = context_.store.queue();
    queue.retry();
    do {
        context_.host.finish_writes(true);
    } while (queue.settle());
    const auto unstored = [&](const StoredDocument& stored) {
        return !stored.untouched && queue.waits(path_ + stored.file);
    };
    return std::ranges::any_of(list(), unstored);
}

void DocumentFolder::remove(const std::string& file) const {
    context_.store.remove(path_ + file);
    context_.store.remove(path_ + file + origin_ending);
}

std::string stem_from(std::string_view name) {
    constexpr std::size_t longest = 40;
    std::string stem;
    for (const char letter : lowercase(name.substr(0, longest))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem += letter;
        } else if (!stem.empty() && !stem.ends_with('-')) {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem;
}

}  // namespace upright::shell
