// The collector reports unreachable objects here, and they wait in a queue until the VM can run Go code for them.
#include <gc/gc.h>

#include "runtime/heap.h"

namespace gomap::rt {
namespace {

struct QueuedFinalization {
  Finalization finalization;
  QueuedFinalization* next;
};

constinit QueuedFinalization* firstQueued = nullptr;
constinit QueuedFinalization** endOfQueue = &firstQueued;

// This runs at the end of a collection, so it avoids allocateRoot, which might start another.
void queueFinalization(void* object, void* finalizer) {
  auto* queued = static_cast<QueuedFinalization*>(GC_malloc_uncollectable(sizeof(QueuedFinalization)));
  if (queued == nullptr) return;  // Go does not promise that a finalizer runs.
  queued->finalization = {object, finalizer};
  *endOfQueue = queued;
  endOfQueue = &queued->next;
  finalizationsPending = true;
}

}  // namespace

void* setFinalizer(void* object, void* finalizer) {
  GC_finalization_proc earlierProcedure = nullptr;
  void* earlier = nullptr;
  GC_register_finalizer_ignore_self(object, finalizer != nullptr ? queueFinalization : nullptr, finalizer,
                                    &earlierProcedure, &earlier);
  return earlier;
}

Finalization takeFinalization() {
  QueuedFinalization* queued = firstQueued;
  if (queued == nullptr) {
    finalizationsPending = false;
    return {};
  }
  firstQueued = queued->next;
  if (firstQueued == nullptr) endOfQueue = &firstQueued;
  const Finalization finalization = queued->finalization;
  freeRoot(queued);
  return finalization;
}

}  // namespace gomap::rt
