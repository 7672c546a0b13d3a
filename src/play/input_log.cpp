#include <algorithm>
#include <upright/play/input_log.hpp>
#include <utility>

#include "play/input_codec.hpp"

namespace upright {

InputLog::InputLog(std::span<const Input> inputs) {
    for (const Input& input : inputs) push_back(input);
}

std::span<const Input> InputLog::ticks_of(std::size_t block) const {
    if (block == block_ends_.size()) return tail_;
    if (block != unpacked_block_) {
        ByteReader in({"input", std::string_view(blocks_.bytes()).substr(start_of(block))});
        unpacked_.resize(block_ticks);
        unpack_inputs(in, unpacked_);
        unpacked_block_ = block;
    }
    return unpacked_;
}

void InputLog::add_block(std::span<const Input> ticks) {
    pack_inputs(blocks_, ticks);
    block_ends_.push_back(blocks_.bytes().size());
}

void InputLog::append(const Input& input, std::size_t ticks) {
    // The input may be one of our own.
    const Input added = input;
    tail_.reserve(block_ticks);
    while (ticks > 0) {
        const std::size_t count = std::min(ticks, block_ticks - tail_.size());
        tail_.insert(tail_.end(), count, added);
        ticks -= count;
        if (tail_.size() < block_ticks) return;
        add_block(tail_);
        tail_.clear();
    }
}

void InputLog::resize(std::size_t ticks) {
    if (ticks >= size()) {
        append({}, ticks - size());
        return;
    }
    const std::size_t block = ticks / block_ticks;
    if (block < block_ends_.size()) {
        const std::span<const Input> kept = ticks_of(block);
        tail_.assign(kept.begin(), kept.end());
        const ByteWriter all = std::exchange(blocks_, {});
        blocks_.raw(std::string_view(all.bytes()).substr(0, start_of(block)));
        block_ends_.resize(block);
        unpacked_block_ = no_block;
    }
    tail_.resize(ticks % block_ticks);
}

void InputLog::write(ByteWriter& out, std::size_t end) const {
    const std::size_t block = end / block_ticks;
    out.integer(static_cast<int>(end));
    out.raw(std::string_view(blocks_.bytes()).substr(0, start_of(block)));
    pack_inputs(out, ticks_of(block).first(end % block_ticks));
}

InputLog InputLog::read(ByteReader& in, int most_ticks) {
    InputLog log;
    std::size_t left = in.integer(0, most_ticks);
    // Each block is packed afresh, so that equal input always has equal bytes.
    for (; left >= block_ticks; left -= block_ticks) {
        log.tail_.resize(block_ticks);
        unpack_inputs(in, log.tail_);
        log.add_block(log.tail_);
    }
    log.tail_.resize(left);
    unpack_inputs(in, log.tail_);
    return log;
}

}  // namespace upright
