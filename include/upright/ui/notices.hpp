// Short messages that show over any screen, one at a time, and go by themselves.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <upright/ui/painter.hpp>

namespace upright::ui {

class Notices {
public:
    /// Shows a message in place of an earlier one, but after any warnings.
    void tell(std::string text);
    /// Shows a warning in its turn. A message from `tell` never pushes it aside.
    void warn(std::string text);
    /// The same warning is never given twice.
    void warn_once(std::string text);
    /// Shows a message at once, in place of all others.
    void interrupt(std::string text, bool warning) { queue_ = {{.text = std::move(text), .warning = warning}}; }

    /// Gives whether what is shown has changed.
    bool update(double now);
    [[nodiscard]] std::optional<double> next_change() const { return empty() ? std::nullopt : queue_.front().until; }
    void draw(Painter& painter) const;

    [[nodiscard]] bool empty() const { return queue_.empty(); }
    [[nodiscard]] std::string showing() const { return empty() ? "" : queue_.front().text; }

private:
    struct Notice {
        std::string text;
        bool warning = false;
        std::optional<double> until;
    };

    std::deque<Notice> queue_;
    std::set<std::string> warned_;
};

}  // namespace upright::ui
