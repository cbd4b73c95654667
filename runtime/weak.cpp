#include "runtime/weak.h"

#include <gc/gc.h>

#include "runtime/failure.h"
#include "runtime/heap.h"

namespace gomap::rt {

void* const* makeWeakReference(void* address) {
  auto** reference = static_cast<void**>(allocate(sizeof(void*), false));
  *reference = address;
  const void* object = objectHolding(address);
  if (object != nullptr && GC_general_register_disappearing_link(reference, object) == GC_NO_MEMORY) throwOutOfMemory();
  return reference;
}

}  // namespace gomap::rt
