// How the sheets of one file are put together from pictures. Each reader of Aseprite's files or of an atlas makes a
// plan, and `cut` carries it out. An encoded plan is the engine data that the importer makes of such a file.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <upright/error.hpp>

#include "draw/sheets/layer_blend.hpp"
#include "draw/slice_data.hpp"

namespace upright::sheets {

/// Of all the different frames together, untrimmed.
inline constexpr int max_pixels = 1 << 26;
/// Of all that is drawn to make them, layer upon layer.
inline constexpr int max_pixels_drawn = 1 << 29;
/// Of the frames that all the sheets of a file show together.
inline constexpr int max_steps = 16 * Sheet::max_frames;
inline constexpr int max_pictures = 256;

using Notes = std::vector<std::string>;

/// A PNG beside the file, or a picture inside it.
struct Source {
    /// The paths that the PNG may have from the file's folder, best first. A picture inside the file has none.
    std::vector<std::string> paths;
    /// As the file gives it, or empty.
    Size size;
};

using Triangle = std::array<Cell, 3>;

/// A rectangle of a source, and where it goes in a frame.
struct Piece {
    int source = 0;
    Cell corner;
    /// When it stands upright.
    Size size;
    /// Whether it lies in the source after a quarter turn clockwise.
    bool rotated = false;
    Cell offset;
    LayerBlend blend = LayerBlend::normal;
    /// If there are any, only these parts of the source are its own.
    std::vector<Triangle> triangles;
    /// What follows the file's name in a message, such as ":12".
    std::string place;
};

struct Frame {
    Size size;
    /// From the bottom up.
    std::vector<Piece> pieces;
};

/// A frame as a sheet shows it.
struct Step {
    int frame = 0;
    int duration = default_duration;
    /// On the timeline that slices count.
    int position = 0;
};

/// One sheet.
struct Part {
    enum class Kind : std::uint8_t { whole, tag, layer, frame, animation };

    Kind kind = Kind::whole;
    /// What follows the name of the whole, such as "/run".
    std::string suffix;
    std::vector<Step> steps;
    Playback playback = Playback::loop;
};

struct Plan {
    std::vector<Source> sources;
    /// The pictures inside the file, one after another, compressed.
    std::string pixels;
    std::vector<Frame> frames;
    /// The first is the whole.
    std::vector<Part> parts;
    std::vector<SliceTrack> tracks;
    /// By its suffix, why a tag has no sheet. It is not encoded.
    std::map<std::string, std::string> absent;

    [[nodiscard]] bool is_self_contained() const { return sources.empty() || sources[0].paths.empty(); }
    [[nodiscard]] std::string encode() const;
    /// Throws Error if it is damaged, or came from `encode_fault`.
    [[nodiscard]] static Plan decode(File file);
};

/// Whether it came from `Plan::encode` or `encode_fault`.
[[nodiscard]] bool is_encoded(File file);
/// Stands for a file that could not be imported.
[[nodiscard]] std::string encode_fault(std::string_view message);

/// Finds another file by a path like that of the one being read, in any letter case.
using FindFile = std::function<std::optional<File>(const std::string& path)>;

/// Gives the PNG of each source, in their order. Throws Error if one is missing.
[[nodiscard]] std::vector<File> find_pngs(const Plan& plan, std::string_view file, const FindFile& find, Notes& notes);

/// Gives a sheet for each part. Throws Error, naming `file`, if the plan does not fit its PNGs or the limits.
[[nodiscard]] std::vector<Sheet> cut(const Plan& plan, std::string_view file, Files pngs, Notes& notes);

/// What lies inside a slice, on each frame where it is present. Throws Error if there is none.
[[nodiscard]] Sheet cut_slice(const Sheet& whole, std::string_view name);

/// Tells apart things that have one name: the second "run" becomes "run 2", unless that is taken.
[[nodiscard]] std::vector<std::string> distinct_names(std::vector<std::string> names, std::string_view kind,
                                                      std::string_view file, Notes& notes);

}  // namespace upright::sheets
