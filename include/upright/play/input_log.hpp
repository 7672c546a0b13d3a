// The input of a whole game, tick by tick. It keeps only what changes, in the form that a replay file has, so an hour
// of keys takes some kilobytes and an hour of constant mouse movement under a megabyte. Reading ticks in order is fast.
// Reading keeps some unpacked, so give each thread its own copy.
#pragma once

#include <iterator>
#include <span>
#include <upright/data/bytes.hpp>
#include <upright/play/input.hpp>
#include <vector>

namespace upright {

class InputLog {
public:
    class Iterator;

    InputLog() = default;
    InputLog(std::span<const Input> inputs);
    InputLog(const std::vector<Input>& inputs) : InputLog(std::span(inputs)) {}

    /// The number of ticks.
    [[nodiscard]] std::size_t size() const { return block_ends_.size() * block_ticks + tail_.size(); }
    [[nodiscard]] bool empty() const { return size() == 0; }
    /// The input of a tick, counted from 0, which must be in the log.
    /// The reference lasts until the log is next used.
    [[nodiscard]] const Input& operator[](std::size_t tick) const {
        return ticks_of(tick / block_ticks)[tick % block_ticks];
    }
    [[nodiscard]] Iterator begin() const;
    [[nodiscard]] Iterator end() const;

    void push_back(const Input& input) { append(input, 1); }
    /// Adds the same input for that many ticks.
    void append(const Input& input, std::size_t ticks);
    /// Drops the ticks from that one on, or adds ticks on which nothing is held.
    void resize(std::size_t ticks);

    /// Writes the ticks before `end` in the form that docs/stored-data.md describes.
    void write(ByteWriter& out, std::size_t end) const;
    /// Reads what `write` wrote. Throws Error if it is not valid, or has more than `most_ticks`.
    [[nodiscard]] static InputLog read(ByteReader& in, int most_ticks);

    friend bool operator==(const InputLog& a, const InputLog& b) {
        return a.blocks_.bytes() == b.blocks_.bytes() && a.tail_ == b.tail_;
    }

private:
    /// Each block can be unpacked without those before it.
    static constexpr std::size_t block_ticks = 256;
    static constexpr std::size_t no_block = -1;

    [[nodiscard]] std::size_t start_of(std::size_t block) const { return block == 0 ? 0 : block_ends_[block - 1]; }
    /// The ticks of a block, which may be the unfinished last one.
    [[nodiscard]] std::span<const Input> ticks_of(std::size_t block) const;
    void add_block(std::span<const Input> ticks);

    ByteWriter blocks_;
    std::vector<std::size_t> block_ends_;
    /// The ticks after the last whole block.
    std::vector<Input> tail_;
    mutable std::vector<Input> unpacked_;
    mutable std::size_t unpacked_block_ = no_block;
};

class InputLog::Iterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Input;
    using difference_type = std::ptrdiff_t;
    using pointer = void;
    using reference = Input;

    Iterator() = default;
    Iterator(const InputLog& log, std::size_t tick) : log_(&log), tick_(tick) {}

    Input operator*() const { return (*log_)[tick_]; }
    Iterator& operator++() { return *this = {*log_, tick_ + 1}; }
    Iterator operator++(int) { return {*log_, tick_++}; }
    friend bool operator==(Iterator, Iterator) = default;

private:
    const InputLog* log_ = nullptr;
    std::size_t tick_ = 0;
};

inline InputLog::Iterator InputLog::begin() const { return {*this, 0}; }
inline InputLog::Iterator InputLog::end() const { return {*this, size()}; }

}  // namespace upright
