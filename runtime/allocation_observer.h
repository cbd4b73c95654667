// Lets a profiler see every object that is allocated. While one looks on, all allocation takes the slow path.
#pragma once

#include <cstddef>

namespace gomap::rt {

class AllocationObserver {
 public:
  // Neither may allocate from the collected heap.
  virtual void allocated(const void* object, size_t bytes) = 0;
  virtual void collected(bool (*isAlive)(const void* object)) = 0;

 protected:
  ~AllocationObserver() = default;
};

void observeAllocations(AllocationObserver& observer);

}  // namespace gomap::rt
