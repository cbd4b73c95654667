// Boehm finds the garbage, and a HeapPacer says when. Boehm's own triggers are off, so that every collection passes
// through collectGarbage, which can then empty the free lists and tell its observers who has died.
#include "runtime/heap.h"

#include <gc/gc.h>
#include <gc/gc_inline.h>
#include <gc/gc_mark.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "platform/pages.h"
#include "platform/process.h"
#include "runtime/failure.h"
#include "runtime/heap_growth.h"
#include "runtime/heap_observers.h"
#include "runtime/heap_pacer.h"
#include "runtime/heap_parts.h"
#include "runtime/heap_work.h"
#include "runtime/ordered_marking.h"

// AddressSanitizer would otherwise move locals to a side stack, which the collector does not scan.
extern "C" const char* __asan_default_options() { return "detect_stack_use_after_return=0"; }

namespace gomap::rt {
namespace {

using platform::kHugePageBytes;

// Collecting again for less than this share of the heap is not worth it, even when the system has no more to give.
constexpr uint64_t kLeastShareWorthFreeing = 16;

// From this size, zeroing is left to the kernel, so that pages which a script never touches cost nothing.
constexpr size_t kLazilyZeroedBytes = 32 << 20;

// From this size the heap grows on huge pages, which spare most page faults and leave at most 2 MB unused.
constexpr size_t kLeastHeapOnHugePages = 3 << 20;
constexpr size_t kNearlyFullBytes = 64 << 10;
constexpr size_t kStretchForSmallObjects = 16 << 20;
constexpr size_t kStretchForParts = 32 << 20;

// Boehm fills blocks with objects of one size, up to half a block. A block need not be one of the kernel's pages.
constexpr size_t kBlockBytes = 4096;
constexpr size_t kLargestMediumObject = kBlockBytes / 2;

// Even when told to, Boehm unmaps only the blocks that have stayed free through a further collection.
constexpr int kCollectionsUntilUnmapped = 3;

struct Tally {
  uint64_t bytes = 0;
  uint64_t objects = 0;
};

struct Collector {
  bool started = false;
  bool starved = false;  // The last collection came about because the system had no more to give.
  AllocationObserver* observer = nullptr;
  std::vector<CollectionObserver*> collectionObservers;
  int kinds[2] = {};  // Pointer-free and scanned.
  int largeScannedKind = 0;
  void* kindLists[2][kBlockBytes / kGranule] = {};
  void* mediumLists[2][kBlockBytes / kLargestSmallObject] = {};  // Like the free lists, by how many fit in a block.

  std::vector<std::span<char>> hugeObjects;  // Those that may be alive.
  size_t largestRequest = 0;
  bool outgrowing = false;  // The request at hand is the largest yet, so no dead object's memory can serve it.

  Tally allocated;  // Including what waits in the free lists.
  Tally allocatedBeforeCollection;
  Tally survivors;
  uint64_t survivorsCountedAt = 0;
};

constinit Collector collector;
constinit HeapPacer pacer;

// Boehm gives back a block that has stayed free through six collections. A small heap has those within a millisecond,
// and would then fault the same pages in over and over. Only the environment can change that number.
void initializeBoehm() {
  constexpr const char* kVariable = "GC_UNMAP_THRESHOLD";
  const bool wasSet = std::getenv(kVariable) != nullptr;
  setenv(kVariable, "64", 0);
  GC_init();
  if (!wasSet) unsetenv(kVariable);
}

[[gnu::cold]] void startCollector() {
  GC_stack_base stack{platform::stackBottom()};
  GC_set_stackbottom(nullptr, &stack);
  GC_set_no_dls(1);
  GC_set_dont_precollect(1);
  GC_set_all_interior_pointers(1);
  GC_set_finalize_on_demand(1);
  GC_set_warn_proc(GC_ignore_warn_proc);
  initializeBoehm();
  GC_clear_roots();
  GC_disable();

  // Boehm's ordinary kinds will not do: one is not zeroed, and the other skips an object's last word, which it
  // expects to be padding.
  collector.kinds[0] = static_cast<int>(GC_new_kind(collector.kindLists[0], GC_DS_LENGTH, 0, 1));
  collector.kinds[1] = static_cast<int>(GC_new_kind(collector.kindLists[1], GC_DS_LENGTH, 1, 1));
  collector.largeScannedKind = newOrderedMarkingKind();

  const char* stress = std::getenv("GOMAP_GC_STRESS");
  if (stress != nullptr && std::strcmp(stress, "1") == 0) pacer.stress();
  collector.started = true;
}

void ensureStarted() {
  if (!collector.started) [[unlikely]] {
    startCollector();
  }
}

bool isTimeToCollect(size_t request) {
  const uint64_t spent = collector.allocated.bytes - collector.allocatedBeforeCollection.bytes;
  return spent + request >= pacer.allowance();
}

// Collecting before a huge allocation, and not just after it, keeps garbage out of the peak.
void makeRoomFor(size_t bytes) {
  const size_t largestBefore = std::exchange(collector.largestRequest, std::max(collector.largestRequest, bytes));
  if (!isTimeToCollect(bytes)) return;
  collector.outgrowing = bytes > largestBefore;
  collectGarbage();
  pacer.await(bytes);
}

bool isAlive(const void* address) {
  const void* object = objectHolding(address);
  return object != nullptr && GC_is_marked(object) != 0;
}

// What a growing map or slice has left behind would otherwise stay in memory for several collections more.
void releaseOutgrownObjects() {
  const bool outgrowing = std::exchange(collector.outgrowing, false);
  std::erase_if(collector.hugeObjects, [&](std::span<char> object) {
    if (isAlive(object.data())) return false;
    if (outgrowing) platform::zeroLazily(object.data(), object.size());
    return true;
  });
}

// Collects first if it is time to, and again if the system has no more to give.
template <class Attempt>
void* obtain(Attempt attempt) {
  ensureStarted();
  if (isTimeToCollect(0)) collectGarbage();
  if (void* memory = attempt()) return memory;
  const bool gainedLittle = GC_get_bytes_since_gc() < GC_get_heap_size() / kLeastShareWorthFreeing;
  if (std::exchange(collector.starved, false) && gainedLittle) throwOutOfMemory();
  collectGarbage();
  void* memory = attempt();
  if (memory == nullptr) throwOutOfMemory();
  collector.starved = true;
  return memory;
}

// Boehm grows the heap in pieces that are too short to hold many whole huge pages. Allocating one large object and
// freeing it untouched makes it add a long piece, which later objects then fill.
void growOnHugePages(size_t bytes) {
  if (void* stretch = GC_malloc_atomic(bytes)) {
    platform::preferHugePages(stretch, bytes);
    GC_free(stretch);
  }
}

bool isLargeAndNearlyFull() {
  return GC_get_heap_size() >= kLeastHeapOnHugePages &&
         GC_get_free_bytes() + GC_get_unmapped_bytes() < kNearlyFullBytes;
}

// Boehm links the objects of a block from the last to the first. In Go, what is allocated later lies higher, as a rule,
// and it shows wherever pointers are sorted.
void* reversed(void* list) {
  void* done = nullptr;
  while (list != nullptr) done = std::exchange(list, std::exchange(*static_cast<void**>(list), done));
  return done;
}

// The same for a block that is wholly free, where no link needs to be read.
void* reversedBlock(void* list, size_t objects, size_t bytes) {
  char* const last = static_cast<char*>(list);
  char* const first = last - (objects - 1) * bytes;
  for (char* object = first; object != last; object += bytes) *reinterpret_cast<char**>(object) = object + bytes;
  *reinterpret_cast<char**>(last) = nullptr;
  return first;
}

void* newFreeList(size_t bytes, bool hasPointers) {
  return obtain([&] {
    if (isLargeAndNearlyFull()) growOnHugePages(kStretchForSmallObjects);
    const size_t before = GC_get_bytes_since_gc();
    void* list = nullptr;
    GC_generic_malloc_many(bytes, collector.kinds[hasPointers], &list);
    const size_t objects = (GC_get_bytes_since_gc() - before) / bytes;
    collector.allocated.objects += objects;
    collector.allocated.bytes += objects * bytes;
    return objects == kBlockBytes / bytes ? reversedBlock(list, objects, bytes) : reversed(list);
  });
}

void* takeFrom(void*& list, size_t bytes, bool hasPointers) {
  auto** object = static_cast<void**>(list != nullptr ? list : newFreeList(bytes, hasPointers));
  list = std::exchange(*object, nullptr);
  return object;
}

constexpr size_t mediumBytes(size_t perBlock) { return kBlockBytes / perBlock / kGranule * kGranule; }

char* allocateLarge(size_t bytes, int kind) {
  const HeapWork work;
  if (bytes > kLargestAllocation) throwOutOfMemory();
  if (bytes >= kHugePageBytes) makeRoomFor(bytes);
  // Boehm adds a byte, for the sake of C's pointers past the end.
  auto* object = static_cast<char*>(obtain([&] { return GC_generic_malloc(bytes - 1, kind); }));
  if (bytes >= kHugePageBytes) collector.hugeObjects.emplace_back(object, bytes);
  collector.allocated.bytes += bytes;
  collector.allocated.objects += 1;
  if (collector.observer != nullptr) collector.observer->allocated(object, bytes);
  return object;
}

void* allocateLargeZeroed(size_t bytes, bool hasPointers) {
  ensureStarted();
  if (hasPointers && bytes <= kLargestMediumObject) return allocateLarge(bytes, collector.kinds[1]);
  const size_t heapBefore = GC_get_heap_size();
  char* memory = allocateLarge(bytes, hasPointers ? collector.largeScannedKind : GC_I_PTRFREE);
  // The collector scans an object to the end of its last granule.
  bytes = (bytes + kGranule - 1) / kGranule * kGranule;
  // Pages that are new to the heap will fault anyway, and need not all do so now.
  const bool fresh = bytes >= kHugePageBytes && GC_get_heap_size() > heapBefore;
  if (!fresh && bytes < kLazilyZeroedBytes) return std::memset(memory, 0, bytes);
  platform::zeroLazily(memory, bytes);
  return memory;
}

Tally handedOut() {
  Tally total = collector.allocated;
  const auto deduct = [&](void* list, size_t bytes) {
    for (void* object = list; object != nullptr; object = *static_cast<void**>(object)) {
      total.bytes -= bytes;
      total.objects -= 1;
    }
  };
  for (const auto& lists : detail::freeLists) {
    for (size_t granules = 1; granules < std::size(lists); ++granules) deduct(lists[granules], granules * kGranule);
  }
  for (const auto& lists : collector.mediumLists) {
    for (size_t perBlock = 1; perBlock < std::size(lists); ++perBlock) deduct(lists[perBlock], mediumBytes(perBlock));
  }
  return total;
}

// Returns the size of the blocks that hold a survivor.
uint64_t markAndSweep() {
  GC_enable();
  GC_gcollect();
  GC_disable();
  const uint64_t retainedBytes = GC_get_heap_size() - GC_get_free_bytes();
  releaseOutgrownObjects();
  for (CollectionObserver* observer : collector.collectionObservers) observer->collected(isAlive);
  GC_invoke_finalizers();
  return retainedBytes;
}

void* countSurvivors(void* /*unused*/) {
  collector.survivors = {};
  GC_enumerate_reachable_objects_inner(
      [](void* /*object*/, size_t bytes, void* /*unused*/) {
        collector.survivors.bytes += bytes;
        collector.survivors.objects += 1;
      },
      nullptr);
  return nullptr;
}

}  // namespace

void* detail::allocateSlowly(size_t bytes, bool hasPointers) {
  const HeapWork work;
  if (bytes == 0) return zeroSizedObject;
  if (bytes > kLargestMediumObject || collector.observer != nullptr) return allocateLargeZeroed(bytes, hasPointers);
  const size_t granules = (bytes + kGranule - 1) / kGranule;
  if (bytes <= kLargestSmallObject) return takeFrom(freeLists[hasPointers][granules], granules * kGranule, hasPointers);
  const size_t perBlock = kBlockBytes / kGranule / granules;
  return takeFrom(collector.mediumLists[hasPointers][perBlock], mediumBytes(perBlock), hasPointers);
}

char* allocateLargeBytes(size_t bytes) { return allocateLarge(bytes, GC_I_PTRFREE); }

void expectParts(size_t totalBytes) {
  ensureStarted();
  if (totalBytes >= kHugePageBytes) makeRoomFor(totalBytes);
}

void* allocatePart(size_t bytes, bool hasPointers) {
  const HeapWork work;
  const size_t heapBefore = GC_get_heap_size();
  void* part = allocate(bytes, hasPointers);
  if (GC_get_heap_size() > heapBefore) growOnHugePages(kStretchForParts);
  return part;
}

void* allocateRoot(size_t bytes) {
  const HeapWork work;
  return obtain([&] { return GC_malloc_uncollectable(bytes); });
}

void freeRoot(void* root) {
  const HeapWork work;
  GC_free(root);
}

void collectGarbage() {
  const HeapWork work;
  ensureStarted();
  if (pacer.collections() == 0) {
    // Boehm sweeps a kind only after it has allocated a single object of it.
    for (const int kind : collector.kinds) GC_generic_malloc(1, kind);
  }
  collector.allocated = collector.allocatedBeforeCollection = handedOut();
  std::memset(detail::freeLists, 0, sizeof detail::freeLists);
  std::memset(collector.mediumLists, 0, sizeof collector.mediumLists);

  // Observers free their notes on dead objects only after the marking, so those notes still count as live. If there
  // are many, collect again. Otherwise they would delay the next collection, and still more of them would pile up.
  uint64_t retainedBytes = 0;
  do {
    retainedBytes = markAndSweep();
  } while (GC_get_expl_freed_bytes_since_gc() > retainedBytes / kLeastShareWorthFreeing);

  pacer.collected(retainedBytes);
  collector.starved = false;
}

bool takeNewsOfDoubling() { return pacer.takeNewsOfDoubling(); }

void releaseFreeMemory() {
  ensureStarted();
  GC_set_force_unmap_on_gcollect(1);
  for (int round = 0; round < kCollectionsUntilUnmapped; ++round) collectGarbage();
  GC_set_force_unmap_on_gcollect(0);
}

CollectionObserver::CollectionObserver() { collector.collectionObservers.push_back(this); }
CollectionObserver::~CollectionObserver() { std::erase(collector.collectionObservers, this); }

void observeAllocations(AllocationObserver& observer) {
  collector.observer = &observer;
  collectGarbage();  // to empty the free lists
}

int setCollectionPercent(int percent) { return pacer.setPercent(percent); }

int64_t setMemoryLimit(int64_t bytes) { return pacer.setLimit(bytes); }

HeapStatistics heapStatistics() {
  ensureStarted();
  if (std::exchange(collector.survivorsCountedAt, pacer.collections()) != pacer.collections()) {
    GC_call_with_alloc_lock(countSurvivors, nullptr);
  }
  const Tally total = handedOut();
  return {
      .liveBytes = collector.survivors.bytes + total.bytes - collector.allocatedBeforeCollection.bytes,
      .liveObjects = collector.survivors.objects + total.objects - collector.allocatedBeforeCollection.objects,
      .totalBytes = total.bytes,
      .totalObjects = total.objects,
      .systemBytes = GC_get_heap_size() + GC_get_unmapped_bytes(),
      .nextCollectionBytes = collector.survivors.bytes + pacer.allowance(),
      .collections = pacer.collections(),
      .releasedBytes = GC_get_unmapped_bytes(),
  };
}

void* objectHolding(const void* address) { return GC_base(const_cast<void*>(address)); }

}  // namespace gomap::rt
