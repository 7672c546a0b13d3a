#include "draw/sheets/atlas.hpp"

#include <fmt/core.h>

#include <charconv>
#include <upright/data/file_name.hpp>
#include <upright/data/text.hpp>

namespace upright::sheets {
namespace {

struct Numbered {
    std::string_view series;
    std::uint64_t number = 0;
    bool has_leading_zero = false;
};

/// From "walk_01", "walk/0001", "walk1" or "Walk (1)".
std::optional<Numbered> numbered(std::string_view name) {
    if (name.ends_with(')')) name.remove_suffix(1);
    const std::size_t start = name.find_last_not_of("0123456789") + 1;
    Numbered found{name.substr(0, name.substr(0, start).find_last_not_of(" _-./(") + 1)};
    if (std::from_chars(name.data() + start, name.data() + name.size(), found.number).ec != std::errc()) return {};
    found.has_leading_zero = name[start] == '0' && name.size() - start > 1;
    return found;
}

class Planner {
public:
    Planner(const Atlas& atlas, std::string_view file, Notes& notes) : atlas_(atlas), file_(file), notes_(notes) {
        std::vector<std::string> names;
        names.reserve(atlas.frames.size());
        for (const AtlasFrame& frame : atlas.frames) {
            names.emplace_back(frame.name.empty() ? std::to_string(names.size()) : without_picture_ending(frame.name));
        }
        names_ = distinct_names(std::move(names), "frame", file, notes);
        taken_.insert(names_.begin(), names_.end());
        for (const AtlasFrame& frame : atlas.frames) pivots_.push_back(frame.pivot);
    }

    Plan plan() && {
        plan_.sources = atlas_.sources;
        plan_.parts.emplace_back();
        for (const AtlasFrame& frame : atlas_.frames) add_frame(frame);
        add_listed_animations();
        add_series();
        for (int i = 0; i < std::ssize(names_); ++i)
            plan_.parts.push_back({Part::Kind::frame, "/" + names_[i], {step(i)}});
        add_marks();
        return std::move(plan_);
    }

private:
    [[nodiscard]] Step step(int frame) const { return {frame, atlas_.frames[frame].duration, frame}; }

    void add_frame(const AtlasFrame& frame) {
        if (plan_.frames.size() < atlas_.own_frames) plan_.parts[0].steps.push_back(step(std::ssize(plan_.frames)));
        const Piece& piece = frame.piece;
        const Size size{std::max(frame.size.w, 1), std::max(frame.size.h, 1)};
        plan_.frames.push_back({size, {piece}});
        const Cell end = piece.offset + Cell{piece.size.w, piece.size.h};
        if (piece.size.area() == 0 || (size.contains(piece.offset) && size.contains(end - Cell{1, 1}))) return;
        notes_.push_back(fmt::format("{}{}: reaches outside its untrimmed size of {} x {}, and is cut off there", file_,
                                     piece.place, size.w, size.h));
    }

    /// A frame may have the animation's name, as "grass" has beside "grass1" and "grass2".
    void add_animation(std::string name, std::vector<Step> steps) {
        while (name.empty() || !taken_.insert(name).second) name += '*';
        plan_.parts.push_back({Part::Kind::animation, "/" + name, std::move(steps)});
    }

    void add_listed_animations() {
        std::map<std::string_view, int> frames;
        for (int i = 0; i < std::ssize(names_); ++i) frames.emplace(atlas_.frames[i].name, i);
        for (int i = 0; i < std::ssize(names_); ++i) frames.emplace(names_[i], i);
        for (const auto& [name, listed] : atlas_.animations) {
            const auto stray = std::ranges::find_if(listed, [&](auto& frame) { return !frames.contains(frame); });
            if (!listed_.insert(name).second) {
                throw Error(fmt::format("{}: animations: {} is given twice", file_, in_quotes(name)));
            }
            if (stray != listed.end() || listed.empty()) {
                const std::string cause = listed.empty() ? "no frames" : "no frame " + in_quotes(*stray);
                notes_.push_back(fmt::format("{}: animation {} is left out: it has {}", file_, in_quotes(name), cause));
                plan_.absent["/" + name] = notes_.back();
                continue;
            }
            std::vector<Step> steps;
            for (const std::string& frame : listed) steps.push_back(step(frames[frame]));
            add_animation(name, std::move(steps));
        }
    }

    void add_series() {
        std::map<std::string_view, std::vector<std::pair<std::uint64_t, int>>> series;
        std::set<std::string_view> padded;
        for (int i = 0; i < std::ssize(names_); ++i) {
            const std::optional<Numbered> found = numbered(without_picture_ending(atlas_.frames[i].name));
            if (!found) continue;
            series[found->series].emplace_back(found->number, i);
            if (found->has_leading_zero) padded.insert(found->series);
        }
        for (auto& [name, frames] : series) {
            if (listed_.contains(name) || (frames.size() == 1 && !padded.contains(name))) continue;
            std::ranges::sort(frames);
            std::vector<Step> steps;
            for (const auto& [number, frame] : frames) {
                // Adobe Animate gives a pivot only to the first frame of an animation.
                if (!pivots_[frame] && !steps.empty()) pivots_[frame] = pivots_[steps.back().frame];
                steps.push_back(step(frame));
            }
            add_animation(std::string(name), std::move(steps));
        }
    }

    /// Pivots and nine-slice centres become one slice, which covers the frames that have either.
    void add_marks() {
        SliceTrack track{"frame"};
        for (int i = 0; i < std::ssize(names_); ++i) {
            const std::optional<Rect>& center = atlas_.frames[i].center;
            if (pivots_[i] || center) {
                track.keys.push_back({i, {Rect(plan_.frames[i].size), pivots_[i], center}});
            } else if (!track.keys.empty()) {
                track.keys.push_back({i, {}});
            }
        }
        if (!track.keys.empty()) plan_.tracks.push_back(std::move(track));
    }

    const Atlas& atlas_;
    std::string_view file_;
    Notes& notes_;
    Plan plan_;
    std::vector<std::string> names_;
    std::vector<std::optional<Vec2>> pivots_;
    std::set<std::string> taken_;
    std::set<std::string_view> listed_;
};

}  // namespace

Plan plan_atlas(const Atlas& atlas, std::string_view file, Notes& notes) {
    if (atlas.own_frames == 0 || atlas.frames.size() > Sheet::max_frames) {
        throw Error(fmt::format("{}: there must be from 1 to {} frames", file, Sheet::max_frames));
    }
    return Planner(atlas, file, notes).plan();
}

std::vector<std::string> png_paths(std::string given) {
    if (given.empty()) return {};
    std::ranges::replace(given, '\\', '/');
    if (given.starts_with("./")) given.erase(0, 2);
    std::vector<std::string> paths;
    if (!lowercase(given).ends_with(".png")) paths.push_back(fmt::format("{}.png", file_stem(given)));
    paths.push_back(given);
    paths.emplace_back(file_name(given));
    return paths;
}

std::string_view without_picture_ending(std::string_view name) {
    constexpr std::array<std::string_view, 12> endings{".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tga",
                                                       ".psd", ".svg", ".webp", ".tif", ".ase", ".aseprite"};
    const std::string_view ending = file_ending(name);
    return find_name(ending, endings) < 0 ? name : name.substr(0, name.size() - ending.size());
}

std::optional<std::vector<Triangle>> triangles_of(const std::vector<Cell>& corners, const std::vector<int>& indexes) {
    if (indexes.size() % 3 != 0) return std::nullopt;
    std::vector<Triangle> triangles(indexes.size() / 3);
    for (std::size_t i = 0; i < indexes.size(); ++i) {
        if (indexes[i] < 0 || indexes[i] >= std::ssize(corners)) return std::nullopt;
        triangles[i / 3][i % 3] = corners[indexes[i]];
    }
    return triangles;
}

}  // namespace upright::sheets
