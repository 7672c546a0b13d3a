// The catalogues among a folder of assets, by their languages.
#pragma once

#include <set>
#include <upright/draw/art.hpp>
#include <upright/text/catalogue.hpp>

namespace upright {

class WordFiles {
public:
    /// Reads only their headers. The files must outlive it.
    explicit WordFiles(Files files);

    /// In alphabetical order.
    [[nodiscard]] const std::vector<std::string>& languages() const { return languages_; }
    /// It is read when first asked for, without any faulty file.
    [[nodiscard]] const Catalogue& catalogue(std::string_view language);
    /// Whether `faults` may find any. It asks the catalogue that is in use anyway, and reads no file again.
    [[nodiscard]] bool may_have_faults(std::string_view language);
    /// `art` is called only if the built-in font lacks a character.
    [[nodiscard]] std::vector<std::string> faults(std::string_view language,
                                                  const std::function<const Art&()>& art) const;

private:
    /// A later file's translations take the place of an earlier one's.
    [[nodiscard]] std::vector<File> files_for(std::string_view language) const;

    std::multimap<std::string, File> files_;
    std::vector<std::string> languages_;
    std::map<std::string, Catalogue, std::less<>> catalogues_;
    std::set<std::string, std::less<>> faulty_languages_;
};

}  // namespace upright
