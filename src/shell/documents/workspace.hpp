// The document that a tool has open: its undo history, its autosave, and the user's own file if it came from one.
#pragma once

#include "shell/documents/autosave.hpp"
#include "shell/documents/undo_history.hpp"

namespace upright::shell {

class Workspace : public std::enable_shared_from_this<Workspace> {
public:
    /// The tool must have a document. What it shows now is not stored until it is changed.
    Workspace(Context& context, ToolCartridge cartridge, std::shared_ptr<Tool> tool);
    Workspace(const Workspace&) = delete;
    Workspace& operator=(const Workspace&) = delete;

    [[nodiscard]] const ToolCartridge& cartridge() const { return cartridge_; }
    [[nodiscard]] const DocumentFolder& folder() const { return folder_; }
    [[nodiscard]] const Document& document() const { return document_; }
    [[nodiscard]] const Autosave& autosave() const { return autosave_; }
    [[nodiscard]] std::string name() const;
    /// With a star if the user's own file lacks some of its changes.
    [[nodiscard]] std::string title() const { return autosave_.ahead_of_origin() ? "* " + name() : name(); }

    // These change to another document. For a bad one they throw Error, and change nothing.

    /// Leaves its file as it is.
    void load(const StoredDocument& stored);
    /// Also puts it first in the list, so that it is there on the next visit.
    void open(const StoredDocument& stored);
    /// `path` is empty unless Save should write there.
    void open(File file, const std::string& path);
    /// Loads the first in the list that can be read. Gives whether there was one.
    bool load_last();
    void start(std::string_view bytes);

    void note_change() { changed_ = true; }
    /// `at_rest` says that no button is down, so that a change is complete.
    void update(double now, bool at_rest);
    /// Stores all that is not stored yet.
    void flush();
    /// -1 undoes, and 1 redoes.
    void step(int way);
    void rename(std::string name);
    /// To the user's own file, if it came from one. Says how it went.
    void save();
    /// Changes to a copy of it.
    void duplicate();
    /// Deletes a document of the list. If it is the open one, the next is opened.
    void remove(const StoredDocument& stored);

private:
    void commit();
    /// Nothing, if the document's file cannot hold the last change, which is then taken back.
    [[nodiscard]] std::optional<std::string> written();
    void store(const std::string& bytes);
    void restore();
    void change_to(StoredDocument stored, File file, std::optional<Origin> origin = {});
    void open_own_file(File file, const std::string& path);
    [[nodiscard]] bool is_from(const std::string& path) const {
        return autosave_.origin() && autosave_.origin()->path == path;
    }
    void save_own_file(const std::optional<std::string>& agreed);
    void ask_to_replace(const Origin& origin, const std::string& present);

    Context& context_;
    ToolCartridge cartridge_;
    std::shared_ptr<Tool> tool_;
    Document& document_;
    DocumentFolder folder_;
    FileLoader loader_;
    UndoHistory history_;
    Autosave autosave_;
    bool changed_ = false;
    double next_check_ = 0;
    double next_retry_ = 0;
};

}  // namespace upright::shell
