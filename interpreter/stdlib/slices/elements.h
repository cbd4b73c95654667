// See elements.go.
#pragma once

#include <span>

#include "runtime/type.h"
#include "runtime/values.h"

namespace gomap::stdlib::slices {

struct Elements {
  rt::Interface pointer;
  std::byte* data;
  int64_t count;

  [[nodiscard]] const rt::Type& type() const { return *pointer.type->element; }
  [[nodiscard]] std::byte* at(int64_t index) const { return data + index * type().size; }

  template <class Element>
  [[nodiscard]] std::span<Element> as() const {
    return {reinterpret_cast<Element*>(data), static_cast<size_t>(count)};
  }
};

}  // namespace gomap::stdlib::slices
