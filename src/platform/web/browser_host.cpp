#include "platform/web/browser_host.hpp"

#include <algorithm>
#include <array>

#include "platform/web/page.hpp"

namespace upright {
namespace {

std::vector<std::string> take_all() {
    std::vector<std::string> all;
    while (auto next = page::take()) all.push_back(std::move(*next));
    return all;
}

constexpr const char* blocked = "The browser's storage is blocked.";
constexpr const char* full = "The browser's storage is full.";

}  // namespace

std::optional<std::string> BrowserStorage::read(std::string_view name) {
    return page::read_stored(key(name)) == page::Access::done ? page::take() : std::nullopt;
}

std::vector<std::string> BrowserStorage::list(std::string_view folder) {
    if (page::list_stored(key(folder)) != page::Access::done) throw Error(blocked);
    std::vector<std::string> names = take_all();
    std::sort(names.begin(), names.end());
    return names;
}

void BrowserStorage::write(std::string_view name, std::string bytes, OnWritten done) {
    const page::Access access = page::write_stored(key(name), bytes);
    if (access == page::Access::done) {
        done({.place = key(name)});
        return;
    }
    done({.failure = access == page::Access::full ? full : blocked, .out_of_room = access == page::Access::full});
}

void BrowserStorage::rename(std::string_view from, std::string_view to, OnWritten done) {
    write(to, read(from).value_or(""), [&](const WriteResult& result) {
        if (result.written()) remove(from);
        done(result);
    });
}

void BrowserStorage::remove(std::string_view name) { page::remove_stored(key(name)); }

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

bool BrowserHost::can_bind(Key key) const {
    // With Ctrl, Alt or Meta held, other keys become shortcuts that a page cannot stop, such as Ctrl+W.
    constexpr std::array browsers_own{Key::left_control, Key::right_control,
                                      Key::left_alt,     Key::right_alt,
                                      Key::left_meta,    Key::right_meta,
                                      Key::tab,          Key::f5,
                                      Key::f6,           Key::f7,
                                      Key::f10,          Key::f12};
    return std::find(browsers_own.begin(), browsers_own.end(), key) == browsers_own.end();
}

void BrowserHost::rumble(int device, float strength, double seconds) { page::rumble(device, strength, seconds); }
void BrowserHost::set_full_screen(bool on) { page::set_full_screen(on); }
void BrowserHost::choose_file() { page::choose_file(); }

std::string BrowserHost::page_address() const {
    page::queue_address();
    return page::take_text();
}

bool BrowserHost::copy_text(const std::string& text) { return page::copy_text(text); }

void BrowserHost::export_file(std::string_view name, std::string bytes, OnWritten done) {
    page::download(name, bytes);
    done({.place = std::string(name), .downloaded = true});
}

}  // namespace upright
