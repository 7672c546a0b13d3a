#include "draw/art_file.hpp"

#include <fmt/core.h>

#include <array>
#include <map>
#include <optional>

#include "draw/art_letters.hpp"

namespace upright {
namespace {

constexpr int longest_side = 1024;
/// Counts every frame at every step of its making, so it bounds time as well as memory.
constexpr std::int64_t most_pixels = std::int64_t{1} << 25;
constexpr int most_frames = 100'000;
constexpr int most_fonts = 200;

using namespace art_letters;
using Frames = std::vector<Letters>;

enum class Verb : std::uint8_t {
    from,
    size,
    mirror,
    mirror_odd,
    mirror_down,
    mirror_down_odd,
    flip_x,
    flip_y,
    turn,
    turns,
    swap,
    outline,
    scale,
    ms
};
constexpr std::array<std::string_view, 14> verb_names{
    "from",   "size", "mirror", "mirror-odd", "mirror-down", "mirror-down-odd", "flip-x",
    "flip-y", "turn", "turns",  "swap",       "outline",     "scale",           "ms"};

struct Option {
    Verb verb;
    SourceText word;
    std::vector<SourceText> arguments;
};

std::size_t argument_count(Verb verb) {
    if (verb == Verb::swap) return 2;
    if (verb == Verb::from || verb == Verb::size || verb == Verb::outline || verb == Verb::scale || verb == Verb::ms)
        return 1;
    return 0;
}

std::vector<Option> read_options(std::span<const SourceText> words) {
    std::vector<Option> options;
    while (!words.empty()) {
        const auto verb = static_cast<Verb>(words[0].choice("option", verb_names));
        const std::size_t count = argument_count(verb);
        if (words.size() <= count) {
            words[0].fail(
                fmt::format("{} needs {} after it", in_quotes(words[0].text), count > 1 ? "two words" : "a word"));
        }
        options.push_back({verb, words[0], {words.begin() + 1, words.begin() + 1 + count}});
        words = words.subspan(1 + count);
    }
    return options;
}

Size read_size(const SourceText& word) {
    const std::size_t cross = word.text.find_first_of("xX");
    if (cross == std::string_view::npos)
        word.fail(fmt::format("expected a size such as 16x8, but found {}", in_quotes(word.text)));
    const int width = word.part(0, cross).integer(1, longest_side);
    return {width, word.part(cross + 1).integer(1, longest_side)};
}

/// A sheet whose rows are still being read.
struct Draft {
    SourceText name;
    std::vector<Option> options;
    /// Each frame's rows.
    std::vector<std::vector<SourceText>> frames;
    /// How many frames stand side by side in the rows above; 0 after a blank line.
    std::size_t abreast = 0;

    [[nodiscard]] const Option* find(Verb verb) const {
        const auto found =
            std::find_if(options.rbegin(), options.rend(), [&](auto& option) { return option.verb == verb; });
        return found == options.rend() ? nullptr : &*found;
    }
};

class ArtReader {
public:
    ArtFile read(File file, Heading heading) {
        const std::vector<SourceText> lines = lines_of(file);
        for (std::span<const SourceText> rest = lines; !rest.empty(); rest = rest.subspan(1)) {
            const SourceText& line = rest.front();
            const std::vector<SourceText> words = line.words();
            if (words.empty()) {
                // A comment between rows does not end the frame.
                if (draft_ && line.text.empty()) draft_->abreast = 0;
            } else if (words[0].is("sheet")) {
                start_sheet(words);
            } else if (words[0].is("frames")) {
                start_names(words);
            } else if (words[0].is("color") || words[0].is("colour")) {
                if (words.size() != 3) words[0].fail("expected \"color LETTER RRGGBB\", with no # before the digits");
                palette_.define(words[1], words[2]);
            } else if (words[0].is("font") && starts_font(rest, heading)) {
                start_font(line);
            } else if (block_ == Block::font) {
                fonts_.back().read_characters(line);
            } else if (block_ == Block::frames) {
                frame_names_.back().read_line(words);
            } else {
                if (!draft_) start_unnamed_sheet(words[0], heading);
                add_row(*draft_, words);
            }
        }
        finish_block();
        return {std::move(sheets_), std::move(frame_names_), std::move(fonts_)};
    }

private:
    /// The kind of block that is open, other than a sheet.
    enum class Block : std::uint8_t { none, frames, font };

    /// "font" is also a row of four pixels, and a name for a frame.
    [[nodiscard]] bool starts_font(std::span<const SourceText> lines, Heading heading) const {
        const bool could_be_other = draft_ || block_ == Block::frames || heading == Heading::optional;
        return !could_be_other || GridFont::names_characters(lines);
    }

    void start_font(const SourceText& line) {
        finish_block();
        if (std::ssize(fonts_) == most_fonts) line.fail(fmt::format("a file may have {} fonts", most_fonts));
        fonts_.emplace_back(line);
        block_ = Block::font;
    }

    void start_sheet(std::span<const SourceText> words) {
        finish_block();
        if (words.size() < 2) words[0].fail("the sheet needs a name");
        draft_ = Draft{words[1], read_options(words.subspan(2))};
    }

    void start_unnamed_sheet(const SourceText& row, Heading heading) {
        if (heading == Heading::required) row.fail("expected \"sheet NAME\" before the rows");
        draft_ = Draft{.name = row.part(0, 0)};
    }

    void start_names(std::span<const SourceText> words) {
        finish_block();
        if (words.size() < 2) words[0].fail("expected the name of a sheet after \"frames\"");
        frame_names_.push_back({.sheet = words[1]});
        frame_names_.back().read_line(words.subspan(2));
        block_ = Block::frames;
    }

    void add_row(Draft& draft, const std::vector<SourceText>& words) const {
        for (const SourceText& word : words) palette_.check(word);
        if (draft.abreast == 0) {
            draft.abreast = words.size();
            draft.frames.resize(draft.frames.size() + words.size());
        }
        if (words.size() != draft.abreast) {
            words[std::min(words.size() - 1, draft.abreast)].fail(
                fmt::format("this row has {} frames, but the one above has {}; a clear pixel is \".\", not a space",
                            words.size(), draft.abreast));
        }
        const std::size_t first = draft.frames.size() - draft.abreast;
        for (std::size_t i = 0; i < words.size(); ++i) draft.frames[first + i].push_back(words[i]);
    }

    void finish_block() {
        block_ = Block::none;
        if (!draft_) return;
        const Draft& draft = *draft_;
        Frames frames = draft.find(Verb::from) != nullptr ? copied_frames(draft) : typed_frames(draft);
        for (const Option& option : draft.options) frames = changed(frames, option);
        TypedSheet& sheet = sheets_.emplace_back(TypedSheet{draft.name});
        if (const Option* time = draft.find(Verb::ms))
            sheet.durations.assign(frames.size(), time->arguments[0].integer(1, 60'000));
        for (const Letters& frame : frames) sheet.frames.push_back(palette_.paint(frame));
        if (!finished_.emplace(draft.name.text, std::move(frames)).second) {
            draft.name.fail(fmt::format("there is a sheet named {} already", in_quotes(draft.name.text)));
        }
        draft_.reset();
    }

    Frames copied_frames(const Draft& draft) const {
        if (!draft.frames.empty()) draft.frames[0][0].fail("a sheet made \"from\" another has no rows of its own");
        if (const Option* size = draft.find(Verb::size)) size->word.fail("\"size\" is only for a sheet with rows");
        const SourceText& source = draft.find(Verb::from)->arguments[0];
        const auto found = finished_.find(source.text);
        if (found != finished_.end()) return found->second;
        std::vector<std::string_view> names;
        names.reserve(sheets_.size());
        for (const TypedSheet& sheet : sheets_) names.push_back(sheet.name.text);
        source.fail(unknown_name("earlier sheet", source.text, names));
    }

    Frames typed_frames(const Draft& draft) {
        if (draft.frames.empty()) draft.name.fail("the sheet has no rows");
        const Option* stated = draft.find(Verb::size);
        const Size limit = stated != nullptr ? read_size(stated->arguments[0]) : Size{longest_side, longest_side};
        Size size = stated != nullptr ? limit : Size{};
        for (const std::vector<SourceText>& rows : draft.frames) {
            if (std::ssize(rows) > limit.h) rows[limit.h].fail(fmt::format("the frame is more than {} high", limit.h));
            size.h = std::max(size.h, static_cast<int>(rows.size()));
            for (const SourceText& row : rows) {
                if (std::ssize(row.text) > limit.w)
                    row.part(limit.w).fail(fmt::format("the row is more than {} wide", limit.w));
                size.w = std::max(size.w, static_cast<int>(row.text.size()));
            }
        }
        Frames frames;
        for (const std::vector<SourceText>& rows : draft.frames) {
            pay_for(size, rows[0]);
            Letters& frame = frames.emplace_back(size, clear_letter);
            for (int y = 0; y < std::ssize(rows); ++y)
                std::copy(rows[y].text.begin(), rows[y].text.end(), &frame[{0, y}]);
        }
        return frames;
    }

    Frames changed(const Frames& frames, const Option& option) {
        const int variants = option.verb == Verb::turns ? 4 : 1;
        Frames result;
        for (const Letters& frame : frames) {
            for (int i = 0; i < variants; ++i) {
                result.push_back(i == 0 ? changed(frame, option) : turned(result.back()));
                pay_for(result.back().size(), option.word);
            }
        }
        return result;
    }

    [[nodiscard]] Letters changed(const Letters& frame, const Option& option) const {
        const std::vector<SourceText>& arguments = option.arguments;
        switch (option.verb) {
        case Verb::mirror: return mirrored(frame, false);
        case Verb::mirror_odd: return mirrored(frame, true);
        case Verb::mirror_down: return transposed(mirrored(transposed(frame), false));
        case Verb::mirror_down_odd: return transposed(mirrored(transposed(frame), true));
        case Verb::flip_x: return flipped(frame);
        case Verb::flip_y: return transposed(flipped(transposed(frame)));
        case Verb::turn: return turned(frame);
        case Verb::scale:
            return enlarged(frame, arguments[0].integer(1, longest_side / std::max(frame.size().w, frame.size().h)));
        case Verb::outline: return outlined(frame, checked_letters(arguments[0], 1)[0]);
        case Verb::swap: {
            const std::string_view from = checked_letters(arguments[0], arguments[0].text.size());
            return recoloured(frame, from, checked_letters(arguments[1], from.size()));
        }
        default: return frame;
        }
    }

    [[nodiscard]] std::string_view checked_letters(const SourceText& word, std::size_t count) const {
        if (word.text.size() != count) {
            word.fail(fmt::format("expected {} colour letter{}, but found {}", count, count == 1 ? "" : "s",
                                  in_quotes(word.text)));
        }
        palette_.check(word);
        return word.text;
    }

    void pay_for(Size frame, const SourceText& place) {
        pixels_made_ += frame.area();
        if (std::max(frame.w, frame.h) > longest_side)
            place.fail(fmt::format("a frame's sides are at most {}", longest_side));
        if (pixels_made_ > most_pixels) place.fail(fmt::format("the file makes more than {} pixels", most_pixels));
        if (++frames_made_ > most_frames) place.fail(fmt::format("the file makes more than {} frames", most_frames));
    }

    Palette palette_;
    std::optional<Draft> draft_;
    std::vector<TypedSheet> sheets_;
    std::vector<FrameNames> frame_names_;
    std::vector<GridFont> fonts_;
    Block block_ = Block::none;
    std::map<std::string_view, Frames> finished_;
    std::int64_t pixels_made_ = 0;
    int frames_made_ = 0;
};

}  // namespace

ArtFile read_art(File file, Heading heading) { return ArtReader().read(file, heading); }

}  // namespace upright
