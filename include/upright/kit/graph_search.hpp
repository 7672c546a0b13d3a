// The search under PathGrid and FlowField, for games with moves of their own, such as portals, ice or large vehicles.
// Places are numbered from 0. The search hands them out cheapest first, and you say where each one leads.
//
//     search.start(place_count);
//     search.add_start(home);
//     while (const std::optional<int> place = search.next()) {
//         if (*place == goal) break;
//         for (const Door& door : doors[*place]) search.reach(door.to, door.cost);
//     }
//
// With equal costs this is a breadth-first search, with others it is Dijkstra's, and with estimates it is A*.
// It keeps its memory, so a search that is used again allocates nothing and pays only for the places that it reaches.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

namespace upright {

class GraphSearch {
public:
    /// Which of the places that cost the same is handed out first.
    enum class Ties : std::uint8_t { oldest_first, newest_first };

    static constexpr int most_places = 1 << 24;
    static constexpr int most_step_cost = 1 << 20;
    /// The cost of a place that has not been reached. A path that would cost this much is not followed.
    static constexpr int unreached = std::numeric_limits<int>::max();

    /// Forgets the last search. Throws Error unless there are from 0 to `most_places` places.
    void start(int places, Ties ties = Ties::oldest_first);
    /// Adds a place to search from. There may be several, all added before the first `next`.
    void add_start(int place);

    /// Hands out the cheapest place that is waiting, or nothing at the end.
    std::optional<int> next() {
        while (waiting_ > 0) {
            Bucket* bucket = &bucket_of(priority_);
            while (bucket->first < 0) bucket = &bucket_of(++priority_);
            const Entry& entry = entries_[bucket->first];
            bucket->first = entry.next;
            --waiting_;
            // A cheaper way to the place has been found since this entry was made.
            if (entry.cost != marks_[entry.place].cost) continue;
            current_ = entry.place;
            current_cost_ = entry.cost;
            return current_;
        }
        return std::nullopt;
    }

    /// Offers a step from the place that was last handed out, and says whether it is the cheapest way there so far.
    /// `estimate` is for A*: the least that the rest of the way could cost, minus the same for the start.
    /// Throws Error if there is no such place, or unless the cost is from 0 to `most_step_cost`.
    [[gnu::always_inline]] bool reach(int place, int step_cost, int estimate = 0) {
        if (!has(place) || step_cost < 0 || step_cost > most_step_cost) refuse(place, step_cost);
        const std::int64_t cost = std::int64_t{current_cost_} + step_cost;
        if (cost >= marks_[place].cost) return false;
        add(place, current_, static_cast<int>(cost), cost + estimate - priority_);
        return true;
    }

    [[nodiscard]] bool reached(int place) const { return cost(place) != unreached; }
    /// The cost of the cheapest way to the place so far. It is final once the place has been handed out.
    [[nodiscard]] int cost(int place) const { return has(place) ? marks_[place].cost : unreached; }
    /// The place before it on that way. A start, or a place that has not been reached, gives itself.
    [[nodiscard]] int came_from(int place) const { return reached(place) ? marks_[place].from : place; }
    /// The number of steps on that way.
    [[nodiscard]] int steps_to(int place) const;

private:
    struct Mark {
        int cost = unreached;
        int from = 0;
    };
    struct Entry {
        int place;
        int cost;
        /// The entry after it in its bucket, or -1.
        int next;
    };
    /// The entries of one priority. A ring of buckets takes the place of a heap, since priorities never fall.
    struct Bucket {
        int first = -1;
        int last = -1;
    };

    [[nodiscard]] bool has(int place) const { return static_cast<unsigned>(place) < static_cast<unsigned>(places_); }
    Bucket& bucket_of(std::int64_t priority) { return ring_[priority & ring_mask_]; }

    /// `ahead` is how far the place's priority lies above the current one.
    [[gnu::always_inline]] void add(int place, int from, int cost, std::int64_t ahead) {
        if (ahead < 0 || ahead > ring_mask_ || entries_.begin() + entry_count_ == entries_.end())
            ahead = make_room(ahead);
        marks_[place] = {cost, from};
        Bucket& bucket = bucket_of(priority_ + ahead);
        const int index = static_cast<int>(entry_count_++);
        ++waiting_;
        if (ties_ == Ties::newest_first) {
            entries_[index] = {place, cost, bucket.first};
            bucket.first = index;
            return;
        }
        entries_[index] = {place, cost, -1};
        int& link = bucket.first < 0 ? bucket.first : entries_[bucket.last].next;
        link = index;
        bucket.last = index;
    }
    std::int64_t make_room(std::int64_t ahead);
    [[noreturn]] void refuse(int place, int step_cost) const;

    std::vector<Mark> marks_;
    std::vector<Entry> entries_;
    std::vector<Bucket> ring_;
    std::ptrdiff_t entry_count_ = 0;
    std::size_t waiting_ = 0;
    std::int64_t ring_mask_ = 0;
    std::int64_t priority_ = 0;
    int places_ = 0;
    int current_ = -1;
    int current_cost_ = unreached;
    Ties ties_ = Ties::oldest_first;
};

}  // namespace upright
