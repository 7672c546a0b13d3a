// What a tool edits. A tool that can read and write its document gets the rest from the cabinet: autosave, undo, a list
// with pictures, names, links, and opening and saving the user's own files. See docs/tools.md.
#pragma once

#include <functional>
#include <string>
#include <upright/data/file.hpp>
#include <upright/data/file_loader.hpp>
#include <upright/draw/canvas.hpp>
#include <vector>

namespace upright {

class Document {
public:
    virtual ~Document() = default;

    /// Reads a file in place of what it held. For a bad file it throws Error, or NewerVersion, and stays as it was.
    virtual void read(File file, const FileLoader& loader) = 0;
    /// Gives a message for each thing that the last `read` has passed over. The user sees them when a document opens.
    [[nodiscard]] virtual std::vector<std::string> notes() const { return {}; }
    /// Does as `read` does for undo and redo, where the view should stay as it is.
    virtual void restore(File file, const FileLoader& loader) { read(file, loader); }
    /// Gives the bytes of its file. If it throws Error, the user is told and the last change is taken back.
    [[nodiscard]] virtual std::string write() const = 0;
    /// Gives the bytes for a link, which can bring no other file with it.
    [[nodiscard]] virtual std::string write_standalone() const { return write(); }

    /// The name is kept in the file, and so travels with it. It may be empty.
    [[nodiscard]] virtual std::string name() const = 0;
    virtual void rename(std::string name) = 0;
    /// Draws it for the list, on a canvas of the tool's size. Gives the part to show.
    virtual Rect draw_picture(Canvas& canvas) const = 0;
};

struct DocumentFormat {
    /// These are in English, such as "Stage" and "Stages". Documents without a name are "Stage 1", "Stage 2" and so on.
    std::string_view noun;
    std::string_view plural;
    /// The endings of its files, such as ".json".
    std::vector<std::string_view> endings;
    /// Gives the ending for a file that looks like one of these documents, even a damaged one. For any other file it
    /// gives an empty text.
    std::function<std::string_view(std::string_view bytes)> ending_of;
    /// Files that other programs need beside a document, such as a tileset's picture.
    std::vector<File> companions;
};

}  // namespace upright
