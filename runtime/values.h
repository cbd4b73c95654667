// Go's multi-word values, in Go's own layout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>

namespace gomap::rt {

struct Type;

struct String {
  const char* data = nullptr;
  int64_t size = 0;

  [[nodiscard]] constexpr std::string_view view() const { return {data, static_cast<size_t>(size)}; }

  // Shares the bytes, which must never change and must outlive the string. makeString copies them.
  static constexpr String borrow(std::string_view text) { return {text.data(), static_cast<int64_t>(text.size())}; }
};

struct Slice {
  void* data = nullptr;
  int64_t size = 0;
  int64_t capacity = 0;

  template <class Element>
  [[nodiscard]] std::span<Element> span() const {
    return {static_cast<Element*>(data), static_cast<size_t>(size)};
  }

  // The contents of a []byte.
  [[nodiscard]] std::string_view view() const { return {static_cast<const char*>(data), static_cast<size_t>(size)}; }
};

// A slice whose element type C++ knows.
template <class Element>
struct SliceOf {
  Element* data = nullptr;
  int64_t size = 0;
  int64_t capacity = 0;

  [[nodiscard]] Element* begin() const { return data; }
  [[nodiscard]] Element* end() const { return data + size; }
  Element& operator[](int64_t index) const { return data[index]; }
};

// Every interface, empty or not. A value of at most 8 bytes sits in the low bytes of `data`, whose other bytes are
// unspecified. For a larger one, `data` points at an immutable box.
struct Interface {
  const Type* type = nullptr;
  uint64_t data = 0;
};

// Reads a value from memory of any alignment.
template <class Value>
[[gnu::always_inline]] inline Value load(const void* address) {
  Value value;
  std::memcpy(&value, address, sizeof value);
  return value;
}

template <class Value>
[[gnu::always_inline]] inline void store(void* address, const Value& value) {
  std::memcpy(address, &value, sizeof value);
}

}  // namespace gomap::rt
