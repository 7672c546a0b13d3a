#include "draw/font/game_font.hpp"

#include <algorithm>
#include <upright/data/text.hpp>

namespace upright::detail {
namespace {

/// A title that grows through every size would otherwise keep them all.
constexpr std::size_t most_kept_bytes = std::size_t{32} << 20;
constexpr int uses_between_counts = 16;

}  // namespace

GameFont::Loan GameFont::borrow(const Art* art, const TextStyle& style, bool japanese) {
    static const Art none;
    const Art& assets = art != nullptr ? *art : none;
    const auto found = assets.fonts_.find(style.font.name());
    if (found == assets.fonts_.end()) throw Error(unknown_name("font", style.font.name(), assets.font_names()));
    GameFont& font = *found->second;
    if (!font.source_) throw Error(font.fault_);
    const int size = style.size > 0 ? std::min(style.size, max_font_size) : font.source_->own_size();
    std::unique_lock lock(font.mutex_);
    return {std::move(lock), font.sized(size, style.crisp, japanese)};
}

std::string_view GameFont::name_of_one_with(const Art* art, char32_t character, std::string_view preferred) {
    std::string_view first;
    if (art == nullptr) return first;
    for (const auto& [name, font] : art->fonts_) {
        const std::lock_guard lock(font->mutex_);
        if (!font->source_ || !font->source_->advance(character, font->source_->own_size())) continue;
        if (name == preferred) return name;
        if (first.empty() || name < first) first = name;
    }
    return first;
}

SizedFont& GameFont::sized(int size, bool crisp, bool japanese) {
    if (++uses_ % uses_between_counts == 0) forget_old_sizes();
    Kept& kept = sizes_[{size, crisp, japanese}];
    if (!kept.font) kept.font = std::make_unique<SizedFont>(*source_, size, crisp, japanese);
    kept.last_use = uses_;
    return *kept.font;
}

void GameFont::forget_old_sizes() {
    const auto bytes_of = [](const Kept& kept) { return kept.font ? kept.font->bytes() : 0; };
    std::size_t bytes = 0;
    for (const auto& [key, kept] : sizes_) bytes += bytes_of(kept);
    while (bytes > most_kept_bytes) {
        const auto oldest =
            std::ranges::min_element(sizes_, {}, [](const auto& entry) { return entry.second.last_use; });
        bytes -= bytes_of(oldest->second);
        sizes_.erase(oldest);
    }
}

}  // namespace upright::detail
