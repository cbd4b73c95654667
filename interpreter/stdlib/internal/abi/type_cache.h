// Facts about types that are worked out once and then asked for at every value.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "runtime/method_revision.h"
#include "runtime/type.h"

namespace gomap::stdlib::abi {

template <class Fact>
class TypeCache {
 public:
  // The fact never moves. `workOut` must not ask for the same type again.
  const Fact& get(const rt::Type* type, auto workOut) {
    Recent& recent = recent_[reinterpret_cast<uintptr_t>(type) / sizeof(rt::Type) % recent_.size()];
    if (recent.type != type || recent.revision != rt::methodRevision) [[unlikely]] {
      auto found = all_.find({type, rt::methodRevision});
      if (found == all_.end()) found = all_.try_emplace({type, rt::methodRevision}, workOut()).first;
      recent = {type, &found->second, rt::methodRevision};
    }
    return *recent.fact;
  }

 private:
  struct Recent {
    const rt::Type* type;
    const Fact* fact;
    uint32_t revision;
  };

  std::array<Recent, 64> recent_{};
  std::map<std::pair<const rt::Type*, uint32_t>, Fact> all_;
};

}  // namespace gomap::stdlib::abi
