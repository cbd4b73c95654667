#include "vm/preemption.h"

#include "bytecode/indivisible.h"

namespace gomap::vm {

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
