// A folder of assets, ready for use. Pictures, sounds and translations are each read when first asked for, so that
// the cabinet starts at once. Translations are the .po files, in any subfolder.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <upright/data/file.hpp>
#include <vector>

namespace upright {

class Art;
class Catalogue;
class SoundBank;

/// This is a handle, so copies share one set of assets. Any thread may use it.
class Assets {
public:
    /// The files must outlive it, as embedded ones do.
    Assets(Files files = {});

    [[nodiscard]] Files files() const;
    [[nodiscard]] const Art& art() const;
    [[nodiscard]] const SoundBank& sounds() const;
    /// The tags of the languages that there are catalogues for, in alphabetical order.
    [[nodiscard]] std::vector<std::string> languages() const;
    /// The translations for a language, or for the nearest in the same script: "de-AT" may get those of "de". Without
    /// any, it gives each text as written. A faulty file is left out.
    [[nodiscard]] const Catalogue& words(std::string_view language) const;
    /// Gives a message for each of that language's files that is faulty, or has characters that no font here has.
    [[nodiscard]] std::vector<std::string> word_faults(std::string_view language) const;

    /// Adds or replaces one file, for every copy. If it cannot be read, throws Error and changes nothing.
    /// A file that fails alone is tried together with those refused before, since files may depend on each other.
    /// References from the functions above stay valid, and keep the old version.
    /// `check` is first given the assets as they would be, and may throw too.
    void replace(File file, const std::function<void(const Assets&)>& check = {}) const;

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

/// The assets that the build has embedded in this program, if any.
Files program_assets();

}  // namespace upright
