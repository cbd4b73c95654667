// Go strings on their way to and from the C library.
#pragma once

#include <cerrno>
#include <cstdint>
#include <string>

#include "runtime/slices.h"
#include "runtime/strings.h"

namespace gomap::stdlib::syscall {

// Calls a C function on copies of the strings that end in NUL. If one holds a NUL of its own, it fails as the C
// function would, with -1 and errno.
template <class Call, class... Strings>
int64_t withCStrings(const Call& call, const Strings&... strings) {
  if (((strings.view().find('\0') != std::string_view::npos) || ...)) {
    errno = EINVAL;
    return -1;
  }
  return call(std::string(strings.view()).c_str()...);
}

// The syscall.Errno for what a C function has just returned.
inline int64_t errnoAfter(int64_t result) { return result < 0 ? errno : 0; }

// A new []string.
template <class Texts>
rt::Slice makeStrings(const Texts& texts) {
  const auto count = static_cast<int64_t>(texts.size());
  const rt::Slice strings = rt::makeSlice(sizeof(rt::String), true, count, count);
  auto* next = static_cast<rt::String*>(strings.data);
  for (const auto& text : texts) *next++ = rt::makeString(text);
  return strings;
}

}  // namespace gomap::stdlib::syscall
