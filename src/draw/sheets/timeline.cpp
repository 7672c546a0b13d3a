// Each way in which the export could have been made is tried on the names. The one that fits the tags best is taken.
#include "draw/sheets/timeline.hpp"

#include <climits>
#include <utility>

namespace upright::sheets {
namespace {

/// Searching the names for tags and layers may read this many bytes.
constexpr std::int64_t max_search = 1 << 27;

struct Reading {
    /// The number of the first frame: 1 for "{frame1}".
    int base = 0;
    /// Whether a number counts from the start of the tag that its name holds.
    bool within_tags = false;
    /// What it means when the numbers start again, though the names are otherwise the same.
    bool restarts_for_tags = false;
    bool restarts_for_layers = false;
    /// Whether each name alone tells its place, so that the frames may have been sorted.
    bool in_any_order = false;
};

/// Follows one reading through the labels.
class Placer {
public:
    Placer(const std::vector<Tag>& tags, Names layers, Reading reading)
        : tags_(tags), listed_layers_(layers), reading_(reading) {
        for (int i = 0; i < std::ssize(tags); ++i) twins_[tags[i].name].push_back(i);
        timeline_.layers.clear();
    }

    std::optional<Timeline> place(const std::vector<Label>& labels) && {
        for (const Label& label : labels) {
            if (!add(label)) return std::nullopt;
        }
        const bool restarts = reading_.restarts_for_tags || reading_.restarts_for_layers;
        const int runs = (reading_.restarts_for_tags ? static_cast<int>(tags_.size()) : 1) * layers_in_turn();
        if (restarts && (runs < 2 || most_runs_ != runs)) return std::nullopt;
        return std::move(timeline_);
    }

private:
    /// The frames so far whose names have one layer and one tag.
    struct Series {
        int last = -1;
        int restarts = 0;
    };

    [[nodiscard]] int layers_in_turn() const {
        return reading_.restarts_for_layers ? std::max(static_cast<int>(listed_layers_.size()), 1) : 1;
    }

    bool add(const Label& label) {
        const std::string_view tag_name = reading_.within_tags ? std::string_view(label.tag) : "";
        Series& series = series_[{label.layer, tag_name}];
        const int number = label.number ? *label.number - reading_.base : series.last + 1;
        if (number < 0 || number >= Sheet::max_frames) return false;
        if (number <= series.last && !reading_.in_any_order) ++series.restarts;
        series.last = number;
        most_runs_ = std::max(most_runs_, series.restarts + 1);

        Origin origin{.position = number};
        int run = series.restarts;
        std::pair<std::string_view, int> layer{label.layer, 0};
        if (reading_.restarts_for_layers) {
            if (!label.layer.empty() || listed_layers_.size() < 2) return false;
            layer = {listed_layers_[run % layers_in_turn()], run % layers_in_turn()};
            run /= layers_in_turn();
        }
        if (reading_.restarts_for_tags) {
            if (run >= std::ssize(tags_) || !tag_name.empty()) return false;
            origin.tag = std::exchange(run, 0);
        } else if (!tag_name.empty()) {
            const std::vector<int>& twins = twins_[tag_name];
            if (twins.size() > 1 && run >= std::ssize(twins)) return false;
            origin.tag = twins[twins.size() > 1 ? std::exchange(run, 0) : 0];
        }
        // Only two layers of one name are left to explain a restart.
        if (run > 0 && (label.layer.empty() || (!listed_layers_.empty() && run >= listed(label.layer)))) return false;
        layer.second += run;
        return add(origin, layer);
    }

    bool add(Origin origin, std::pair<std::string_view, int> layer) {
        if (origin.tag != Origin::no_tag) {
            if (origin.position >= tags_[origin.tag].length()) return false;
            origin.position += tags_[origin.tag].from;
        }
        const auto [known, is_new] = layers_.emplace(layer, layers_.size());
        if (is_new) timeline_.layers.emplace_back(layer.first);
        origin.layer = known->second;
        timeline_.origins.push_back(origin);
        return layers_.size() <= max_layers;
    }

    [[nodiscard]] std::ptrdiff_t listed(std::string_view layer) const {
        return std::ranges::count(listed_layers_, layer);
    }

    const std::vector<Tag>& tags_;
    Names listed_layers_;
    Reading reading_;
    std::map<std::string_view, std::vector<int>> twins_;
    std::map<std::pair<std::string_view, std::string_view>, Series> series_;
    std::map<std::pair<std::string_view, int>, int> layers_;
    int most_runs_ = 0;
    Timeline timeline_;
};

/// In rising order, and each once.
std::vector<int> positions_of(const Timeline& timeline) {
    std::set<int> positions;
    for (const Origin& origin : timeline.origins) positions.insert(origin.position);
    return {positions.begin(), positions.end()};
}

/// How many positions have a tag but no frame, or a frame but no tag.
int misfit(const Timeline& timeline, const std::vector<Tag>& tags) {
    std::set<int> exported;
    for (const Origin& origin : timeline.origins) exported.insert(origin.tag);
    const bool by_tag = timeline.is_by_tag();
    // At each position, how many tags start there, less those that have just ended.
    std::vector<int> changes(1);
    for (int i = 0; i < std::ssize(tags); ++i) {
        if (by_tag && !exported.contains(i)) continue;
        changes.resize(std::max<std::size_t>(changes.size(), tags[i].to + 2));
        ++changes[tags[i].from];
        --changes[tags[i].to + 1];
    }
    const std::vector<int> positions = positions_of(timeline);
    int misfits = static_cast<int>(positions.size());
    for (int position = 0, open = 0; position < std::ssize(changes); ++position) {
        open += changes[position];
        if (open > 0) misfits += std::ranges::binary_search(positions, position) ? -1 : 1;
    }
    return misfits;
}

/// Keeps the best of the timelines that it is offered, and of equals the first.
class Choice {
public:
    explicit Choice(const std::vector<Tag>& tags) : tags_(tags) {}

    void offer(std::optional<Timeline> timeline) {
        if (!timeline) return;
        const int misfits = misfit(*timeline, tags_);
        if (misfits < fewest_) {
            fewest_ = misfits;
            best_ = std::move(timeline);
        } else if (misfits == fewest_ && best_) {
            best_->is_a_guess |=
                !std::ranges::equal(best_->origins, timeline->origins, {}, &Origin::position, &Origin::position);
        }
    }

    [[nodiscard]] std::optional<Timeline> best() && { return std::move(best_); }

private:
    const std::vector<Tag>& tags_;
    std::optional<Timeline> best_;
    int fewest_ = INT_MAX;
};

template <class Range>
bool all_differ(Range items) {
    std::ranges::sort(items);
    return std::ranges::adjacent_find(items) == items.end();
}

/// Twin tags or layers are told apart only by their order.
bool tell_their_places(const std::vector<Label>& labels, const std::vector<Tag>& tags, Names layers) {
    std::vector<std::string_view> tag_names;
    std::ranges::transform(tags, std::back_inserter(tag_names),
                           [](const Tag& tag) { return std::string_view(tag.name); });
    const bool names_tags = std::ranges::any_of(labels, [](const Label& label) { return !label.tag.empty(); });
    return all_differ(labels) && (!names_tags || all_differ(tag_names)) &&
           all_differ(std::vector(layers.begin(), layers.end()));
}

std::optional<Timeline> from_usual_labels(std::vector<Label> labels, const std::vector<Tag>& tags, Names layers) {
    for (Label& label : labels) label.number = label.number.value_or(0);
    Reading reading{.within_tags = true, .in_any_order = tell_their_places(labels, tags, layers)};
    std::optional<Timeline> usual = Placer(tags, layers, reading).place(labels);
    if (usual && misfit(*usual, tags) == 0) return usual;
    // The same form with "{frame1}" is believed only if the tags then cover the frames exactly.
    reading.base = 1;
    std::optional<Timeline> from_one = Placer(tags, layers, reading).place(labels);
    if (!from_one || misfit(*from_one, tags) > 0) return usual;
    from_one->is_a_guess = usual.has_value();
    return from_one;
}

void offer_readings(Choice& choice, const std::vector<Label>& labels, const std::vector<Tag>& tags, Names layers) {
    const auto numbered = std::ranges::count_if(labels, [](const Label& label) { return label.number.has_value(); });
    if (numbered != 0 && numbered != std::ssize(labels)) return;
    const int least = std::ranges::min_element(labels, {}, &Label::number)->number.value_or(0);
    if (least > 1) choice.offer(timeline_in_order(static_cast<int>(labels.size()), tags));
    for (int base = std::min(least, 1); base >= 0; --base) {
        for (const Reading reading : {Reading{base, true},
                                      {base, false},
                                      {base, true, true},
                                      {base, true, false, true},
                                      {base, false, false, true},
                                      {base, true, true, true}}) {
            choice.offer(Placer(tags, layers, reading).place(labels));
        }
    }
}

/// Tags may reach past the last frame because Ignore Empty has dropped the end of the timeline. But frames that are
/// numbered without a gap could also be those of one tag, or of a range that the artist has selected.
std::optional<Timeline> settle_short(Timeline timeline, const std::vector<Tag>& tags, bool would_name_its_tag) {
    const std::vector<int> positions = positions_of(timeline);
    const int count = positions.back() + 1;
    const bool is_short = std::ranges::any_of(tags, [&](const Tag& tag) { return tag.to >= count; });
    if (!is_short || timeline.is_by_tag() || std::ssize(positions) < count) return timeline;

    timeline.is_a_guess = true;
    const bool all_begin = std::ranges::all_of(tags, [&](const Tag& tag) { return tag.from < count; });
    const auto fits = [&](const Tag& tag) { return !would_name_its_tag && tag.length() == count; };
    const auto fitting = std::ranges::count_if(tags, fits);
    if (all_begin && fitting == 0) return timeline;
    if (all_begin || fitting != 1) return std::nullopt;
    const auto chosen = std::ranges::find_if(tags, fits);
    for (Origin& origin : timeline.origins) {
        origin.tag = static_cast<int>(chosen - tags.begin());
        origin.position += chosen->from;
    }
    return timeline;
}

}  // namespace

bool Timeline::is_by_tag() const {
    return std::ranges::any_of(origins, [](const Origin& origin) { return origin.tag != Origin::no_tag; });
}

std::optional<Timeline> timeline_in_order(int frames, const std::vector<Tag>& tags) {
    if (std::ranges::any_of(tags, [&](const Tag& tag) { return tag.to >= frames; })) return std::nullopt;
    Timeline timeline;
    for (int frame = 0; frame < frames; ++frame) timeline.origins.push_back({.position = frame});
    return timeline;
}

std::optional<Timeline> timeline_from_names(Names frames, const std::vector<Tag>& tags, Names layers) {
    if (std::ranges::all_of(frames, &std::string_view::empty)) {
        return timeline_in_order(static_cast<int>(frames.size()), tags);
    }
    if (const std::optional<std::vector<Label>> labels = usual_labels(frames, tags)) {
        // The name of a lone frame has no number, but its title may end in one.
        if (frames.size() == 1 && timeline_in_order(1, tags)) return timeline_in_order(1, tags);
        std::optional<Timeline> usual = from_usual_labels(*labels, tags, layers);
        if (usual) return settle_short(std::move(*usual), tags, true);
    }

    std::vector<std::string_view> tag_names;
    tag_names.reserve(tags.size());
    for (const Tag& tag : tags) tag_names.emplace_back(tag.name);
    std::int64_t bytes = 0;
    for (const std::string_view name : frames) bytes += std::ssize(name) + 8;
    Choice choice(tags);
    if (bytes * std::ssize(tags) + bytes * std::ssize(layers) <= max_search) {
        offer_readings(choice, custom_labels(frames, tag_names, layers), tags, layers);
    }
    // What looked like a tag or a layer may be a part of the title, or the frame's number.
    offer_readings(choice, custom_labels(frames, {}, {}), tags, layers);
    std::optional<Timeline> best = std::move(choice).best();
    if (!best) return std::nullopt;
    return settle_short(std::move(*best), tags, false);
}

}  // namespace upright::sheets
