// What a paused encoder or decoder wants from the Go side: a method called, or an error made.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "runtime/slices.h"
#include "runtime/type.h"
#include "stdlib/internal/walk/walk.h"

namespace gomap::stdlib::json {

// Mirrored by `need` in request.go. The methods come first, in the order of their interfaces in methods.cpp.
enum class Need : uint8_t {
  MarshalJson,
  MarshalText,
  IsZero,
  UnmarshalJson,
  UnmarshalText,
  Nothing,
  MarshalKey,
  UnsupportedType,
  UnsupportedValue,
  TypeMismatch,
  CorruptBase64,
  PlainError,
};

// Mirrored by `request` in request.go.
struct Request {
  rt::Interface subject;           // The receiver of the method, or the value that is not supported.
  rt::Slice text;                  // The method's argument or result, or the words of the error.
  const rt::Type* type = nullptr;  // The type that an error names.
  int64_t offset = 0;              // Where in the input the error lies.
  Need need = Need::Nothing;
  bool isZero = false;   // What IsZero returned.
  bool isFatal = false;  // The decoder's error ends its work.

  walk::Step ask(Need what) {
    need = what;
    return walk::Step::pause();
  }

  void setText(std::initializer_list<std::string_view> parts) {
    text = {};
    for (const std::string_view part : parts) text = rt::appendBytes(text, part);
  }
};

}  // namespace gomap::stdlib::json
