// Updates a list of game objects while removing some and adding others.
#pragma once

#include <algorithm>
#include <upright/collide/stand_in.hpp>
#include <vector>

namespace upright {

namespace detail {

/// `places` are in rising order. Any past the end are ignored.
template <class T>
void erase_at(std::vector<T>& items, const std::vector<std::size_t>& places) {
    if (places.empty()) return;
    const auto at = [&](std::size_t place) { return items.begin() + std::min(place, items.size()); };
    auto kept = at(places[0]);
    for (std::size_t i = 0; i < places.size(); ++i) {
        kept = std::move(at(places[i] + 1), i + 1 < places.size() ? at(places[i + 1]) : items.end(), kept);
    }
    items.erase(kept, items.end());
}

template <class T, class Update>
bool update_copy(T& copy, std::vector<T>& items, std::size_t index, Update& update) {
    const StandIn stand_in(copy, items, index);
    return static_cast<bool>(update(copy));
}

}  // namespace detail

/// Calls `update` once on each item, in order, and then removes those for which it gave false. Until then every item
/// stays in its place, and `update` may read and change the others. It may also add items to the same vector: they are
/// kept, and first updated next time.
///
/// So that adding is safe, `update` gets a copy, which replaces the item when it returns. Change that item only through
/// the copy, and tell it from the others with `same_item`, as `move_and_slide` does.
template <class T, class Update>
void update_all(std::vector<T>& items, Update update) {
    const std::size_t count = items.size();
    std::vector<std::size_t> finished;
    for (std::size_t i = 0; i < std::min(count, items.size()); ++i) {
        T item = items[i];
        const bool keeps = detail::update_copy(item, items, i, update);
        if (i < items.size()) items[i] = std::move(item);
        if (keeps) continue;
        finished.reserve(count - i);
        finished.push_back(i);
    }
    detail::erase_at(items, finished);
}

/// Like `&a == &b`, but also true of an item in a list and the copy of it that `update_all` has handed out.
template <class T>
[[nodiscard]] bool same_item(const T& a, const T& b) {
    return detail::StandIn::in_list(std::addressof(a)) == detail::StandIn::in_list(std::addressof(b));
}

}  // namespace upright
