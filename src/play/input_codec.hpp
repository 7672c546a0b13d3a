// The stored form of a block of ticks: how each differs from the one before. docs/stored-data.md describes it.
#pragma once

#include <span>
#include <upright/data/bytes.hpp>
#include <upright/play/input.hpp>

namespace upright {

void pack_inputs(ByteWriter& out, std::span<const Input> ticks);
/// Reads a block of as many ticks as there is room for. Throws Error if it is not valid.
void unpack_inputs(ByteReader& in, std::span<Input> ticks);

}  // namespace upright
