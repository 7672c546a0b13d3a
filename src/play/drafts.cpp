#include <fmt/core.h>

#include <algorithm>
#include <upright/play/drafts.hpp>
#include <upright/play/replay.hpp>

namespace upright {

void Drafts::keep_unsaved(Desk& desk, std::string bytes) const { desk.save(unsaved_name(), std::move(bytes)); }

bool Drafts::restore_unsaved(Desk& desk, const Reader& read) const {
    const std::optional<OwnedFile> file = desk.load(unsaved_name());
    if (!file) return false;
    try {
        read(*file);
        return true;
    } catch (const NewerVersion&) {
        throw;
    } catch (const Error& error) {
        desk.set_aside(unsaved_name(), error.what());
        return false;
    }
}

std::string Drafts::save(Desk& desk, std::string bytes, std::string name) const {
    const std::vector<std::string> names = saved(desk);
    for (std::size_t number = names.size() + 1; name.empty(); ++number) {
        name = fmt::format("{}-{:03}{}", stem_, number, ending_);
        if (std::ranges::count(names, name) > 0) name.clear();
    }
    desk.save(name, std::move(bytes));
    desk.remove(unsaved_name());
    desk.share(name);
    return name;
}

std::vector<std::string> Drafts::saved(Desk& desk) const {
    std::vector<std::string> names = desk.list();
    std::erase_if(names, [&](const std::string& name) { return name == unsaved_name() || !name.ends_with(ending_); });
    return names;
}

std::string Drafts::open_next(Desk& desk, const Reader& read) {
    const std::vector<std::string> names = saved(desk);
    if (names.empty()) {
        desk.notify("Nothing has been saved yet.");
        return {};
    }
    const std::string& name = names[wrap(-++opened_, static_cast<int>(names.size()))];
    const std::optional<OwnedFile> file = desk.load(name);
    if (!file) return {};
    try {
        read(*file);
    } catch (const Error& error) {
        desk.notify(error.what());
        return {};
    }
    desk.notify(name);
    return name;
}

}  // namespace upright
