// Memory for many small objects that all die together.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <new>
#include <span>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace gomap::source {

class Arena {
 public:
  Arena() = default;
  Arena(const Arena&) = delete;
  Arena& operator=(const Arena&) = delete;
  ~Arena();

  // An object that has a destructor is destroyed with the arena, newest first.
  template <class T, class... Arguments>
  T* make(Arguments&&... arguments) {
    void* memory = allocate(sizeof(T), alignof(T));
    T* object;
    if constexpr (std::is_aggregate_v<T>) {
      object = new (memory) T{std::forward<Arguments>(arguments)...};
    } else {
      object = new (memory) T(std::forward<Arguments>(arguments)...);
    }
    if constexpr (!std::is_trivially_destructible_v<T>) {
      cleanups_.push_back({object, [](void* dying) { static_cast<T*>(dying)->~T(); }});
    }
    return object;
  }

  // `count` value-initialised elements.
  template <class T>
  std::span<T> array(size_t count) {
    static_assert(std::is_trivially_destructible_v<T>);
    if (count == 0) return {};
    return {new (allocate(count * sizeof(T[1]), alignof(T))) T[count](), count};
  }

  // A copy of the elements of a vector, span or array.
  template <class Range>
  auto copy(const Range& range) {
    auto elements = array<std::remove_cvref_t<decltype(*std::begin(range))>>(std::size(range));
    auto next = elements.begin();
    for (const auto& element : range) *next++ = element;
    return elements;
  }

  std::string_view copyText(std::string_view text) {
    if (text.empty()) return {};
    return {static_cast<char*>(std::memcpy(allocate(text.size(), 1), text.data(), text.size())), text.size()};
  }

  void* allocate(size_t size, size_t alignment) {
    const size_t padding = -reinterpret_cast<uintptr_t>(next_) & (alignment - 1);
    if (padding + size > static_cast<size_t>(limit_ - next_)) return allocateInNewBlock(size);
    std::byte* start = next_ + padding;
    next_ = start + size;
    return start;
  }

 private:
  struct Cleanup {
    void* object;
    void (*destroy)(void*);
  };

  void* allocateInNewBlock(size_t size);

  std::byte* next_ = nullptr;
  std::byte* limit_ = nullptr;
  std::vector<std::byte*> blocks_;
  std::vector<Cleanup> cleanups_;
};

}  // namespace gomap::source
