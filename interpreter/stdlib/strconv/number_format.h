// Numbers as text, in the notations of strconv.FormatInt and FormatFloat.
#pragma once

#include <cstdint>

#include "stdlib/strconv/byte_buffer.h"

namespace gomap::stdlib::strconv {

void putUnsigned(ByteBuffer& out, uint64_t value, int base = 10);
void putSigned(ByteBuffer& out, int64_t value, int base = 10);

// The lowest `count` hexadecimal digits.
void putHex(ByteBuffer& out, uint64_t value, int count);

// Upper-cases the ASCII letters from this position on.
void capitalize(ByteBuffer& out, size_t from);

// A precision that asks for the fewest digits that read back as the same number.
inline constexpr int64_t kShortest = -1;

// `notation` is one of b, e, E, f, g, G, x and X. `bits` is 32 or 64.
void putFloat(ByteBuffer& out, double value, char notation, int64_t precision, int64_t bits);

}  // namespace gomap::stdlib::strconv
