// Aseprite's "Export Sprite Sheet": its tags, layers and slices.
#include <fmt/core.h>

#include <cstdio>
#include <upright/data/text.hpp>

#include "draw/sheets/json_sheet.hpp"
#include "draw/sheets/timeline.hpp"

namespace upright::sheets {
namespace {

constexpr std::string_view advice =
    "use the .aseprite file itself, or export one sprite with all its frames and the usual Item Filename";

std::vector<Json> list_in(const Json& object, std::string_view key, int most) {
    const std::optional<Json> list = object.find(key);
    return list ? list->items(0, most) : std::vector<Json>();
}

/// Aseprite writes it as text.
int passes_of(const Json& tag) {
    const std::optional<Json> repeat = tag.find("repeat");
    if (!repeat) return 0;
    try {
        return (repeat->is_text() ? Json::parse({"repeat", repeat->text()}) : *repeat).integer(0, Sheet::max_frames);
    } catch (const Error&) {
        repeat->fail(fmt::format("is not a whole number from 0 to {}", Sheet::max_frames));
    }
}

std::vector<Tag> tags_of(const Json& meta) {
    constexpr std::array<std::string_view, 4> directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
    std::vector<Tag> tags;
    for (const Json& json : list_in(meta, "frameTags", max_tags)) {
        Tag tag{json["name"].text(), json["from"].integer(0, Sheet::max_frames - 1)};
        tag.to = json["to"].integer(tag.from, Sheet::max_frames - 1);
        if (json.find("direction")) tag.direction = static_cast<Tag::Direction>(json["direction"].choice(directions));
        tag.passes = passes_of(json);
        tags.push_back(std::move(tag));
    }
    return tags;
}

std::vector<SliceTrack> tracks_of(const Json& meta) {
    std::vector<SliceTrack> tracks;
    for (const Json& json : list_in(meta, "slices", SliceTrack::max_tracks)) {
        SliceTrack track{json["name"].text(), json.text_or("data", "")};
        for (const Json& key : list_in(json, "keys", Sheet::max_frames)) {
            const std::optional<Json> center = key.find("center");
            const std::optional<Json> pivot = key.find("pivot");
            track.keys.push_back(
                {key["frame"].integer(0, Sheet::max_frames),
                 aseprite_slice(rect_of(key["bounds"]), center ? std::optional(rect_of(*center)) : std::nullopt,
                                pivot ? std::optional(point_of(*pivot)) : std::nullopt)});
        }
        tracks.push_back(std::move(track));
    }
    return tracks;
}

void note_user_data(const Json& meta, std::string_view file, Notes& notes) {
    for (const std::string_view list : {"frameTags", "layers", "slices"}) {
        const auto has_data = [&](const Json& json) {
            const auto cel_has_data = [](const Json& cel) { return cel.find("data") || cel.find("properties"); };
            return (list != "slices" && json.find("data")) || json.find("properties") ||
                   std::ranges::any_of(list_in(json, "cels", Sheet::max_frames), cel_has_data);
        };
        if (std::ranges::none_of(list_in(meta, list, Json::max_values), has_data)) continue;
        notes.push_back(fmt::format("{}: meta.{}: user data is not used, except for the text of a slice", file, list));
    }
}

/// Releases from 1.1.10 to 1.2.34, and 1.3 before its beta 15, moved the tags to suit the frames that were left.
bool counts_exported_frames(const Json& meta) {
    const std::optional<Json> version = meta.find("version");
    if (!version || !version->is_text()) return false;
    const std::string& text = version->text();
    const auto number_after = [&](std::string_view start) {
        const bool has_one = text.starts_with(start) && text.find_first_of("0123456789", start.size()) == start.size();
        return has_one ? std::strtol(text.c_str() + start.size(), nullptr, 10) : -1;
    };
    const auto is_between = [](long number, int least, int most) { return number >= least && number <= most; };
    return number_after("1.1.") >= 10 || is_between(number_after("1.2."), 0, 34) || text.starts_with("1.2-") ||
           is_between(number_after("1.3-beta"), 0, 14);
}

struct Layer {
    std::string name;
    /// Its place in the stack, which a z-index moves it from.
    int height = 0;
    LayerBlend blend = LayerBlend::normal;
    /// By position.
    std::map<int, int> z_indexes;
};

/// A layer's opacity is left out, because the frames of a split layer already have it in their pixels.
std::vector<Layer> listed_layers(const Json& meta) {
    std::vector<Layer> layers;
    const std::vector<Json> list = list_in(meta, "layers", 4 * max_layers);
    for (int height = 0; height < std::ssize(list); ++height) {
        const Json& json = list[height];
        const std::optional<Json> blend = json.find("blendMode");
        const bool is_group = !blend && !json.find("opacity");
        if (is_group) continue;
        Layer layer{json.text_or("name", ""), height};
        const int known = blend ? find_name(blend->text(), layer_blend_names) : 0;
        layer.blend = static_cast<LayerBlend>(std::max(known, 0));
        for (const Json& cel : list_in(json, "cels", Sheet::max_frames)) {
            layer.z_indexes[cel["frame"].integer(0, Sheet::max_frames)] = cel.integer_or("zIndex", 0, -32'768, 32'767);
        }
        layers.push_back(std::move(layer));
    }
    return layers;
}

/// Each tag's layers are exported from the bottom up, but a tag may lack some.
std::vector<Layer> layers_in_export_order(const Timeline& timeline) {
    std::vector<std::set<int>> below(timeline.layers.size());
    for (std::size_t i = 1; i < timeline.origins.size(); ++i) {
        const Origin& last = timeline.origins[i - 1];
        if (last.tag == timeline.origins[i].tag) below[timeline.origins[i].layer].insert(last.layer);
    }
    std::vector<Layer> layers(below.size());
    std::vector<bool> met(below.size());
    int height = 0;
    const std::function<void(int)> stack = [&](int layer) {
        if (met[layer]) return;
        met[layer] = true;
        for (const int lower : below[layer]) stack(lower);
        layers[layer] = {timeline.layers[layer], height++};
    };
    for (int layer = 0; layer < std::ssize(layers); ++layer) stack(layer);
    return layers;
}

std::vector<Layer> layers_of(const Timeline& timeline, std::vector<Layer> listed) {
    std::vector<Layer> layers;
    for (const std::string& name : timeline.layers) {
        const auto found = std::ranges::find(listed, name, &Layer::name);
        if (found == listed.end()) return layers_in_export_order(timeline);
        layers.push_back(std::move(*found));
        listed.erase(found);
    }
    return layers;
}

Timeline timeline_of(const Json& meta, const Atlas& exported, const std::vector<Tag>& tags,
                     const std::vector<Layer>& layers) {
    std::vector<std::string_view> frames;
    frames.reserve(exported.frames.size());
    for (const AtlasFrame& frame : exported.frames) frames.emplace_back(frame.name);
    std::vector<std::string_view> layer_names;
    layer_names.reserve(layers.size());
    for (const Layer& layer : layers) layer_names.emplace_back(layer.name);

    std::optional<Timeline> named = timeline_from_names(frames, tags, layer_names);
    std::optional<Timeline> in_order = timeline_in_order(static_cast<int>(frames.size()), tags);
    const bool is_split = named && (named->is_by_tag() || named->layers.size() > 1);
    if (in_order && !is_split && !tags.empty() && counts_exported_frames(meta)) return std::move(*in_order);
    if (named) return std::move(*named);
    if (!in_order) {
        meta["frameTags"].fail(
            fmt::format("they reach past the {} frames, whose names do not tell where on the timeline they lay; {}",
                        frames.size(), advice));
    }
    in_order->is_a_guess = true;
    return std::move(*in_order);
}

class Planner {
public:
    Planner(const Atlas& exported, const Timeline& timeline, std::vector<Layer> layers)
        : exported_(exported), timeline_(timeline), layers_(std::move(layers)) {
        plan.sources = exported.sources;
        for (int frame = 0; const Origin& origin : timeline.origins) {
            const AtlasFrame& own = exported.frames[frame];
            plan.frames.push_back({{std::max(own.size.w, 1), std::max(own.size.h, 1)}, {own.piece}});
            stacks_[{origin.tag, origin.position}].cels.emplace(origin.layer, frame);
            stacks_[{Origin::no_tag, origin.position}].cels.emplace(origin.layer, frame);
            positions_.insert(origin.position);
            exported_tags_.insert(origin.tag);
            ++frame;
        }
        clear_frame_ = static_cast<int>(plan.frames.size());
        plan.frames.push_back({plan.frames[0].size});
    }

    /// A sprite of one frame and no tags has been split to get a picture from each layer, so those stay apart.
    void add_whole(bool has_tags) {
        Part whole;
        if (layers_.size() > 1 && (has_tags || positions_.size() > 1)) {
            for (const int position : positions_) whole.steps.push_back(step_at(Origin::no_tag, position, all_layers));
        } else {
            for (int frame = 0; const Origin& origin : timeline_.origins) {
                whole.steps.push_back({frame, exported_.frames[frame].duration, origin.position});
                ++frame;
            }
        }
        plan.parts.push_back(std::move(whole));
    }

    void add_tags(const std::vector<Tag>& tags, std::string_view file, Notes& notes) {
        const int copies = layers_.size() > 1 ? static_cast<int>(layers_.size()) + 1 : 1;
        const std::vector<std::string> suffixes = tag_suffixes(tags, copies, file, notes);
        const bool by_tag = timeline_.is_by_tag();
        std::vector<int> present;
        for (int index = 0; index < std::ssize(tags); ++index) {
            const Tag& tag = tags[index];
            const auto gaps =
                tag.length() - std::distance(positions_.lower_bound(tag.from), positions_.upper_bound(tag.to));
            const std::string place = fmt::format("{}: tag {}", file, in_quotes(suffixes[index].substr(1)));
            if (gaps > 0 && by_tag && !exported_tags_.contains(index)) {
                notes.push_back(place + ": is left out, because its frames were not exported");
                plan.absent[suffixes[index]] = notes.back();
                continue;
            }
            if (gaps > 0) {
                notes.push_back(
                    fmt::format("{}: {} of its {} frames were not exported, so each is clear and lasts as "
                                "long as the one before; export without Ignore Empty to keep their durations",
                                place, gaps, tag.length()));
            }
            plan.parts.push_back(tag.part(suffixes[index], [&](int at) { return step_at(index, at, all_layers); }));
            present.push_back(index);
        }
        if (layers_.size() == 1) return;

        if (positions_.size() * layers_.size() > max_steps) {
            throw Error(fmt::format("{}: its layers show more than {} frames", file, max_steps));
        }
        for (int layer = 0; const std::string& name : distinct_names(timeline_.layers, "layer", file, notes)) {
            Part whole{Part::Kind::layer, fmt::format(" ({})", name)};
            for (const int position : positions_) whole.steps.push_back(step_at(Origin::no_tag, position, layer));
            plan.parts.push_back(whole);
            for (const int index : present) {
                const auto step = [&](int at) { return step_at(index, at, layer); };
                plan.parts.push_back(tags[index].part(whole.suffix + suffixes[index], step));
                plan.parts.back().kind = Part::Kind::layer;
            }
            ++layer;
        }
    }

    Plan plan;

private:
    static constexpr int all_layers = -1;

    /// What was exported for one position.
    struct Stack {
        /// The frame of each layer.
        std::map<int, int> cels;
        /// The frame that shows them all, once it has been made.
        std::optional<int> composed;
    };

    Step step_at(int tag, int position, int layer) {
        auto found = stacks_.find({tag, position});
        if (found == stacks_.end()) found = stacks_.find({Origin::no_tag, position});
        if (found == stacks_.end()) {
            auto before = positions_.upper_bound(position);
            if (before != positions_.begin()) --before;
            return {clear_frame_, duration_of(stacks_[{Origin::no_tag, *before}]), position};
        }
        Stack& stack = found->second;
        if (layer == all_layers) return {composed(stack, position), duration_of(stack), position};
        const auto cel = stack.cels.find(layer);
        return {cel == stack.cels.end() ? clear_frame_ : cel->second, duration_of(stack), position};
    }

    [[nodiscard]] int duration_of(const Stack& stack) const {
        return exported_.frames[stack.cels.begin()->second].duration;
    }

    int composed(Stack& stack, int position) {
        if (stack.cels.size() == 1) return stack.cels.begin()->second;
        if (stack.composed) return *stack.composed;
        struct Cel {
            int layer;
            int z_index;
            Piece piece;
        };
        std::vector<Cel> cels;
        for (const auto& [index, frame] : stack.cels) {
            const Layer& layer = layers_[index];
            const auto z_index = layer.z_indexes.find(position);
            cels.push_back(
                {layer.height, z_index == layer.z_indexes.end() ? 0 : z_index->second, exported_.frames[frame].piece});
            cels.back().piece.blend = layer.blend;
        }
        sort_cels(cels);
        Frame frame{plan.frames[stack.cels.begin()->second].size};
        for (Cel& cel : cels) frame.pieces.push_back(std::move(cel.piece));
        plan.frames.push_back(std::move(frame));
        return stack.composed.emplace(static_cast<int>(plan.frames.size()) - 1);
    }

    const Atlas& exported_;
    const Timeline& timeline_;
    std::vector<Layer> layers_;
    /// By tag and position. Those without a tag hold the first frames that any tag has there.
    std::map<std::pair<int, int>, Stack> stacks_;
    std::set<int> positions_;
    std::set<int> exported_tags_;
    int clear_frame_ = 0;
};

}  // namespace

Plan plan_export(const Json& meta, const Atlas& exported, std::string_view file, Notes& notes) {
    const std::vector<Tag> tags = tags_of(meta);
    std::vector<SliceTrack> tracks = tracks_of(meta);
    tidy_tracks(tracks, file, notes);
    note_user_data(meta, file, notes);

    const std::vector<Layer> listed = listed_layers(meta);
    const Timeline timeline = timeline_of(meta, exported, tags, listed);
    if (timeline.is_a_guess && !(tags.empty() && tracks.empty())) {
        notes.push_back(fmt::format(
            "{}: frames: their names leave it open where on the timeline they lay, so tags may show the wrong ones; {}",
            file, advice));
    }
    if (!meta.find("frameTags") && exported.frames[0].name.find(" #") != std::string::npos) {
        notes.push_back(fmt::format("{}: meta: the frames are named after tags, but none are listed; tick Tags", file));
    }
    Planner planner(exported, timeline, layers_of(timeline, listed));
    planner.add_whole(!tags.empty());
    planner.add_tags(tags, file, notes);
    planner.plan.tracks = std::move(tracks);
    return std::move(planner.plan);
}

}  // namespace upright::sheets
