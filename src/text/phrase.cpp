#include <mutex>
#include <set>
#include <string>
#include <upright/text/phrase.hpp>

#include "text/phrase_parts.hpp"

namespace upright {
namespace {

/// Each different text is kept once, so that menus and `tr` can hold views of it.
std::string_view joined(std::string_view first, char separator, std::string_view second) {
    static std::mutex mutex;
    static std::set<std::string> kept;
    thread_local std::string text;
    text.assign(first).append(1, separator).append(second);
    const std::lock_guard lock(mutex);
    return *kept.insert(text).first;
}

}  // namespace

std::string_view in_context(std::string_view context, std::string_view english) {
    return joined(context, PhraseParts::context_end, english);
}

std::string_view one_or_many(std::string_view one, std::string_view many) {
    return joined(one, PhraseParts::plural_start, many);
}

std::string_view one_or_many(std::string_view context, std::string_view one, std::string_view many) {
    return one_or_many(in_context(context, one), many);
}

}  // namespace upright
