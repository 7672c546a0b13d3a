#include "shell/backup.hpp"

#include <algorithm>
#include <upright/data/bytes.hpp>

#include "shell/store/backup_file.hpp"

namespace upright::shell {
namespace {

constexpr const char* documents_folder = "tools/";
constexpr const char* replays_folder = "replays/";
/// The replays come last, as they alone may be left out.
constexpr std::array folders{"config/",    "progress/", "values/",        "scores/",     "saves/",
                             "suspended/", "content/",  documents_folder, replays_folder};

/// The same for equal documents of one tool, whatever their names.
std::uint64_t document_hash(File file) {
    return hash_bytes(file.bytes, hash_bytes(file.name.substr(0, file.name.rfind('/'))));
}

/// Whether it is one that a tool lists, rather than a file that goes with one.
bool is_document(const Cabinet& cabinet, std::string_view name) {
    const auto is_its_own = [&](const ToolCartridge& tool) {
        const auto has_ending = [&](std::string_view ending) { return name.ends_with(ending); };
        return tool.format && name.starts_with(fmt::format("{}/", tool.id)) &&
               std::ranges::any_of(tool.format->endings, has_ending);
    };
    return std::ranges::any_of(cabinet.tools, is_its_own);
}

/// A document that differs from the one of its name here is added beside it. Gives how many were added.
int merge_documents(const Cabinet& cabinet, Store& store, Backup& backup) {
    const std::vector<std::string> own_names = store.list(documents_folder, "");
    std::set<std::uint64_t> own;
    for (const std::string& name : own_names) {
        store.load(documents_folder + name, [&](File file) { own.insert(document_hash(file)); });
    }
    int count = 0;
    for (const std::string& short_name : backup.list(documents_folder)) {
        std::string name = documents_folder + short_name;
        const std::string& bytes = backup.files.at(name);
        const std::uint64_t hash = document_hash({name, bytes});
        if (own.contains(hash)) continue;
        if (std::ranges::binary_search(own_names, short_name)) {
            const std::size_t ending = std::min(name.find('.', name.rfind('/')), name.size());
            name.insert(ending, "-" + store.unique_token());
        }
        store.write(name, bytes);
        count += is_document(cabinet, short_name) ? 1 : 0;
    }
    return count;
}

}  // namespace

void back_up(Context& context) {
    constexpr std::size_t most_bytes_around_a_file = 16;
    Backup backup;
    backup.cabinet = context.cabinet.id;
    std::size_t size = 1024;
    int left_out = 0;
    for (const std::string folder : folders) {
        for (const std::string& short_name : context.store.list(folder, "")) {
            const std::string name = folder + short_name;
            std::optional<std::string> bytes = context.store.queue().read(name);
            if (!bytes) continue;
            const std::size_t more = name.size() + bytes->size() + most_bytes_around_a_file;
            if (size + more <= Backup::max_bytes) {
                size += more;
                backup.files[name] = std::move(*bytes);
            } else if (folder == replays_folder) {
                ++left_out;
            } else {
                throw Error(
                    context.tr("There is more data than the {} MB that a backup holds.", Backup::max_bytes >> 20));
            }
        }
    }
    if (left_out > 0) context.notices.warn_once(context.tr("The backup has no room for {} of the replays.", left_out));
    context.export_file(fmt::format("{}-{}{}", backup.cabinet, context.host.date(), Backup::ending), backup.encode());
}

void restore(Context& context, File file) {
    const Translator& tr = context.tr;
    Backup backup = Backup::decode(file);
    if (backup.cabinet != context.cabinet.id) {
        throw Error(tr("{} is a backup of another program: {}", file.name, backup.cabinet));
    }
    // Its messages would speak of the player's own files.
    Notices unheard;
    Store theirs(context.host, backup, tr, unheard);

    SettingsFile their_settings(theirs);
    their_settings.reload();
    context.change_settings([&](Settings& settings) { merge(settings, their_settings.settings(), context.host); });
    const int documents = merge_documents(context.cabinet, context.store, backup);
    // Saves go first, so that replays cannot take their room.
    std::deque<GameData> their_games;
    int saves = 0;
    for (GameData* game : context.all_game_data()) {
        GameData& other = their_games.emplace_back(theirs, game->cartridge);
        game->history.reload();
        game->progress.merge(other.progress);
        game->values.take_up(other.values.ledger());
        saves += game->saves.merge(other.saves);
    }
    int scores = 0;
    for (GameData& other : their_games)
        scores += context.game_data(other.cartridge.info.id).history.merge(other.history);
    context.keep_within_budget();

    std::string summary = tr("Restored. New scores: {}. Saved games: {}. Documents: {}.", scores, saves, documents);
    const bool partly = theirs.has_unread_files();
    if (partly) summary += "\n" + tr("Some of its files are damaged or from a newer version, and were passed over.");
    context.store.queue().when_settled([&context, summary, partly](const WriteResult& result) {
        if (result.written()) {
            context.notices.interrupt(summary, partly);
            return;
        }
        context.notices.interrupt(context.tr("Restored, but not all of it could be stored. Keep the backup.") + "\n" +
                                      failure_text(context.tr, result),
                                  true);
    });
}

}  // namespace upright::shell
