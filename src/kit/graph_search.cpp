#include <fmt/core.h>

#include <algorithm>
#include <upright/error.hpp>
#include <upright/kit/graph_search.hpp>
#include <utility>

namespace upright {
namespace {

/// The ring's size is always a power of two.
constexpr int first_ring_size = 32;

}  // namespace

void GraphSearch::start(int places, Ties ties) {
    if (places < 0 || places > most_places)
        throw Error(fmt::format("a search can have up to {} places, but this one has {}", most_places, places));
    // Every place that the last search reached has an entry.
    if (entry_count_ > places_ / 4) {
        std::fill_n(marks_.begin(), places_, Mark{});
    } else {
        for (std::ptrdiff_t i = 0; i < entry_count_; ++i) marks_[entries_[i].place] = {};
    }
    if (places > std::ssize(marks_)) marks_.resize(places);
    ring_.assign(first_ring_size, {});
    ring_mask_ = first_ring_size - 1;
    entry_count_ = 0;
    waiting_ = 0;
    priority_ = 0;
    places_ = places;
    current_ = -1;
    current_cost_ = unreached;
    ties_ = ties;
}

void GraphSearch::add_start(int place) {
    if (!has(place)) refuse(place, 0);
    if (cost(place) != 0) add(place, place, 0, 0);
}

int GraphSearch::steps_to(int place) const {
    int steps = 0;
    for (; came_from(place) != place; place = came_from(place)) ++steps;
    return steps;
}

/// Makes room for one more entry, and gives how far ahead in the ring it goes.
std::int64_t GraphSearch::make_room(std::int64_t ahead) {
    if (entry_count_ == std::ssize(entries_)) entries_.resize(std::max<std::size_t>(2 * entry_count_, 1024));
    // Only a wrong estimate lies outside these limits.
    ahead = std::clamp<std::int64_t>(ahead, 0, std::int64_t{2} * most_step_cost);
    while (ahead > ring_mask_) {
        const std::int64_t old_mask = std::exchange(ring_mask_, 2 * ring_mask_ + 1);
        ring_.resize(ring_mask_ + 1);
        for (std::int64_t priority = priority_; priority <= priority_ + old_mask; ++priority)
            std::swap(ring_[priority & old_mask], bucket_of(priority));
    }
    return ahead;
}

void GraphSearch::refuse(int place, int step_cost) const {
    if (!has(place)) throw Error(fmt::format("the search has {} places, so there is no place {}", places_, place));
    throw Error(fmt::format("a step must cost from 0 to {}, but this one costs {}", most_step_cost, step_cost));
}

}  // namespace upright
