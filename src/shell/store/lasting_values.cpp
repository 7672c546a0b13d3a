#include "shell/store/lasting_values.hpp"

#include <algorithm>

namespace upright::shell {
namespace {

constexpr std::string_view values_ending = ".values";
constexpr std::size_t most_files = 8;

}  // namespace

LastingValues::LastingValues(Store& store, std::string_view game)
    : store_(store), folder_(fmt::format("values/{}/", game)) {
    reload();
}

void LastingValues::reload() {
    // Another copy may replace a file between the listing and the reading.
    if (!read_all()) read_all();
}

bool LastingValues::read_all() {
    const std::set<std::string> known = std::exchange(files_, {});
    const std::vector<std::string> stems = store_.list(folder_, values_ending);
    for (const std::string& stem : stems) {
        const std::string name = folder_ + stem + std::string(values_ending);
        if (known.contains(name) || store_.load(name, [&](File file) { ledger_.merge(Ledger::decode(file)); }))
            files_.insert(name);
    }
    return files_.size() == stems.size();
}

std::string LastingValues::write(const Ledger& part, const std::string& older, std::string needs) {
    ledger_.merge(part);
    std::string name = folder_ + store_.unique_token() + std::string(values_ending);
    WriteOptions options{.needs = std::move(needs)};
    if (!older.empty()) options.replaces.push_back(older);
    store_.write(name, part.encode(), std::move(options));
    files_.erase(older);
    files_.insert(name);
    return name;
}

void LastingValues::take_up(const Ledger& part, std::string needs) {
    if (ledger_.merge(part)) write(part, "", std::move(needs));
}

void LastingValues::tidy(const std::set<std::string>& open_runs) {
    // A part that waits for its save must not be stored without it.
    const auto unstored = [&](const std::string& name) { return waits(name); };
    if (files_.size() <= most_files || std::ranges::any_of(files_, unstored)) return;
    ledger_.prune(open_runs);
    const std::string name = folder_ + store_.unique_token() + std::string(values_ending);
    store_.write(name, ledger_.encode(), {.replaces = {files_.begin(), files_.end()}});
    files_ = {name};
}

}  // namespace upright::shell
