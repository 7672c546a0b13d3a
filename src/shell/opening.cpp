#include "shell/opening.hpp"

#include <upright/data/text.hpp>
#include <upright/data/tiled_file.hpp>

#include "shell/backup.hpp"
#include "shell/documents/workspace.hpp"
#include "shell/link.hpp"
#include "shell/screens/screens.hpp"
#include "shell/store/backup_file.hpp"

namespace upright::shell {
namespace {

bool is_for(const ToolCartridge& tool, std::string_view bytes) {
    return tool.format && !tool.format->ending_of(bytes).empty();
}

void edit(Context& context, const ToolCartridge& tool, const event::FileOpened& opened) {
    for (const auto& [screen, workspace] : context.editors) {
        if (workspace->cartridge().id != tool.id) continue;
        workspace->open(opened.file, opened.path);
        context.return_to(screen);
        return;
    }
    context.open(tool_screen(context, tool, tool.open(std::nullopt), opened));
}

void play(Context& context, const Cartridge& game, const event::FileOpened& opened) {
    OwnedFile level = opened.file;
    if (!opened.path.empty()) {
        level.bytes = context.host.import_file(opened.path);
    } else if (TiledFile::recognises(level.bytes)) {
        throw Error(context.tr("{} is a Tiled map, which only the desktop program can play.", level.name));
    }
    start_game(context, {.timeline = new_game(context, game, {}, std::move(level))});
}

/// A game with an editor gets its levels through that.
bool plays_files(const Cabinet& cabinet, const Cartridge& game) {
    const auto edits = [&](const ToolCartridge& tool) { return tool.format && tool.game == game.info.id; };
    return game.info.takes_levels && std::ranges::none_of(cabinet.tools, edits);
}

}  // namespace

void open_file(Context& context, const event::FileOpened& opened) {
    const File file = opened.file;
    if (Backup::recognises(file.bytes)) {
        restore(context, opened.file);
        return;
    }
    if (is_replay(file.bytes)) {
        watch(context, decode_replay(file), opened.file.name);
        return;
    }

    // A tool knows its files by their look, so what it has to say of one is the message.
    std::string fault;
    for (const ToolCartridge& tool : context.cabinet.tools) {
        try {
            if (is_for(tool, file.bytes)) {
                edit(context, tool, opened);
                return;
            }
        } catch (const Error& error) {
            if (fault.empty()) fault = error.what();
        }
    }

    // A game can only be asked to try.
    std::string as_level;
    for (const Cartridge* game : context.cabinet.cartridges()) {
        try {
            if (plays_files(context.cabinet, *game)) {
                play(context, *game, opened);
                return;
            }
        } catch (const Error& error) {
            const bool is_text = !file.bytes.empty() && file.bytes.find('\0') == std::string_view::npos;
            if (!is_text || !as_level.empty()) continue;
            as_level =
                "\n" + context.tr("As a level for {}: {}", context.tr.of(game->assets, game->info.title), error.what());
        }
    }
    if (!fault.empty()) throw Error(fault);
    throw Error(context.tr("{} is nothing that this program can open.", file_name(file.name)) + as_level);
}

void open_link(Context& context, std::string_view text) {
    if (!is_link(text)) throw Error(context.tr("That is not one of this program's links."));
    event::FileOpened opened;
    try {
        opened.file = decode_link(text);
    } catch (const NewerVersion&) {
        throw Error(context.tr("This link is from a newer version."));
    } catch (const Error&) {
        throw Error(context.tr("This link is cut short or damaged. Copy all of it, and try again."));
    }
    // One click on a stranger's link must not change the player's scores and settings.
    if (Backup::recognises(opened.file.bytes)) throw Error(context.tr("That is not one of this program's links."));
    open_file(context, opened);
}

}  // namespace upright::shell
