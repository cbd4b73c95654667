// Facts about types that are worked out once and then asked for at every value.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "runtime/type.h"

namespace gomap::stdlib::abi {

template <class Fact>
class TypeCache {
 public:
  // The fact never moves. `workOut` must not ask for the same type again.
  const Fact& get(const rt::Type* type, auto workOut) {
    Recent& recent = recent_[reinterpret_cast<uintptr_t>(type) / sizeof(rt::Type) % recent_.size()];
    if (recent.type != type) [[unlikely]] {
      auto found = all_.find(type);
      if (found == all_.end()) found = all_.emplace(type, workOut()).first;
      recent = {type, &found->second};
    }
    return *recent.fact;
  }

 private:
  struct Recent {
    const rt::Type* type;
    const Fact* fact;
  };

  std::array<Recent, 64> recent_{};
  std::unordered_map<const rt::Type*, Fact> all_;
};

}  // namespace gomap::stdlib::abi
