// The files of a tool that edits something: the saved ones, which are numbered, and one that holds unsaved work from
// one visit to the next.
#pragma once

#include <functional>
#include <string>
#include <upright/play/tool.hpp>

namespace upright {

class Drafts {
public:
    /// Opens a file, or throws Error.
    using Reader = std::function<void(File)>;

    /// "stage" and ".tmj" give stage-001.tmj, and so on.
    Drafts(std::string stem, std::string ending) : stem_(std::move(stem)), ending_(std::move(ending)) {}

    void keep_unsaved(Desk& desk, std::string bytes) const;
    /// False if the last visit left none. Call it first, or that work may be written over. A damaged file is set aside,
    /// and one from a newer version throws.
    bool restore_unsaved(Desk& desk, const Reader& read) const;

    /// Saves under `name`, or under a new one if that is empty, and hands the file to the user. Gives the name.
    std::string save(Desk& desk, std::string bytes, std::string name = {}) const;
    /// Opens the saved files in turn, newest first. Gives the name, or none if it could not be opened.
    std::string open_next(Desk& desk, const Reader& read);

private:
    [[nodiscard]] std::vector<std::string> saved(Desk& desk) const;
    [[nodiscard]] std::string unsaved_name() const { return "unsaved" + ending_; }

    std::string stem_;
    std::string ending_;
    int opened_ = 0;
};

}  // namespace upright
