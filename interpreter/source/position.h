// A place in source text, small enough to keep in every node and beside every instruction.
#pragma once

#include <cstdint>

namespace gomap::source {

// A byte offset into a FileSet, which lays its files end to end. Within a file, positions order as the text does.
using Pos = uint32_t;

constexpr Pos kNoPos = 0;

// The standard library is parsed when gomap is built, so its files have fixed positions, from here upwards.
constexpr Pos kFirstLibraryPos = 0x8000'0000;

constexpr bool isInLibrary(Pos pos) { return pos >= kFirstLibraryPos; }

}  // namespace gomap::source
