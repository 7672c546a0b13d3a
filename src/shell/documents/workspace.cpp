#include "shell/documents/workspace.hpp"

#include <upright/data/bytes.hpp>
#include <upright/replay/replay.hpp>

#include "shell/screens/screens.hpp"

namespace upright::shell {
namespace {

/// Between two autosaves during a long stroke.
constexpr double check_seconds = 1;
/// Between two tries of a write that fails.
constexpr double retry_seconds = 5;

/// Reads each file once, so that undo does not depend on what happens to it afterwards.
FileLoader remembering(FileLoader loader) {
    if (!loader.read) return loader;
    loader.read = [read = loader.read, files = std::make_shared<std::vector<OwnedFile>>()](std::string_view path) {
        const auto known = std::ranges::find(*files, path, &OwnedFile::name);
        return known != files->end() ? known->bytes
                                     : files->emplace_back(OwnedFile{std::string(path), read(path)}).bytes;
    };
    return loader;
}

}  // namespace

Workspace::Workspace(Context& context, ToolCartridge cartridge, std::shared_ptr<Tool> tool)
    : context_(context),
      cartridge_(std::move(cartridge)),
      tool_(std::move(tool)),
      document_(*tool_->document()),
      folder_(context, cartridge_),
      history_(document_.write()),
      autosave_(folder_, {.untouched = true}, history_.current(), {}) {}

std::string Workspace::name() const {
    const std::string own = document_.name();
    if (!own.empty()) return std::string(cartridge_.assets.words(context_.tr.language())(own));
    const std::optional<Origin>& origin = autosave_.origin();
    return origin ? std::string(file_name(origin->path)) : folder_.name_of(autosave_.stored().stem);
}

// Changing to another document.

void Workspace::change_to(StoredDocument stored, File file, std::optional<Origin> origin) {
    flush();
    FileLoader loader = remembering(context_.host.file_loader(origin ? origin->path : ""));
    document_.read(file, loader);
    context_.tell_of(document_.notes());
    loader_ = std::move(loader);
    history_ = UndoHistory(std::string(file.bytes));
    autosave_ = Autosave(folder_, std::move(stored), file.bytes, std::move(origin));
}

void Workspace::load(const StoredDocument& stored) {
    std::optional<std::string> bytes = folder_.read(stored.file);
    if (!bytes) throw Error(context_.tr("{} is no longer there, or cannot be read.", stored.file));
    std::optional<Origin> origin = folder_.origin_of(stored.file);
    const std::optional<std::string> own = origin ? context_.host.read_file(origin->path) : std::nullopt;
    if (!own) {
        origin.reset();
    } else if (origin->hash == hash_bytes(*bytes)) {
        // Nothing here is unsaved, so what has since been done to the file counts.
        bytes = own;
        origin->hash = hash_bytes(*own);
    }
    change_to(stored, {origin ? origin->path : stored.file, *bytes}, origin);
}

void Workspace::open(const StoredDocument& stored) {
    if (stored.file != autosave_.stored().file) load(stored);
    const std::vector<StoredDocument> all = folder_.list();
    if (all.empty() || all[0].file != stored.file) autosave_.write();
}

void Workspace::open(File file, const std::string& path) {
    commit();
    if (!path.empty()) {
        open_own_file(file, path);
        return;
    }
    if (const std::optional<StoredDocument> same = folder_.find(file.bytes)) {
        open(*same);
        return;
    }
    change_to({.stem = folder_.stem_for(file.name)}, file);
    autosave_.write();
}

void Workspace::open_own_file(File file, const std::string& path) {
    const std::uint64_t hash = hash_bytes(file.bytes);
    bool has_changed = false;
    for (const StoredDocument& stored : folder_.list()) {
        const std::optional<Origin> origin = folder_.origin_of(stored.file);
        const std::optional<std::string> bytes =
            origin && origin->path == path ? folder_.read(stored.file) : std::nullopt;
        if (!bytes) continue;
        const bool unsaved = hash_bytes(*bytes) != origin->hash && *bytes != file.bytes;
        if (!unsaved) {
            change_to(stored, file, Origin{path, hash});
            autosave_.write();
            return;
        }
        if (origin->hash != hash) {
            has_changed = true;
            break;
        }
        open(stored);
        history_ = UndoHistory(std::string(file.bytes));
        history_.add(*bytes);
        context_.notices.tell(context_.tr("Your unsaved changes are back. Undo shows the file as it is."));
        return;
    }
    change_to({.stem = folder_.stem_for(path)}, file, Origin{path, hash});
    if (has_changed)
        context_.notices.tell(context_.tr("The file has changed. Your unsaved version of it is in the list."));
    autosave_.write();
}

bool Workspace::load_last() {
    for (const StoredDocument& stored : folder_.list()) {
        try {
            load(stored);
            return true;
        } catch (const NewerVersion&) {
            context_.notices.warn_once(context_.tr("{} is from a newer version, and was left as it is.", stored.file));
        } catch (const Error& error) {
            context_.notices.warn_once(context_.tr("A file could not be read: {}", error.what()));
        }
    }
    return false;
}

void Workspace::start(std::string_view bytes) {
    commit();
    const Autosave before = autosave_;
    const bool replaces = before.stored().untouched;
    change_to({.stem = folder_.next_stem(replaces ? before.stored().file : ""), .untouched = true},
              {cartridge_.id, bytes});
    if (replaces) autosave_.take_place_of(before);
    autosave_.write();
}

// Changing this document.

void Workspace::update(double now, bool at_rest) {
    if (at_rest) commit();
    if (now < next_check_) return;
    next_check_ = now + check_seconds;
    if (const std::optional<std::string> bytes = changed_ ? written() : std::nullopt) store(*bytes);
    autosave_.maintain();
    if (now < next_retry_) return;
    next_retry_ = now + retry_seconds;
    context_.store.queue().retry();
}

void Workspace::flush() {
    commit();
    autosave_.maintain();
}

void Workspace::commit() {
    std::optional<std::string> bytes = changed_ ? written() : std::nullopt;
    changed_ = false;
    if (!bytes) return;
    store(*bytes);
    if (*bytes != history_.current()) history_.add(std::move(*bytes));
}

std::optional<std::string> Workspace::written() {
    try {
        return document_.write();
    } catch (const Error& error) {
        context_.notices.interrupt(context_.tr.of(cartridge_.assets, error.what()), true);
        restore();
        return std::nullopt;
    }
}

void Workspace::store(const std::string& bytes) {
    if (bytes != autosave_.bytes()) autosave_.change(bytes);
}

void Workspace::restore() {
    changed_ = false;
    document_.restore({name(), history_.current()}, loader_);
    store(history_.current());
}

void Workspace::step(int way) {
    commit();
    if (!history_.step(way)) return;
    try {
        restore();
    } catch (const Error&) {
        history_.step(-way);
        throw;
    }
}

void Workspace::rename(std::string name) {
    document_.rename(std::move(name));
    note_change();
    commit();
}

// Saving, copying and deleting.

void Workspace::save() {
    commit();
    if (autosave_.origin()) {
        save_own_file({});
        return;
    }
    autosave_.change(history_.current(), [&context = context_, name = name()](const WriteResult& result) {
        if (!result.written()) {
            context.report_export({.failure = result.failure});
            return;
        }
        context.notices.interrupt(context.tr("Saved in your list as {}", name), false);
    });
}

/// `agreed` is another program's version of the file, which is safe in the list and may be replaced.
void Workspace::save_own_file(const std::optional<std::string>& agreed) {
    if (!autosave_.origin()) return;
    const Origin origin = *autosave_.origin();
    const std::string& bytes = autosave_.bytes();
    const std::optional<std::string> present = context_.host.read_file(origin.path);
    if (present && present != agreed && present != bytes && hash_bytes(*present) != origin.hash) {
        ask_to_replace(origin, *present);
        return;
    }
    const auto done = [self = shared_from_this(), origin, hash = hash_bytes(bytes)](const WriteResult& result) {
        self->context_.report_export(result);
        if (result.written() && self->is_from(origin.path)) self->autosave_.note_origin_written(hash);
    };
    context_.host.write_file(origin.path, bytes, done);
}

void Workspace::ask_to_replace(const Origin& origin, const std::string& present) {
    const auto keep_and_replace = [self = shared_from_this(), present, path = origin.path] {
        // The copy keeps the path, to find its tilesets. Its hash matches no file, so it counts as unsaved.
        Autosave copy(self->folder_, {.stem = self->autosave_.stored().stem}, present, Origin{path, 0});
        copy.write([self, present, path](const WriteResult& result) {
            if (!result.written()) {
                self->context_.report_export({.failure = result.failure});
                return;
            }
            if (self->is_from(path)) self->context_.attempt([&] { self->save_own_file(present); });
        });
    };
    const Translator& tr = context_.tr;
    const std::string text =
        tr("{} has changed since you opened it. If you replace it, that version is kept in your list.",
           file_name(origin.path));
    context_.open(question_screen(context_, {tr("Replace the file?"), text, tr("Replace"), "save", keep_and_replace}));
}

void Workspace::duplicate() {
    commit();
    const std::string copy_name = document_.name().empty() ? "" : context_.tr("{} copy", name());
    change_to({.stem = folder_.next_stem()}, {cartridge_.id, document_.write_standalone()});
    autosave_.write();
    if (!copy_name.empty()) rename(copy_name);
}

void Workspace::remove(const StoredDocument& stored) {
    folder_.remove(stored.file);
    if (stored.file != autosave_.stored().file) return;
    // It must not be put back.
    changed_ = false;
    autosave_ = Autosave(folder_, {.untouched = true}, history_.current(), {});
    if (!load_last())
        change_to({.untouched = true}, {cartridge_.id, cartridge_.open(std::nullopt)->document()->write()});
}

}  // namespace upright::shell
