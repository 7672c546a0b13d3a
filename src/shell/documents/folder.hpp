// A tool's folder of documents. Each version of a document is a new file, such as
//
//     stage-004.000017-20270314-9f2c51d07ab3.tmj        stem, place in the order, date, random token
//
// which takes the place of the version before it. No file is changed by anyone but the window that made it, so two
// windows need no lock: if both edit one document, each ends with a version of its own. Any other file with the
// right ending is a document too, and comes after these.
#pragma once

#include <upright/data/file_name.hpp>
#include "shell/context.hpp"

namespace upright::shell {

/// The user's own file that a document came from, and that Save writes to.
struct Origin {
    std::string path;
    /// Of what that file held when it was last read or written.
    std::uint64_t hash = 0;
};

struct StoredDocument {
    /// Its name in the folder. Empty for a document that has never been stored.
    std::string file;
    /// Names it, unless its contents do.
    std::string stem;
    int order = 0;
    /// Of its last change, as YYYYMMDD, or 0.
    int date = 0;
    /// It is new, rolled or an example, and has been neither changed nor saved. The next such takes its place.
    bool untouched = false;
};

class DocumentFolder {
public:
    DocumentFolder(Context& context, const ToolCartridge& tool);

    /// The last used comes first.
    [[nodiscard]] std::vector<StoredDocument> list() const;
    [[nodiscard]] bool has(std::string_view file) const;
    [[nodiscard]] std::optional<std::string> read(const std::string& file) const;
    /// 0 if there is no such file.
    [[nodiscard]] std::uint64_t hash_of(const std::string& file) const;
    [[nodiscard]] std::optional<Origin> origin_of(const std::string& file) const;
    /// A document with exactly these bytes.
    [[nodiscard]] std::optional<StoredDocument> find(std::string_view bytes) const;

    /// Gives it a file's name that comes first in the list, and a numbered stem if it has none.
    void name_next_version(StoredDocument& document, std::string_view bytes) const;
    /// Such as "stage-004": the first after all in the folder, but for the file `leaving`.
    [[nodiscard]] std::string next_stem(std::string_view leaving = {}) const;
    /// For a file from elsewhere. It has a number of its own if the folder has that one already.
    [[nodiscard]] std::string stem_for(std::string_view path) const;
    /// "Stage 4" for that stem, in the player's language.
    [[nodiscard]] std::string name_of(std::string_view stem) const;

    /// The file `replaces`, if there is one, is removed once this is stored. Without `done`, a failure is told once.
    void write(const std::string& file, std::string bytes, const std::optional<Origin>& origin,
               const std::string& replaces, OnWritten done) const;
    void remove(const std::string& file) const;
    /// Tries any failed writes again, and waits. Gives whether some work is then still in memory alone.
    [[nodiscard]] bool has_unstored_work() const;

private:
    [[nodiscard]] int number_of(std::string_view stem) const;

    Context& context_;
    DocumentFormat format_;
    Assets assets_;
    std::string path_;
};

/// The lower-case ASCII letters and digits of a name, with dashes between them: safe in any file's name.
[[nodiscard]] std::string stem_from(std::string_view name);

}  // namespace upright::shell
