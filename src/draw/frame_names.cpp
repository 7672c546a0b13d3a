#include "draw/frame_names.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace upright {
namespace {

bool is_count(const SourceText& word) { return word.text.find_first_of("0123456789+-") == 0; }

void check_name(const SourceText& name) {
    if (is_count(name)) name.fail(fmt::format("expected a name before the count {}", in_quotes(name.text)));
    const std::size_t stray = name.text.find_first_of(",;:=#\"");
    if (stray == std::string_view::npos) return;
    name.part(stray).fail(fmt::format("a name cannot hold {}; put spaces between names, counts and comments",
                                      in_quotes(name.text.substr(stray, 1))));
}

/// A picture with several rows of frames may end in clear ones, which need no names.
int count_without_clear_end(const Sheet& sheet) {
    int count = sheet.count();
    while (count > 0 && sheet[count - 1].tight_bounds().w == 0) --count;
    return count;
}

}  // namespace

void FrameNames::read_line(std::span<const SourceText> words) {
    while (!words.empty()) {
        check_name(words[0]);
        const bool counted = words.size() > 1 && is_count(words[1]);
        runs.push_back({words[0], counted ? words[1].integer(1, Sheet::max_frames) : 1});
        words = words.subspan(counted ? 2 : 1);
    }
}

std::string FrameNames::name_of(const Run& run) const { return fmt::format("{}/{}", sheet.text, run.name.text); }

void FrameNames::add_to(Art& art) const {
    const Sheet* whole = art.find(sheet.text);
    if (whole == nullptr) {
        if (lowercase(sheet.text).ends_with(".png")) sheet.fail("give the sheet's name, without its size or \".png\"");
        try {
            whole = &art[sheet.text];
        } catch (const Error& error) {
            sheet.fail(error.what());
        }
    }
    int named = 0;
    for (const Run& run : runs) {
        if (named + run.count > whole->count()) {
            run.name.fail(fmt::format("the names reach frame {} here, but {} has only {}", named + run.count,
                                      in_quotes(sheet.text), whole->count()));
        }
        const std::string name = name_of(run);
        if (art.find(name)) run.name.fail(fmt::format("there is a sheet named {} already", in_quotes(name)));
        art.add(name, whole->part(named, run.count));
        named += run.count;
    }
    if (const int drawn = count_without_clear_end(*whole); named < drawn) {
        sheet.fail(fmt::format("the names stop at frame {}, but {} has {}", named, in_quotes(sheet.text), drawn));
    }
}

}  // namespace upright
