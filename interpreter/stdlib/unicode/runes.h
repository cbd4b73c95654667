// The classes and cases of single runes, as Go defines them.
#pragma once

#include <cstdint>

namespace gomap::stdlib::unicode {

inline bool isSpace(int32_t rune) {
  if (rune < 0x85) return rune == ' ' || (rune >= '\t' && rune <= '\r');
  return rune == 0x85 || rune == 0xA0 || rune == 0x1680 || (rune >= 0x2000 && rune <= 0x200A) || rune == 0x2028 ||
         rune == 0x2029 || rune == 0x202F || rune == 0x205F || rune == 0x3000;
}

int32_t toUpper(int32_t rune);
int32_t toLower(int32_t rune);
int32_t toTitle(int32_t rune);

// The same rune for all that differ only in case.
int32_t foldCase(int32_t rune);

// The next larger rune that differs only in case, or else the smallest.
int32_t nextCase(int32_t rune);

// No rune above this has a case.
inline constexpr int32_t kLastCasedRune = 0x1FFFF;

}  // namespace gomap::stdlib::unicode
