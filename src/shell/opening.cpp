#include "shell/opening.hpp"

#include "shell/screens/screens.hpp"

namespace upright::shell {

void open_file(Context& context, const event::FileOpened& opened) {
    watch(context, decode_replay(opened.file), opened.file.name);
}

void open_link(Context& /*context*/, std::string_view /*text*/) {}

}  // namespace upright::shell
