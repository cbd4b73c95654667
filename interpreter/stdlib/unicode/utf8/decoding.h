// What the library needs of UTF-8 beyond the language's own decoding in runtime/strings.h.
#pragma once

#include <cstddef>
#include <string_view>

#include "runtime/strings.h"

namespace gomap::stdlib::utf8 {

inline bool isMalformed(rt::DecodedRune decoded) { return decoded.rune == rt::kReplacementRune && decoded.width == 1; }

// The last rune of a text that is not empty.
rt::DecodedRune decodeLastRune(std::string_view text);

// The length of the longest prefix that is valid UTF-8.
size_t validPrefix(std::string_view text);

}  // namespace gomap::stdlib::utf8
