#include "shell/store/write_queue.hpp"

#include <algorithm>
#include <upright/error.hpp>
#include <utility>

namespace upright::shell {

std::optional<std::string> WriteQueue::read(const std::string& name) {
    const auto write = unwritten_.find(name);
    return write == unwritten_.end() ? storage_.read(name) : write->second.bytes;
}

std::vector<std::string> WriteQueue::listed(const std::string& folder, std::vector<std::string> stored) const {
    if (unwritten_.empty()) return stored;
    std::set<std::string> names(stored.begin(), stored.end());
    for (const auto& [name, write] : unwritten_) {
        if (name.starts_with(folder)) names.insert(name.substr(folder.size()));
    }
    for (const std::string& name : replaced()) {
        if (name.starts_with(folder)) names.erase(name.substr(folder.size()));
    }
    return {names.begin(), names.end()};
}

bool WriteQueue::refused(const std::string& name) const {
    const auto found = unwritten_.find(name);
    return found != unwritten_.end() && (found->second.reported || refused(found->second.options.needs));
}

std::set<std::string> WriteQueue::replaced() const {
    std::set<std::string> names;
    for (const auto& [name, write] : unwritten_) {
        names.insert(write.options.replaces.begin(), write.options.replaces.end());
    }
    return names;
}

void WriteQueue::write(const std::string& name, std::string bytes, WriteOptions options) {
    for (const std::string& old : std::exchange(options.replaces, {})) {
        // One that never reached storage has nothing to remove, which keeps this list short while storage is full.
        const auto waiting = unwritten_.find(old);
        const bool only_in_memory = waiting != unwritten_.end() && waiting->second.attempt == 0 && !storage_has(old);
        hand_over(old, options);
        if (!only_in_memory) options.replaces.push_back(old);
    }
    hand_over(name, options);
    // A file that is written anew is no longer one to be removed.
    std::erase(options.replaces, name);
    for (auto& [other, write] : unwritten_) std::erase(write.options.replaces, name);
    unwritten_[name] = {std::move(bytes), std::move(options)};
    attempt(name);
}

void WriteQueue::remove(const std::string& name) {
    WriteOptions duties;
    hand_over(name, duties);
    for (const std::string& old : duties.replaces) storage_.remove(old);
    storage_.remove(name);
}

void WriteQueue::hand_over(const std::string& name, WriteOptions& heir) {
    const auto found = unwritten_.find(name);
    if (found == unwritten_.end()) return;
    WriteOptions& options = found->second.options;
    heir.replaces.insert(heir.replaces.end(), options.replaces.begin(), options.replaces.end());
    if (options.done) {
        heir.done = [first = std::move(options.done), then = std::move(heir.done)](const WriteResult& result) {
            first(result);
            if (then) then(result);
        };
    }
    unwritten_.erase(found);
}

bool WriteQueue::storage_has(const std::string& name) const {
    try {
        return storage_.read(name).has_value();
    } catch (const Error&) {
        return true;
    }
}

void WriteQueue::attempt(const std::string& name) {
    Write& write = unwritten_.at(name);
    if (write.attempt != 0) return;
    if (const auto needed = unwritten_.find(write.options.needs); needed != unwritten_.end()) {
        needed->second.options.makes_room |= write.options.makes_room;
        attempt(needed->first);
        return;
    }
    write.attempt = ++attempts_;
    // Acted on later, so that making room never disturbs whoever is writing.
    storage_.write(name, write.bytes, [this, name, attempt = write.attempt](const WriteResult& result) {
        ended_.push_back({name, attempt, result});
    });
}

bool WriteQueue::settle() {
    const bool any = !ended_.empty();
    while (!ended_.empty()) {
        for (const Ended& ended : std::exchange(ended_, {})) finish(ended);
    }
    const auto under_way = [](const auto& game_data) { return game_data.second.attempt != 0; };
    if (std::none_of(unwritten_.begin(), unwritten_.end(), under_way)) {
        for (const OnWritten& done : std::exchange(watchers_, {}))
            done(unwritten_.empty() ? WriteResult() : last_failure_);
    }
    return any;
}

void WriteQueue::retry() {
    for (const auto& [name, write] : unwritten_) attempt(name);
}

void WriteQueue::finish(const Ended& ended) {
    const auto found = unwritten_.find(ended.name);
    // It has been replaced or removed meanwhile.
    if (found == unwritten_.end() || found->second.attempt != ended.attempt) return;
    Write& write = found->second;
    write.attempt = 0;
    if (!ended.result.written()) {
        fail(ended.name, ended.result);
        return;
    }
    const WriteOptions options = std::move(write.options);
    unwritten_.erase(found);
    if (unwritten_.empty()) failure_reported_ = false;
    for (const std::string& old : options.replaces) storage_.remove(old);
    retry();
    if (options.done) options.done(ended.result);
}

void WriteQueue::fail(const std::string& name, const WriteResult& result) {
    last_failure_ = result;
    Write& write = unwritten_.at(name);
    if (std::exchange(write.room_made, false)) room_helps_ = false;
    const bool may_make_room = std::exchange(write.options.makes_room, false) && room_helps_ && make_room;
    if (result.out_of_room && may_make_room) {
        const std::size_t size = write.bytes.size();
        const std::size_t freed = make_room(size);
        // Making room reads the stored files again, which may show that this one is no longer wanted.
        if (!waits(name)) return;
        unwritten_.at(name).room_made = freed >= size;
        attempt(name);
        return;
    }
    const bool reported = std::exchange(write.reported, true);
    if (const OnWritten done = std::exchange(write.options.done, nullptr)) {
        done(result);
        return;
    }
    if (!reported && on_failure && !std::exchange(failure_reported_, true)) on_failure(result);
}

}  // namespace upright::shell
