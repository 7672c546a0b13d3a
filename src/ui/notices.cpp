#include <upright/ui/notices.hpp>

#include <algorithm>

namespace upright::ui {
namespace {

/// A folder full of damaged files must not hold the screen for minutes.
constexpr std::size_t most_waiting = 4;

double seconds_to_read(std::string_view text) {
    constexpr double bytes_per_second = 25;
    return std::clamp(text.size() / bytes_per_second, 2.5, 9.0);
}

}  // namespace

void Notices::tell(std::string text) {
    std::erase_if(queue_, [](const Notice& notice) { return !notice.warning; });
    queue_.push_back({.text = std::move(text)});
}

void Notices::warn(std::string text) {
    std::erase_if(queue_, [](const Notice& notice) { return !notice.warning && !notice.until; });
    const bool waits_already = std::ranges::find(queue_, text, &Notice::text) != queue_.end();
    if (queue_.size() < most_waiting && !waits_already) queue_.push_back({.text = std::move(text), .warning = true});
}

void Notices::warn_once(std::string text) {
    if (queue_.size() < most_waiting && warned_.insert(text).second) warn(std::move(text));
}

bool Notices::update(double now) {
    bool changed = false;
    if (const std::optional<double> until = next_change(); until && now >= *until) {
        queue_.pop_front();
        changed = true;
    }
    if (empty() || queue_.front().until) return changed;
    queue_.front().until = now + seconds_to_read(queue_.front().text);
    return true;
}

void Notices::draw(Painter& painter) const {
    constexpr float margin = 6;
    constexpr float icon_width = 24;
    constexpr float widest_text = 440;
    const Notice& notice = queue_.front();
    const Color color = notice.warning ? colors::amber : colors::sky;
    const float room = std::min(widest_text, painter.bounds().w - icon_width - 4 * margin);
    const TextStyle style{.wrap = static_cast<int>(room)};
    const Vec2 size = Vec2(painter.measure(notice.text, style)) + Vec2(icon_width + margin + 2, 2 * margin);
    const Rect box{std::floor((painter.bounds().w - size.x) / 2), margin, size.x, size.y};
    painter.plate(box.grown(1), colors::black, colors::black);
    painter.plate(box, colors::night, color);
    painter.icon(notice.warning ? "warning" : "info", left_part(box, icon_width).center(), color);
    painter.text(notice.text, box.corner() + Vec2(icon_width, margin), style);
}

}  // namespace upright::ui
