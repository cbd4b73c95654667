// The kinds of key. Each makes a different key for each number, and the same ones as keys.go.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "runtime/random.h"
#include "runtime/strings.h"

namespace gomap::benchmarks {

inline uint64_t scrambled(uint64_t number) { return rt::Random(number).next(); }

// The text lies on the collected heap, so that gomap's collector has as much to look after as Go's.
inline std::string_view word(uint64_t number, size_t length, size_t commonPrefix = 0) {
  std::string text(length, '/');
  rt::Random random(number);
  for (size_t at = commonPrefix; at < length; ++at) text[at] = static_cast<char>('a' + random.next() % 26);
  return rt::makeString(text).view();
}

struct Integers {
  static constexpr const char* kName = "integer";
  static int64_t key(uint64_t number) { return static_cast<int64_t>(scrambled(number)); }
};

struct ShortStrings {
  static constexpr const char* kName = "short_string";
  static std::string_view key(uint64_t number) { return word(number, 9 + number % 6); }
};

struct LongStrings {
  static constexpr const char* kName = "long_string";
  static std::string_view key(uint64_t number) { return word(number, 64); }
};

struct Points {
  static constexpr const char* kName = "point_struct";
  static std::pair<int64_t, int64_t> key(uint64_t number) {
    return {scrambled(number) >> 32, scrambled(number) & UINT32_MAX};
  }
};

struct Records {
  static constexpr const char* kName = "mixed_struct";
  static std::pair<int64_t, std::string_view> key(uint64_t number) { return {number % 100, ShortStrings::key(number)}; }
};

struct Interfaces {
  static constexpr const char* kName = "interface";
  static std::variant<int64_t, std::string_view> key(uint64_t number) {
    if (number % 2 == 0) return Integers::key(number);
    return ShortStrings::key(number);
  }
};

// These three are hard on a weak hash function.

struct Sequential {
  static constexpr const char* kName = "sequential";
  static int64_t key(uint64_t number) { return static_cast<int64_t>(number); }
};

struct Multiples {
  static constexpr const char* kName = "multiples_of_2^32";
  static int64_t key(uint64_t number) { return static_cast<int64_t>(number << 32); }
};

struct CommonPrefix {
  static constexpr const char* kName = "common_prefix";
  static std::string_view key(uint64_t number) { return word(number, 64, 54); }
};

}  // namespace gomap::benchmarks
