// Brings the Aseprite files, exports and atlases of a folder into its Art.
#pragma once

#include <mutex>
#include <upright/draw/art.hpp>

#include "draw/sheets/plan.hpp"

namespace upright::detail {

/// A value that is made when it is first asked for, by whichever thread.
template <class T>
class Late {
public:
    explicit Late(std::function<T()> make) : make_(std::move(make)) {}

    const T& get() {
        const std::lock_guard lock(mutex_);
        if (!value_) value_ = make_();
        make_ = nullptr;
        return *value_;
    }

private:
    std::mutex mutex_;
    std::function<T()> make_;
    std::optional<T> value_;
};

class LateSheet : public Late<Sheet> {
public:
    using Late::Late;
};

/// Exports and their tags have the first claim to a name, then PNGs and .art files, and last the frames of atlases and
/// the imported files. So a picture in a game never changes because its source has been put beside it.
class SheetFolder {
public:
    /// Adds the exports and their tags.
    SheetFolder(Art& art, Files files);

    /// Whether a PNG is the picture of an export or atlas, and so no sheet of its own.
    [[nodiscard]] bool uses(std::string_view png) const { return used_.contains(png); }
    /// Adds everything else, but under none of the names in `reserved`.
    void finish(const std::set<std::string>& reserved);

private:
    /// One file that has been read.
    struct Read {
        File file;
        /// That of its whole sheet.
        std::string name;
        std::shared_ptr<const sheets::Plan> plan;
        std::shared_ptr<Late<std::vector<Sheet>>> sheets;
        /// Whether its whole sheet and its tags have been added.
        bool has_claimed = false;
        std::string fault;
    };

    [[nodiscard]] std::optional<File> find(const std::string& path) const;
    void read(Read& read);
    void claim(Read& read);
    void add_rest(const Read& read, const std::set<std::string>& reserved);
    [[nodiscard]] bool is_taken(const std::string& name) const;

    Art& art_;
    /// By their names in lower case.
    std::map<std::string, File> files_;
    std::set<std::string_view> used_;
    std::vector<Read> reads_;
};

}  // namespace upright::detail
