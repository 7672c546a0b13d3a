#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <upright/draw/art.hpp>
#include <upright/play/assets.hpp>
#include <upright/play/setup.hpp>
#include <upright/sound/bank.hpp>
#include <upright/text/catalogue.hpp>

namespace upright {
namespace {

struct Version {
    std::vector<File> files;
    /// The file that this version brought, which `files` points into.
    OwnedFile replacement;
    std::optional<Art> art;
    std::optional<SoundBank> sounds;
    std::map<std::string, Catalogue, std::less<>> words;
};

}  // namespace

struct Assets::Shared {
    std::mutex mutex;
    /// The newest is last. The others are kept because a canvas, or a GIF in the making, may still point into them.
    std::list<Version> versions;
};

Assets::Assets(Files files) : shared_(std::make_shared<Shared>()) {
    shared_->versions.push_back({.files = {files.begin(), files.end()}});
}

Files Assets::files() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->versions.back().files;
}

const Art& Assets::art() const {
    const std::lock_guard lock(shared_->mutex);
    Version& now = shared_->versions.back();
    return now.art ? *now.art : now.art.emplace(now.files);
}

const SoundBank& Assets::sounds() const {
    const std::lock_guard lock(shared_->mutex);
    Version& now = shared_->versions.back();
    return now.sounds ? *now.sounds : now.sounds.emplace(now.files);
}

const Catalogue& Assets::words(std::string_view language) const {
    const std::lock_guard lock(shared_->mutex);
    Version& now = shared_->versions.back();
    if (const auto known = now.words.find(language); known != now.words.end()) return known->second;
    const std::string wanted = std::string(language) + ".po";
    Catalogue catalogue;
    for (const File& file : now.files) {
        if (file.name.substr(file.name.rfind('/') + 1) == wanted) catalogue.add(file);
    }
    return now.words.emplace(language, std::move(catalogue)).first->second;
}

void Assets::replace(File file, const std::function<void(const Assets&)>& check) const {
    const Files old = files();
    std::list<Version> trial(1);
    Version& next = trial.back();
    next.replacement = {std::string(file.name), std::string(file.bytes)};
    std::copy_if(old.begin(), old.end(), std::back_inserter(next.files),
                 [&](File kept) { return kept.name != file.name; });
    next.files.push_back(next.replacement);
    std::sort(next.files.begin(), next.files.end(), [](File a, File b) { return a.name < b.name; });

    next.art.emplace(next.files);
    next.sounds.emplace(next.files);
    if (file.name.ends_with(".po")) Catalogue().add(file);
    if (check) check(Assets(next.files));

    const std::lock_guard lock(shared_->mutex);
    shared_->versions.splice(shared_->versions.end(), trial);
}

}  // namespace upright
