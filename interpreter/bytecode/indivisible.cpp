#include "bytecode/indivisible.h"

#include <algorithm>

namespace gomap::bytecode {

bool isIndivisible(const Function& function) {
  constexpr std::string_view kPackages[] = {"sync.", "sync/atomic.", "context.",
                                            "iter.", "runtime.",     "internal/sched."};
  // runtime.main, which has no source, may have the script inlined into it.
  return function.inLibrary && function.position != source::kNoPos &&
         std::any_of(std::begin(kPackages), std::end(kPackages),
                     [&](std::string_view package) { return function.name.starts_with(package); });
}

}  // namespace gomap::bytecode
