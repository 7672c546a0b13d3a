#include "shell/opening.hpp"

#include "shell/backup.hpp"
#include "shell/screens/screens.hpp"
#include "shell/store/backup_file.hpp"

namespace upright::shell {

void open_file(Context& context, const event::FileOpened& opened) {
    if (Backup::recognises(opened.file.bytes)) return restore(context, opened.file);
    watch(context, decode_replay(opened.file), opened.file.name);
}

void open_link(Context& /*context*/, std::string_view /*text*/) {}

}  // namespace upright::shell
