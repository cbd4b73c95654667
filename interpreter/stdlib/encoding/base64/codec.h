// Base64 with any alphabet, for package base64 and for JSON's []byte.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "stdlib/strconv/byte_buffer.h"

namespace gomap::stdlib::base64 {

// Mirrored by Encoding in base64.go.
struct Encoding {
  static constexpr int32_t kNoPadding = -1;

  std::array<char, 64> alphabet = [] {
    std::array<char, 64> standard{};
    std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/").copy(standard.data(), 64);
    return standard;
  }();
  int32_t padding = '=';
  bool strict = false;  // The unused bits of the last symbol must be zero.
};

inline constexpr int64_t kIntact = -1;

void encode(strconv::ByteBuffer& out, std::string_view bytes, const Encoding& encoding = {});

// Decodes up to the first fault, and returns the offset at which Go reports it, or kIntact.
int64_t decode(strconv::ByteBuffer& out, std::string_view text, const Encoding& encoding = {});

}  // namespace gomap::stdlib::base64
