// Memory that is never freed is cut from chunks, so that many small globals cost the collector a few objects.
#include <cstdlib>

#include "runtime/failure.h"
#include "runtime/heap.h"
#include "runtime/type.h"

namespace gomap::rt {
namespace {

class PermanentArena {
 public:
  using ChunkSource = void* (*)(size_t bytes);

  constexpr explicit PermanentArena(ChunkSource source) : source_(source) {}

  void* allocate(size_t bytes) {
    if (bytes == 0) return zeroSizedObject;
    if (bytes > kChunkBytes / 4) return source_(bytes);
    bytes = (bytes + kGranule - 1) / kGranule * kGranule;
    if (bytes > left_) {
      next_ = static_cast<char*>(source_(kChunkBytes));
      left_ = kChunkBytes;
    }
    left_ -= bytes;
    next_ += bytes;
    return next_ - bytes;
  }

 private:
  static constexpr size_t kChunkBytes = 8192 - kGranule;

  ChunkSource source_;
  char* next_ = nullptr;
  size_t left_ = 0;
};

// Each chunk points at the one before, which tells a leak checker that none is lost.
void* allocateUnscannedChunk(size_t bytes) {
  static constinit void* lastChunk = nullptr;
  void* chunk = bytes <= kLargestAllocation ? std::calloc(1, kGranule + bytes) : nullptr;
  if (chunk == nullptr) throwOutOfMemory();
  store(chunk, lastChunk);
  lastChunk = chunk;
  return static_cast<char*>(chunk) + kGranule;
}

constinit PermanentArena scannedArena(allocateRoot);
constinit PermanentArena unscannedArena(allocateUnscannedChunk);

}  // namespace

void* allocatePermanent(size_t bytes, bool hasPointers) {
  return (hasPointers ? scannedArena : unscannedArena).allocate(bytes);
}

void* allocateDescriptor(size_t bytes) { return unscannedArena.allocate(bytes); }

}  // namespace gomap::rt
