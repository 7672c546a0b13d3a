#include <fmt/core.h>

#include <upright/data/text.hpp>
#include <upright/kit/tuning.hpp>

namespace upright::tuned::detail {
namespace {

/// The field's old key if the object has only that, and otherwise its own.
std::string_view key_in(const Json& json, const Field& field) {
    const bool is_old = !field.old_key.empty() && !json.find(field.key) && json.find(field.old_key);
    return is_old ? field.old_key : field.key;
}

}  // namespace

std::optional<Json> Source::find(const Field& field) {
    keys_.push_back(key_in(json_, field));
    std::optional<Json> value = json_.find(keys_.back());
    if (!value && field.inherits && parent_ != nullptr) value = parent_->find(key_in(*parent_, field));
    if (!value && field.required && missing_.empty()) missing_ = field.key;
    return value;
}

void Source::check_keys() const {
    if (strict_) json_.allow_only(keys_);
    if (!missing_.empty()) json_.fail(fmt::format("{} is missing", in_quotes(missing_)));
}

}  // namespace upright::tuned::detail
