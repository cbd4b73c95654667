// The key policies: all that the map's algorithm needs to know about one kind of key.
//
//   hash(type, key, seed)
//   equal(type, key, stored)
//   keyAt(type, bucket, slot), elementAt(type, bucket, slot)
//   copy(type, slot, key)          fills a key slot from another, or from a key that is stored inline
//   kSearchesSmallMapsUnhashed     comparing up to eight keys is cheaper than hashing one
//   likelySlots(bucket, key)       for that search: a quick filter that passes every slot with an equal key
#pragma once

#include <cstdint>
#include <cstring>

#include "runtime/equality.h"
#include "runtime/hash.h"
#include "runtime/identity.h"
#include "runtime/map/layout.h"
#include "runtime/map/tophash.h"
#include "runtime/strings.h"

namespace gomap::rt {

// memcpy for a size that is only known at run time, and is nearly always one of a few.
[[gnu::always_inline]] inline void copySlot(void* to, const void* from, size_t size) {
  if (size == 8) {
    std::memcpy(to, from, 8);
  } else if (size >= 16 && size <= 32) {
    std::memcpy(to, from, 16);
    std::memcpy(static_cast<char*>(to) + size - 16, static_cast<const char*>(from) + size - 16, 16);
  } else if (size == 1) {
    std::memcpy(to, from, 1);
  } else if (size != 0) {
    std::memcpy(to, from, size);
  }
}

// What the policies share whose keys have a size that C++ knows.
template <size_t kSize>
struct FixedSizeKeys {
  static constexpr bool kSearchesSmallMapsUnhashed = true;
  static constexpr bool kGeneral = false;

  static char* keyAt(const MapType& /*type*/, Bucket* bucket, size_t slot) {
    return reinterpret_cast<char*>(bucket + 1) + slot * kSize;
  }
  static char* elementAt(const MapType& type, Bucket* bucket, size_t slot) {
    return keyAt(type, bucket, kBucketSlots) + slot * type.elementSlotSize;
  }
  static void copy(const MapType& /*type*/, void* slot, const void* key) { std::memcpy(slot, key, kSize); }
  static bool equal(const MapType& /*type*/, const void* key, const void* stored) {
    return std::memcmp(key, stored, kSize) == 0;
  }
  static SlotSet likelySlots(const Bucket& bucket, const void* key) {
    return matchWords<kSize>(reinterpret_cast<const char*>(&bucket + 1), load<uint32_t>(key));
  }
};

template <KeyPolicy>
struct KeysOf;

template <>
struct KeysOf<KeyPolicy::Bits32> : FixedSizeKeys<4> {
  static uint64_t hash(const MapType& /*type*/, const void* key, uint32_t seed) {
    return hashWord(load<uint32_t>(key), seed);
  }
};

template <>
struct KeysOf<KeyPolicy::Bits64> : FixedSizeKeys<8> {
  static uint64_t hash(const MapType& /*type*/, const void* key, uint32_t seed) {
    return hashWord(load<uint64_t>(key), seed);
  }
};

template <>
struct KeysOf<KeyPolicy::Pointer> : FixedSizeKeys<8> {
  static uint64_t hash(const MapType& /*type*/, const void* key, uint32_t seed) {
    return hashWord(identityOf(load<void*>(key)), seed);
  }
};

template <>
struct KeysOf<KeyPolicy::Bits128> : FixedSizeKeys<16> {
  static constexpr bool kSearchesSmallMapsUnhashed = false;

  static uint64_t hash(const MapType& /*type*/, const void* key, uint32_t seed) {
    return hashTwoWords(load<uint64_t>(key), load<uint64_t>(static_cast<const char*>(key) + 8), seed);
  }
};

template <>
struct KeysOf<KeyPolicy::String> : FixedSizeKeys<sizeof(String)> {
  [[gnu::always_inline]] static uint64_t hash(const MapType& /*type*/, const void* key, uint32_t seed) {
    const auto& text = *static_cast<const String*>(key);
    return hashBytes(text.data, text.size, seed);
  }
  [[gnu::always_inline]] static bool equal(const MapType& /*type*/, const void* key, const void* stored) {
    return equalStrings(*static_cast<const String*>(key), *static_cast<const String*>(stored));
  }
  // Those of the same length.
  static SlotSet likelySlots(const Bucket& bucket, const void* key) {
    return matchWords<sizeof(String)>(reinterpret_cast<const char*>(&bucket + 1) + offsetof(String, size),
                                      static_cast<const String*>(key)->size);
  }
};

template <>
struct KeysOf<KeyPolicy::Bytes> {
  static constexpr bool kSearchesSmallMapsUnhashed = false;
  static constexpr bool kGeneral = false;

  static char* keyAt(const MapType& type, Bucket* bucket, size_t slot) { return type.keySlot(bucket, slot); }
  static char* elementAt(const MapType& type, Bucket* bucket, size_t slot) { return type.elementSlot(bucket, slot); }
  static void copy(const MapType& type, void* slot, const void* key) { copySlot(slot, key, type.keySlotSize); }
  static uint64_t hash(const MapType& type, const void* key, uint32_t seed) {
    return hashBytes(static_cast<const char*>(key), type.keySlotSize, seed);
  }
  static bool equal(const MapType& type, const void* key, const void* stored) {
    return equalBytes(static_cast<const char*>(key), static_cast<const char*>(stored), type.keySlotSize);
  }
};

// Only these keys can be NaN, fail to hash, or lie behind a pointer.
template <>
struct KeysOf<KeyPolicy::General> {
  static constexpr bool kSearchesSmallMapsUnhashed = false;
  static constexpr bool kGeneral = true;

  static char* keyAt(const MapType& type, Bucket* bucket, size_t slot) { return type.keyAt(bucket, slot); }
  static char* elementAt(const MapType& type, Bucket* bucket, size_t slot) { return type.elementAt(bucket, slot); }
  static void copy(const MapType& type, void* slot, const void* key) { copySlot(slot, key, type.keySlotSize); }
  static uint64_t hash(const MapType& type, const void* key, uint32_t seed) { return hashValue(*type.key, key, seed); }
  static bool equal(const MapType& type, const void* key, const void* stored) {
    if (type.key->kind != Kind::Interface) return equalValues(*type.key, key, stored);
    return equalInterfaces(*static_cast<const Interface*>(key), *static_cast<const Interface*>(stored));
  }
};

// The slot itself, and not what an indirect one points at.
template <class Keys>
[[gnu::always_inline]] inline char* keySlotOf(const MapType& type, Bucket* bucket, size_t slot) {
  return Keys::kGeneral ? type.keySlot(bucket, slot) : Keys::keyAt(type, bucket, slot);
}

// Whether the key is, or holds, a NaN. Such a key hashes at random, and no search finds it.
inline bool isNaNKey(const MapType& type, const void* key) {
  return type.keyMayBeNaN && !equalValues(*type.key, key, key);
}

// Calls `action` with a value of the type's key policy.
template <class Action>
[[gnu::always_inline]] inline decltype(auto) withKeysOf(const MapType& type, Action action) {
  switch (type.unobservedPolicy) {
    case KeyPolicy::Bits32: return action(KeysOf<KeyPolicy::Bits32>{});
    case KeyPolicy::Bits64: return action(KeysOf<KeyPolicy::Bits64>{});
    case KeyPolicy::Pointer: return action(KeysOf<KeyPolicy::Pointer>{});
    case KeyPolicy::String: return action(KeysOf<KeyPolicy::String>{});
    case KeyPolicy::Bits128: return action(KeysOf<KeyPolicy::Bits128>{});
    case KeyPolicy::Bytes: return action(KeysOf<KeyPolicy::Bytes>{});
    default: return action(KeysOf<KeyPolicy::General>{});
  }
}

}  // namespace gomap::rt
