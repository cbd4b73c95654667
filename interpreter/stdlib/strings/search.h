// The substring search that every native of package strings shares.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace gomap::stdlib::strings {

inline constexpr size_t kNotFound = std::string_view::npos;

inline size_t find(std::string_view text, std::string_view pattern) {
  // memmem takes linear time whatever the pattern, but first builds a table that a short search does not repay.
  constexpr size_t kShortText = 256;
  constexpr size_t kShortPattern = 4;
  if (pattern.size() == 1) return text.find(pattern[0]);
  if (text.size() <= kShortText || pattern.size() <= kShortPattern) return text.find(pattern);
  const void* found = memmem(text.data(), text.size(), pattern.data(), pattern.size());
  return found == nullptr ? kNotFound : static_cast<const char*>(found) - text.data();
}

// How often the pattern occurs without overlapping itself, up to a limit. An empty one occurs around every rune.
size_t countUpTo(std::string_view text, std::string_view pattern, size_t limit);

}  // namespace gomap::stdlib::strings
