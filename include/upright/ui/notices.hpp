// Short messages that show over any screen, one at a time, and go by themselves.
#pragma once

#include <deque>
#include <optional>
#include <set>
#include <upright/ui/painter.hpp>

namespace upright::ui {

class Notices {
public:
    /// Takes the place of an earlier one, but waits behind warnings.
    void tell(std::string text);
    /// Waits its turn, and is never pushed aside by what is only told.
    void warn(std::string text);
    /// The same warning is never given twice.
    void warn_once(std::string text);
    /// Takes the place of all others, at once.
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
