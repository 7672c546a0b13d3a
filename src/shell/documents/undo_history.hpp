// The versions of a document's file, to step back and forth through.
#pragma once

#include <string>
#include <vector>

namespace upright::shell {

class UndoHistory {
public:
    /// Past either limit the oldest steps go, but the last one can always be undone.
    static constexpr int most_steps = 500;
    static constexpr std::size_t most_bytes = std::size_t{32} << 20;

    explicit UndoHistory(std::string first = {}) { versions_.push_back(std::move(first)); }

    [[nodiscard]] const std::string& current() const { return versions_[place_]; }

    /// What could be redone is dropped.
    void add(std::string version) {
        ++place_;
        versions_.resize(place_);
        versions_.push_back(std::move(version));
        std::size_t bytes = 0;
        for (const std::string& kept : versions_) bytes += kept.size();
        for (; place_ > most_steps || (place_ > 1 && bytes > most_bytes); --place_) {
            bytes -= versions_.front().size();
            versions_.erase(versions_.begin());
        }
    }

    /// -1 undoes, and 1 redoes. Gives whether there was such a step.
    bool step(int way) {
        if (place_ + way < 0 || place_ + way >= std::ssize(versions_)) return false;
        place_ += way;
        return true;
    }

private:
    std::vector<std::string> versions_;
    int place_ = 0;
};

}  // namespace upright::shell
