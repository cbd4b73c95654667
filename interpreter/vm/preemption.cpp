#include "vm/preemption.h"

#include <algorithm>

namespace gomap::vm {
namespace {

bool isIndivisible(const bytecode::Function& function) {
  constexpr std::string_view kPackages[] = {"sync.", "sync/atomic.", "context.",
                                            "iter.", "runtime.",     "internal/sched."};
  // runtime.main, which has no source, may have the script inlined into it.
  return function.inLibrary && function.position != source::kNoPos &&
         std::any_of(std::begin(kPackages), std::end(kPackages),
                     [&](std::string_view package) { return function.name.starts_with(package); });
}

}  // namespace

bool mayPreemptAt(const Loader& loader, const Code* pc) {
  const LoadedFunction* loaded = loader.find(pc);
  if (loaded == nullptr) return true;
  // A script's loop may end in a jump that was fused with an inlined atomic load, and must still give way.
  return !isIndivisible(jumps(loaded->sourceAt(pc).op) ? *loaded->function : *loaded->siteAt(pc).function);
}

bool usesScriptMap(const bytecode::Site& site) {
  return !site.function->inLibrary || site.function->name.starts_with("maps.");
}

}  // namespace gomap::vm
