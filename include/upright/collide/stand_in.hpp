// For the library's own use. `update_all` hands out a copy of each item, because a vector's memory moves if it grows.
// This tells `move_and_slide`, which knows a body by its address, which item of a list such a copy stands for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <type_traits>
#include <vector>

namespace upright::detail {

/// While it lives, `copy` stands for `items[index]` on this thread.
class StandIn {
public:
    template <class T>
    StandIn(const T& copy, std::vector<T>& items, std::size_t index)
        : copy_(std::addressof(copy)), size_(sizeof(T)), items_(&items), index_(index), find_(find<T>) {
        innermost = this;
    }
    StandIn(const StandIn&) = delete;
    StandIn& operator=(const StandIn&) = delete;
    ~StandIn() { innermost = outer_; }

    /// For an address within a copy, the same place within its item. Any other address comes back as it is.
    [[nodiscard]] static const void* in_list(const void* address) {
        for (const StandIn* each = innermost; each != nullptr; each = each->outer_) {
            const std::size_t offset = number(address) - number(each->copy_);
            if (offset >= each->size_) continue;
            if (const void* item = each->find_(*each, false)) return static_cast<const char*>(item) + offset;
        }
        return address;
    }

    /// Brings every item up to date with its copy.
    static void write_back() {
        for (const StandIn* each = innermost; each != nullptr; each = each->outer_) each->find_(*each, true);
    }

private:
    static std::uintptr_t number(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

    template <class T>
    static const void* find(const StandIn& self, bool writes_back) {
        // A vector of bool has no items to point at.
        if constexpr (!std::is_same_v<T, bool>) {
            auto& items = *static_cast<std::vector<T>*>(self.items_);
            if (self.index_ >= items.size()) return nullptr;
            if constexpr (std::is_copy_assignable_v<T>) {
                if (writes_back) items[self.index_] = *static_cast<const T*>(self.copy_);
            }
            return std::addressof(items[self.index_]);
        }
        return nullptr;
    }

    static inline thread_local const StandIn* innermost = nullptr;

    const void* copy_;
    std::size_t size_;
    void* items_;
    std::size_t index_;
    const void* (*find_)(const StandIn&, bool);
    const StandIn* outer_ = innermost;
};

}  // namespace upright::detail
