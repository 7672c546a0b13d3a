#include "platform/web/browser_host.hpp"

#include <algorithm>
#include <utility>

#include "platform/web/page.hpp"

namespace upright {
namespace {

std::vector<std::string> take_all() {
    std::vector<std::string> all;
    while (auto next = page::take()) all.push_back(std::move(*next));
    return all;
}

}  // namespace

bool BrowserStorage::check(bool succeeded) {
    if (!succeeded) failures_.push_back(page::take_text());
    return succeeded;
}

std::optional<std::string> BrowserStorage::read(std::string_view name) {
    return check(page::read_stored(key(name))) ? page::take() : std::nullopt;
}

std::vector<std::string> BrowserStorage::list(std::string_view folder) {
    if (!check(page::list_stored(key(folder)))) return {};
    std::vector<std::string> names = take_all();
    std::erase_if(names, [](const std::string& name) { return name.find('/') != std::string::npos; });
    std::sort(names.begin(), names.end());
    return names;
}

void BrowserStorage::write(std::string_view name, std::string bytes) { check(page::write_stored(key(name), bytes)); }

void BrowserStorage::remove(std::string_view name) {
    if (failures_.empty()) check(page::remove_stored(key(name)));
}

void BrowserStorage::rename(std::string_view from, std::string_view to) {
    if (std::optional<std::string> bytes = read(from)) {
        write(to, std::move(*bytes));
        remove(from);
    }
}

std::vector<std::string> BrowserStorage::take_failures() { return std::exchange(failures_, {}); }

double BrowserHost::seconds() const { return page::seconds(); }
int BrowserHost::date() const { return page::date(); }

std::uint64_t BrowserHost::entropy() {
    const std::uint64_t high = page::entropy();
    return high << 32 | page::entropy();
}

std::vector<std::string> BrowserHost::languages() const {
    page::queue_languages();
    return take_all();
}

std::string BrowserHost::key_label(Key key) const {
    page::queue_key_label(static_cast<int>(key));
    return page::take_text();
}

void BrowserHost::set_full_screen(bool on) { page::set_full_screen(on); }
void BrowserHost::choose_replay() { page::choose_file(); }

std::string BrowserHost::export_file(std::string_view name, std::string bytes) {
    page::download(name, bytes);
    return std::string(name);
}

}  // namespace upright
