#include <algorithm>
#include <list>
#include <mutex>
#include <optional>
#include <upright/data/text.hpp>
#include <upright/draw/art.hpp>
#include <upright/error.hpp>
#include <upright/play/assets.hpp>
#include <upright/play/setup.hpp>
#include <upright/sound/bank.hpp>
#include <upright/text/catalogue.hpp>

#include "play/word_files.hpp"

namespace upright {
namespace {

struct Version {
    std::vector<File> files;
    /// The files that this version brought, which `files` points into.
    std::vector<OwnedFile> replacements;
    std::optional<Art> art;
    std::optional<SoundBank> sounds;
    std::optional<WordFiles> words;

    WordFiles& word_files() { return words ? *words : words.emplace(files); }
};

using Check = std::function<void(const Assets&)>;

/// Gives a list of one, which can be spliced into another without moving what it holds. Throws Error if it cannot be
/// read.
std::list<Version> changed_version(Files old, std::vector<OwnedFile> replacements, const Check& check) {
    std::list<Version> trial(1);
    Version& next = trial.back();
    next.files = {old.begin(), old.end()};
    next.replacements = std::move(replacements);
    for (const OwnedFile& file : next.replacements) {
        std::erase_if(next.files, [&](File kept) { return kept.name == file.name; });
        next.files.push_back(file);
        if (Catalogue::recognises(file.name)) Catalogue().add(file);
    }
    // The last good version of a sound stays. A fault in some other file does not hold this one up.
    for (const File file : next.replacements) {
        const SoundBank alone({&file, 1});
        if (!alone.faults().empty()) throw Error(alone.faults().front());
    }
    std::sort(next.files.begin(), next.files.end(), [](File a, File b) { return a.name < b.name; });
    next.art.emplace(next.files);
    // A font that has just been saved is surely meant to be used, so its fault is not left for the game to meet.
    for (const std::string_view fault : next.art->font_faults()) {
        const auto is_named = [&](const OwnedFile& file) { return fault.starts_with(file.name + ":"); };
        if (std::ranges::any_of(next.replacements, is_named)) throw Error(std::string(fault));
    }
    // The same goes for an atlas, whose message may also name its PNG.
    for (const std::string_view fault : next.art->sheet_faults()) {
        const auto is_named = [&](const OwnedFile& file) { return fault.find(file.name) != std::string_view::npos; };
        if (std::ranges::any_of(next.replacements, is_named)) throw Error(std::string(fault));
    }
    next.sounds.emplace(next.files);
    if (check) check(Assets(next.files));
    return trial;
}

}  // namespace

struct Assets::Shared {
    std::mutex mutex;
    /// The newest is last. The others are kept because a canvas, or a GIF in the making, may still point into them.
    std::list<Version> versions;
    /// Each may only be waiting for another file to be saved, as a PNG with a new frame waits for its name.
    std::vector<OwnedFile> refused;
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

std::vector<std::string> Assets::languages() const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->versions.back().word_files().languages();
}

const Catalogue& Assets::words(std::string_view language) const {
    const std::lock_guard lock(shared_->mutex);
    return shared_->versions.back().word_files().catalogue(language);
}

std::vector<std::string> Assets::word_faults(std::string_view language) const {
    std::unique_lock lock(shared_->mutex);
    WordFiles& words = shared_->versions.back().word_files();
    if (!words.may_have_faults(language)) return {};
    lock.unlock();
    return words.faults(language, [this]() -> const Art& { return art(); });
}

void Assets::replace(File file, const Check& check) const {
    const OwnedFile saved{std::string(file.name), std::string(file.bytes)};
    const auto is_replaced = [&](const OwnedFile& other) { return other.name == saved.name; };
    std::unique_lock lock(shared_->mutex);
    std::erase_if(shared_->refused, is_replaced);
    std::vector<OwnedFile> together = shared_->refused;
    lock.unlock();
    together.push_back(saved);

    std::list<Version> next;
    try {
        next = changed_version(files(), {saved}, check);
    } catch (const Error&) {
        lock.lock();
        shared_->refused = together;
        lock.unlock();
        if (together.size() == 1) throw;
        next = changed_version(files(), together, check);
    }
    // A page is a good PNG by itself, so only this finds out that a font has been waiting for it.
    const auto is_bmfont = [](const OwnedFile& other) { return lowercase(other.name).ends_with(".fnt"); };
    if (next.back().replacements.size() == 1 && std::any_of(together.begin(), together.end() - 1, is_bmfont)) {
        try {
            next = changed_version(files(), together, check);
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): its fault has been reported, and it goes on waiting.
        }
    }

    lock.lock();
    if (next.back().replacements.size() > 1) shared_->refused.clear();
    shared_->versions.splice(shared_->versions.end(), next);
}

}  // namespace upright
